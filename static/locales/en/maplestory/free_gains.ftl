### MapleStory: free gains and best lines.

## Moves. $amount is such as "40 points", and $from and $to are lists of stats.

maplestory-free-move = Move { $amount } from { $from } to { $to }.
maplestory-free-move-and-spend = Move { $amount } from { $from } to { $to }, plus { $spare } unused.
maplestory-free-spend = Put { $amount } into { $to }.
maplestory-free-change-lines =
    { $count ->
        [one] Change { $count } line.
       *[other] Change { $count } lines.
    } Best stats for the levels you rolled.
maplestory-free-current = hyper stats, legion and HEXA stats
maplestory-free-no-damage = You deal no damage to this target yet. Check your IED, or pick another boss.

## Hyper stats

maplestory-field-hyper_main = Main stat level
maplestory-field-hyper_secondary = Secondary stat level
maplestory-field-hyper_tertiary = Third stat level
maplestory-field-hyper_crit_rate = Crit rate level
maplestory-field-hyper_crit_damage = Crit damage level
maplestory-field-hyper_ied = Ignore defense level
maplestory-field-hyper_damage = Damage level
maplestory-field-hyper_boss = Boss damage level
maplestory-field-hyper_normal = Normal damage level
maplestory-field-hyper_att = Attack level
maplestory-field-hyper_points = Points to spend

maplestory-hyper-stat-crit_rate = Crit Rate
maplestory-hyper-stat-crit_damage = Crit Damage
maplestory-hyper-stat-ied = Ignore Defense
maplestory-hyper-stat-damage = Damage
maplestory-hyper-stat-boss = Boss Damage
maplestory-hyper-stat-normal = Normal Damage
maplestory-hyper-stat-att = Attack

maplestory-hyper-level = Level { $level }
maplestory-hyper-unit = points
maplestory-hyper-current = current hyper stats
maplestory-hyper-no-points = Add your level, or the points you have to spend.
maplestory-hyper-point-count =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
maplestory-hyper-overspent = These levels cost { $spent } points, but you have { $points }. Check both.
maplestory-hyper-underspent = Your levels use only { $spent } of { $points } points. Add any you left out, or this gain is too high.

## Legion

maplestory-field-legion_main = Main stat cells
maplestory-field-legion_secondary = Secondary stat cells
maplestory-field-legion_tertiary = Third stat cells
maplestory-field-legion_att = Attack cells
maplestory-field-legion_boss = Boss damage cells
maplestory-field-legion_ied = Ignore defense cells
maplestory-field-legion_crit_rate = Crit rate cells
maplestory-field-legion_crit_damage = Crit damage cells
maplestory-field-legion_cells = Cells to place
maplestory-field-legion_most_outer = Most cells per outer area

maplestory-legion-area-boss = Boss Damage
maplestory-legion-area-ied = Ignore Defense
maplestory-legion-area-crit_rate = Crit Rate
maplestory-legion-area-crit_damage = Crit Damage

maplestory-legion-cell-count =
    { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
maplestory-legion-overfilled = You fill { $filled } cells, but have { $cells } to place. Check both.
maplestory-legion-area-overfilled = { $area } has more cells than your limit of { $most }. Check both.
maplestory-legion-no-cells = Add how many cells you have to place.
maplestory-legion-unit = cells
maplestory-legion-current = current legion board

## HEXA stats

maplestory-field-searched_core = Core
maplestory-field-main_stat = Main line
maplestory-field-main_level = Main line's level
maplestory-field-second_stat = Second line
maplestory-field-second_level = Second line's level
maplestory-field-third_stat = Third line
maplestory-field-third_level = Third line's level
maplestory-hexa-core = Core { $number }
maplestory-hexa-line =
    { $line ->
        [1] Core { $core }, main line
       *[other] Core { $core }, line { $line }
    }
maplestory-hexa-stat-overused = A stat can be the main line of one core and a side line of two. Check yours.
maplestory-hexa-current = current HEXA stats
maplestory-hexa-enter-core = Add the stats and levels of core { $core }.
maplestory-hexa-levels-too-high = Core { $core } has more than { $most } levels. Check them.

## Best lines

maplestory-field-prime_lines = Prime lines, out of 9
maplestory-field-high_level_items = Assume 13% lines if the level is empty
maplestory-field-most_alike_lines = Most boss or IED lines per item
maplestory-lock-line = Lock { INLINE($slot) } line { $number }
maplestory-prime-lines = prime lines
maplestory-wse-count-attack = { $count } attack
maplestory-wse-count-boss = { $count } boss
maplestory-wse-count-ied = { $count } IED
maplestory-wse-count-damage = { $count } damage
maplestory-wse-count-crit-rate = { $count } crit rate
