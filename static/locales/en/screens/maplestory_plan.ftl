### MapleStory: the plan's screen.

## Plan: the answer. $step is such as "Star your cape to 22".

maplestory-plan-invitation = See what your meso buys
maplestory-plan-invitation-text = Show us your gear in the game, or start from a ready-made set. We find the best stars, cubes and flames for it.
maplestory-plan-usual-budgets = Quick budgets
maplestory-plan-headline = { $budget } → { $gain } damage
maplestory-plan-boss-headline =
    { $is_for_comfort ->
        [true] { $cost } makes { $boss } comfortable: { $gain } damage
       *[false] { $cost } brings { $boss } in reach: { $gain } damage
    }
maplestory-plan-boss-is-comfortable = You have the damage for { $boss } already.
maplestory-plan-drop-boss = Plan for my meso instead
maplestory-plan-first =
    { $waits ->
        [true] In the next event, start with { $step }.
       *[false] Start with { $step }.
    }
maplestory-plan-mean-cost = Average cost
maplestory-plan-unlucky-cost = Unlucky: { $cost }
maplestory-plan-weeks = { $weeks } weeks of income
maplestory-plan-meso-and-weeks = { $meso }, or { $weeks }
maplestory-plan-chance = Chance
maplestory-plan-chance-note = To finish with your meso
maplestory-plan-during-events = In an event
maplestory-plan-events = Shining Star Force and Miracle Time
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

maplestory-plan-steps = Steps
maplestory-plan-do-now = Do now
maplestory-plan-after-quests = As your dailies allow
maplestory-plan-wait = Wait for an event
maplestory-plan-waiting-saves = Waiting saves { $saving }.
maplestory-plan-event-cost = { $cost } in an event
maplestory-plan-free-first = Free first: { $gain } from moving points.
maplestory-plan-free-check = Free first: check your hyper stats and legion.
maplestory-plan-free-open = Show me
maplestory-plan-ranking = Best value first
maplestory-plan-show-plan = My plan
maplestory-plan-show-ranking = All options
maplestory-plan-when-to-stop = Cube and flame until a roll beats yours. Costs are averages.
maplestory-plan-more = Show more ({ $left } left)
maplestory-plan-sample = Sample
maplestory-plan-rate = +{ $rate }% per 1B
maplestory-plan-luck = { $lucky } if lucky, { $unlucky } if unlucky
maplestory-plan-usual-patience = If empty: each symbol's next level, and more within { $days } days.
maplestory-plan-in-event = In an event, { $answer }
maplestory-plan-marks = My spares, and items I'm replacing
maplestory-plan-marks-item = Item
maplestory-plan-marks-spares = Spares
maplestory-plan-left-out = What the plan leaves out
maplestory-plan-how-budget = Each star, cube, flame and symbol goal has an average cost and result. The plan is the proven best mix of them for your stats. “Or better” means any roll that gives you more damage.
maplestory-plan-how-chance = The plan spends your meso on average, so it runs over about half the time. A safer plan finishes nine times in ten. “Unlucky” is what one player in ten goes over.
maplestory-plan-how-spares = Stars use only the spares that you own, and then the methods that can't boom. Outside Heroic worlds, spares are bought once you give a price.
maplestory-plan-how-ranking = All options are ranked by average damage gain per meso. Cubes and flames stop at the first roll that beats what you have.

## Plan: recording a result

maplestory-record-stars = Stars I ended at
maplestory-record-level = Its level now
maplestory-record-tier = Tier
maplestory-record-line = Line { $number }
maplestory-record-all-lines = Pick all three lines. Use “Nothing useful” for junk.
maplestory-record-cost = Meso I spent
maplestory-record-change = Your stats change by { $change }.
maplestory-record-loss = That's { $gain } damage. Check what you entered before you save.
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
