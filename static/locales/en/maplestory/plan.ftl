### MapleStory: plan.

## Upgrades: the ranking's steps

maplestory-cubes-of-type = { $name } cubes
maplestory-potential-resets = Potential resets
maplestory-bonus-potential-resets = Bonus potential resets
maplestory-purchase-named-item = { INLINE($slot) } ({ $name })
maplestory-purchase-cubes = { $cubes } on your { $item }
maplestory-purchase-cubes-to-tier = { $cubes } on your { $item } up to { INLINE($tier) }
maplestory-purchase-stars = Star your { $item } to { $stars }
maplestory-purchase-flames = Flame your { $item }
maplestory-purchase-item = Replace your { $item } with { $name }
maplestory-purchase-until-better = { $step }, until it improves
maplestory-purchase-symbol = Level your { $area } symbol to { $level }
maplestory-step-uses-spares = About { $spares } booms
maplestory-step-uses-no-spare = No booms
maplestory-step-has-symbols = Ready now
maplestory-step-quest-days =
    { $days ->
        [one] { $days } day of dailies
       *[other] { $days } days of dailies
    }
maplestory-step-loses-utility-lines = Loses its cooldown, drop or meso lines

## The plan: goals

maplestory-goal-stars = Star to { $stars }★
maplestory-goal-cube =
    { $is_bonus ->
        [true] Bonus cube to { $lines } or better
       *[false] Cube to { $lines } or better
    }
maplestory-goal-cube-to-tier =
    { $is_bonus ->
        [true] Bonus cube to { INLINE($tier) } with { $lines } or better
       *[false] Cube to { INLINE($tier) } with { $lines } or better
    }
maplestory-goal-cube-better =
    { $is_bonus ->
        [true] Bonus cube until it beats yours
       *[false] Cube until it beats yours
    }
maplestory-goal-cube-to-tier-better =
    { $is_bonus ->
        [true] Bonus cube to any { INLINE($tier) } that beats yours
       *[false] Cube to any { INLINE($tier) } that beats yours
    }
maplestory-goal-cube-less-ied = { $step }, counting IED a third less
maplestory-goal-cube-without-ied = { $step }, not counting IED
maplestory-goal-percent-line = { $value }% { $name }
maplestory-goal-flat-line = { $value } { $name }
maplestory-goal-flame = Flame to a score of { $score }+
maplestory-goal-flame-example = One that is good enough: { $lines }.
maplestory-goal-symbol = Level { $area } to { $level }
maplestory-goal-new-item =
    { $stars ->
        [0] Switch to { $name }
       *[other] Switch to { $name } at { $stars }★
    }{ $by_hammer ->
        [true] , by transfer hammer
       *[false] { "" }
    }
maplestory-goal-new-item-advice = The cost includes cubing and flaming it until it matches what you wear.
maplestory-goal-cube-also-keep = Also keep: { $others }. For any other roll, ask Keep or take in Calculators.
maplestory-goal-cube-overwrites = These cubes wipe your lines, so have { $reserve } in hand before you start.
maplestory-goal-star-methods = Use { $methods }.
maplestory-goal-star-methods-by-spares =
    { $owned ->
        [one] While you have your spare, use { $with_spare }. After a boom, use { $without_spare }.
       *[other] While you have any of your { $owned } spares, use { $with_spare }. After that, use { $without_spare }.
    }
maplestory-goal-star-method-from = { INLINE($method) } from { $star }★
maplestory-goal-star-no-protection = no protection
maplestory-goal-star-risk = There's a { $percent }% chance of a boom with no spare left.

## The plan: the report

maplestory-plan-step = { $group }: { INLINE($step) }
maplestory-plan-group-symbols = Symbols
maplestory-plan-group-named-item = { $slot } ({ $name })
maplestory-plan-group-new-items = New items
maplestory-plan-needs-budget = Type your meso for a plan.
maplestory-plan-boss-too-far = { $boss } needs { $needed } damage, and { $most } on your gear gives only { $reached }. Try HEXA skills, new items or a party.
maplestory-plan-save-for-new-items = Keep { $items } for later: other steps give more for this meso. Nothing is spent on the old gear in those slots.
maplestory-plan-keeps-old-items = At this budget, upgrading { $items } beats switching. To save for the new ones, tick “Replacing it soon”.
maplestory-plan-lacks-gear = Add your { $items } in Gear. The plan skips empty slots.
maplestory-plan-force-step = Reaches the next force bonus on your target
maplestory-plan-too-many-new-items = Only { $most } new items can compete at once.
maplestory-plan-new-item-left-out = { $name } is left out. { $reason }

## Upgrades: warnings about the ranking

maplestory-ranking-low-crit-rate = Your crit rate is below 100%. If buffs fill it up in fights, give what they add as fight_crit_rate.
maplestory-ranking-empty-lines = Empty lines count as useless. Check your { $items } in Gear.
maplestory-ranking-lacks-spare-price = Stars that can boom are left out. Add the price of a spare under Prices and events.
maplestory-ranking-lacks-symbols = Add your symbol levels to plan symbols too.
maplestory-ranking-lacks-force = Add your force, or symbols count for their stat only.

## Upgrades: what the ranking leaves out

maplestory-not-considered =
    { $scope ->
        [cubes] Cubes on your { $items }: { INLINE($reason) }
        [bonus_cubes] Bonus cubes on your { $items }: { INLINE($reason) }
        [stars] Stars on your { $items }: { INLINE($reason) }
        [flames] Flames on your { $items }: { INLINE($reason) }
       *[whole_item] { CAPITAL($items) }: { INLINE($reason) }
    }
maplestory-not-considered-warning = Not considered. { $reason }
maplestory-omitted-not-described = Not in your gear yet.
maplestory-omitted-locked = You locked it.
maplestory-omitted-replacing = You're replacing it soon.
maplestory-omitted-owns-replacement = You own the replacement. To upgrade the old one anyway, untick that in New items.
maplestory-omitted-farming-gear = Its drop or meso lines make it farming gear. Enter what you wear for bosses in Gear.
maplestory-omitted-second-sword = It shares your weapon's potential, stars and flame.
maplestory-omitted-unknown-line = We couldn't read a line. Pick it in Gear.
maplestory-omitted-utility-lines = We keep its cooldown, drop or meso lines. You can give them up in Gear.
maplestory-omitted-no-spare-price = The next star can boom. Add the price of a spare, or 0 if spares are free.
maplestory-omitted-no-spares =
    { $can_buy ->
        [true] The next star can boom. Add your spares, or the price of one.
       *[false] The next star can boom. Add your spares.
    }
maplestory-omitted-no-level = Add the item level.
maplestory-omitted-no-tier = Add the tier.
maplestory-omitted-no-lines = Add the lines.
maplestory-omitted-no-bonus-tier = Add the bonus tier.
maplestory-omitted-no-stars = Add the stars, even if 0.
maplestory-omitted-no-flame = Add the flame, or 0 for none.
maplestory-omitted-fixed-stars = Its stars are fixed, or follow other rules.
maplestory-omitted-unknown-star-gains = We don't know what its stars give.
maplestory-omitted-no-weapon-attack = Add the base attack.
maplestory-omitted-cannot-improve = No roll beats what you have.

## Upgrades: the money map

maplestory-money-map-name = Money map
maplestory-money-map-cost = Average cost of { $letter }, in millions
maplestory-money-map-lead = B's lead in gain per meso, %
maplestory-money-map-better-buy = { $letter } is the better buy
maplestory-money-map-equal = Equal
