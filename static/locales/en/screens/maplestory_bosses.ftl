### MapleStory's bosses and calculators.

## Bosses: the answer

maplestory-clear-hardest =
    { $in_party ->
        [true] Your party has the damage for { $boss }.
       *[false] You have the damage for { $boss }.
    }
maplestory-clear-hardest-likely =
    { $in_party ->
        [true] Your party likely has the damage for { $boss }.
       *[false] You likely have the damage for { $boss }.
    }
maplestory-clear-none-in-reach = No boss is in reach yet.
maplestory-clear-takes = { $reach }: { $time }.
maplestory-clear-next = Next up: { $boss } needs { $shortfall }.
maplestory-clear-next-is-tight = Next up: { $boss } is worth a try, and safer with { $shortfall }.
maplestory-clear-next-or-party = Next up: { $boss } needs { $shortfall }, or a party of { $size } like you.
maplestory-clear-on-target = { $boss }: { $verdict }.
maplestory-clear-what-do-i-need = What do I need for { $boss }?
maplestory-clear-harder =
    { $boss ->
        [Lucid] { $boss } is harder than her HP suggests. Try once the middle of this range is { $minutes } min or less.
        [Seren] { $boss } is harder than her HP suggests. Try once the middle of this range is { $minutes } min or less.
       *[other] { $boss } is harder than his HP suggests. Try once the middle of this range is { $minutes } min or less.
    }
maplestory-clear-small-party =
    { $size ->
        [1] Solo only.
       *[other] Only { $size } can enter, so we count { $size } players like you.
    }
maplestory-clear-more-arcane-force = Needs { $amount } more arcane force.
maplestory-clear-more-sacred-force = Needs { $amount } more sacred force.

maplestory-clear-caveat-damage-only = This is damage only. You still have to survive.
maplestory-clear-caveat-combat-power = A rough guess: Combat Power can't see your HEXA, nodes or skill.
maplestory-clear-caveat-little-hexa = With little HEXA or unfinished nodes, expect to be slower than this.
maplestory-clear-caveat-crit-rate = This counts { $percent }% crit rate. If buffs take you to 100%, you're faster.

maplestory-clear-invitation = Which bosses can you clear?
maplestory-clear-invitation-how = Type your Combat Power, and we work out every boss.
maplestory-clear-add-combat-power = Add your Combat Power or a test to finish.
maplestory-clear-or-combat-power = Or just type your Combat Power.
maplestory-clear-low-combat-power = We can't estimate below { $least } Combat Power.
maplestory-clear-low-combat-power-how = Use a clear time instead. It works at any power.
maplestory-clear-fill-in-test = Add the { $columns } to finish.
maplestory-clear-add-fields = Add your { $names } to finish.
maplestory-clear-add-arcane-force = Add your arcane force to finish.
maplestory-clear-add-sacred-force = Add your sacred force to finish.
maplestory-clear-add-why = That decides how hard you hit each boss.
maplestory-clear-no-damage = Your stats do no damage to that target.
maplestory-clear-no-damage-why = Check your IED and level.
maplestory-clear-cannot-enter = Reach level { $level } first. { $boss } won't let you in before that.
maplestory-clear-needs-timer = We don't know the timer of { $boss }. Type it under Bosses.
maplestory-clear-left-out =
    { $is_force ->
        [true] “{ $id }” is left out, so bosses that need it count no bonus or penalty for it.
       *[false] “{ $id }” is left out, so it counts as 0.
    }

## Bosses: the list

maplestory-clear-nearest = Near your limit
maplestory-clear-comfortable = Comfortable
maplestory-clear-tight = Tight
maplestory-clear-not-yet = Not yet
maplestory-clear-unknown-timer = Timer unknown
maplestory-clear-harder-group = Harder ({ $count })
maplestory-clear-easier-group = Easier ({ $count })
maplestory-clear-other-group = Seasonal or no known timer ({ $count })
maplestory-clear-target = My target
maplestory-clear-minutes-between = { $fast }–{ $slow } min
maplestory-clear-under-a-minute = Under 1 min
maplestory-clear-more-damage = +{ $percent }% damage
maplestory-clear-times-damage = { $times }× damage
maplestory-clear-from-level = From level { $level }
maplestory-clear-brief-no-damage = No damage
maplestory-clear-under-minutes = < { $minutes }

## Bosses: one boss

maplestory-clear-boss-level = Level { $level }
maplestory-clear-hp-billions = { $hp }B HP
maplestory-clear-hp-trillions = { $hp }T HP
maplestory-clear-hp-disputed = another source says { $hp }
maplestory-clear-time = Time
maplestory-clear-readiness = Readiness
maplestory-clear-readiness-meaning = 100% is as strong as the weakest clears.
maplestory-clear-lost-level = Lost to level
maplestory-clear-lost-force = Lost to force
maplestory-clear-lost-defense = Lost to defense
maplestory-clear-loot = You deal your 5% for loot in about { $minutes } min.
maplestory-clear-limit-unconfirmed = We couldn't confirm this timer. Type the one that your game shows.
maplestory-clear-make-target =
    { $is_target ->
        [true] My target
       *[false] Make it my target
    }

## Bosses: the player's damage and party

maplestory-clear-my-damage = My damage
maplestory-clear-combat-power-hint =
    { $is_tested ->
        [true] We use your test instead.
       *[false] Read it in your bossing gear. Type it like 85m.
    }
maplestory-clear-add-test = Sharpen it with a clear time
maplestory-clear-my-test = My test
maplestory-clear-remove-test = Remove my test
maplestory-clear-pick-boss = Pick a boss
maplestory-clear-hint-clear = Pick a boss and type your clear time, like 12:30.
maplestory-clear-hint-analysis = Run a Battle Analysis over whole bursts, with your ticked buffs. Type damage like 40t, and time like 2:00.
maplestory-clear-needed-stats = Stats that the estimate needs
maplestory-clear-accept-samples = The purple ones are right
maplestory-clear-keep = Count stat changes from now on
maplestory-clear-keep-needs = To count later upgrades, add your { $names }.
maplestory-clear-kept = Upgrades from now on count toward these times.
maplestory-clear-grown =
    { $is_tested ->
        [true] Counting { $gain } damage since this test.
       *[false] Counting { $gain } damage since this Combat Power.
    }
maplestory-clear-already-had = I already had these stats
maplestory-clear-party-share = My share of party damage
maplestory-clear-solo = Solo
maplestory-clear-more = Exact share and timers
maplestory-clear-more-with-share = Exact share ({ $share }) and timers

maplestory-clear-how-combat-power = Combat Power gives your pace, from 885 expert runs in the KMS practice arena. None is from GMS or under 300m, so there the range is wide, and it's our own judgment. A clear time or a Battle Analysis narrows it to 15% either way.
maplestory-clear-how-pace = We scale your pace to each boss by your level, force and IED. “Lost to” compares you with the most that each of those can give.
maplestory-clear-how-verdicts = A bar shows your readiness. Its mark is 100%: as strong as the weakest solo clears on MapleScouter. Comfortable is past the mark even at the slow end of your range. Not yet is short of it even at the fast end. Tight is in between.
maplestory-clear-how-limits = This is damage only, so it never promises a clear. Dodging, deaths, shields and pauses aren't counted, and the method hasn't been tested in the game. Boss figures are from masonym.dev.

## Income

maplestory-income-invitation = What do you earn a week?
maplestory-income-invitation-how = Tick the bosses that you run.
maplestory-income-total = { $total } a week
maplestory-income-budget = Weeks to save your { $budget } budget: { $weeks }.
maplestory-income-in-plan = Your plan now shows its cost in weeks.
maplestory-income-weekly = Weeklies { $count }/{ $limit }
maplestory-income-monthly = BM per week
maplestory-income-other = Other
maplestory-income-world = My world
maplestory-income-other-hint = Mules, dailies and grinding. Type it like 2.5b.
maplestory-income-bosses = My bosses
maplestory-income-bosses-hint = Tick a boss, then pick its difficulty and party. The box is the crystal's price, which you can correct.
maplestory-income-tick-ready = Tick the ones I can solo
maplestory-income-find-ready = Find the ones I can solo
maplestory-income-untick = Untick all
maplestory-income-difficulty-of = Difficulty: { $boss }
maplestory-income-party =
    { $size ->
        [1] Solo
        [2] Duo
        [3] Trio
       *[other] { $size }-man
    }
maplestory-income-party-of = Party size: { $boss }
maplestory-income-over-limit = Over cap
maplestory-income-how-week = A party splits the crystal's price. Your { $limit } dearest weekly crystals count, one difficulty for each boss. Black Mage is monthly and extra, so we spread him over the weeks. Your world's cap on crystals across all characters isn't counted.
maplestory-income-how-prices = Prices are from autumn 2026, and Heroic worlds pay 5× the Interactive price. If your game shows another solo price, type it in the boss's box.

## Cubes: keep or take

maplestory-cubing-title = Keep or take
maplestory-cubing-invitation = Keep your lines, or take the new ones?
maplestory-cubing-pick-class = Pick your class to start.
maplestory-cubing-pick-lines = Pick the lines that the cube rolled.
maplestory-cubing-mine = My lines
maplestory-cubing-new = New lines
maplestory-cubing-same-tier = Same tier
maplestory-cubing-locked = You locked this item.
maplestory-cubing-how = Your stats already include your lines. We take those off, then add the new ones.

## The calculators

maplestory-odds-title-cubes = Cube odds
maplestory-odds-title-stars = Star force cost
maplestory-odds-title-flames = Flame odds
maplestory-odds-title-symbols = Symbol cost
maplestory-odds-example = Example
maplestory-odds-fix-boxes = Fix the red box first.
maplestory-odds-flame-scoring = How flames are scored

maplestory-odds-answer = { $goal }: { $cost }
maplestory-odds-goal-stars = { $start }★ to { $goal }★
maplestory-odds-goal-flame = { $score }+ flame score
maplestory-odds-goal-symbol = { $area }, level { $start } to { $goal }
maplestory-odds-goal-cubes = { $wanted } { INLINE($item) }
maplestory-odds-goal-tier = { $tier } to { INLINE($top) }
maplestory-odds-goal-cooldown = −{ $seconds }s cooldown
maplestory-odds-goal-lines =
    { $lines ->
        [one] { $lines } line of { INLINE($stat) }
       *[other] { $lines } lines of { INLINE($stat) }
    }
maplestory-odds-item = Level { $level } item.
maplestory-odds-item-of-tier = Level { $level }, from { INLINE($tier) }.
maplestory-odds-impossible = that can't roll.
maplestory-odds-flame-resets = flame resets
maplestory-odds-rolls =
    { $count ->
        [one] One try should do it: { $price }, with a { $chance } chance.
       *[other]
            { $climbs ->
                [true] About { $count } { $rolls }. At the top tier, each is { $price } with a { $chance } chance.
               *[false] About { $count } { $rolls }. Each is { $price } with a { $chance } chance.
            }
    }
maplestory-odds-best-flame = A perfect flame scores { $score }.
maplestory-odds-symbols =
    { $days ->
        [one] You need { $symbols } symbols: about { $days } day of quests.
       *[other] You need { $symbols } symbols: about { $days } days of quests.
    }
maplestory-odds-nothing-wanted = Pick the lines that you want.
maplestory-odds-lines-or-amount =
    { $amount ->
        [one] Is that { $amount } line or { $amount }%? Pick one under Counted in.
       *[other] Is that { $amount } lines or { $amount }%? Pick one under Counted in.
    }

maplestory-odds-how-cubes = An item below the cube's top tier is tiered up first. Main stat counts all stat lines too.
maplestory-odds-how-stars = After a boom, the cost includes starring the item back up. Auto protection avoids booms until you give a spare's price under Prices and events, and then finds the cheapest way.
maplestory-odds-how-flames = One point of main stat scores 1. Give the base attack only for a weapon.
maplestory-odds-how-symbols = Days assume that you do every daily and weekly quest, with no symbols saved.

## Prices and events

maplestory-market-title = Prices and events: { $world }, no event
maplestory-market-title-with-events = Prices and events: { $world }, { $events }
maplestory-market-hint = Type prices like 12m or 1.5b. A cube with no price is skipped, except for KMS resets. Set one item's spare price in Gear.
maplestory-market-sources = Prices and odds are from October 2026. GMS publishes no odds, so cube lines and flames use Nexon Korea's. GMS tier-ups and enhancement modes come from players' counts. Costs are computed, not simulated, and lucky and unlucky costs are within 1%.

## The details of a cost

maplestory-cost-lucky = Lucky
maplestory-cost-lucky-note = Best 10%
maplestory-cost-typical = Typical
maplestory-cost-typical-note = Median
maplestory-cost-unlucky = Unlucky
maplestory-cost-unlucky-note = Worst 10%
maplestory-cost-chart = Your chance to finish, by meso spent
maplestory-cost-axis-spent = Meso spent
maplestory-cost-axis-chance = Chance, %
maplestory-cost-budget-mark = Your meso
maplestory-cost-budget-chance = Your { $budget } is enough at least { $percent }% of the time.
maplestory-cost-budget-hopeless = Your { $budget } is enough under 2% of the time.
