### MapleStory: import.

## Importing: buffs that cannot be counted

maplestory-import-buff-at-level = { $name } at level { $level }
maplestory-import-status-damage = { $amount }% damage on targets with a status effect
maplestory-import-not-counted = Not counted: { $names }. Add the ones you use in Buffs.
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
maplestory-import-source-scouter = MapleScouter
maplestory-import-source-doro = MapleDoro
maplestory-import-source-nexon = Nexon
maplestory-import-file-number = File { $number }
maplestory-import-character-title = { $name } ({ $class })

## Importing: notes on what was read

maplestory-import-not-understood = Not understood, so not counted: “{ $line }”.
maplestory-import-msea-prices = Type your prices under Upgrade. We don't have MSEA's, so the plan uses KMS's.
maplestory-import-other-server-prices = Type your cube prices under Upgrade. We don't have your server's prices or star odds, so the plan uses GMS's.
maplestory-import-file-not-read = File { $number } has a part we don't recognize. We skipped it.
maplestory-import-not-in-file = Not in the file, so add them yourself: { $stats }.
maplestory-import-forced-crit-rate = Check that your crit rate really is 100%. MapleScouter refuses a crit rate under 100.
maplestory-import-no-final-damage = Add your final damage to see your range. The file has no final damage or mastery, but comparisons don't need them.
maplestory-import-unknown-line = Not understood: “{ $line }” on your { INLINE($slot) }. Pick that line in Gear. Until then, we won't suggest replacing it.
maplestory-import-unknown-slot = The item in slot “{ SHORT($slot) }” has no place in the grid. Its lines count, but it gets no advice.
maplestory-import-sets-by-name = We guess sets from item names. Check them before a swap.
maplestory-import-farming-gear = This looks like your farming preset: it has drop or meso lines. Switch to your boss presets, wait 15 minutes and import again.
maplestory-import-other-preset = You weren't wearing preset { $number }, so we worked out its stats from the one you had on.
maplestory-import-inexact-split = Check your { INLINE($stat) } by hovering it in the game. We missed a source, so its split is estimated.
maplestory-import-hp-from-range = Nexon caps HP at 500,000. Your damage range says you have about { $hp }.
maplestory-import-range-exact = Matches your damage range in game: { $in_game }.
maplestory-import-range-close = Matches your damage range in game, { $in_game }. We get { $computed } because the game rounds.
maplestory-import-range-differs = Check your class and weapon. We get a damage range of { $computed }, but the game says { $in_game }.
maplestory-import-percent-unknown = Enter the % Value of { $stats }: hover each in the game. Until then, gains from % lines are rough.
maplestory-import-worked-out = Check your attack's % Value in the game. We added it up from your gear, but skills can add more.
maplestory-import-no-familiars = Missing: character/familiar. Familiars can give a lot of attack %, so check that % Value.
maplestory-import-hexa-order = Check your Mastery and Boost levels in HEXA skills. We filled them in the order Nexon lists them.
maplestory-import-hexa-unplaced = Type your { $kind } levels in HEXA skills. Nexon lists { $levels }, but not which core is which.
maplestory-import-credit = Data based on NEXON Open API. Its terms ask you to import again or clear it within 30 days.

## Importing: what is lost without one of Nexon's responses

maplestory-import-missing-character_level = Missing: character/basic. Type your level.
maplestory-import-missing-final_stat = Missing: character/stat. Type your stats.
maplestory-import-missing-item_equipment = Missing: character/item-equipment. Add your gear and each % Value.
maplestory-import-missing-symbol = Missing: character/symbol-equipment. We estimate your symbols from your force.
maplestory-import-missing-hyper_stat_preset_1 = Missing: character/hyper-stat. Stat % lines will look a little too good.
maplestory-import-missing-character_hexa_stat_core = Missing: character/hexamatrix-stat. Any HEXA stat counts as base stat.
maplestory-import-missing-union_raider_stat = Missing: user/union-raider. Stat % lines will look 2 to 3% too good.
maplestory-import-missing-ability_info = Missing: character/ability. Any stat from inner ability counts as base stat.
maplestory-import-missing-character_link_skill = Missing: character/link-skill. Tick your link skills in Buffs.

## Importing: why files are refused

maplestory-import-no-data = No stats or gear here. Nexon sends empty responses for a character that hasn't played lately, so log in and try again.
maplestory-import-class-not-given = The files don't say which class this is.
maplestory-import-class-unknown = The class “{ SHORT($name) }” is not known.
maplestory-import-choose-class-among = Choose yours: its stats fit { $classes }.
maplestory-import-choose-class = Choose yours.
maplestory-import-unrecognised = This is not a MapleScouter or MapleDoro file, nor a response of Nexon's Open API.
maplestory-import-which-character = There are several characters. Choose one: { $names }.
maplestory-import-nexon-error = This is an error from Nexon, not a character: “{ SHORT($name) }” “{ SHORT($detail) }”.
maplestory-import-several-sources = These files are from different tools. Import one tool at a time.
maplestory-import-several-classes = These files are from different characters: “{ SHORT($first) }” and “{ SHORT($second) }”.
maplestory-import-responses-differ = Two responses differ in { $key }. Import only the newer one.
maplestory-import-newer-file = This file is from a newer version of { $tool } than we can read.
maplestory-import-no-preset = The files have no preset { $number } that we can read.
maplestory-import-worn-items = worn items
maplestory-import-flat-over-total = Fetch all the responses again: they are from different times. Symbols and other flat sources give more { INLINE($stat) } than your total.
maplestory-import-unknown-order = We don't know these stat names, and in their usual order they don't give your damage range.
maplestory-import-no-total = The stat response has no { INLINE($stat) }.
