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
maplestory-field-normal_pct = Normal monster damage
maplestory-field-final_pct = Final damage
maplestory-field-ied = Ignore defence
maplestory-field-crit_rate = Crit rate
maplestory-field-fight_crit_rate = More crit rate in fights
maplestory-field-crit_damage = Crit damage
maplestory-field-skill_ied = IED from skills
maplestory-field-ignore_resistance_pct = Ignore resistance
maplestory-field-skill_pct = Skill damage
maplestory-field-level = Level
maplestory-field-arcane_force = Arcane force
maplestory-field-sacred_force = Sacred force
maplestory-field-region = Region
maplestory-field-mode = Fighting
maplestory-field-target = Boss
maplestory-field-target_pdr = Boss defence
maplestory-field-target_level = Boss level
maplestory-field-target_arcane_force = Arcane force needed
maplestory-field-target_sacred_force = Sacred force needed
maplestory-field-target_element = Elements
maplestory-field-mob_pdr = Monster defence
maplestory-field-mob_level = Monster level
maplestory-field-mob_arcane_force = Arcane force needed
maplestory-field-mob_sacred_force = Sacred force needed

maplestory-choice-region-gms = GMS or TMS
maplestory-choice-region-kms = KMS or MSEA
maplestory-choice-mode-bossing = Bossing
maplestory-choice-mode-mobbing = Mobbing
maplestory-choice-target_element-usual = Listed bosses resist
maplestory-choice-target_element-resists = Resists
maplestory-choice-target_element-normal = Does not resist
maplestory-custom-class = Custom class
maplestory-custom-target = Custom target

## The form

maplestory-section-character = Character
maplestory-section-character-note = Hover a stat in the game's stat window to see these three numbers.
maplestory-tooltip-base = Base Value
maplestory-tooltip-percent = % Value
maplestory-tooltip-flat = % Value Not Applied
maplestory-section-totals = I only know my totals
maplestory-section-totals-note = Type these here as the stat window shows them, and not as a Base Value. Any tooltip number that you add makes the answer closer.
maplestory-section-damage = Damage
maplestory-section-damage-note = The stat window leaves out the IED, damage and attack that class skills give in a fight.
maplestory-section-target = Target
maplestory-section-custom-target = Your custom target
maplestory-section-edit-target = Edit the target
maplestory-section-edit-target-note = An empty field follows the chosen target.
maplestory-section-details = Level, force and skill
maplestory-section-details-note = Level and force change your hit. Type separate sources of IED as 20+15.

## What an answer needs. Each is named inside a sentence that asks for it.

maplestory-need-lines =
    { $id ->
        [shoes] your { INLINE($slot) }' lines
        [gloves] your { INLINE($slot) }' lines
        [earrings] your { INLINE($slot) }' lines
       *[other] your { INLINE($slot) }'s lines
    }
maplestory-need-unknown-line = the line that was not understood
maplestory-need-hyper-levels = your present hyper stat levels
maplestory-need-legion-cells = the cells that you fill now

## Results, and the steps of the formula

maplestory-output-upper_range = Damage range
maplestory-expected-boss-hit = Expected boss hit
maplestory-expected-monster-hit = Expected monster hit
maplestory-step-stat-value = Stat value
maplestory-step-range-before-bonuses = Range before bonuses
maplestory-step-in-fight = { $step } in a fight
maplestory-step-final-damage = Final damage factor
maplestory-step-mean-roll = Mean roll
maplestory-step-damage = Damage factor
maplestory-step-critical-hits = Critical hits
maplestory-step-defence = Share through defence
maplestory-step-resistance = Elemental resistance
maplestory-step-level = Level factor
maplestory-step-arcane-force = Arcane force factor
maplestory-step-sacred-force = Sacred force factor

## Warnings

maplestory-defence-too-high = No damage gets through { $defence }% defence. You need more than { $needed }% ignore defence.
maplestory-level-too-low = No damage gets through: the target is { $gap } or more levels above you.
maplestory-no-range = Your damage range is 0. Enter the base values of your stats and attack.
maplestory-total-differs = Your { INLINE($stat) } total is { $total }, but its tooltip's numbers give { $from_parts }, and those count. Fix one, or clear the total.
maplestory-total-too-low = Your { INLINE($stat) } total is { $total }, but its tooltip's numbers give at least { $from_parts }. Fix one, or clear the total.
maplestory-wasted-crit-rate =
    { $has_class_skills ->
        [true] Crit rate over 100% is worth nothing to your class.
       *[false] Crit rate over 100% is worth nothing here. Archers' conversion of it is not modelled.
    }
maplestory-multiplier-assumed = Your weapon multiplier is taken as { $multiplier } until you enter it. It changes your range, but no gain.
maplestory-mastery-assumed = Your mastery is taken as { $mastery }% until you enter it. It changes your hit, but no gain.
maplestory-level-assumed = A Demon Avenger's range depends on level. It is taken as { $level }.

## Doubts about what the player has entered

maplestory-bases-may-be-totals =
    { $count ->
        [one] Is your Base Value of { $stats } the stat window's total? A total there makes % lines look too good.
       *[other] Are your Base Values of { $stats } the stat window's totals? A total there makes % lines look too good.
    }
maplestory-attack-worked-out = Your attack's % Value was worked out from your gear. Check it in the game: skills can add to it. The Import tab corrects it and keeps your total.
maplestory-stat-split-estimated = Your { $stat } is split by an estimate, so its lines' worth may be off by 15%. Type the three numbers from its tooltip to be sure.
maplestory-crit-rate-may-be-full = Do buffs fill up your crit rate? Enter what they add under More crit rate in fights, or 0.

## Doubts about the tables, keyed by their column `doubt`

maplestory-class-doubt-unchecked_formula = Its formula is from calculators, and has not been checked in the game.
maplestory-class-doubt-one_source_multiplier = Its multiplier has one source.

maplestory-boss-doubt-one_source = One source only.
maplestory-boss-doubt-removed_from_gms = It was removed from GMS in v272.
maplestory-boss-doubt-kms_only_level = It is not in GMS v272. Its level has one source.
maplestory-boss-doubt-kms_only_figures = It is not in GMS v272. Its level, defence and force have one source.
maplestory-boss-doubt-level_140 = Two other sources say level 140.
maplestory-boss-doubt-level_160 = Another source says level 160.
maplestory-boss-doubt-level_285_force_340 = Another source says level 285 and 340 force.
maplestory-boss-doubt-level_220 = Another source says level 220.
maplestory-boss-doubt-first_phase_defence_330 = Another source says 330% defence in its first phase.
maplestory-boss-doubt-level_280 = Another source says level 280.
maplestory-boss-doubt-level_290 = Another source says level 290.
maplestory-boss-doubt-level_275 = Another source says level 275.
maplestory-boss-doubt-force_900 = Another source says 900 force.
maplestory-boss-doubt-force_500 = Another source says 500 force.
maplestory-boss-hp-disputed = Its HP is taken as { $listed }T, though one source has { $other }T.

maplestory-weapon-attack-asked = You will be asked for its attack.
maplestory-weapon-attack-usual = The attack is that of your class's usual weapon.

## Class skills

maplestory-field-class_skills = Class skills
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
maplestory-skills-how-to-read = Read your stat window standing still, with familiars, Decent Sharp Eyes and Decent Combat Orders on, and no stacks or timed buffs.
maplestory-skills-also-needed = Your class also needs: { $skills }.
maplestory-skills-custom-defaults = An empty field counts as none, but for the IED of V nodes.
maplestory-skills-listed-defaults = An empty field follows MapleScouter's average over a fight, with V nodes. The skills' own IED is from Grandis Library (CC BY 4.0).
maplestory-skills-level-assumed = Extra AP takes your level as { $level } until you enter it.

maplestory-class-ied-differs = Your class's skills ignore { $average }% of defence by MapleScouter's average, but { $stacked }% by the skills' own figures.
maplestory-class-may-decide = Some classes' skills turn this around. Pick your class to count yours.
maplestory-skill-ied-uncounted = Your skills add IED that the stat window leaves out. Pick your class and count its skills.
maplestory-skill-ied-counted-twice = Your { $typed }% IED from skills counts on top of your class skills' own. Empty it if they are the same skills.
maplestory-class-skills-unmeasured = No figures are known for the damage and attack that this class's skills add, so they count as none. Their IED is taken as { $ied }%.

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
maplestory-buff-group-conditional_links = Links that work in a fight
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
maplestory-buff-remark-better_with_bursts = Worth more if timed with bursts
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

maplestory-section-symbols = Symbols
maplestory-section-symbols-note = Type each symbol's level, and how many you have saved for it. Other flat stat is from legion cards and inner ability, and from any hyper stat or HEXA stat that you have not entered in its own tab.
maplestory-symbol-level-column = Level
maplestory-symbol-saved-column = Saved
maplestory-symbol-level =
    { $kind ->
        [arcane] Arcane symbol { $number }
        [sacred] Sacred symbol { $number }
       *[grand] Grand Sacred symbol { $number }
    }
maplestory-symbol-saved =
    { $kind ->
        [arcane] Saved for arcane symbol { $number }
        [sacred] Saved for sacred symbol { $number }
       *[grand] Saved for grand sacred symbol { $number }
    }
maplestory-symbol-without-area = Grand Sacred { $number }
maplestory-field-other_flat = Other flat stat
maplestory-field-xenon_symbol_stat = Stat from an arcane level
maplestory-symbol-totals = They give { $stat } flat stat, { $arcane_force } arcane force and { $sacred_force } sacred force.

## Where the game shows each field that can be unknown

maplestory-where-class = Adds your class's skills.
maplestory-where-class_multiplier = By your weapon. Most are 1.2 to 1.5.
maplestory-where-class_mastery = From your mastery skills. Most have 90.
maplestory-where-total = Stat window. Often enough without the tooltip.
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
maplestory-where-att_pct = Hover Attack Power or Magic ATT: % Value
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
