### MapleStory's bosses and calculators.

## Bosses: the answer

maplestory-clear-hardest =
    { $in_party ->
        [true] Your party has the damage for { $boss }.
       *[false] You have the damage for { $boss }.
    }
maplestory-clear-none-in-reach = No boss is in reach yet.
maplestory-clear-takes = It takes about { $time }.
maplestory-clear-next = Next up: { $boss } needs { $shortfall }.
maplestory-clear-on-target = { $boss }: { $verdict }.
maplestory-clear-harder =
    { $id ->
        [lucid] { $boss } is harder than her HP suggests.
       *[other] { $boss } is harder than his HP suggests.
    }
maplestory-clear-tight-because = Tight: { $caveat }

maplestory-clear-invitation = Which bosses can you clear?
maplestory-clear-invitation-how = Pick a boss that you clear and type your time. We work out the rest.
maplestory-clear-fill-in-test = Add the { $columns } to finish.
maplestory-clear-add-fields = Add your { $names } to finish.
maplestory-clear-add-arcane-force = Add your arcane force to finish.
maplestory-clear-add-sacred-force = Add your sacred force to finish.
maplestory-clear-add-why = That decides how hard you hit each boss.
maplestory-clear-no-damage = Your stats do no damage to that target.
maplestory-clear-no-damage-why = Check your IED and level.

## Bosses: the list

maplestory-clear-in-reach = In reach
maplestory-clear-up-next = Next up
maplestory-clear-comfortable = Comfortable
maplestory-clear-tight = Tight
maplestory-clear-not-yet = Not yet
maplestory-clear-unknown-timer = Timer unknown
maplestory-clear-trivial-group = Under { $minutes } minutes ({ $count })
maplestory-clear-far-off-group = Far off ({ $count })
maplestory-clear-unknown-timer-group = Timer unknown ({ $count })
maplestory-clear-target = My target
maplestory-clear-clock = { $minutes }:{ $seconds }
maplestory-clear-time-of-limit = { $time } of { $limit }
maplestory-clear-more-damage = +{ $percent }% damage
maplestory-clear-times-damage = { $times }× damage
maplestory-clear-brief-no-damage = No damage
maplestory-clear-under-minutes = < { $minutes }

## Bosses: one boss

maplestory-clear-boss-level = Level { $level }
maplestory-clear-hp-billions = { $hp }B HP
maplestory-clear-hp-trillions = { $hp }T HP
maplestory-clear-hp-disputed = another source says { $hp }
maplestory-clear-lost-level = Lost to level
maplestory-clear-lost-force = Lost to force
maplestory-clear-lost-defense = Lost to defense
maplestory-clear-would-take = It would take { $time } now.
maplestory-clear-measured = Its HP alone takes { $time }. Real clears need { $times }× that damage, so we count that.
maplestory-clear-loot = You deal your 5% for loot in { $time }.
maplestory-clear-limit-unconfirmed = We couldn't confirm this timer. Type the one that your game shows.
maplestory-clear-make-target =
    { $is_target ->
        [true] My target
       *[false] Make it my target
    }

## Bosses: the test and the party

maplestory-clear-my-test = My test
maplestory-clear-pick-boss = Pick a boss
maplestory-clear-hint-clear = Pick a boss and type your clear time, like 12:30.
maplestory-clear-hint-analysis = Run a Battle Analysis over whole bursts, with your ticked buffs. Type damage like 40t, and time like 2:00.
maplestory-clear-sample-test = The example clears { $boss } in { $time }.
maplestory-clear-needed-stats = Stats that your test needs
maplestory-clear-accept-samples = The purple ones are right
maplestory-clear-keep = Count my upgrades from now on
maplestory-clear-keep-needs = To count later upgrades, add your { $names }.
maplestory-clear-kept = Upgrades from now on count toward these times.
maplestory-clear-grown = Counting { $gain } damage since this test.
maplestory-clear-already-had = I already had these stats
maplestory-clear-party-share = My share of party damage
maplestory-clear-solo = Solo
maplestory-clear-more = Exact share and timers
maplestory-clear-more-with-share = Exact share ({ $share }) and timers

maplestory-clear-how-pace = Your test gives your pace. We scale it to each boss by your level, force and IED. “Lost to” compares you with the most that each of those can give.
maplestory-clear-how-verdicts = Comfortable means up to { $share }% of the timer, and tight means more. A bar shows how much of the timer you use. For a boss out of reach, it shows how much of the damage you have.
maplestory-clear-how-limits = This is damage only, so it never promises a clear. Dodging, deaths, shields and pauses aren't counted, and the method hasn't been tested in the game. Boss figures are from masonym.dev.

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
maplestory-odds-how-stars = After a boom, the cost includes starring the item back up. Set safeguards and a spare's price under Prices and events.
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
