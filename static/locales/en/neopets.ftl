### The Neopets Battledome.

neopets-name = Neopets
neopets-help = In Fight, type your pet's stats, pick its weapons and pick a challenger. Your odds repeats one move, Best move tries every pair, and Best plan says what to use each turn. Buy or train finds what raises your odds most.
neopets-outside-formula = Fight odds and luck are left out. Icons are written in as numbers, and random ones as their average.
neopets-summary-level = Level { $level }
neopets-summary-hit-points = { $hit_points } HP

## Destinations and tools

neopets-destination-fight = Fight
neopets-destination-upgrade = Buy or train
neopets-destination-compare = Compare
neopets-destination-character = Character

neopets-tool-character = Stats
neopets-tool-fight = Your odds
neopets-tool-moves = Best move
neopets-tool-plan = Best plan
neopets-tool-training = Buy or train
neopets-tool-compare = Compare
neopets-tool-map = Damage map

## Fields and choices

neopets-field-rules = Rules
neopets-choice-rules-current = Current
neopets-choice-rules-classic = Classic (to 2012)
neopets-field-challenger = Challenger
neopets-field-difficulty = Difficulty
neopets-choice-difficulty-easy = Easy
neopets-choice-difficulty-medium = Medium
neopets-choice-difficulty-hard = Hard
neopets-field-wins = Your wins against it
neopets-field-break_pct = Fragile weapon break chance
neopets-field-weapon_to_buy = Weapon to buy
neopets-field-luck = ±10% luck
# The choice of no species or no stance.
neopets-none = None

neopets-field-hit_points = HP
neopets-field-strength = Strength
neopets-field-defence = Defence
neopets-field-level = Level
neopets-field-species = Species
neopets-field-resistances = Custom resistances
neopets-field-stance = Stance
neopets-field-ability = Ability
neopets-field-ability_2 = Ability 2
neopets-field-ability_3 = Ability 3
neopets-field-ability_4 = Ability 4
neopets-field-ability_5 = Ability 5
neopets-field-weapon_1 = Weapon 1
neopets-field-weapon_2 = Weapon 2
neopets-field-weapon_3 = Weapon 3
neopets-field-weapon_4 = Weapon 4
neopets-field-weapon_5 = Weapon 5
neopets-field-weapon_6 = Weapon 6
neopets-field-weapon_7 = Weapon 7
neopets-field-weapon_8 = Weapon 8

neopets-field-foe_hit_points = Foe HP
neopets-field-foe_strength = Foe strength
neopets-field-foe_defence = Foe defence
neopets-field-foe_level = Foe level
neopets-field-foe_species = Foe species
neopets-field-foe_resistances = Foe custom resistances
neopets-field-foe_stance = Foe stance
neopets-field-foe_ability = Foe ability
neopets-field-foe_weapon_1 = Foe weapon 1
neopets-field-foe_weapon_2 = Foe weapon 2
neopets-field-foe_weapon_3 = Foe weapon 3
neopets-field-foe_weapon_4 = Foe weapon 4
neopets-field-foe_weapon_5 = Foe weapon 5
neopets-field-foe_weapon_6 = Foe weapon 6
neopets-field-foe_weapon_7 = Foe weapon 7
neopets-field-foe_weapon_8 = Foe weapon 8

## Icon types

neopets-icon-air = Air
neopets-icon-earth = Earth
neopets-icon-water = Water
neopets-icon-fire = Fire
neopets-icon-light = Light
neopets-icon-dark = Dark
neopets-icon-physical = Physical

## Outputs and the steps of the formula

neopets-output-damage_dealt = Damage dealt
neopets-output-damage_taken = Damage taken
neopets-output-turns_to_win = Turns to win
neopets-output-turns_to_lose = Turns to lose
neopets-output-turns_to_spare = Turns to spare
neopets-step-strength-boost =
    { $side ->
        [own] Your strength boost
       *[foe] The foe's strength boost
    }
neopets-step-defence-boost =
    { $side ->
        [own] Your defence boost
       *[foe] The foe's defence boost
    }
neopets-step-attack =
    { $side ->
        [own] { $icon } dealt
       *[foe] { $icon } taken
    }
neopets-step-reflection =
    { $side ->
        [own] { $icon } reflection dealt
       *[foe] { $icon } reflection taken
    }
neopets-step-later-turns =
    { $side ->
        [own] Damage dealt on later turns
       *[foe] Damage taken on later turns
    }

## The form and the maps

neopets-section-battledome = Battledome
neopets-section-own = Your pet
neopets-section-foe = Your foe
neopets-section-foe-weapons = More foe weapons
neopets-note-notation = Weapon not listed? Type its icons: Name: fire 3, physical 1-9; block dark 5, light 100%; reflect earth 50%; heals 20; freezes 50%; once
neopets-note-factors = Custom resistances replace the species' own. Type them like this: fire 0.9, air 0.8
neopets-note-foe-weapons = Your foe picks two at random each turn.
neopets-figure-first-turn = Average, on turn 1
neopets-figure-mean-damage = At average damage
neopets-map-defence = Strength and defence
neopets-map-hit-points = Strength and HP
neopets-map-foe-defence = Strength and foe defence
neopets-map-win = You win
neopets-map-loss = You lose
neopets-map-draw = Draw

## What an answer needs. These are listed after "Enter".

neopets-need-weapons = your weapons
neopets-need-foe-weapons = your foe's weapons
neopets-need-icons = the icons of { $name }

## What the rules do not allow

neopets-illegal-pair =
    { $limit ->
        [healer] Remove { $one } or { $other }: you can only equip one healer.
        [freezer] Remove { $one } or { $other }: you can only equip one freezer.
        [stealer] Remove { $one } or { $other }: you can only equip one stealer.
       *[copy] Remove one { $other }: you can only equip one { $one }.
    }
neopets-illegal-same-tier = Remove { $one } or { $other }: you get one ability per tier.
neopets-illegal-level = Swap out { $name }: it needs level { $level }.
neopets-illegal-stance-and-ability = Pick a stance or an ability: classic rules allow one per turn.
neopets-illegal-purchase = Pick another weapon to buy: pets can't equip { $name }.
neopets-illegal-species = Pick another weapon to buy: only a { $species } can use { $name }.

## The picker

neopets-picker-level = level { $level }+
neopets-picker-challengers-only = challengers only
neopets-picker-species-only = { $species } only
neopets-picker-hit-points = { $count } HP
neopets-picker-weapons =
    { $count ->
        [one] { $count } weapon from before 2012
       *[other] { $count } weapons from before 2012
    }
neopets-picker-lacks-both = You'll need to add its stats and weapons.
neopets-picker-lacks-stats = You'll need to add its stats.
neopets-picker-classic-stats = Type its stats, or guess them from 2012.
neopets-picker-lacks-weapons = You'll need to add its weapons.
neopets-use-classic-stats = Guess its stats from 2012

## Doubts about a listed weapon or ability. Remarks are keyed by the tables' `remark` column.

neopets-caveat-no-figures = We don't know its icons. Type them after its name and a colon.
neopets-caveat-partial = It may do more than we know.
neopets-caveat-doubtful = It may block more than we know.
neopets-remark-transforms = Gives or turns into another item.
neopets-remark-once = It works once a battle.
neopets-remark-transforms_breaks = Gives or turns into another item; it can break.
neopets-remark-reflects_icons = It really reflects the icons that we count as blocked.
neopets-remark-breaks = It can break.
neopets-remark-transforms_once = Gives or turns into another item; it works once a battle.
neopets-remark-challengers_version = This is the challengers' version. Yours may differ.
neopets-remark-remake_blocks_icons = One source says it blocks 1 icon of each type instead.
neopets-remark-unexplained_drain = It may also drain 100 HP.
neopets-remark-unseen_attack = It also attacks with 11 icons of unknown types, and only breaks after blocking water.
neopets-remark-heals_again = It heals 4 more next turn.
neopets-remark-random_blocks = It blocks 3 random icons, then rests 4 turns.
neopets-remark-may_defend = It may also defend.

## The weapon notation. Its keywords are the same in every language.

neopets-notation-not-listed = We don't know “{ SHORT($typed) }”.
neopets-notation-type-icons = You can type its icons, like “Name: fire 3, physical 1-9”.
neopets-notation-no-figures = We don't know the icons of { $name }. Type them like “{ $name }: fire 3, physical 1-9”.
neopets-notation-not-an-effect = “{ SHORT($typed) }” isn't an effect. Try “heals 20”, “heals 25% below 25%”, “drains 10”, “freezes 50%” or “breaks 33%”.
neopets-notation-chance-total = Make the chances add up to 100%, like “chance 30%; fire 9 | chance 70%; fire 2”.
neopets-notation-too-many-effects = A weapon can do at most { $most } different things.
neopets-notation-too-many-health-effects = A weapon can heal or drain in at most { $most } ways at once.
neopets-notation-not-an-amount = “{ SHORT($typed) }” needs an icon type and an amount, like “fire 3” or “physical 1-9”.
neopets-notation-out-of-range = “{ SHORT($typed) }” must be from 0 to { $most }, lowest first.
neopets-notation-unknown-icon = “{ SHORT($typed) }” isn't an icon type. Use { $keywords }.
neopets-notation-repeated-icon = { $icon } is there twice.
neopets-notation-attack-in-percent = Type an attack in icons, not percent.
neopets-notation-reflector-in-icons = A reflector needs a percentage, like “reflect earth 50%”.

## A pasted list of weapons

neopets-paste-empty = We found no weapon names in that.
neopets-paste-too-many = That's more than { $most } weapons. Paste only the ones you equip.
neopets-paste-corrected = { $name } (you typed “{ SHORT($typed) }”)
neopets-paste-title = Paste a list of weapons
neopets-paste-label = One weapon per line
neopets-paste-replaces = These replace all your weapons.
neopets-paste-use = Use these weapons

## Warnings

neopets-warning-ability-level = { $name } needs level { $level }, so your best move and plan skip it.
neopets-warning-foe-level = Your foe needs level { $level } for { $stance }.
neopets-warning-foe-stance-and-ability = Your foe has a stance and an ability, but classic rules allow one per turn.
neopets-warning-not-modelled =
    { $effects ->
        [heals] { $name } also heals, which isn't counted.
        [steals] { $name } also steals, which isn't counted.
       *[both] { $name } also heals and steals, which isn't counted.
    }
neopets-warning-doubtful = { $name }: { $doubts }
neopets-warning-only-in-odds = Trust the odds over average damage with { $names }: only the odds count healing, drains, freezing, rests and breaking.
neopets-warning-one-species = Only a { $species } can use { $name }.
neopets-warning-unlisted-challenger = We don't know “{ SHORT($typed) }”. Fill in its stats and weapons.
neopets-warning-classic-challenger = We guess that { $name }'s strength and defence match its HP.
neopets-warning-current-challenger = We don't know { $name }'s strength, defence or weapons today.
neopets-warning-old-weapons = Picking it fills in its pre-2012 weapons, so fix any you've seen change.

## The cards of inputs

neopets-card-icons = Weapon icons
neopets-edit-icons = Edit
neopets-edit-icons-named = Edit the icons of { $name }
neopets-more-stats = Other stats

## A fight's odds. $typical is such as "180 defence".

neopets-inputs-missing = Fill in both sides to get your odds.
neopets-chance = { $percent }%
neopets-chance-with-error = { $chance }{"\u00A0"}±{ $error }
neopets-odds = You win { $win } of fights.
neopets-fight-close-call = For now: { $answer } But the likely winner changes { $supposing }.
neopets-nobody-wins = Nobody wins.
neopets-never-ends = Once your limited items run out, nobody can do damage.
neopets-may-stall = In { $chance } of fights, nobody can finish the other off.
neopets-may-go-on = { $chance } of fights last over { $turns } turns.
neopets-mean-length =
    { $turns ->
        [one] A win takes about { $turns } turn.
       *[other] A win takes about { $turns } turns.
    }
neopets-precision-exact = Nothing here is random, so the odds are exact.
neopets-precision-within = The odds are good to about ±{ $error }.
neopets-guessed = Below, we guess { $typical }.
neopets-endings = How fights end
neopets-ending-win = Win
neopets-ending-draw = Draw
neopets-ending-loss = Lose
neopets-chart-title = When the fight ends
neopets-chart-description = A chart of the turn that the fight ends on. { $odds } { $length }
neopets-chart-title-guessed = { $title } (guessing { $typical })
neopets-chart-turn = Turn
neopets-chart-chance = Chance it ends, %
neopets-first-turn =
    { $side ->
        [own] Your first turn, by icon
       *[foe] Your foe's first turn, by icon
    }
neopets-column-icon = Icon
neopets-column-dealt = Dealt
neopets-column-taken = Taken
neopets-column-lowest = Lowest
neopets-column-highest = Highest
neopets-column-blocked = Blocked
neopets-column-resisted = Resisted
neopets-column-reflected = Reflected
neopets-column-turns = Turns
neopets-row-total = Total
neopets-fight-how-move = You repeat one move, so a once-per-battle weapon goes on turn 1. Best plan times it for you.
neopets-fight-how-damage = Every amount in a range of icons is equally likely. Percent blockers act before defence icons. Damage isn't rounded.
neopets-how-foe = Your foe picks two usable weapons at random each turn, and uses its ability whenever it can. A smart foe that saves its healer does better. Healing and drains come before damage, and a freezer works once.

## Moves. $ends_in_exclamation is true when $names ends in a name such as "Downsize!".

neopets-numbered-name = { $name } ({ $number })
neopets-move-no-weapon = no weapon
neopets-move-two-weapons = { $first } + { $second }
neopets-move-with-ability = { $weapons }, with { $ability }
neopets-move-in-stance = { $weapons }, { $stance }
neopets-best-move =
    { $ends_in_exclamation ->
        [true] Use { $names }
       *[false] Use { $names }.
    }
neopets-best-move-close-call = For now: { $answer } But another move wins more { $supposing }.
neopets-best-move-unsure = The runner-up may be just as good.
neopets-best-move-no-weapons = Add your weapons.
neopets-best-move-no-room = Remove an ability: your level is too low for all five.
neopets-best-move-none-wins = No single move wins. Try Best plan.
neopets-moves-chances = Win chance if you repeat it
neopets-moves-all = Every move in detail
neopets-moves-column = Move
neopets-moves-use = Use
neopets-moves-use-named = Use { $change }
neopets-moves-in-use = Yours
neopets-moves-how = We try every pair of your weapons with each legal stance or ability, repeated every turn. A ± shows how far a chance may be off.

## Plans

neopets-plan-wins = Follow this plan to win { $chance } of fights.
neopets-plan-may-win = The best plan wins { $range } of fights.
neopets-plan-close-call = For now: { $answer } But another plan wins more { $supposing }.
neopets-plan-none-wins = No plan wins. See Buy or train.
neopets-plan-too-many-hit-points = We can only plan for up to { $most } HP a side.
neopets-plan-too-many-statuses = Remove an item that works once, rests or breaks, from either side. We can't plan for more than { $most } combinations of uses.
neopets-plan-rules = Each turn, use the first rule that fits and that you still have the items for
neopets-plan-perfect = Perfect play on every turn would win { $chance }.
neopets-plan-how = We find the best move for every state of the fight, then boil that down to a few rules and play them out.
neopets-rule-if =
    { $ends_in_exclamation ->
        [true] If { $conditions }, use { $names }
       *[false] If { $conditions }, use { $names }.
    }
neopets-rule-always =
    { $ends_in_exclamation ->
        [true] Whenever you can, use { $names }
       *[false] Whenever you can, use { $names }.
    }
neopets-rule-otherwise =
    { $ends_in_exclamation ->
        [true] Otherwise use { $names }
       *[false] Otherwise use { $names }.
    }
neopets-condition-frozen = your foe is frozen
neopets-condition-at-most =
    { $side ->
        [own] you have { $limit } HP or less
       *[foe] your foe has { $limit } HP or less
    }
neopets-condition-above =
    { $side ->
        [own] you have over { $limit } HP
       *[foe] your foe has over { $limit } HP
    }

## Buying and training. $change is such as "Train strength to 250".

neopets-as-you-are = As you are
neopets-train = Train { INLINE($stat) } to { $to }
neopets-train-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
neopets-train-points-to-boost =
    { $points ->
        [one] { $points } point, for the ×{ $boost } boost
       *[other] { $points } points, for the ×{ $boost } boost
    }
neopets-buy = Buy { $name }
neopets-buy-in-place-of = Buy { $name } to replace { $replaced }
neopets-change-wins-more = { $change }: win { $after }, up from { $before }.
neopets-change-wins-sooner =
    { $turns ->
        [one] { $change }: you win { $turns } turn sooner.
       *[other] { $change }: you win { $turns } turns sooner.
    }
neopets-change-no-help = { $change }? No, it won't help in this fight.
neopets-change-wins-less = { $change }? No, you'd win { $after }, down from { $before }.
neopets-training-close-call = For now: { $answer } But that changes { $supposing }.
neopets-training-none-helps = Your next boosts won't change this fight.
neopets-training-shopping = Thinking of buying a weapon?
neopets-training-chances = Win chance with perfect play
neopets-training-all = Every option in detail
neopets-training-column = Option
neopets-training-try = Try
neopets-training-try-named = Try it: { $change }
neopets-training-map = Stats that win with your first two weapons
neopets-training-map-rough = This map ignores healing, freezing and rests. Trust the chances above.
neopets-training-how = We try your next strength and defence boosts and some HP, and pick the one that gains most per point trained.
neopets-training-how-map = The map repeats the average damage of turn 1, with no healing, freezing or luck, so it can disagree with the chances. Its colour shows turns to spare.

## Where the game shows each field that can be unknown

neopets-where-hit_points = Quick Ref: second number of Health
neopets-where-strength = Quick Ref or your pet's lookup
neopets-where-defence = Quick Ref or your pet's lookup
neopets-where-level = Quick Ref or your pet's lookup
neopets-where-foe_hit_points = Its health when the fight starts
neopets-where-foe_strength = Its lookup, or your best guess
neopets-where-foe_defence = Its lookup, or your best guess
neopets-where-break_pct = Your best guess, per use
