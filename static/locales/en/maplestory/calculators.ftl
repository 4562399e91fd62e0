### MapleStory: calculators.

## Cubing

maplestory-field-cubed_item = Item
maplestory-field-cubes_bonus = Bonus potential
maplestory-field-cube_offer = New
maplestory-cubing-same-tier = Same tier

## Upgrades: prices and events

maplestory-field-market = Upgrades
maplestory-field-budget = Meso that I have
maplestory-field-patience = Most days to wait for symbols
maplestory-field-interactive = Interactive world, in GMS
maplestory-field-mvp = MVP
maplestory-field-protection = Star plan
maplestory-field-spare = Price of a spare item
maplestory-field-sale = Cube sale
maplestory-field-miracle = Miracle Time
maplestory-field-flame_price = Flame reset
maplestory-field-30_off = 30% off star force
maplestory-field-less_destruction = 30% less destruction
maplestory-field-1_plus_1 = 1+1 up to 10 stars
maplestory-field-5_10_15 = 5, 10 and 15 always succeed
maplestory-field-restore_off = 20% off restoring, in KMS
maplestory-field-pc_room = PC room, in KMS
maplestory-cube-price-label = { $name } cube
maplestory-choice-mvp-0 = None or bronze
maplestory-choice-mvp-3 = Silver
maplestory-choice-mvp-5 = Gold
maplestory-choice-mvp-10 = Diamond or above
maplestory-choice-protection-cheapest = Cheapest
maplestory-choice-protection-safest = Fewest destructions
maplestory-choice-protection-none = No protection

## Upgrades: the odds calculator's form

maplestory-field-calculator = Odds
maplestory-calculator-field-question = The odds of
maplestory-calculator-field-level = Item level
maplestory-calculator-field-start = Stars now
maplestory-calculator-field-goal = Stars wanted
maplestory-calculator-field-symbol_start = Level now
maplestory-calculator-field-symbol_goal = Level wanted
maplestory-calculator-field-cube = Cube
maplestory-calculator-field-slot = Item
maplestory-calculator-field-tier = Tier now
maplestory-calculator-field-failures = Failed tier-ups, in KMS
maplestory-calculator-field-score = Score of at least
maplestory-calculator-field-per_secondary = Score of a secondary stat
maplestory-calculator-field-per_attack = Score of an attack
maplestory-calculator-field-per_all_stat = Score of 1% all stat
maplestory-calculator-field-attack = Base attack, if a weapon
maplestory-calculator-field-advantaged = Flame advantage
maplestory-calculator-field-area = Area
maplestory-calculator-field-wanted_1 = I want
maplestory-calculator-field-wanted_2 = And also
maplestory-calculator-field-unit_1 = Counted as
maplestory-calculator-field-unit_2 = Counted as
maplestory-calculator-field-amount_1 = At least
maplestory-calculator-field-amount_2 = Of that, at least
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
maplestory-calculator-stat-none = –
maplestory-calculator-stat-str_pct = Main stat %, counting all stat
maplestory-calculator-stat-all_pct = All stat %
maplestory-calculator-stat-hp_pct = HP %
maplestory-calculator-stat-att_pct = Attack %
maplestory-calculator-stat-boss = Boss damage
maplestory-calculator-stat-ied = IED
maplestory-calculator-stat-crit_damage = Crit damage
maplestory-calculator-stat-cooldown = Cooldown
maplestory-calculator-stat-drop = Drop rate
maplestory-calculator-stat-meso = Mesos
maplestory-calculator-unit-usual = Whichever fits
maplestory-calculator-unit-sum = % or seconds in all
maplestory-calculator-unit-lines = Lines

## Upgrades: the odds calculator's answers

maplestory-odds-impossible = Impossible: no roll gives that.
maplestory-odds-rolls =
    { $climbs ->
        [true] It takes { $rolls } rolls on average. A roll at the highest tier costs { $price } and succeeds { $chance } of the time.
       *[false] It takes { $rolls } rolls on average. A roll costs { $price } and succeeds { $chance } of the time.
    }
maplestory-odds-best-flame = The best flame scores { $score }.
maplestory-odds-symbols =
    { $days ->
        [one] It takes { $symbols } symbols, which is about { $days } day of quests.
       *[other] It takes { $symbols } symbols, which is about { $days } days of quests.
    }

## Upgrades: why a question has no answer

maplestory-odds-fill-in = Fill in: { $names }.
maplestory-odds-nothing-wanted = Choose the lines that you want.
maplestory-odds-lines-or-amount =
    { $amount ->
        [one] Do you mean { $amount } line or { $amount }%? Choose under Counted as.
       *[other] Do you mean { $amount } lines or { $amount }%? Choose under Counted as.
    }
maplestory-item-takes-no-cubes = That item takes no cubes.
maplestory-item-level-below-tables = The tables of odds hold only from item level { $least }.
maplestory-tier-above-cube = { $cubes } work only up to { INLINE($tier) }.
maplestory-cube-has-no-price = Your server does not sell { $cubes } for meso. Enter a price under Prices and events.
maplestory-flame-has-no-price = Enter a price for that flame, which has none in meso.
maplestory-goal-past-star-cap = An item of that level takes { $most } stars at most.
maplestory-goal-below-start = The goal is below the start.
maplestory-method-not-offered-at-star = { $method } is not offered at { $star } stars, for that item and region.
maplestory-symbol-level-out-of-range = That symbol's levels are from 1 to { $most }.
maplestory-ranking-no-damage = You deal no damage to your target, so there is no gain to measure.
maplestory-flame-impossible = No flame on this item gives more than { $most }.
maplestory-cubed-present-lines = present lines
maplestory-flamed-present-flame = present flame

## Upgrades: the details of a cost

maplestory-meso-trillions = { $amount }T
maplestory-chance-percent = { $percent }%
maplestory-cost-exact = { $cost } meso.
maplestory-cost-mean = { $cost } meso on average.
maplestory-cost-percentiles = One player in ten finishes within { $lucky }, half within { $median }, and nine in ten within { $unlucky }.
maplestory-cost-mean-only = This run is too long to work out more than its mean.
maplestory-stars-mean-attempts = It takes { $attempts } attempts on average.
maplestory-stars-protected = This plan protects the item wherever it can. For the cheapest, give the price of a spare under Prices and events.
maplestory-stars-spares-priced = It uses up { $spares } spares on average, at { $price } each.
maplestory-stars-spares-free = It uses up { $spares } spares on average, which count as free.
maplestory-stars-spares-unpriced = It uses up { $spares } spares on average, whose price is not in this.
maplestory-star-to-next = { $star } to { $next }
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
        [one] The symbols that you lack take about { $days } day of quests.
       *[other] The symbols that you lack take about { $days } days of quests.
    }
maplestory-details-any-gain = Any gain
maplestory-details-present-lines = You have: { $lines }.
maplestory-details-cube-overwrites = This cube cannot keep your old lines, so giving up midway can leave you worse off.
maplestory-details-flame-score = The score to beat is { $score }, in points of { $stat }. Your own rates are { $rates }.
maplestory-details-flame-rate = { $points } for { $unit }
maplestory-details-score-over = Score over { $score }
maplestory-cost-table-stars = At each star
maplestory-cost-table-destructions = Destructions
maplestory-cost-table-targets = Higher targets
maplestory-cost-table-likeliest-lines = The likeliest { INLINE($tier) } lines to keep
maplestory-cost-table-goals = Each goal
maplestory-cost-column-star = Star
maplestory-cost-column-method = Use
maplestory-cost-column-price = Price
maplestory-cost-column-success = Success
maplestory-cost-column-destroyed = Destroyed
maplestory-cost-column-count = Count
maplestory-cost-column-chance = Chance
maplestory-cost-column-keep-from = Keep from
maplestory-cost-column-mean-gain = Mean gain
maplestory-cost-column-mean-cost = Mean cost
maplestory-cost-column-lines = Lines
maplestory-cost-column-gain = Gain
maplestory-cost-column-chance-per-roll = Chance a roll
maplestory-cost-column-goal = To
