### MapleStory: comparisons.

## Presets, maps and other parts of the page

maplestory-range-remark = Should match your stat window
maplestory-hit-remark = One line, on average
maplestory-omittable-equipment = gear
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
maplestory-variation-crit-rate = Crit rate 80 / 90 / 100
maplestory-variation-symbols = Symbols on / off
maplestory-variation-crit-rate-and-symbols = Crit rate and symbols
maplestory-variant-crit-rate = { $rate }% crit rate
maplestory-variant-with-symbols = With symbols
maplestory-variant-without-symbols = Without symbols
maplestory-variant-tag-symbols = symbols
maplestory-variant-tag-no-symbols = no symbols

## A comparison as minutes on the chosen boss

maplestory-minutes = { $boss } takes you about { $minutes } min: { $savings }.
maplestory-minutes-saved = { $name } would save { $minutes } min
maplestory-minutes-lost = { $name } would add { $minutes } min
maplestory-minutes-no-damage = { $name } would do no damage

maplestory-help = Press Read my screen and share the game's window, or paste snips of your stat window and items. You can also type them in Character, or import a file. Upgrade then plans your meso, and Bosses shows what you can clear.

maplestory-compare-with-buffs =
    { $count ->
        [one] With your buff on top.
       *[other] With your { $count } buffs on top.
    }
maplestory-compare-change-buffs = Change
