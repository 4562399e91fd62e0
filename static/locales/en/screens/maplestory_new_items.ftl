# The screen of new items.

maplestory-new-items-add-gear = Add my gear
maplestory-new-items-invitation = See which item to get next
maplestory-new-items-invitation-text = Add what you wear. We show the star where each new item beats yours, and what it costs.
maplestory-new-items-next = Get { $offer }
maplestory-new-items-open = Costs and options
maplestory-new-items-needs-gear = Tell us more about your gear
maplestory-new-items-keep = Keep what you wear
maplestory-new-items-only-rare = Only quests and rare drops beat it now.
maplestory-new-items-none = No item on the usual path beats it.
maplestory-new-items-list = Best value first
maplestory-new-items-more = { $count } more
maplestory-new-items-rare = Quests and rare drops ({ $count })
maplestory-new-items-rare-why = Don't wait for a drop. Mark one as owned once you have it.
maplestory-new-items-other = Got something else?
maplestory-new-items-pick = Pick an item
maplestory-new-items-not-compared = Not compared
maplestory-new-items-how-gain = We take your item off your totals, put the new one on with equal lines and flame, and count the set effects you gain or lose. A set's pieces all get the same stars.
maplestory-new-items-how-cost = Costs are averages: stars from 0, cubes from Rare, and flames, until they match yours. Where a transfer hammer is allowed, it starts at your stars minus one, and Epic. Without spares, we use the safest star force modes.
maplestory-new-items-how-path = The path follows Heroic progression guides. We don't know drop rates or market prices. Locked items and skill rings are never replaced.

## One offer

maplestory-offer-at-stars = { $name } at { $stars }★
maplestory-offer-wins-from = Beats yours from { $stars }★
maplestory-offer-always-wins = Beats yours right away
maplestory-offer-never-wins = Doesn't beat yours
maplestory-offer-sentence = { $text }.
maplestory-offer-costs = About { $cost } to finish.
maplestory-offer-uncosted = Not in the cost: { $parts }.
maplestory-uncosted-spares = spares you don't have yet
maplestory-offer-by-hammer = by hammer
maplestory-offer-without-cubes = cubes not counted
maplestory-offer-needs-spares = needs spares
maplestory-offer-in-plan = Plan can pick it
maplestory-offer-replaces = Replaces your { $worn }.
maplestory-offer-hammer = A transfer hammer starts it at { $stars }★, and uses yours up.
maplestory-offer-quest = You earn it by quests.
maplestory-offer-summary =
    { $has_stars ->
        [true] { $gain } for { $cost } at { $stars }★
       *[false] { $gain } for { $cost }
    }
maplestory-offer-replacing = Stop upgrading mine
maplestory-offer-owned = Owned
maplestory-offer-price = Price
maplestory-offer-spares = Spares
maplestory-offer-marks-hint = Tick Owned or type a price, and your plan can pick it. Spares make high stars cheaper.
maplestory-offer-settles = Your lines or flame are too rare to roll again, so this counts weaker ones.
maplestory-offer-total = Total
maplestory-offer-star-cost = Stars to { $stars }
maplestory-offer-cube-cost = Cubes
maplestory-offer-flame-cost = Flames
maplestory-offer-by-stars = Gain and cost by stars
maplestory-offer-column-stars = Stars
maplestory-offer-column-gain = Damage
maplestory-offer-column-booms = Spares used
maplestory-offer-stars = { $stars }★
maplestory-offer-best-value = Best value
maplestory-offer-booms-beyond-spares = { $booms }, get more

## The map

maplestory-star-map-title = { $name } against what you wear
maplestory-star-map-description = Whether to switch to { $name }, by the stars on what you wear and on the new gear. { $break_even }.
maplestory-star-map-keep = Keep yours
maplestory-star-map-switch = Switch
maplestory-star-map-equal = Equal
maplestory-star-map-goal = You, at { $stars }★
