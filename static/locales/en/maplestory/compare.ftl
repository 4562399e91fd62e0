### MapleStory: comparisons.

## Presets, maps and other parts of the page

maplestory-range-remark = Should match your stat window
maplestory-hit-remark = The mean of one line
maplestory-omittable-equipment = equipment
maplestory-preset-boss-vs-attack = Boss vs attack
maplestory-preset-damage-vs-attack = Damage vs attack
maplestory-preset-ied-vs-boss = IED vs boss
maplestory-preset-ied-vs-damage = IED vs damage
maplestory-preset-stat-vs-crit-damage = Stat vs crit damage
maplestory-map-damage-and-attack = Damage and attack
maplestory-map-stat-and-crit-damage = Stat and crit damage
maplestory-map-damage-and-ied = Damage and IED
maplestory-stage-early = Early game
maplestory-stage-mid = Mid game
maplestory-stage-late = Late game
maplestory-variation-crit-rate = Crit rate 80, 90 and 100
maplestory-variation-symbols = With and without symbols
maplestory-variation-crit-rate-and-symbols = Crit rates and symbols
maplestory-variant-crit-rate = { $rate }% crit rate
maplestory-variant-with-symbols = With symbols
maplestory-variant-without-symbols = Without symbols
maplestory-variant-tag-symbols = symbols
maplestory-variant-tag-no-symbols = no symbols
