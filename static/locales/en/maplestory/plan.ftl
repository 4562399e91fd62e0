### MapleStory: plan.

## Upgrades: the ranking's steps

maplestory-cubes-of-type = { $name } cubes
maplestory-potential-resets = Potential resets
maplestory-bonus-potential-resets = Bonus potential resets
maplestory-purchase-named-item = { INLINE($slot) } ({ $name })
maplestory-purchase-cubes = { $cubes } on your { $item }, until the lines beat yours
maplestory-purchase-cubes-to-tier = { $cubes } on your { $item }, until it is { INLINE($tier) } and the lines beat yours
maplestory-purchase-stars = Star your { $item } to { $stars }
maplestory-purchase-flames = Flame your { $item }, until the flame is better
maplestory-purchase-symbol = Level your { $area } symbol to { $level }
maplestory-step-uses-spares = Uses up { $spares } spares on average
maplestory-step-uses-no-spare = Uses no spare
maplestory-step-has-symbols = You have the symbols
maplestory-step-quest-days =
    { $days ->
        [one] { $days } day of quests
       *[other] { $days } days of quests
    }
maplestory-step-loses-utility-lines = Loses its cooldown, drop or meso lines

## Upgrades: warnings about the ranking

maplestory-ranking-low-crit-rate = Your crit rate is below 100%. If buffs fill it up in fights, give what they add as fight_crit_rate.
maplestory-ranking-empty-lines = A line that is left empty counts as nothing useful. Check your { $items } in Equipment.
maplestory-ranking-lacks-spare-price = Stars that can destroy an item are left out. To rank them, give the price of a spare under Prices and events.
maplestory-ranking-lacks-symbols = Symbols are not considered until you enter their levels, under Symbols.
maplestory-ranking-lacks-force = Enter your force, or symbols are ranked by their stat alone.
maplestory-ranking-depends-rival = For now: { INLINE($step) }. But { $condition }, this is clearly better: { INLINE($rival) }.
maplestory-ranking-depends-another = For now: { INLINE($step) }. But { $condition }, another step is clearly better.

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
maplestory-omitted-not-described = Not described in Equipment.
maplestory-omitted-locked = You have locked it.
maplestory-omitted-second-sword = It shares your weapon's potential, stars and flame.
maplestory-omitted-unknown-line = A line was not understood. Say what it is, in Equipment.
maplestory-omitted-utility-lines = Its cooldown, drop or meso lines are kept. If you can do without them, say so in Equipment.
maplestory-omitted-no-spare-price = The next star can destroy it. Give the price of a spare, or 0 if they are free to you.
maplestory-omitted-no-level = No item level is entered.
maplestory-omitted-no-tier = No tier is entered.
maplestory-omitted-no-lines = No lines are entered.
maplestory-omitted-no-bonus-tier = No bonus tier is entered.
maplestory-omitted-no-stars = No stars are entered. If it can take stars, type 0.
maplestory-omitted-no-flame = No flame is entered. Type a 0 for none.
maplestory-omitted-fixed-stars = Its stars are fixed, or follow other rules.
maplestory-omitted-unknown-star-gains = What its stars give is not known.
maplestory-omitted-no-weapon-attack = No base attack is entered.
maplestory-omitted-cannot-improve = No roll beats what you have.

## Upgrades: the money map

maplestory-money-map-name = Money map
maplestory-money-map-cost = Mean cost of { $letter }, in millions
maplestory-money-map-lead = B's lead in gain for each meso, in %
maplestory-money-map-better-buy = { $letter } is the better buy
maplestory-money-map-equal = Equal
