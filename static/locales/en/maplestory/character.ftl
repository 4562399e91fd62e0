### MapleStory: character.

## Stats, and lines that give them

maplestory-attribute-str = STR
maplestory-attribute-dex = DEX
maplestory-attribute-int = INT
maplestory-attribute-luk = LUK
maplestory-attribute-hp = HP
maplestory-attribute-all = All stats
maplestory-attribute-att = Attack
maplestory-attribute-matt = Magic attack
maplestory-attribute-main = Main stat
maplestory-attribute-attack = Attack

maplestory-stat-name-boss = Boss damage
maplestory-stat-name-ied = IED
maplestory-stat-name-crit_damage = Crit damage
maplestory-stat-name-damage = Damage
maplestory-stat-name-crit_rate = Crit rate
maplestory-stat-name-final_damage = Final damage
maplestory-stat-name-cooldown = Cooldown
maplestory-stat-name-drop = Drop rate
maplestory-stat-name-meso = Mesos
maplestory-stat-name-unknown = Not understood
maplestory-nothing-useful = Nothing useful

maplestory-gain-flat = { $name } +{ $value }
maplestory-gain-percent = { $name } +{ $value }%
maplestory-gain-cooldown = { $name } −{ $value } s
maplestory-gain-per-levels = { $name } +{ $value } per { $levels } levels

maplestory-base-stat = Base { INLINE($stat) }
maplestory-flat-stat = Flat { INLINE($stat) }
maplestory-all-stat-line = All stat
maplestory-total-damage = Damage + boss
maplestory-total-mob-damage = Damage + normal enemy

## The character and the target

maplestory-field-main_base = Base main stat
maplestory-field-main_pct = Main stat
maplestory-field-main_flat = Flat main stat
maplestory-field-secondary_base = Base secondary stat
maplestory-field-secondary_pct = Secondary stat
maplestory-field-secondary_flat = Flat secondary stat
maplestory-field-tertiary_base = Base third stat
maplestory-field-tertiary_pct = Third stat
maplestory-field-tertiary_flat = Flat third stat
maplestory-field-att_base = Base attack
maplestory-field-att_pct = Attack
maplestory-field-att_flat = Flat attack
maplestory-field-main_total = Main stat total
maplestory-field-secondary_total = Secondary stat total
maplestory-field-tertiary_total = Third stat total
maplestory-field-att_total = Attack total
maplestory-total-stat = { CAPITAL($stat) } total
maplestory-field-weapon_multiplier = Weapon multiplier
maplestory-field-class_multiplier = Weapon multiplier
maplestory-field-mastery = Mastery
maplestory-field-class_mastery = Mastery
maplestory-field-class = Class
maplestory-field-class_stats = Class stats
maplestory-field-damage_pct = Damage
maplestory-field-boss_pct = Boss damage
maplestory-field-normal_pct = Normal enemy damage
maplestory-field-final_pct = Final damage
maplestory-field-ied = Ignore defense
maplestory-field-crit_rate = Crit rate
maplestory-field-fight_crit_rate = Extra crit rate in fights
maplestory-field-crit_damage = Crit damage
maplestory-field-skill_ied = IED from skills
maplestory-field-ignore_resistance_pct = Ignore resistance
maplestory-field-skill_pct = Skill damage
maplestory-field-level = Level
maplestory-field-arcane_force = Arcane force
maplestory-field-sacred_force = Sacred force
maplestory-field-region = Region
maplestory-field-game_range = Damage range in game
maplestory-field-mode = Fighting
maplestory-field-target = Boss
maplestory-field-target_pdr = Boss defense
maplestory-field-target_level = Boss level
maplestory-field-target_arcane_force = Arcane force needed
maplestory-field-target_sacred_force = Sacred force needed
maplestory-field-target_element = Elements
maplestory-field-mob_pdr = Monster defense
maplestory-field-mob_level = Monster level
maplestory-field-mob_arcane_force = Arcane force needed
maplestory-field-mob_sacred_force = Sacred force needed

maplestory-choice-region-gms = GMS or TMS
maplestory-choice-region-kms = KMS or MSEA
maplestory-choice-mode-bossing = Bossing
maplestory-choice-mode-mobbing = Mobbing
maplestory-choice-target_element-usual = Usual (bosses resist)
maplestory-choice-target_element-resists = Resists
maplestory-choice-target_element-normal = Doesn't resist
maplestory-custom-class = Custom class
maplestory-custom-target = Custom target
maplestory-world-heroic = Heroic
maplestory-world-interactive = Interactive
maplestory-world-korean = KMS or MSEA
maplestory-summary-class-level = { $class } { $level }
maplestory-summary-level = Level { $level }

## The form

maplestory-section-character = Who you are
maplestory-how-to-read = Open your stat window standing still, with no timed buffs. Keep { $active } on. Hover each stat for these numbers.
maplestory-read-with-familiars = familiars
maplestory-read-with-sharp-eyes = Decent Sharp Eyes
maplestory-read-with-combat-orders = Decent Combat Orders
maplestory-tooltip-base = Base Value
maplestory-tooltip-percent = % Value
maplestory-tooltip-flat = % Value Not Applied
maplestory-section-totals = I only know my totals
maplestory-section-totals-note = Type the big numbers from your stat window. Add any hover numbers for a sharper answer.
maplestory-section-window = Your stat window
maplestory-section-fight = Your fight
maplestory-section-fight-note = Class skills add IED, damage and attack that the stat window hides.
maplestory-section-custom-target = Your custom target
maplestory-section-edit-target = Edit the target
maplestory-section-edit-target-note = Leave a box empty to use the target's own number.
maplestory-section-details = Skill and weapon details
maplestory-section-details-note = Type several IED sources as 20+15.

## What an answer needs. Each is named inside a sentence that asks for it.

maplestory-need-lines =
    { $id ->
        [shoes] your { INLINE($slot) }' lines
        [gloves] your { INLINE($slot) }' lines
        [earrings] your { INLINE($slot) }' lines
       *[other] your { INLINE($slot) }'s lines
    }
maplestory-need-unknown-line = the line we couldn't read

## Results, and the steps of the formula

maplestory-output-upper_range = Damage range
maplestory-expected-boss-hit = Expected boss hit
maplestory-expected-monster-hit = Expected monster hit
maplestory-step-stat-value = Stat value
maplestory-step-range-before-bonuses = Range before bonuses
maplestory-step-in-fight = { $step } in a fight
maplestory-step-final-damage = Final damage factor
maplestory-step-mean-roll = Average roll
maplestory-step-damage = Damage factor
maplestory-step-critical-hits = Critical hits
maplestory-step-defence = Damage through defense
maplestory-step-resistance = Elemental resistance
maplestory-step-level = Level factor
maplestory-step-arcane-force = Arcane force factor
maplestory-step-sacred-force = Sacred force factor

## Warnings

maplestory-defence-too-high = No damage gets through { $defence }% defense. Get your IED above { $needed }%.
maplestory-level-too-low = No damage gets through: the target is { $gap }+ levels above you.
maplestory-no-range = Your damage range is 0. Type the Base Value of your stats and attack.
maplestory-total-differs = Your { INLINE($stat) } total is { $total }, but its hover numbers give { $from_parts }. We use those. Fix one, or clear the total.
maplestory-total-too-low = Your { INLINE($stat) } total is { $total }, but its hover numbers give at least { $from_parts }. Fix one, or clear the total.
maplestory-wasted-crit-rate =
    { $has_class_skills ->
        [true] Crit rate over 100% is worth nothing to your class.
       *[false] Crit rate over 100% is worth nothing here. Archers: count class skills to convert it.
    }
maplestory-multiplier-assumed = Add your weapon multiplier to fix your range. We use { $multiplier } for now, which changes no gain.
maplestory-mastery-assumed = Add your mastery to fix your hit. We use { $mastery }% for now, which changes no gain.
maplestory-level-assumed = Add your level: a Demon Avenger's range depends on it. We use { $level } for now.

## Doubts about what the player has entered

maplestory-bases-may-be-totals =
    { $count ->
        [one] Is your Base Value of { $stats } the stat window's total? A total there makes % lines look too good.
       *[other] Are your Base Values of { $stats } the stat window's totals? A total there makes % lines look too good.
    }
maplestory-bases-move = Yes, move to totals
maplestory-bases-keep = No, I hovered for it
maplestory-attack-worked-out = Check your attack's % Value in the game. We added it up from your gear, but skills can add more. Fix it under Import.
maplestory-attack-confirm = It matches the game
maplestory-stat-split-estimated = Hover { $stat } in the game and type its three numbers. Ours are an estimate, so its lines may be off by 15%.
maplestory-crit-rate-may-be-full = Do buffs get you to 100% crit rate? Type what they add under Extra crit rate in fights, or 0.

## Doubts about the tables, keyed by their column `doubt`

maplestory-class-doubt-unchecked_formula = Its formula isn't checked in the game yet.
maplestory-class-doubt-one_source_multiplier = Its multiplier has one source.

maplestory-boss-doubt-one_source = One source only.
maplestory-boss-doubt-removed_from_gms = It was removed from GMS in v272.
maplestory-boss-doubt-kms_only_level = It is not in GMS v272. Its level has one source.
maplestory-boss-doubt-kms_only_figures = It is not in GMS v272. Its level, defense and force have one source.
maplestory-boss-doubt-level_140 = Two other sources say level 140.
maplestory-boss-doubt-level_160 = Another source says level 160.
maplestory-boss-doubt-level_285_force_340 = Another source says level 285 and 340 force.
maplestory-boss-doubt-level_220 = Another source says level 220.
maplestory-boss-doubt-first_phase_defence_330 = Another source says 330% defense in its first phase.
maplestory-boss-doubt-level_280 = Another source says level 280.
maplestory-boss-doubt-level_290 = Another source says level 290.
maplestory-boss-doubt-level_275 = Another source says level 275.
maplestory-boss-doubt-force_900 = Another source says 900 force.
maplestory-boss-doubt-force_500 = Another source says 500 force.
maplestory-boss-hp-disputed = We use { $listed }T HP. One source says { $other }T.

maplestory-weapon-attack-asked = We'll ask for its attack.
maplestory-weapon-attack-usual = Uses the attack of your class's usual weapon.

## Class skills

maplestory-field-class_skills = Count class skills
maplestory-field-class_ied = Class skills' IED
maplestory-field-class_damage = Class skills' damage
maplestory-field-class_att = Class skills' base attack
maplestory-field-class_att_pct = Class skills' attack
maplestory-field-class_crit_damage = Class skills' crit damage
maplestory-field-class_ap_pct = Class skills' extra AP
maplestory-field-class_crit_conversion = Crit damage per crit rate
maplestory-field-class_ied_by_skill = Tick my IED skill by skill
maplestory-ied-source = Source of IED
maplestory-ied-source-amount = { $name }: { $percent }%
maplestory-v-nodes = V nodes at level 40

maplestory-section-skills = What my class's skills add
maplestory-skills-custom-defaults = An empty box counts as 0, except the IED from V nodes.
maplestory-skills-listed-defaults = Empty boxes use MapleScouter's fight averages, with V nodes. Each skill's IED is from Grandis Library (CC BY 4.0).
maplestory-skills-level-assumed = Extra AP uses level { $level } until you add yours.

maplestory-class-ied-differs = Sources disagree on your class's IED: MapleScouter says { $average }%, and the skills add up to { $stacked }%.
maplestory-class-may-decide = Pick your class: its skills could flip this.
maplestory-skill-ied-uncounted = Pick your class and count its skills. They add IED that the stat window hides.
maplestory-skill-ied-counted-twice = Your { $typed }% IED from skills counts on top of your class skills. Clear it if they're the same skills.
maplestory-class-skills-unmeasured = We have no numbers for this class's skill damage and attack, so they count as 0. Its IED counts as { $ied }%.

## Buffs

maplestory-field-buffs = Buffs
maplestory-buff-column-buff = Buff
maplestory-buff-column-in-stats = In my stats
maplestory-buff-column-copies = Lines
maplestory-buff-column-uptime = Uptime
maplestory-buff-column-stat = Stat
maplestory-buff-column-amount = Amount

maplestory-buff-group-skills = Guild and common skills
maplestory-buff-group-potions = Potions
maplestory-buff-group-other = Other buffs
maplestory-buff-group-conditional_links = Links that trigger in a fight
maplestory-buff-group-passive_links = Passive links
maplestory-buff-group-familiars = Familiars
maplestory-buff-group-ability = Inner ability

maplestory-buff-description-epic_line = Epic line
maplestory-buff-description-unique_line = Unique line
maplestory-buff-description-legendary_line = Legendary line
maplestory-buff-description-best_epic_roll = Best epic roll
maplestory-buff-description-best_unique_roll = Best unique roll
maplestory-buff-description-best_legendary_roll = Best legendary roll
maplestory-buff-description-own_1 = Another buff, 1
maplestory-buff-description-own_2 = Another buff, 2
maplestory-buff-description-own_3 = Another buff, 3
maplestory-buff-description-tree_ornament = Tree Ornament and its reskins
maplestory-buff-description-sacred_symbol = Sacred symbol at level 11
maplestory-buff-description-legion_artifact = Legion artifact effect (10)
maplestory-buff-description-qi_cultivation_stacks = Qi Cultivation (3) stacks

maplestory-buff-remark-sources_differ = Sources differ: 15 to 30
maplestory-buff-remark-maybe_not_in_gms = May not be in GMS
maplestory-buff-remark-better_with_bursts = Worth more if timed with your burst
maplestory-buff-remark-ten_minutes = Lasts 10 minutes
maplestory-buff-remark-area_boss_only = Only against that area's boss
maplestory-buff-remark-while_moving = While you keep moving
maplestory-buff-remark-lower_level_status_effect = On a lower-level target with a status effect
maplestory-buff-remark-after_forty_attacks = 12 s after every 40 attacks
maplestory-buff-remark-needs_crit_stats = Needs 100 crit rate and 50 crit damage
maplestory-buff-remark-per_party_member = The damage is for each party member
maplestory-buff-remark-not_in_tooltip = Missing from the % Value tooltip
maplestory-buff-remark-status_effect = On a target with a status effect

maplestory-buff-listed-twice = { $buff } is listed twice.
maplestory-buffs-do-not-stack = { $first } and { $second } do not work together.
maplestory-buff-always-in-window = { $buff } is always in the stat window, so it cannot be on top.
maplestory-buff-never-in-window = { $buff } is never in the stat window.
maplestory-too-many-familiar-lines = Three familiars have { $most } lines at most.

## Symbols

maplestory-symbol-level = { $name } symbol level
maplestory-symbol-saved = { $name } symbols saved
maplestory-symbol-without-area = Grand Sacred { $number }
maplestory-field-other_flat = Other flat stat
maplestory-field-xenon_symbol_stat = Stat per arcane level

## Where the game shows each field that can be unknown

maplestory-where-class = Adds your class's skills.
maplestory-where-class_multiplier = By your weapon. Most are 1.2 to 1.5.
maplestory-where-class_mastery = From your mastery skills. Most have 90.
maplestory-where-total = Stat window, without hovering
maplestory-where-main_base = Hover the stat: Base Value
maplestory-where-main_pct = Hover the stat: % Value
maplestory-where-main_flat = Hover the stat: % Value Not Applied
maplestory-where-secondary_base = Hover the stat: Base Value
maplestory-where-secondary_pct = Hover the stat: % Value
maplestory-where-secondary_flat = Hover the stat: % Value Not Applied
maplestory-where-tertiary_base = Hover the stat: Base Value
maplestory-where-tertiary_pct = Hover the stat: % Value
maplestory-where-tertiary_flat = Hover the stat: % Value Not Applied
maplestory-where-att_base = Hover Attack Power or Magic ATT: Base Value
maplestory-where-att_pct = Hover Attack Power or Magic ATT: % Value
maplestory-where-damage_pct = Stat window: Damage
maplestory-where-boss_pct = Stat window: Boss Damage
maplestory-where-normal_pct = Stat window: Normal Enemy Damage
maplestory-where-final_pct = Stat window: Final Damage
maplestory-where-ied = Stat window: Ignore Defense
maplestory-where-crit_rate = Stat window: Critical Rate
maplestory-where-crit_damage = Stat window: Critical Damage
maplestory-where-level = Beside your name
maplestory-where-arcane_force = Stat window: Arcane Power
maplestory-where-sacred_force = Stat window: Sacred Power
maplestory-where-target_pdr = 300 for most bosses, 380 from Seren on
