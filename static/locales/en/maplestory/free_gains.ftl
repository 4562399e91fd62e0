### MapleStory: free gains and best lines.

## Hyper stats

maplestory-field-hyper_main = Main stat level
maplestory-field-hyper_secondary = Secondary stat level
maplestory-field-hyper_tertiary = Third stat level
maplestory-field-hyper_crit_rate = Crit rate level
maplestory-field-hyper_crit_damage = Crit damage level
maplestory-field-hyper_ied = Ignore defence level
maplestory-field-hyper_damage = Damage level
maplestory-field-hyper_boss = Boss damage level
maplestory-field-hyper_normal = Normal damage level
maplestory-field-hyper_att = Attack level
maplestory-field-hyper_points = Points to spend

maplestory-hyper-stat-crit_rate = Crit rate
maplestory-hyper-stat-crit_damage = Crit damage
maplestory-hyper-stat-ied = Ignore defence
maplestory-hyper-stat-damage = Damage
maplestory-hyper-stat-boss = Boss damage
maplestory-hyper-stat-normal = Normal damage
maplestory-hyper-stat-att = Attack

maplestory-hyper-level = Level { $level }
maplestory-hyper-unit = points
maplestory-hyper-current = present hyper stats
maplestory-hyper-no-points = Enter the points that you have to spend, or your level.
maplestory-hyper-points-earned =
    { $points ->
        [one] Your level gives { $points } point.
       *[other] Your level gives { $points } points.
    }
maplestory-hyper-points-hint = Leave it empty to follow your level, under Level, force and skill.
maplestory-hyper-overspent = These levels take { $spent } of your { $points } points. Check both.
maplestory-hyper-underspent = These levels take { $spent } of your { $points } points. Enter every level that you have, or the gain below is too high.

## Legion

maplestory-field-legion_main = Main stat cells
maplestory-field-legion_secondary = Secondary stat cells
maplestory-field-legion_tertiary = Third stat cells
maplestory-field-legion_att = Attack cells
maplestory-field-legion_boss = Boss damage cells
maplestory-field-legion_ied = Ignore defence cells
maplestory-field-legion_crit_rate = Crit rate cells
maplestory-field-legion_crit_damage = Crit damage cells
maplestory-field-legion_cells = Cells to share out
maplestory-field-legion_most_outer = Most cells in an outer area

maplestory-legion-area-boss = Boss damage
maplestory-legion-area-ied = Ignore defence
maplestory-legion-area-crit_rate = Crit rate
maplestory-legion-area-crit_damage = Crit damage

maplestory-legion-cell-count =
    { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
maplestory-legion-unit = cells
maplestory-legion-current = present legion board

## HEXA stats

maplestory-field-searched_core = Core to rearrange
maplestory-field-main_stat = Main line
maplestory-field-main_level = Main line's level
maplestory-field-second_stat = Second line
maplestory-field-second_level = Second line's level
maplestory-field-third_stat = Third line
maplestory-field-third_level = Third line's level
maplestory-hexa-core = Core { $number }
maplestory-hexa-current = present HEXA stats
maplestory-hexa-enter-core = Enter the stats and levels of core { $core }.
maplestory-hexa-levels-too-high = The levels of core { $core } add up to more than { $most }.

## Best lines

maplestory-field-prime_lines = Prime lines, of nine
maplestory-field-high_level_items = Items of unknown level roll 10% and 13%
maplestory-field-most_alike_lines = Most boss or IED lines an item
maplestory-lock-line = Lock { INLINE($slot) } line { $number }
maplestory-prime-lines = prime lines
