### MapleStory's plan, free gains and WSE goals.

## Shared by the three screens

maplestory-upgrade-did-it = I did it
maplestory-upgrade-have-these = I have these now
maplestory-upgrade-pick-set = Pick a ready-made set
maplestory-upgrade-needs = Add your { INLINE($name) } to see the gain.
maplestory-upgrade-needs-sample = It matters most, and it's still a sample.
maplestory-upgrade-needs-empty = It matters most here.
maplestory-upgrade-sample-gear = Swap the sample gear for yours
maplestory-upgrade-sample-gear-names = Still the example's: { $names }.
maplestory-upgrade-check-gear = Check it in Gear
maplestory-upgrade-check-gear-why = This starts from a sample. Enter what you really have first.
maplestory-upgrade-clear-samples = Clear the samples
maplestory-upgrade-keep-samples = Keep them as mine

maplestory-crit-question = Is your crit rate 100% in fights?
maplestory-crit-question-why = Your stats say { $typed }%. If buffs fill the rest, more crit rate is worthless.
maplestory-crit-full = Yes, 100%
maplestory-crit-not-full = No, { $buffed }%

maplestory-runner-up =
    { $changes ->
        [0] #{ $rank } · What you have now
        [one] #{ $rank } · { $gain } · { $changes } change
       *[other] #{ $rank } · { $gain } · { $changes } changes
    }
maplestory-runner-up-ties = Just as good

## Plan: the answer. $step is such as "Star your cape to 22".

maplestory-plan-invitation = See what your meso buys
maplestory-plan-invitation-text = Start from a ready-made set of gear. We rank every star, cube and flame by damage per meso.
maplestory-plan-usual-budgets = Quick budgets
maplestory-plan-headline = { $budget } → { $gain } damage
maplestory-plan-steps-and-cost =
    { $count ->
        [one] { $count } step, { $spent } on average.
       *[other] { $count } steps, { $spent } on average.
    }
maplestory-plan-days =
    { $days ->
        [one] Symbols take { $days } day of dailies.
       *[other] Symbols take { $days } days of dailies.
    }
maplestory-plan-reaches = Brings { $bosses } into reach.
maplestory-plan-nothing-fits = Save up: no step fits in { $budget }.
maplestory-plan-nothing-fits-hint = For billions, type 15b.
maplestory-plan-next = Next: { INLINE($step) }.
maplestory-plan-next-worth = { $gain } for { $cost } on average. Type your meso for a full plan.
maplestory-plan-depends-rival = For now, { INLINE($step) }. But { $condition }, this wins: { INLINE($rival) }.
maplestory-plan-depends-another = For now, { INLINE($step) }. But { $condition }, another step wins.
maplestory-plan-no-steps = Add an item's stars, lines or flame.
maplestory-plan-no-steps-why = There's nothing to upgrade on your gear as it's entered.
maplestory-plan-open-gear = Edit my gear

## Plan: the picture

maplestory-plan-chart = Damage gained against meso spent. { $headline }
maplestory-plan-axis-meso = Meso spent
maplestory-plan-axis-gain = Damage gain, %
maplestory-plan-spending = Where the meso goes
maplestory-plan-kind-stars = Stars
maplestory-plan-kind-cubes = Cubes
maplestory-plan-kind-flames = Flames
maplestory-plan-kind-symbols = Symbols

## Plan: the steps

maplestory-plan-in-order = Buy in this order
maplestory-plan-ranking = Best value first
maplestory-plan-show-plan = My plan
maplestory-plan-show-ranking = All options
maplestory-plan-when-to-stop = Cube and flame until a roll beats yours. Costs are averages.
maplestory-plan-more = Show more ({ $left } left)
maplestory-plan-truncated = The plan stops at { $count } steps, so you may have meso left.
maplestory-plan-sample = Sample
maplestory-plan-after-step = After step { $number }
maplestory-plan-so-far = So far { $spent } for { $gain }
maplestory-plan-spent-so-far = So far { $spent }
maplestory-plan-in-reach = { $boss } in reach
maplestory-plan-rate = +{ $rate }% per 1B
maplestory-plan-luck = { $lucky } if lucky, { $unlucky } if unlucky
maplestory-plan-left-out = What the plan leaves out
maplestory-plan-how-ranking = Steps are ranked by average damage gain per meso. Cubes and flames stop at the first roll that beats what you have.
maplestory-plan-how-budget = The plan buys the best step you can afford, assumes an average result, and ranks again. Your luck will differ, and another order may do better.

## Plan: recording a result

maplestory-record-stars = Stars I ended at
maplestory-record-level = Its level now
maplestory-record-tier = Tier
maplestory-record-line = Line { $number }
maplestory-record-all-lines = Pick all three lines. Use “Nothing useful” for junk.
maplestory-record-cost = Meso I spent
maplestory-record-change = Your stats change by { $change }.
maplestory-record-save = Update my stats

## Plan: the money map

maplestory-money-map-title = Money map: when is another step the better buy?
maplestory-money-map-needs = Add your { INLINE($name) } to see the map.
maplestory-money-map-step = Step { $letter }
maplestory-money-map-same = Pick two different steps and two different axes.
maplestory-money-map-you = You
maplestory-money-map-pair = A: { $a }. B: { $b }
maplestory-money-map-description = Which is the better buy, by { $across } and { $up }. { $title }.
maplestory-money-map-how = The color shows which step gives more per meso, and the numbers show B's lead in %. For cubes and flames, the line is rough far from your own stats.

## Free gains: the answer

maplestory-free-total =
    { $count ->
        [one] { $gain } damage from { $count } move
       *[other] { $gain } damage from { $count } moves
    }
maplestory-free-already-best = Nothing to move in { $parts }.
maplestory-free-moves = Moves to make
maplestory-free-from-to = { $from } → { $to }
maplestory-free-did-part = I did it: { $part }
maplestory-free-did-all = I did them all
maplestory-free-pays-later = This only pays off with the next move.
maplestory-free-invitation = Find damage you already own
maplestory-free-invitation-text = Fill in your hyper stats, legion or HEXA stat, and we show what to move. One is enough to start.
maplestory-free-setups = { $part }: top setups
maplestory-free-setups-alone = If you change nothing else.
maplestory-free-how = We search hyper stats, legion and HEXA stat together, so the total is what you get from making every move. Each move's gain is on top of those above it. Your stats already include what you have now, so that comes off first.
maplestory-free-how-legion = Legion counts cells, not the shapes of pieces.
maplestory-free-how-hexa = A HEXA stat can be the main line of one core and a side line of two. The game's fees for resets aren't counted.

## Free gains: the parts

maplestory-free-status-counted = Counted
maplestory-free-status-empty = Add yours
maplestory-free-status-samples = Samples
maplestory-free-status-unfinished = Not counted
maplestory-free-samples = Purple values are samples. Type yours to count them.
maplestory-free-invite-hyper = Type your levels to find the best use of your points.
maplestory-free-invite-legion = Type the cells you fill to find the best board.
maplestory-free-invite-hexa = Add your cores to find the best stats for them.
maplestory-free-none-yet = I have none yet
maplestory-free-column-stat = Stat
maplestory-free-column-level = Level
maplestory-free-column-cells = Cells
maplestory-free-column-next = One more
maplestory-hyper-points-heading = Your points
maplestory-hyper-points-earned =
    { $points ->
        [one] Your level gives { $points } point.
       *[other] Your level gives { $points } points.
    } Type fewer if you keep some in other stats.
maplestory-hyper-points-hint = Leave the points empty to use all that your level gives.
maplestory-legion-hint = Leave out cells that only connect to an outer area. With “Cells to place” empty, we move the ones you fill now.
maplestory-hexa-hint = Pick each line's stat and type its level, main line first.
maplestory-hexa-worth = What one side line level gives
maplestory-hexa-column-gain = Gain

## WSE goals. $lines is such as "5 attack, 3 boss and 1 IED".

maplestory-wse-invitation = Find your best nine lines
maplestory-wse-invitation-text = Add the lines on your weapon, secondary and emblem, and we show what to roll for.
maplestory-wse-no-lines = I have no useful lines
maplestory-wse-headline = { $gain }: aim for { $lines }.
maplestory-wse-already-best = Keep your lines. Nothing beats them with these settings.
maplestory-wse-depends = These lines lead for now. But { $condition }, others win.
maplestory-wse-unknown-line = Pick the line we couldn't read.
maplestory-wse-goal-for = Goal for your { INLINE($item) }
maplestory-wse-keep = Keep
maplestory-wse-reroll = Reroll
maplestory-wse-line-held = (you have it)
maplestory-wse-present = Your lines now
maplestory-wse-lock = Lock
maplestory-wse-locked = Locked in Gear
maplestory-wse-settings = How high to aim
maplestory-wse-runners-up = Top setups
maplestory-wse-how = We find the best legendary lines for your weapon, secondary and emblem. Your stats already include your lines, so those come off first. The cost of cubes is in Plan.
maplestory-wse-how-prime = A prime line has the legendary amount, like 40% boss. An item's first line always is prime, and the others rarely are.
