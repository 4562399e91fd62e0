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
maplestory-free-relies-on-earlier = Do what is above too. This move relies on it.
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
