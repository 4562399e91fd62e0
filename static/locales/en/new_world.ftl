### New World: Aeternum.

new_world-name = New World
new_world-help = In Your hit, pick your weapon and type your level, gear score and attributes. Type a hit you saw in game to check ours. Upgrade then ranks perks, gems and attribute splits for that target.
new_world-outside-formula = Perks, buffs and their uptimes are written in as plain numbers.
new_world-summary-gear-score = GS { $gear_score }

## Destinations and tools

new_world-destination-fight = Your hit
new_world-destination-compare = Compare
new_world-destination-upgrade = Upgrade
new_world-destination-character = Character

new_world-tool-character = Stats
new_world-tool-compare = Compare
new_world-tool-perks = Perks and charms
new_world-tool-hits = Your hit
new_world-tool-map = Damage map
new_world-tool-gems = Gems
new_world-tool-attributes = Attributes

## Fields

new_world-field-level = Level
new_world-field-load = Equip load
new_world-field-attribute_bonuses = Attribute bonuses
new_world-field-mean_gear_score = Your average gear score
new_world-field-attribute_points = Points to spend
new_world-field-seen_hit = Hit you saw in game
new_world-field-weapon = Weapon
new_world-field-attack = Attack
new_world-field-ability = Ability
new_world-field-ability_hits = Hits or ticks that land
new_world-field-gear_score = Gear score
new_world-field-gem = Gem
new_world-field-gem_rank = Gem rank
new_world-field-ammo_pct = Ammo bonus
new_world-field-weapon_damage_pct = Ability damage
new_world-field-flat_damage = Flat damage
new_world-field-base_damage = Weapon base damage
new_world-field-weapon_crit_pct = Weapon crit chance
new_world-field-crit_multiplier = Crit multiplier
new_world-field-pellets = Hits per attack
new_world-field-against_players_pct = PvP bonus
new_world-field-damage_type = Damage type
new_world-field-weapon_style = Style
new_world-field-second_weapon = Second weapon
new_world-field-second_share_pct = Hits with second weapon
new_world-field-dot_pct = Weapon damage per tick
new_world-field-dot_seconds = DoT seconds
new_world-field-dot_interval = Seconds between ticks
new_world-field-dot_type = DoT type
new_world-field-empower_pct = Empower
new_world-field-base_bonus_pct = Base damage
new_world-field-crit_chance_pct = Crit chance
new_world-field-crit_damage_pct = Crit damage
new_world-field-headshot_pct = Headshot damage
new_world-field-backstab_pct = Backstab damage
new_world-field-penetration_pct = Armor penetration
new_world-field-positional_pct = Backstabs or headshots
new_world-field-dot_duration_pct = DoT duration bonus
new_world-field-target = Target
new_world-field-boss = Boss
new_world-field-target_family = Family
new_world-field-target_class = Class
new_world-field-target_level = Target level
new_world-field-target_mitigation_pct = Mitigation
new_world-field-target_physical_armour = Physical armor
new_world-field-target_elemental_armour = Elemental armor
new_world-field-target_gear_score = Their average gear score
new_world-field-target_load = Their equip load
new_world-field-target_health = Health
new_world-field-target_absorb_pct = Absorption
new_world-field-target_armour_pct = Armor change
new_world-field-target_base_reduction_pct = Base damage reduction
new_world-field-target_crit_reduction_pct = Crit reduction
new_world-field-target_headshot_immune = Immune to headshots
new_world-field-target_phase_pct = Damage taken this phase
new_world-field-dot_weakness_pct = DoT weakness
new_world-field-on = On
new_world-field-name = Name
new_world-field-kind = Kind
new_world-field-amount = Amount
new_world-field-uptime_pct = Uptime
new_world-field-exempt = Ignores cap
new_world-field-effects = Buffs and debuffs
new_world-field-item = Item
new_world-field-perk = Perk or charm
new_world-field-stacks = Stacks
new_world-field-perks = Perks and charms
new_world-field-ranked_item = Item
new_world-field-own_health_pct = Your health
new_world-field-strength = Strength
new_world-field-dexterity = Dexterity
new_world-field-intelligence = Intelligence
new_world-field-focus = Focus
new_world-field-constitution = Constitution
new_world-effect-damage-type = Type
new_world-least-attribute = Minimum { INLINE($attribute) }
new_world-attribute-scaling = { $attribute } scaling
new_world-type-weakness = { $damage_type } weakness
new_world-type-resistance = { $damage_type } resistance
new_world-item-socket = { $item } has an offensive socket
new_world-item-gear-score = { $item } gear score

## The fields of conditions

new_world-field-own_stamina_below_100 = Your stamina isn't full
new_world-field-exhausted = You're exhausted
new_world-field-own_grit = You have grit
new_world-field-empowered = You're already empowered
new_world-field-metres_below_10 = Target is within 10 m
new_world-field-target_health_below_50 = Target is below half health
new_world-field-target_controlled = Target is stunned, slowed or rooted
new_world-field-target_has_dot = Target has a DoT
new_world-field-target_has_own_dot = Target has your DoT
new_world-field-target_grit = Target has grit
new_world-field-target_taunted = Target is taunted
new_world-field-target_empowered = Target is empowered
new_world-field-target_hasted = Target is hasted
new_world-field-per_target_buff = Target has buffs
new_world-field-after_crit_pct = Uptime after a crit
new_world-field-after_hit_pct = Uptime after a hit
new_world-field-after_melee_hit_pct = Uptime after a melee hit
new_world-field-after_melee_heavy_hit_pct = Uptime after a melee heavy
new_world-field-after_dodging_a_hit_pct = Uptime after dodging a hit
new_world-field-after_kill_pct = Uptime after a kill
new_world-field-after_blocking_pct = Uptime after blocking
new_world-field-after_hit_is_blocked_pct = Uptime after being blocked
new_world-field-after_block_break_pct = Uptime after breaking a block
new_world-field-after_taking_a_crit_pct = Uptime after taking a crit
new_world-field-after_potion_pct = Uptime after a potion
new_world-field-after_swap_pct = Hits just after a weapon swap
new_world-field-attunement_pct = Hits that proc an attunement
new_world-field-shirking_pct = Hits just after a dodge
new_world-field-bleeding_pct = Hits that start a bleed

## Choices

new_world-none = None
new_world-as-the-weapon = Same as weapon
new_world-all-damage-types = All
new_world-custom-weapon = Custom

new_world-choice-attack-light = Light
new_world-choice-attack-finisher = Light finisher
new_world-choice-attack-heavy = Heavy
new_world-choice-attack-charged_heavy = Charged heavy
new_world-choice-attack-third_light = Third light (greatsword)
new_world-choice-attack-third_heavy = Third heavy (greatsword)

new_world-choice-weapon_style-melee = Melee
new_world-choice-weapon_style-ranged = Ranged
new_world-choice-weapon_style-magic = Magic

new_world-choice-target-creature = Creature
new_world-choice-target-player = Player
new_world-choice-target-custom = Custom

new_world-choice-kind-empower = Empower
new_world-choice-kind-weaken = Weaken
new_world-choice-kind-fortify = Fortify (absorption)
new_world-choice-kind-rend = Rend (absorption)
new_world-choice-kind-armour_fortify = Fortify (armor)
new_world-choice-kind-armour_rend = Rend (armor)
new_world-choice-kind-base_damage = Base damage
new_world-choice-kind-crit_chance = Crit chance
new_world-choice-kind-crit_damage = Crit damage
new_world-choice-kind-headshot = Headshot damage
new_world-choice-kind-backstab = Backstab damage
new_world-choice-kind-penetration = Armor penetration

new_world-damage-type-slash = Slash
new_world-damage-type-thrust = Thrust
new_world-damage-type-strike = Strike
new_world-damage-type-fire = Fire
new_world-damage-type-ice = Ice
new_world-damage-type-lightning = Lightning
new_world-damage-type-arcane = Arcane
new_world-damage-type-void = Void
new_world-damage-type-nature = Nature
new_world-damage-type-standard = Standard

new_world-equip-load-medium = Medium
new_world-equip-load-light = Light
new_world-equip-load-heavy = Heavy

new_world-creature-class-solo = Solo
new_world-creature-class-elite = Elite
new_world-creature-class-dungeon = Dungeon
new_world-creature-class-dungeon_boss = Dungeon boss
new_world-creature-class-boss = Boss

new_world-gear-item-weapon = Weapon
new_world-gear-item-shield = Shield
new_world-gear-item-head = Head
new_world-gear-item-chest = Chest
new_world-gear-item-hands = Hands
new_world-gear-item-legs = Legs
new_world-gear-item-feet = Feet
new_world-gear-item-amulet = Amulet
new_world-gear-item-ring = Ring
new_world-gear-item-earring = Earring

## Results

new_world-output-mean_hit = Average hit
new_world-output-pair_mean_hit = Average hit, both weapons
new_world-output-whole_attack = Full attack
new_world-output-attacks_to_kill = Attacks to kill
new_world-output-hit = Normal hit
new_world-output-crit_hit = Crit
new_world-output-headshot_hit = Headshot
new_world-output-backstab_hit = Backstab
new_world-output-hits_to_kill = Hits to kill
new_world-output-hits_to_kill_best = Hits to kill at best
new_world-output-hits_to_kill_worst = Hits to kill at worst
new_world-output-dot_tick = Damage per tick
new_world-output-dot_total = Total DoT
new_world-whole-ability = Full ability

## The steps of the formula

new_world-step-gear-score = Gear score factor
new_world-step-attribute-curve = { $attribute } curve
new_world-step-level-and-attributes = Level and attributes
new_world-step-weapon-damage = Weapon damage
new_world-step-attribute-bonus = { $attribute } { $points } bonus
new_world-step-perk = { $item }: { $perk }
new_world-step-creature-armour = Creature armor
new_world-step-creature-health = Creature health
new_world-step-boss-physical-armour = Boss's physical armor
new_world-step-boss-elemental-armour = Boss's elemental armor
new_world-step-boss-health = Boss's health
new_world-step-half-armour = Armor that stops half
new_world-step-gear-score-against-player = Gear score against this player
new_world-step-level-gap = Level gap
new_world-step-empowered = { $part }: empowered and absorbed
new_world-step-base-bonus = { $part }: base damage bonus
new_world-step-through-armour = { $part }: share through armor
new_world-step-crit-chance = Crit chance
new_world-step-before-armour = { $hit }: { INLINE($part) } before armor
new_world-step-after-armour = { $hit }: { INLINE($part) } after armor
new_world-step-all-buffs-up = Average hit with every buff up
new_world-step-uptime-case = Average hit in uptime case { $number }
new_world-step-extra-damage = Extra damage from perks per hit
new_world-step-ability-part = { $ability }: { $part }
new_world-step-ticks = Ticks
new_world-step-second-weapon = Average hit of the second weapon
new_world-gem-part = { $damage_type } from the gem

## The parts of abilities

new_world-ability-part-hit = hit
new_world-ability-part-bleed = bleed
new_world-ability-part-flourish = flourish
new_world-ability-part-finish = finish
new_world-ability-part-counter = counter
new_world-ability-part-first = first
new_world-ability-part-second = second
new_world-ability-part-impairment = impairment
new_world-ability-part-leap = leap
new_world-ability-part-landing = landing
new_world-ability-part-swing = swing
new_world-ability-part-burst = burst
new_world-ability-part-third = third
new_world-ability-part-poison = poison
new_world-ability-part-first_two = first two
new_world-ability-part-arrow = arrow
new_world-ability-part-explosion = explosion
new_world-ability-part-burn = burn
new_world-ability-part-shot = shot
new_world-ability-part-first_shot = first shot
new_world-ability-part-second_shot = second shot
new_world-ability-part-third_shot = third shot
new_world-ability-part-fourth_shot = fourth shot
new_world-ability-part-fifth_shot = fifth shot
new_world-ability-part-first_grenade = first grenade
new_world-ability-part-further_grenades = further grenades
new_world-ability-part-entry = entry
new_world-ability-part-area = area
new_world-ability-part-smolder = smolder
new_world-ability-part-trail = trail
new_world-ability-part-last_spike = last spike
new_world-ability-part-breakout = breakout
new_world-ability-part-light = light
new_world-ability-part-disintegrate = disintegrate
new_world-ability-part-heavy = heavy

## The form

new_world-section-weapon = Weapon
new_world-section-weapon-ammo-note = Arrows and cartridges give 20%.
new_world-section-weapon-numbers = Weapon numbers
new_world-section-weapon-numbers-note = Leave a box empty to use the weapon's own number.
new_world-section-character = Character
new_world-section-bonuses = Always-on bonuses
new_world-section-bonuses-note = Only add what isn't in your perks or buffs already.
new_world-section-damage-over-time = Damage over time
new_world-section-conditions = Conditions
new_world-section-conditions-note = Say when these are true. A bonus that needs one adds nothing until you do.
new_world-section-target = Target
new_world-section-target-creature-note = Most creatures have 35% mitigation.
new_world-section-weaknesses = Weaknesses and resistances
new_world-column-weakness = Weakness %
new_world-column-resistance = Resistance %
new_world-section-target-buffs = Target's buffs
new_world-section-target-buffs-note = Type fortify as a plus and rend as a minus.

## Presets of the maps

new_world-preset-empower-vs-crit-damage = Empower vs crit damage
new_world-preset-attribute-vs-attribute = Attribute vs attribute
new_world-preset-gear-score-vs-attribute = Gear score vs attribute
new_world-preset-gear-score-and-attribute = Gear score and attribute
new_world-preset-both-attributes = Both attributes
new_world-preset-empower-and-crit-damage = Empower and crit damage

## Where the game shows each field that can be unknown

new_world-where-level = Your character's level
new_world-where-weapon = The one you attack with
new_world-where-gear_score = Hover your weapon
new_world-item-tooltip = Hover the item
new_world-where-strength = Press K. Include gear
new_world-where-dexterity = Press K. Include gear
new_world-where-intelligence = Press K. Include gear
new_world-where-focus = Press K. Include gear
new_world-where-constitution = Press K. Include gear
new_world-where-mean_gear_score = The average of what you wear
new_world-where-ability_hits = Count them on one target
new_world-where-weapon_damage_pct = Weapon damage % in the ability's tooltip
new_world-where-gem_rank = 1 to 4, where 4 is best
new_world-where-ammo_pct = Arrows and cartridges give 20%
new_world-where-dot_seconds = Hover the ability or perk
new_world-where-empower_pct = What's always on. 0 for none
new_world-where-crit_chance_pct = Bonuses only. 0 for none
new_world-where-crit_damage_pct = Bonuses only. 0 for none
new_world-where-positional_pct = Your guess. 0 if you hit from the front
new_world-where-target_level = The level of what you fight
new_world-where-target_mitigation_pct = Most creatures have 35%
new_world-where-target_physical_armour = Their rating. 0 for none
new_world-where-target_elemental_armour = Their rating. 0 for none
new_world-where-target_gear_score = The average of what they wear

## Errors and warnings

new_world-too-many-uptimes = Only four buffs can have an uptime. Empty another one first.
new_world-over-cap = { $effect } caps at { $cap }%. You have { $total }%, so { $wasted }% is wasted.
new_world-lower-cap-empower_pct = Weaken
new_world-lower-cap-target_absorb_pct = Rend
new_world-lower-cap-target_armour_pct = Armor rend
new_world-upper-cap-empower_pct = Empower
new_world-upper-cap-target_absorb_pct = Fortify
new_world-upper-cap-target_armour_pct = Armor fortify
new_world-no-such-attack = The { INLINE($weapon) } doesn't have that attack, so this is its light attack.
new_world-no-positional-hits = Backstabs and headshots count as normal hits: your weapon is magic, or the target is immune.
new_world-no-positional-ability = Backstabs and headshots count as normal hits: this ability can't land them, or the target is immune.
new_world-higher-level-player = You may hit up to a third harder than this against a higher-level player in armor.
new_world-target-load-ignored = Their equip load changes nothing here. If you know what it blocks, add it as base damage reduction.
new_world-weapon-overridden = You typed over the { INLINE($weapon) }'s { $fields }. To undo that, empty the boxes under Weapon numbers.
new_world-steps-left-out = Turn on Attribute bonuses to count { $steps }.
new_world-one-step = { INLINE($attribute) } { $points }
new_world-range-of-steps = { INLINE($attribute) } { $lowest } to { $highest }
new_world-gem-on-ability = We guess that your gem converts this ability like a normal attack.
new_world-unlisted-boss = We don't know “{ SHORT($name) }”. Set its family, class, level and mitigation.
new_world-resilient-boss = { $name } may resist rend and DoTs, which isn't counted.

## Perks that do not count

new_world-perk-unlisted = “{ SHORT($name) }” on your { INLINE($item) } doesn't count: we don't know it.
new_world-perk-ambiguous = “{ SHORT($name) }” on your { INLINE($item) } is both a charm and an older perk. Pick one from the list.
new_world-perk-does-not-fit = “{ SHORT($name) }” on your { INLINE($item) } doesn't count: it can't roll there.
new_world-perk-needs-shield = “{ SHORT($name) }” on your { INLINE($item) } doesn't count: a shield needs a sword or flail.
new_world-perk-excluded = “{ SHORT($name) }” on your { INLINE($item) } doesn't count: it can't share an item with { $other }.
new_world-perk-too-many-copies =
    { $most ->
        [one] “{ SHORT($name) }” on your { INLINE($item) } doesn't count: it doesn't stack.
       *[other] “{ SHORT($name) }” on your { INLINE($item) } doesn't count: only { $most } copies stack.
    }
new_world-perk-of-your-own = Add unlisted perks as buffs, under Your hit.
new_world-perks-waiting = Set Conditions to count { $names }.

## What an ability does that the formula leaves out

new_world-ability-leaves-out = Not counted in { $ability }: { $effect }.
new_world-picker-leaves-out = Not counted: { $effect }.
new_world-uncounted-flourish_and_finish = the finish also cashes in the target's rapier bleeds at 110%
new_world-uncounted-rending_throw = armor rend 20% for 10 s
new_world-uncounted-arcane_eruption = applies two stacks
new_world-uncounted-perforate = armor rend 5% a hit for 10 s, up to 3 stacks
new_world-uncounted-skyward_slash = two stacks of 5% armor rend for 10 s, up to 3
new_world-uncounted-mortar_charge = +35% from 10 m
new_world-uncounted-flamethrower = channelled: one hit a second
new_world-uncounted-ice_storm = lasts 5 s by the tooltip, 10 s by the spell table
new_world-uncounted-wind_chill = channelled for 2 s; 30% a hit in the last 2 m
new_world-uncounted-ice_pylon = fires for up to 15 s
new_world-uncounted-void_blade_light = armor rend 10% a stack
new_world-uncounted-void_blade_heavy = armor rend 10% a stack
new_world-uncounted-oblivion = empower 15% inside
new_world-uncounted-orb_of_decay = armor rend 10% a stack
new_world-uncounted-baleful_tether = empower 20% while tethered, up to 10 s

## What a bonus does. Its description is a list of these, with commas between them.

new_world-positive-percent = +{ $percent }%
new_world-negative-percent = { $percent }%
new_world-bonus-empower = { $amount } empower
new_world-bonus-base-damage = { $amount } base damage
new_world-bonus-crit-chance = { $amount } crit chance
new_world-bonus-crit-damage = { $amount } crit damage
new_world-bonus-headshot = { $amount } headshot damage
new_world-bonus-backstab = { $amount } backstab damage
new_world-bonus-penetration = { $amount } penetration
new_world-bonus-dot-duration = { $amount } DoT duration
new_world-bonus-armour-rend = { $amount } armor rend
new_world-bonus-extra-hit = { $amount } weapon damage as an extra hit
new_world-bonus-dot = { $amount } weapon damage per second for { $seconds } s
new_world-bonus-per-stack = { $bonus } per stack, up to { $most }
new_world-bonus-at-gear-score = { $bonuses } (at gear score { $gear_score })
new_world-bonus-physical = physical
new_world-bonus-elemental = elemental
new_world-bonus-melee = melee
new_world-bonus-ranged = ranged
new_world-bonus-attacks = with { $kinds } attacks
new_world-bonus-exempt = ignores the cap
new_world-bonus-hit-kind = on a { INLINE($kind) }

new_world-attack-kind-light = light
new_world-attack-kind-finisher = light finisher
new_world-attack-kind-heavy = heavy
new_world-attack-kind-ability = ability

new_world-condition-own_stamina_below_100 = if your stamina isn't full
new_world-condition-exhausted = if you're exhausted
new_world-condition-own_grit = if you have grit
new_world-condition-empowered = while empowered
new_world-condition-metres_below_10 = if the target is within 10 m
new_world-condition-target_health_below_50 = if the target is below half health
new_world-condition-target_controlled = if the target is stunned, slowed or rooted
new_world-condition-target_has_dot = if the target has a DoT
new_world-condition-target_has_own_dot = if the target has your DoT
new_world-condition-target_grit = if the target has grit
new_world-condition-target_taunted = if the target is taunted
new_world-condition-target_empowered = if the target is empowered
new_world-condition-target_hasted = if the target is hasted
new_world-condition-per_target_buff = if the target has buffs
new_world-condition-after_crit = after a crit
new_world-condition-after_hit = after a hit
new_world-condition-after_melee_hit = after a melee hit
new_world-condition-after_melee_heavy_hit = after a melee heavy
new_world-condition-after_dodging_a_hit = after dodging a hit
new_world-condition-after_kill = after a kill
new_world-condition-after_blocking = after blocking
new_world-condition-after_hit_is_blocked = after being blocked
new_world-condition-after_block_break = after breaking a block
new_world-condition-after_taking_a_crit = after taking a crit
new_world-condition-after_potion = after a potion
new_world-condition-after_swap = on hits just after a weapon swap
new_world-condition-attunement = on hits that proc an attunement
new_world-condition-shirking = on hits just after a dodge
new_world-condition-bleeding = on hits that start a bleed
new_world-condition-own_health_at_100 = at full health
new_world-condition-own_health_below_25 = below 25% health
new_world-condition-own_health_below_50 = below 50% health
new_world-condition-own_health_below_75 = below 75% health
new_world-condition-own_health_below_90 = below 90% health
new_world-condition-pve = in PvE
new_world-condition-pvp = in PvP
new_world-condition-target_ancient = against Ancients
new_world-condition-target_angry_earth = against Angry Earth
new_world-condition-target_beast = against Beasts
new_world-condition-target_corrupted = against Corrupted
new_world-condition-target_human = against Humans
new_world-condition-target_lost = against Lost

## The picker

new_world-name-described = The game calls it something else.
new_world-name-inherited = The game may add “II” to this name.
new_world-picker-ability = { $weapon }: { $parts }
new_world-picker-hits =
    { $hits ->
        [one] { $percent }% { INLINE($damage_type) }
       *[other] { $percent }% { INLINE($damage_type) } × { $hits }
    }
new_world-picker-ticks = { $percent }% { INLINE($damage_type) } per tick for { $seconds } s
new_world-picker-each-hit = { $percent }% { INLINE($damage_type) } per hit
new_world-picker-boss = Level { $level } { $place }, { $health } health
new_world-picker-weak-to = weak to { $types }
new_world-picker-absorbs = absorbs { $types }
new_world-picker-type-percent = { INLINE($damage_type) } { $percent }%

new_world-place-world_boss = world boss
new_world-place-raid_cutlass_keys = raid (Cutlass Keys)
new_world-place-raid_isle_of_night = raid (Isle of Night)
new_world-place-catacombs = Catacombs
new_world-place-expedition_first_light = expedition (First Light)
new_world-place-first_light = First Light
new_world-place-cutlass_keys = Cutlass Keys

## Cards that several screens share

new_world-card-attack = Your attack
new_world-card-target = Target
new_world-attributes-hint = Press K in game for your attributes.
new_world-more-stats = Bonuses and other stats

## Your hit

new_world-hits-mean = You hit for { INLINE($damage) } on average.
new_world-hits-whole-attack = Your full attack deals { INLINE($damage) }.
new_world-hits-attacks-to-kill =
    { $count ->
        [one] { $count } attack to kill.
       *[other] { $count } attacks to kill.
    }
new_world-hits-to-kill =
    { $count ->
        [one] { $count } hit to kill.
       *[other] { $count } hits to kill.
    }
new_world-hits-to-kill-spread = { $best } at best, { $worst } at worst.
new_world-hits-creature-class = Target class: { $class }.
new_world-hits-kinds = Each hit, with every buff up
new_world-hits-first-kinds = Its first hit, with every buff up
new_world-hits-add-buff = Add a buff or debuff
new_world-hits-buffs-hint = Add masteries and unlisted perks here too.
new_world-hits-check = Check it against the game
new_world-hits-nearest = Closest match: { INLINE($kind) }, { $damage } ({ $error }).
new_world-hits-by-type = Damage by type, before and after armor
new_world-hits-column-hit = Hit
new_world-hits-column-total = Total
new_world-hits-before-armour = { $part }, before armor
new_world-hits-after-armour = { $part }, after armor
new_world-hits-how-average = The average hit weighs crits, backstabs or headshots, and each buff by its uptime. Up to four buffs can have an uptime, and each is treated as independent.
new_world-hits-how-kinds = Melee weapons backstab and ranged weapons headshot. Damage by type is for one pellet.

## Gems

new_world-gems-your-target = Your target
new_world-gems-empty-socket = No gem
new_world-gems-best = Socket { $gem }.
new_world-gems-best-with-gain = Socket { $gem } for { $gain } damage.
new_world-gems-remove = Take your gem out.
new_world-gems-remove-with-gain = Take your gem out for { $gain } damage.
new_world-gems-keep = Keep your { $gem }. It's the best here.
new_world-gems-keep-empty = No gem adds damage against this target.
new_world-gems-depends = The top gem leads for now, but another wins { $condition }.
new_world-gems-no-family = Pick a boss or family: the best gem depends on its weakness.
new_world-gems-gains = Gain over no gem, at rank { $rank }
new_world-gems-use = Use
new_world-gems-use-named = Use { $gem }
new_world-gems-in-use = Yours
new_world-gems-tip = A gem gains more: { $gain } from a rank { $rank } { $gem }.
new_world-gems-see = See gems
new_world-gems-by-family = Best gem for each family
new_world-gems-column-best = Best
new_world-gems-how = A gem turns part of your hit into its own damage type, which then meets the target's weakness and armor. Gains are for your full attack. A gem's other bonuses aren't counted.

## Perks and charms

new_world-next-perk = Add { $perk } to your { INLINE($item) }.
new_world-next-perk-with-gain = { $gain }: add { $perk } to your { INLINE($item) }.
new_world-no-next-perk = No other perk adds damage on your { INLINE($item) }.
new_world-next-perk-depends = The top perk leads for now, but another wins { $condition }.
new_world-ranked-needs-socket = Needs an offensive socket
new_world-ranked-replaces = Replaces { $others }
new_world-perks-ranking = Best perks for your { INLINE($item) }
new_world-perks-more =
    { $count ->
        [one] { $count } more perk
       *[other] { $count } more perks
    }
new_world-perks-while-up = { $gain } while it's up
new_world-perks-add = Add
new_world-perks-add-named = Add { $perk }
new_world-perks-gear = Your gear
new_world-perks-add-own = Add a perk you have
new_world-perks-empty-row = the empty perk
new_world-perks-other-items = On your other items
new_world-perks-other-conditions = Conditions for perks you don't have
new_world-perks-how-gains = Gains are in the average damage of your full attack, with extra hits and every part of an ability.
new_world-perks-older = “Older” perks are on gear from before Season 10.
new_world-perks-how-slots = We don't check how many perks an item holds. If yours is full, remove the perk you'd lose first.
new_world-charms = Best charms
new_world-charms-no-sockets = Check “has an offensive socket” on an item to get its best charm.
new_world-charms-rough = Fill in the empty boxes to get your best charms.
new_world-charms-gain =
    { $has_samples ->
        [true] { $gain } with these charms, on sample numbers.
       *[false] { $gain } with these charms. No other set beats them.
    }
new_world-charms-already-best =
    { $has_samples ->
        [true] Keep your charms. They're the best on sample numbers.
       *[false] Keep your charms. No other set beats them.
    }
new_world-charms-column-current = You have
new_world-charms-column-best = Best
new_world-charms-use = Use these charms

## Attributes

new_world-split-points =
    { $points ->
        [one] { $points } point to spend. Each attribute starts at { $base }.
       *[other] { $points } points to spend. Each attribute starts at { $base }.
    }
new_world-split-unit = points
new_world-split-current = attributes
new_world-split-use = Use these attributes
new_world-split-yours = Your attributes
new_world-split-options = Minimums and second weapon
new_world-split-constitution = Your constitution stays put unless you set a lower minimum.
new_world-split-bonuses-off = Turn on Attribute bonuses to count their breakpoints.
new_world-split-other-conditions = Conditions for breakpoints you haven't reached
new_world-split-how = We search every way to spend your points for the most damage on your target. Constitution adds no damage, so it keeps its points by default.
new_world-steps = Next breakpoints
new_world-steps-name = { $attribute } { $points }
new_world-steps-column-step = Breakpoint
new_world-steps-column-short = Points short
new_world-steps-column-new = With new points
new_world-steps-column-moved = By moving points
new_world-steps-moved = { $gain } from { INLINE($attribute) }
new_world-steps-move = Move
new_world-steps-move-named = Move points to reach { INLINE($step) }
