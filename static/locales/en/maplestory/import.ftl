### MapleStory: import.

## Importing: buffs that cannot be counted

maplestory-import-buff-at-level = { $name } at level { $level }
maplestory-import-status-damage = { $amount }% damage on targets with a status effect
maplestory-import-not-counted = Not counted: { $names }. Add any that you use in Buffs.
maplestory-import-restraint-at-level = Ring of Restraint at level { $level }
maplestory-import-continuous-ring = Continuous Ring
maplestory-import-familiar-line = a familiar's { $line }

## Importing: labels

maplestory-import-preset-worn = Preset { $number }, worn now
maplestory-import-preset-gain =
    { $is_loss ->
        [true] Preset { $number }, -{ $percent }% on bosses
       *[false] Preset { $number }, +{ $percent }% on bosses
    }
maplestory-import-preset = Preset { $number }
maplestory-import-preset-farming = { $preset } (drop or meso gear)
maplestory-import-value-read = read
maplestory-import-value-worked-out = worked out
maplestory-import-value-estimated = estimated
maplestory-import-source-scouter = a MapleScouter file
maplestory-import-source-doro = a MapleDoro file
maplestory-import-source-nexon = Nexon's responses
maplestory-import-file-number = File { $number }
maplestory-import-character-title = { $name } ({ $class })

## Importing: notes on what was read

maplestory-import-not-understood = Not understood, and not counted: “{ $line }”.
maplestory-import-msea-prices = MSEA's prices are not known, so Next upgrade uses KMS's. Type yours under Prices and events.
maplestory-import-other-server-prices = Your server's prices and star odds are not listed, so Next upgrade uses GMS's. Type your cubes' prices there.
maplestory-import-file-not-read = File { $number } holds something that is not recognised, and that is left out.
maplestory-import-not-in-file = Not in the file, and left empty: { $stats }.
maplestory-import-forced-crit-rate = MapleScouter refuses a crit rate under 100, so check that yours really is 100%.
maplestory-import-no-final-damage = The file has no final damage or mastery. They cancel in a comparison, but your range needs final damage.
maplestory-import-unknown-line = Not understood: “{ $line }” on your { INLINE($slot) }. Pick that line in Equipment. Until then, no advice replaces it.
maplestory-import-unknown-slot = The item in slot “{ SHORT($slot) }” has no place in the grid, so there is no advice on it. Its lines still count.
maplestory-import-sets-by-name = Items' sets are told from their names. Check them before you weigh a swap.
maplestory-import-farming-gear = Your gear has drop rate or meso lines, so this may be your farming preset. Switch to your boss presets, wait 15 minutes and import again.
maplestory-import-other-preset = This is preset { $number }, which you were not wearing. Its stats are worked out from those of the worn one.
maplestory-import-inexact-split = No base gives your { INLINE($stat) } exactly, so some source was missed, and its split is estimated.
maplestory-import-hp-from-range = Nexon shows no HP above 500,000. Your damage range says that you have about { $hp }.
maplestory-import-range-exact = These numbers give the game's own damage range, { $in_game }.
maplestory-import-range-close = These numbers give a damage range of { $computed }. That is the game's { $in_game }, but for its rounding of percentages.
maplestory-import-range-differs = These numbers give a damage range of { $computed }, but the game says { $in_game }. Check the class and its weapon.
maplestory-import-percent-unknown = Enter the % Value of { $stats } from the game's tooltips. Until then only the total is known, so gains from % lines are rough.
maplestory-import-worked-out = Worked out from your gear. Check attack's % Value in the game: skills can add to it.
maplestory-import-no-familiars = Missing: character/familiar. Familiars can give much attack %, so check that % Value.
maplestory-import-credit = Data based on NEXON Open API. Its terms ask you to import again, or to clear it, within 30 days.

## Importing: what is lost without one of Nexon's responses

maplestory-import-missing-character_level = Missing: character/basic, so your level is not read.
maplestory-import-missing-final_stat = Missing: character/stat, so none of your totals are read.
maplestory-import-missing-item_equipment = Missing: character/item-equipment, so neither your equipment nor any % Value is read.
maplestory-import-missing-symbol = Missing: character/symbol-equipment, so your symbols' stat is estimated from your force.
maplestory-import-missing-hyper_stat_preset_1 = Missing: character/hyper-stat, so hyper stats count as base stat, and a stat % line looks a little too good.
maplestory-import-missing-character_hexa_stat_core = Missing: character/hexamatrix-stat, so any HEXA stat counts as base stat.
maplestory-import-missing-union_raider_stat = Missing: user/union-raider, so legion cards count as base stat, and a stat % line looks 2 to 3% too good.
maplestory-import-missing-ability_info = Missing: character/ability, so any stat from inner ability counts as base stat.
maplestory-import-missing-character_link_skill = Missing: character/link-skill, so tick your link skills in Buffs.

## Importing: why files are refused

maplestory-import-no-data = There is nothing of a character's stats or gear in this. Nexon gives empty responses for a character that has not been played lately.
maplestory-import-class-not-given = The files do not say which class this is.
maplestory-import-class-unknown = The class “{ SHORT($name) }” is not known.
maplestory-import-choose-class-among = Choose yours: its stats fit { $classes }.
maplestory-import-choose-class = Choose yours.
maplestory-import-unrecognised = This is not a MapleScouter or MapleDoro file, nor a response of Nexon's Open API.
maplestory-import-which-character = There are several characters. Choose one: { $names }.
maplestory-import-nexon-error = This is an error from Nexon, not a character: “{ SHORT($name) }” “{ SHORT($detail) }”.
maplestory-import-several-sources = These files are from different tools. Import one tool's at a time.
maplestory-import-several-classes = These files are of different characters: one is “{ SHORT($first) }” and another “{ SHORT($second) }”.
maplestory-import-responses-differ = Two responses differ in { $key }. Import only the newer.
maplestory-import-newer-file = This file is from a newer version of { $tool } than can be read.
maplestory-import-no-preset = The files have no preset { $number } that can be read.
maplestory-import-worn-items = worn items
maplestory-import-flat-over-total = Symbols and other flat sources give more { INLINE($stat) } than your total, so the responses are not of one time.
maplestory-import-unknown-order = The stats' names are not known, and read in their usual order they do not give the game's damage range.
maplestory-import-no-total = The stat response has no { INLINE($stat) }.
