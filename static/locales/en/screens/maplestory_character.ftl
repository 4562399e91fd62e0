### MapleStory's set-up, symbols, buffs and import.

maplestory-changes-stats = Changes your { $changes }.

## The overview card

maplestory-overview-unchecked = Not checked against the game yet
maplestory-overview-matches = ✓ Matches the game
maplestory-overview-differs = Doesn't match the game's { $in_game }
maplestory-overview-upgraded = Upgraded since you checked it
maplestory-overview-stats = Stats
maplestory-overview-stars = { $stars }★
maplestory-overview-add-gear = Add your gear to see your next upgrades.
maplestory-overview-upgrades = Next upgrades
maplestory-overview-upgrades-guessed = Next upgrades (sample gear)
maplestory-overview-step = { $gain } for { $cost }
maplestory-overview-needs = Add your { INLINE($name) } to rank your upgrades.
maplestory-overview-needs-world = Pick your world to get its prices.
maplestory-overview-needs-crit-rate = Add your extra crit rate in fights to rank your upgrades.
maplestory-overview-no-upgrades = Add stars, lines or flames to your gear to rank upgrades.
maplestory-overview-boss = Next boss
maplestory-overview-boss-needs = Needs { $shortfall }
maplestory-overview-add-test = Add your Combat Power to see what's in reach.

## The set-up

maplestory-setup-have-file = Use MapleScouter or MapleDoro?
maplestory-setup-import = Import instead
maplestory-setup-world = World
maplestory-setup-world-hint = On TMS, pick Interactive
maplestory-setup-next = Next: add my gear

maplestory-range-not-typed = Type your Damage Range and we'll check your numbers.
maplestory-range-needs = Add your { INLINE($name) } to check it.
maplestory-range-matches = It matches the game.
maplestory-range-other-weapon = No match. Pick { $class } as your class and it will.
maplestory-range-base-is-total = No match. Your { INLINE($stat) } Base Value looks like its total. Hover it in the game for the real one.
maplestory-range-swapped = No match. Damage % and boss damage % look swapped.
maplestory-range-after-upgrade = You've upgraded since. Type your new range to check it again.
maplestory-range-total = { $total } { INLINE($stat) }
maplestory-range-check-totals = No match. Your window should show { $totals }. If it does, check damage and final damage, and that no buff ran out.

## Symbols

maplestory-symbols-empty = Type your symbol levels to add them to your plan.
maplestory-symbols-need-class = Pick your class to see the stat they give.
maplestory-symbols-give = Your symbols give { $stat } flat stat.
maplestory-symbols-arcane = Arcane
maplestory-symbols-sacred = Sacred
maplestory-symbols-level = Level
maplestory-symbols-saved = Saved up
maplestory-symbols-max = Max all
maplestory-symbols-update-title = Leveled a symbol?
maplestory-symbols-update-why = Update your flat stat and force from these levels.
maplestory-symbols-other-flat = From legion cards and inner ability, plus any hyper or HEXA stat that you haven't typed under Upgrade.
maplestory-symbols-update = Update my stats
maplestory-symbols-no-change = Your stats already match.

## Buffs

maplestory-buffs-usual-give = Add the usual bossing buffs: { $gain } damage.
maplestory-buffs-give = Your buffs give { $gain } damage.
maplestory-buffs-need = Add your { INLINE($name) } to see what buffs give.
maplestory-buffs-all-in-stats = Your stats already include your buffs.
maplestory-buffs-add-usual = Add the usual buffs
maplestory-buffs-clear = Untick all
maplestory-buffs-pick = Pick your own
maplestory-buffs-how-to-tick = Tick “On top” for what you add in a fight. Tick “In my stats” if it was on when you read your stat window.
maplestory-buffs-group-ticked = { $group } ({ $count })
maplestory-buffs-yours = Your buffs
maplestory-buffs-on-top = On top
maplestory-buffs-tick = { $buff }, { $effect }: { INLINE($column) }
maplestory-buffs-line-name = { $gain } ({ INLINE($group) })
maplestory-buffs-type-amount = Tick it and type what it gives
maplestory-buffs-useless = Nothing for your class
maplestory-buffs-uptime = { $gains }, { $uptime }% of the time
maplestory-buffs-unfinished = Fill this in to count it.
maplestory-buffs-familiar-limit = Familiars cap at { $most }% boss damage.
maplestory-buffs-method = Only buffs on top are added, by their uptime, so nothing counts twice. If two don't stack, the one on top replaces the other. A ticked buff's gain is against going without it.
maplestory-buffs-source = The usual buffs are the buffs and links that MapleScouter starts with, minus three whose amounts we don't have.

## Import

maplestory-import-title = Import your character
maplestory-import-instructions = Drop a file from MapleScouter's manual input, MapleDoro or Nexon's Open API. It stays on your device.
maplestory-import-pick = Pick files
maplestory-import-paste = Or paste the text here
maplestory-import-cancel = Cancel
maplestory-import-unchanged = Nothing was changed.
maplestory-import-accept = Import this character
maplestory-import-done = Imported.
maplestory-import-see = See my character
maplestory-import-key-title = On KMS, MSEA or TMS?
maplestory-import-key-text = Get your stats and all your gear straight from Nexon.
maplestory-import-key-link = Fetch with my API key
maplestory-import-type-title = No file?
maplestory-import-type-text = Copy about 20 numbers from your stat window.
maplestory-import-type = Type my stats

maplestory-preview-title = { $class } from { $source }
maplestory-preview-title-open = From { $source }
maplestory-preview-choose = Pick one
maplestory-preview-character = Character
maplestory-preview-preset = Gear preset
maplestory-preview-custom-class = Not listed? Set up a custom class in Stats, then import again.
maplestory-preview-replaces = This replaces your character, with its gear and buffs. To keep both, add a new character first.
maplestory-preview-replaces-class = This replaces your { $class }, with its gear and buffs. To keep both, add a new character first.
maplestory-preview-percent = { $stat } % Value
maplestory-preview-percent-from-skills = { $stat } % from skills and buffs
maplestory-preview-stats =
    { $count ->
        [one] { $count } stat
       *[other] { $count } stats
    }
maplestory-preview-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
maplestory-preview-buffs =
    { $count ->
        [one] { $count } buff
       *[other] { $count } buffs
    }
maplestory-preview-levels = Symbols, hyper stats, legion and HEXA
maplestory-preview-item-name = Name
maplestory-preview-item-stars = Stars
maplestory-preview-item-set = Set

maplestory-correct-title = Fix a % Value after importing
maplestory-correct-stat = Stat to fix
maplestory-correct-how = Hover { INLINE($stat) } in the game and type its % Value. Your total stays the same.
maplestory-correct-needs = Add your { INLINE($name) } first.
maplestory-correct-no-change = That's what you have.
maplestory-correct-apply = Fix it
