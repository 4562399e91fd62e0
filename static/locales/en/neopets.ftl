### The Neopets Battledome.

neopets-name = Neopets
neopets-outside-formula = The odds of the fight and luck are left out. Icons are written in as numbers, random ones by their mean.

## Destinations and tools

neopets-destination-fight = Fight
neopets-destination-upgrade = Buy or train
neopets-destination-compare = Compare
neopets-destination-character = Character

neopets-tool-character = Stats
neopets-tool-fight = Fight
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
neopets-field-break_pct = Chance that a fragile weapon breaks
neopets-field-weapon_to_buy = Weapon to buy
neopets-field-luck = Luck of ±10%
# The choice of no species or no stance.
neopets-none = None

neopets-field-hit_points = Hit points
neopets-field-strength = Strength
neopets-field-defence = Defence
neopets-field-level = Level
neopets-field-species = Species
neopets-field-resistances = Own factors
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

neopets-field-foe_hit_points = Foe's hit points
neopets-field-foe_strength = Foe's strength
neopets-field-foe_defence = Foe's defence
neopets-field-foe_level = Foe's level
neopets-field-foe_species = Foe's species
neopets-field-foe_resistances = Foe's own factors
neopets-field-foe_stance = Foe's stance
neopets-field-foe_ability = Foe's ability
neopets-field-foe_weapon_1 = Foe's weapon 1
neopets-field-foe_weapon_2 = Foe's weapon 2
neopets-field-foe_weapon_3 = Foe's weapon 3
neopets-field-foe_weapon_4 = Foe's weapon 4
neopets-field-foe_weapon_5 = Foe's weapon 5
neopets-field-foe_weapon_6 = Foe's weapon 6
neopets-field-foe_weapon_7 = Foe's weapon 7
neopets-field-foe_weapon_8 = Foe's weapon 8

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
neopets-section-foe = The foe
neopets-section-foe-weapons = The foe's other weapons
neopets-note-notation = Pick a weapon, or type one: Name: fire 3, physical 1-9; block dark 5, light 100%; reflect earth 50%; heals 20; freezes 50%; once
neopets-note-factors = Own factors replace the species': fire 0.9, air 0.8
neopets-note-foe-weapons = Each turn the foe uses two at random, of those that it still can.
neopets-slot-in-use = { $label }: { $name }
neopets-slot-empty = { $label }: none. It is chosen in the form.
neopets-figure-first-turn = The mean, on the first turn
neopets-figure-mean-damage = At mean damage
neopets-map-defence = Strength and defence
neopets-map-hit-points = Strength and hit points
neopets-map-foe-defence = Strength and foe's defence
neopets-map-win = You win
neopets-map-loss = You lose
neopets-map-draw = Draw

## What an answer needs. These are listed after "Enter".

neopets-need-weapons = your weapons
neopets-need-foe-weapons = the foe's weapons
neopets-need-icons = the icons of { $name }

## What the rules do not allow

neopets-illegal-pair =
    { $limit ->
        [healer] Enter only one of { $one } and { $other }: a pet has one healer.
        [freezer] Enter only one of { $one } and { $other }: a pet has one freezer.
        [stealer] Enter only one of { $one } and { $other }: a pet has one stealer.
       *[copy] Enter only one of { $one } and { $other }: a pet has one copy.
    }
neopets-illegal-same-tier = Enter only one of { $one } and { $other }: a pet has one ability of a tier.
neopets-illegal-level = Enter something else for { $name }, which needs level { $level }.
neopets-illegal-stance-and-ability = Enter a stance or an ability: classic rules allow one a turn.
neopets-illegal-purchase = Enter another weapon to buy: pets cannot equip { $name }.
neopets-illegal-species = Enter another weapon to buy: only a { $species } can use { $name }.

## The picker

neopets-picker-level = from level { $level }
neopets-picker-challengers-only = only for challengers
neopets-picker-species-only = only for { $species }
neopets-picker-hit-points = { $count } hit points
neopets-picker-weapons =
    { $count ->
        [one] { $count } weapon from before 2012
       *[other] { $count } weapons from before 2012
    }
neopets-picker-lacks-both = You will be asked for its hit points and weapons.
neopets-picker-lacks-hit-points = You will be asked for its hit points.
neopets-picker-lacks-weapons = You will be asked for its weapons.

## Doubts about a listed weapon or ability. Remarks are keyed by the tables' `remark` column.

neopets-caveat-no-figures = No figures known: type its icons after its name and a colon, or leave it out.
neopets-caveat-partial = Partly known: it may do more.
neopets-caveat-doubtful = Doubtful: from fans' calculators alone, which leave out most defence.
neopets-remark-transforms = Gives or turns into another item.
neopets-remark-once = It works once a battle.
neopets-remark-transforms_breaks = Gives or turns into another item; it can break.
neopets-remark-reflects_icons = It reflects the icons that are counted as blocked here.
neopets-remark-breaks = It can break.
neopets-remark-transforms_once = Gives or turns into another item; it works once a battle.
neopets-remark-challengers_version = Only challengers had it in the remake, so the players' version may differ.
neopets-remark-remake_blocks_icons = The remake blocks 1 icon of each instead.
neopets-remark-unexplained_drain = The remake gives its drain as 100 with an unexplained flag.
neopets-remark-unseen_attack = Also 11 attack icons, types not seen; breaks only after blocking water.
neopets-remark-heals_again = It heals 4 more on the next turn.
neopets-remark-random_blocks = It blocks 3 icons of random types, and rests 4 turns.
neopets-remark-may_defend = It may also defend.

## The weapon notation. Its keywords are the same in every language.

neopets-notation-not-listed = “{ SHORT($typed) }” is not in the list.
neopets-notation-type-icons = You can also type its icons, such as “Name: fire 3, physical 1-9”.
neopets-notation-no-figures = No figures are known for { $name }. Type them after its name, such as “{ $name }: fire 3, physical 1-9”.
neopets-notation-not-an-effect = “{ SHORT($typed) }” is not an effect such as “heals 20”, “heals 25% below 25%”, “drains 10”, “freezes 50%” or “breaks 33%”.
neopets-notation-chance-total = The chances must add up to 100%, as in “chance 30%; fire 9 | chance 70%; fire 2”.
neopets-notation-too-many-effects = A weapon can do at most { $most } different things.
neopets-notation-too-many-health-effects = A weapon can heal or drain in at most { $most } ways at once.
neopets-notation-not-an-amount = “{ SHORT($typed) }” is not an icon type and an amount, such as “fire 3” or “physical 1-9”.
neopets-notation-out-of-range = “{ SHORT($typed) }” must be from 0 to { $most }, lowest first.
neopets-notation-unknown-icon = “{ SHORT($typed) }” is not an icon type. The types are { $keywords }.
neopets-notation-repeated-icon = { $icon } is given twice.
neopets-notation-attack-in-percent = An attack is in icons, not percent.
neopets-notation-reflector-in-icons = A reflector needs a percentage, such as “reflect earth 50%”.

## A pasted list of weapons

neopets-paste-empty = There is no weapon's name in this.
neopets-paste-too-many = A pet holds { $most } weapons, and this has more names. Leave only those that it takes along.
neopets-paste-corrected = { $name } (read from “{ SHORT($typed) }”)

## Warnings

neopets-warning-ability-level = { $name } needs level { $level }, so the best move and plan do without it.
neopets-warning-foe-level = The foe is below level { $level }, which { $stance } needs.
neopets-warning-foe-stance-and-ability = The foe has both a stance and an ability. Classic rules allow one a turn.
neopets-warning-not-modelled =
    { $effects ->
        [heals] { $name } also heals, which is not modelled.
        [steals] { $name } also steals, which is not modelled.
       *[both] { $name } also heals and steals, which is not modelled.
    }
neopets-warning-doubtful = { $name }: { $doubts }
neopets-warning-only-in-odds = Healing, drains, freezing, rests and breakage count in the odds, but not in the mean damage and turns: { $names }.
neopets-warning-one-species = Only a { $species } can use { $name }.
neopets-warning-unlisted-challenger = “{ SHORT($typed) }” is not in the list, so the foe is as you enter it.
neopets-warning-classic-challenger = { $name }'s figures are from a fan remake, which takes its strength and defence to equal its hit points.
neopets-warning-current-challenger = Today's strength, defence and weapons of { $name } are not in the tables.
neopets-warning-old-weapons = Picking it on the page fills in its weapons from before 2012: change any that you have seen differ.

## A fight's odds

neopets-inputs-missing = This fight has no odds until its inputs are complete and allowed.
neopets-chance = { $percent }%
neopets-odds = Win { $win }, draw { $draw }, lose { $loss }.
neopets-win-range = Win { $range }.
neopets-fight-close-call = For now: { $answer } But { $supposing }, the other side is the likelier to win.
neopets-nobody-wins = Nobody wins.
neopets-never-ends = With these moves the fight never ends: once anything that runs out is spent, nobody can be hurt.
neopets-may-stall = In the other { $chance }, it comes to a point where nobody can be hurt.
neopets-may-go-on = In the other { $chance }, it is still going after { $turns } turns.
neopets-mean-length = A win takes { $turns } turns on average.
neopets-precision-exact = Nothing here is random, so this is exact.
neopets-precision-within = Chances are good to about { $points } points.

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
neopets-best-move-close-call = For now: { $answer } But { $supposing }, another move is clearly better.
neopets-best-move-no-weapons = Add your weapons.
neopets-best-move-no-room = Your pet's level allows none of its abilities. Remove one to rank its moves.
neopets-best-move-none-wins = No move wins this fight when it is repeated.

## Plans

neopets-plan-wins = This plan wins { $chance } of fights.
neopets-plan-may-win = The best plan wins { $range } of fights.
neopets-plan-close-call = For now: { $answer } But { $supposing }, another plan is clearly better.
neopets-plan-none-wins = No plan wins this fight.
neopets-plan-too-many-hit-points = A plan is worked out for at most { $most } hit points a side.
neopets-plan-too-many-statuses = This fight has more than { $most } combinations of uses left. Take out an item that works once, rests or breaks, on either side.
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
neopets-condition-frozen = the foe is frozen
neopets-condition-at-most =
    { $side ->
        [own] you have { $limit } hit points or fewer
       *[foe] the foe has { $limit } hit points or fewer
    }
neopets-condition-above =
    { $side ->
        [own] you have more than { $limit } hit points
       *[foe] the foe has more than { $limit } hit points
    }

## Buying and training

neopets-as-you-are = As you are
neopets-train = +{ $points } { INLINE($stat) }, to { $to }
neopets-train-to-boost = +{ $points } { INLINE($stat) }, to { $to } (boost ×{ $boost })
neopets-buy-in-place-of = { $name } in place of { $replaced }
neopets-change-wins-more = { $change } adds { $points } points to your chance of winning.
neopets-change-wins-sooner = { $change } wins as often, and { $turns } turns sooner.
neopets-change-no-help = { $change } would not help in this fight.
neopets-change-wins-less = { $change } takes { $points } points off your chance of winning.
neopets-training-best = The best training, point for point: { $description }
neopets-training-close-call = { $answer } But { $supposing }, the advice changes.
neopets-training-none-helps = No next step in training changes this fight.

## Where the game shows each field that can be unknown

neopets-where-hit_points = Quick Ref, the second number of Health
neopets-where-strength = Quick Ref or your pet's lookup
neopets-where-defence = Quick Ref or your pet's lookup
neopets-where-level = Quick Ref or your pet's lookup
neopets-where-foe_hit_points = Its health when the fight starts
neopets-where-foe_strength = A pet's lookup. For a challenger, your best guess
neopets-where-foe_defence = A pet's lookup. For a challenger, your best guess
neopets-where-break_pct = Your best guess, for each use
