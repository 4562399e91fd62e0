### MapleStory: calculators.

## Cubing

maplestory-field-cubed_item = Item
maplestory-field-cubes_bonus = Bonus potential
maplestory-field-cube_offer = New

## Prices and events

maplestory-field-market = Upgrades
maplestory-field-budget = My meso
maplestory-field-safer = Safer plan
maplestory-field-goal_boss = Boss to plan for
maplestory-field-patience = Days I'll wait for symbols
maplestory-field-interactive = Interactive world
maplestory-field-mvp = MVP
maplestory-field-protection = Boom protection
maplestory-field-spare = A spare's price
maplestory-field-sale = Cube sale
maplestory-field-miracle = Miracle Time
maplestory-field-flame_price = Flame reset
maplestory-field-30_off = 30% off star force
maplestory-field-less_destruction = 30% fewer booms
maplestory-field-1_plus_1 = 1+1 up to 10★
maplestory-field-5_10_15 = 5/10/15 event
maplestory-field-restore_off = 20% off restores (KMS)
maplestory-field-pc_room = PC room (KMS)
maplestory-cube-price-label = { $name } cube
maplestory-choice-mvp-0 = None or bronze
maplestory-choice-mvp-3 = Silver
maplestory-choice-mvp-5 = Gold
maplestory-choice-mvp-10 = Diamond or up
maplestory-choice-protection-cheapest = Auto
maplestory-choice-protection-safest = Fewest booms
maplestory-choice-protection-none = None

## The odds calculator's form

maplestory-field-calculator = Odds
maplestory-calculator-field-question = Calculator
maplestory-calculator-field-level = Item level
maplestory-calculator-field-start = Stars now
maplestory-calculator-field-goal = Stars wanted
maplestory-calculator-field-symbol_start = Level now
maplestory-calculator-field-symbol_goal = Level wanted
maplestory-calculator-field-cube = Cube
maplestory-calculator-field-slot = Item
maplestory-calculator-field-tier = Tier now
maplestory-calculator-field-failures = Failed tier-ups (KMS)
maplestory-calculator-field-score = Flame score wanted
maplestory-calculator-field-per_secondary = 1 secondary stat scores
maplestory-calculator-field-per_attack = 1 attack scores
maplestory-calculator-field-per_all_stat = 1% all stat scores
maplestory-calculator-field-attack = Base attack (weapons)
maplestory-calculator-field-advantaged = Flame advantage
maplestory-calculator-field-area = Area
maplestory-calculator-field-wanted_1 = I want
maplestory-calculator-field-wanted_2 = And also
maplestory-calculator-field-unit_1 = Counted in
maplestory-calculator-field-unit_2 = Second stat counted in
maplestory-calculator-field-amount_1 = At least
maplestory-calculator-field-amount_2 = Second stat at least
maplestory-choice-question-star_force = Star force
maplestory-choice-question-cubes = Cubes
maplestory-choice-question-flames = Flames
maplestory-choice-question-symbols = Symbols
maplestory-calculator-pool-weapon = Weapon
maplestory-calculator-pool-secondary = Secondary
maplestory-calculator-pool-emblem = Emblem
maplestory-calculator-pool-hat = Hat
maplestory-calculator-pool-top = Top or overall
maplestory-calculator-pool-bottom = Bottom
maplestory-calculator-pool-shoes = Shoes
maplestory-calculator-pool-gloves = Gloves
maplestory-calculator-pool-cape = Cape, belt or shoulder
maplestory-calculator-pool-accessory = Accessory
maplestory-calculator-pool-heart = Heart
maplestory-calculator-stat-none = Pick a stat
maplestory-calculator-stat-str_pct = Main stat
maplestory-calculator-stat-all_pct = All stat
maplestory-calculator-stat-hp_pct = HP
maplestory-calculator-stat-att_pct = Attack
maplestory-calculator-stat-boss = Boss damage
maplestory-calculator-stat-ied = IED
maplestory-calculator-stat-crit_damage = Crit damage
maplestory-calculator-stat-cooldown = Cooldown
maplestory-calculator-stat-drop = Drop rate
maplestory-calculator-stat-meso = Meso rate
maplestory-calculator-unit-usual = Auto
maplestory-calculator-unit-sum = % or seconds
maplestory-calculator-unit-lines = Lines

## Why a question has no answer

maplestory-odds-fill-in = Fill in { $names }.
maplestory-item-takes-no-cubes = That item can't be cubed.
maplestory-item-level-below-tables = We only have odds from item level { $least }.
maplestory-tier-above-cube = { $cubes } work only up to { INLINE($tier) }.
maplestory-cube-has-no-price = Your world doesn't sell { $cubes } for meso. Enter a price under Prices and events.
maplestory-flame-has-no-price = Enter a price for that flame, which has none in meso.
maplestory-goal-past-star-cap = An item of that level takes { $most } stars at most.
maplestory-goal-below-start = The goal is below the start.
maplestory-method-not-offered-at-star = { $method } is not offered at { $star } stars, for that item and region.
maplestory-symbol-level-out-of-range = That symbol's levels are from 1 to { $most }.
maplestory-ranking-no-damage = You deal no damage to your target, so there is no gain to measure.
maplestory-flame-impossible = No flame on this item gives more than { $most }.
maplestory-cubed-present-lines = present lines
maplestory-flamed-present-flame = present flame

## The details of a cost

maplestory-meso-trillions = { $amount }T
maplestory-chance-percent = { $percent }%
maplestory-cost-exact = { $cost } meso.
maplestory-cost-mean = { $cost } meso on average.
maplestory-cost-mean-only = This takes too many tries to show more than the average.
maplestory-stars-mean-attempts = It takes about { $attempts } taps.
maplestory-stars-protected = This pays extra to avoid booms.
maplestory-stars-other-way =
    { $is_protected ->
        [true] With protection: { $cost } and { $booms } booms.
       *[false] With no protection: { $cost } and { $booms } booms.
    }
maplestory-stars-next-tap = Your next tap costs { $price }: { $success } success, { $boom } boom.
maplestory-stars-spares-priced = Expect { $spares } booms, counted at { $price } a spare.
maplestory-stars-spares-free = Expect { $spares } booms. Spares count as free.
maplestory-stars-spares-unpriced = Expect { $spares } booms. Spares aren't in the price.
maplestory-star-to-next = { $star }★ to { $next }★
maplestory-star-method-plain = Plain
maplestory-star-method-safeguard = Safeguard
maplestory-star-method-mode2 = Mode 2
maplestory-star-method-mode3 = Mode 3
maplestory-star-method-mode4 = Mode 4
maplestory-star-method-restore = Plain, restore
maplestory-destructions-or-more = { $count } or more
maplestory-details-symbols-saved = You have the symbols saved.
maplestory-details-symbols-lacking =
    { $days ->
        [one] The missing symbols take about { $days } day of quests.
       *[other] The missing symbols take about { $days } days of quests.
    }
maplestory-details-any-gain = Any gain
maplestory-details-present-lines = You have: { $lines }.
maplestory-details-cube-overwrites = This cube can't keep your old lines, so stopping early can leave you worse off.
maplestory-details-flame-score = Your flame scores { $score }. Count 1 for each { $stat }, { $rates }.
maplestory-details-flame-rate = { $points } for { $unit }
maplestory-details-score-over = Score over { $score }
maplestory-cost-table-stars = Odds at each star
maplestory-cost-table-destructions = How many booms
maplestory-cost-table-targets = Higher targets
maplestory-cost-table-likeliest-lines = Likeliest { INLINE($tier) } lines to keep
maplestory-cost-table-goals = Each goal
maplestory-cost-column-star = Star
maplestory-cost-column-method = Use
maplestory-cost-column-price = Price
maplestory-cost-column-success = Success
maplestory-cost-column-destroyed = Boom
maplestory-cost-column-count = Booms
maplestory-cost-column-chance = Chance
maplestory-cost-column-keep-from = Keep from
maplestory-cost-column-mean-gain = Average gain
maplestory-cost-column-mean-cost = Average cost
maplestory-cost-column-lines = Lines
maplestory-cost-column-gain = Gain
maplestory-cost-column-chance-per-roll = Chance per roll
maplestory-cost-column-goal = To
