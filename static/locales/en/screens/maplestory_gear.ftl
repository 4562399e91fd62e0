### MapleStory: the Gear and Swap screens.

## Ready-made sets

maplestory-gear-empty = Gear up in one click
maplestory-gear-of-example =
    { $count ->
        [one] Example gear: 1 item
       *[other] Example gear: { $count } items
    }
maplestory-gear-total =
    { $count ->
        [one] 1 item · { $stars }★
       *[other] { $count } items · { $stars }★
    }
maplestory-gear-world = World
maplestory-ready-made-sets = Ready-made sets
maplestory-ready-made-early = Early game
maplestory-ready-made-mid = Mid game
maplestory-ready-made-late = Late game
maplestory-ready-made-end = Endgame
maplestory-ready-made-summary-early =
    Fafnir, CRA
    10★ epic
maplestory-ready-made-summary-mid =
    CRA, Abso
    17★ unique
maplestory-ready-made-summary-late =
    Genesis, Arcane
    17–21★ 2L
maplestory-ready-made-summary-end =
    Eternal, Pitched
    22★ 3L
maplestory-gear-hint-example = Pick the set closest to yours.
maplestory-gear-hint-class = Pick your class, then a set.
maplestory-gear-hint-empty = Pick a set, then fix what differs.
maplestory-gear-hint-samples = Purple is a sample. Type yours.
maplestory-gear-hint-own = A set fills only your empty slots.
maplestory-accept-samples = Accept all
maplestory-clear-samples = Clear samples
maplestory-accept-item = Samples are right

## The equipment window and the table

maplestory-gear-slots = Slots
maplestory-gear-table = Your gear
maplestory-gear-slot = Slot
maplestory-gear-item = Item
maplestory-gear-lines = Lines
maplestory-gear-sets = Sets
maplestory-gear-set-count = { $set } ×{ $count }
maplestory-gear-add-lines = Add lines
maplestory-gear-add-flame = Add flame
maplestory-gear-tier-title = { $potential }: { $tier }
maplestory-short-slot-face = Face
maplestory-short-slot-eye = Eye
maplestory-short-slot-pocket = Pocket
maplestory-short-slot-armour = Other
maplestory-short-stat-all = All
maplestory-short-stat-att = ATT
maplestory-short-stat-matt = MATT
maplestory-short-stat-boss = Boss
maplestory-short-stat-crit_damage = Crit dmg
maplestory-short-tier-rare = R
maplestory-short-tier-epic = E
maplestory-short-tier-unique = U
maplestory-short-tier-legendary = L

## One item

maplestory-gear-name-hint = Search items
maplestory-line-hint = Pick or type a line
maplestory-line-empty = Empty: counts as nothing
maplestory-gear-more = More
maplestory-gear-try-swap = Try a swap
maplestory-gear-remove = Remove
maplestory-gear-replaces-swap = This replaces your { INLINE($slot) } swap.
maplestory-gear-second-sword = Your swords share lines, stars and flame. Enter them on your weapon. Got an Astra Hourglass? Type its name here.
maplestory-gear-too-many-stars = This item stops at { $most }★.
maplestory-gear-unlike-listed = Its level, set or base stats don't match { $name }.
maplestory-gear-use-listed = Use the listed stats
maplestory-gear-how-totals = Your stats already include your gear, so nothing here changes them. Gear tells the plan what you can upgrade.
maplestory-gear-how-sets = Ready-made sets follow players' guides for Heroic worlds. Their stars, lines and flames are our guesses, and stay purple until you change or accept them.
maplestory-gear-how-stats = Pick an item and we fill in its base and star stats. Imported items are data based on NEXON Open API.

## Taking new lines or a new item

maplestory-exchange-kept = What I have
maplestory-exchange-new-lines = New lines
maplestory-exchange-took-lines = I took them: update my stats
maplestory-exchange-took-item = I swapped: update my stats
maplestory-exchange-next-roll = Keep mine: next roll
maplestory-exchange-kept-item = Keep mine
maplestory-exchange-map = See it on the map
maplestory-swap-yours = Your { INLINE($slot) }
maplestory-swap-copy = Copy mine
maplestory-swap-discard = Discard new item
maplestory-swap-open = Open { INLINE($slot) } swap
maplestory-swap-changes = What changes
maplestory-swap-more = +{ $change }
maplestory-swap-less = −{ $change }
maplestory-swap-liberation = This counts the 10% final damage from a Genesis or Destiny weapon.
maplestory-swap-how = We take your item's stats off your totals, add the new item's, and count the set effects you gain or lose.
