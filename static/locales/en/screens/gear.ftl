### The search's results, the inventory, and importing item tables.

## The answer of a search. $action is one of the four texts after the first two.

results-gain = { $gain }: { $action }
results-gain-in = { $gain } { INLINE($output) }: { $action }
results-swap-slots = swap { $slots }.
results-swap-pieces =
    { $count ->
        [one] swap { $count } piece.
       *[other] swap { $count } pieces.
    }
results-set = set { $settings }.
results-changes =
    { $count ->
        [one] make this change.
       *[other] make these { $count } changes.
    }
results-setting = { $slot } to { $to }
results-wear =
    { $count ->
        [one] Wear this piece.
       *[other] Wear these { $count } pieces.
    }
results-take = Take this build.
results-already-best = You already have the best.
results-keep-yours = Keep yours: it beats anything these settings allow.
results-rough-gain = About { $gain }
results-from-to = { CAPITAL($output) } goes from { $before } to { $after }.
results-value = { CAPITAL($output) } comes to { $value }.
results-proven = No other build does better.

## A search that is not complete

results-searching = Searching…
results-stopped = Stopped.
results-so-far = { $gain } so far.
results-not-proven = There may be better.
results-stopped-early = You stopped early, so there may be better.
results-tried = Tried { $count } partial builds.
results-most-left = At most { $gain } is left to find.
results-only-runners-up-left = Only the runners-up can still change.
results-stop = Stop
results-search-again = Search again

## Builds

results-moves = What to change
results-move = { $before } → { $after }
results-active-sets = Set bonuses: { $sets }
results-details = Full build and totals
results-build = Build { $rank }
results-yours = What you have
results-change-count =
    { $count ->
        [one] { $count } change
       *[other] { $count } changes
    }
results-runners-up =
    { $count ->
        [one] The runner-up
       *[other] { $count } runners-up
    }
results-equal =
    { $count ->
        [one] { $count } other build is just as good
       *[other] { $count } other builds are just as good
    }
results-equal-or-more = { $count } or more other builds are just as good
results-top = Builds to list
results-compare-prompt = Compare with…
results-compare-with = Compare { $build } with
results-map-both = Map the two
results-map-against-yours = Map it against yours
results-pieces = The build
results-totals = Its totals
results-two-builds = Two builds
results-sets = Set bonuses
results-no-change = No change
results-column-take = Take
results-column-replaces = In place of
results-column-total = Total
results-column-with-it = With it
results-column-change = Change
results-column-limit = Limit

## The gear tool

gear-wear = I'm wearing these now
gear-invitation = Find your best build
gear-invitation-text = Add the pieces you own, worn ones too. Type them one line each, or import a spreadsheet.
gear-invitation-button = Type a piece
gear-search = Search settings
gear-sets = Set bonuses
gear-map = Your builds on the map
gear-marker = #{ $rank }
gear-farm = What to farm
gear-farm-none = No upgrade stands out. A slot needs three pieces or more before we can tell.
gear-discard = Safe to discard
gear-discard-count =
    { $count ->
        [one] { $count } piece is no better than another of its slot and set.
       *[other] { $count } pieces are no better than another of their slot and set.
    }
gear-discard-none = Nothing. Every piece could be useful.
gear-discard-uncounted = Check them first: columns that don't count were ignored.
gear-discard-show = Show them
gear-discard-remove = Remove them
gear-needs-stats = Type the rest of your stats to see this.
gear-needs-best-build = This shows once the best build is found.
gear-how-search = We take your worn pieces off your stats, then find the best mix of all your pieces and set bonuses within your limits. While some stats are samples or empty, we also try other values for them.
gear-how-names = Stats in bold tell a piece from others of its slot and set in your bag.
gear-how-farm = What to farm is your best build with one piece swapped for a very lucky drop. It has the stats that help most, in amounts you have seen together in that slot.
gear-how-discard = A piece is safe to discard if another of its slot and set is at least as good in every stat that counts for this search.
gear-how-map = The map places each build by the two stats on its axes. Its colors are for your other stats as they are now.

## The inventory

inventory-title =
    { $count ->
        [0] Inventory
        [one] Inventory: { $count } piece
       *[other] Inventory: { $count } pieces
    }
inventory-title-filtered = Inventory: { $shown } of { $count }
inventory-list = Your pieces
inventory-row = Row { $row }
inventory-best = Best
inventory-more-stats = +{ $count } more
inventory-filter = Filter
inventory-no-match = No piece matches.
inventory-show-all = { $part }: show all pieces again
inventory-sort = Sort by
inventory-sort-added = Order added
inventory-reverse = Reverse the order
inventory-menu = Inventory options
inventory-add-blank = Add a piece by form
inventory-export = Export CSV
inventory-remove-all = Remove all
inventory-remove-shown = Remove the { $count } shown
inventory-samples = Purple pieces are samples. They go when you type your first.
inventory-clear-samples = Clear the samples

## One piece

piece-title = Edit row { $row }
piece-add-stat = Add a stat…
piece-worn-means = Already counted in your stats
piece-locked-means = Every build must have it
piece-excluded-means = No build may have it
piece-swap-in = Swap in
piece-take-off = Take off
piece-remove = Remove
piece-previous = Previous piece
piece-next = Next piece
piece-swap-note = Swapping a piece, or removing a worn one, updates your stats.
piece-needs-stats = Type the rest of your stats before you swap.

## A piece that is typed in one line. The words "slot", "set" and "worn" are what the player types.

line-label = Type a piece
line-add = Add
line-hint = Type a piece and press Enter. Add “worn” if you have it on.
line-example = { $slot } { $stat } 10
line-example-new-slot = slot 1 { $stat } 10
line-added = Added { $piece }
line-unknown = “{ SHORT($typed) }” is not a set, slot or stat here.
line-unclear = “{ SHORT($typed) }” could mean several things.
line-lone-number = Say which stat “{ SHORT($typed) }” is.
line-no-amount = Add a number for { INLINE($stat) }.
line-bad-amount = { CAPITAL($stat) }: { $fault }
line-not-percent = { CAPITAL($stat) } is a flat number. Type it without %.
line-no-slot = Add the slot, such as “{ $example }”.
line-no-slot-yet = Add the slot, such as “slot helm”.
line-no-stats = Add a stat and its number.
line-two-slots = A piece has one slot: { $first } or { $second }?
line-two-sets = A piece has one set: { $first } or { $second }?
line-second-name = A piece has one name. Take out “{ SHORT($typed) }”.
line-locked-and-excluded = Pick one: locked or excluded.
line-already-worn = You already wear a piece in { $slot }. Leave out “worn”, then swap this one in.
line-already-locked = A piece is already locked in { $slot }. Unlock it first.
line-as-set = New set “{ SHORT($name) }”
line-as-slot = New slot “{ SHORT($name) }”
line-as-name = Name it “{ SHORT($name) }”

## Limits and sets

limits = Limits
limits-least = At least
limits-most = At most
limits-others =
    { $count ->
        [0] Limit other stats
       *[other] Limit other stats ({ $count } set)
    }
sets-note = A bonus counts from its number of pieces up, and bonuses add together.
sets-new-name = Name of a new set
sets-add = Add the set
sets-remove = Remove the set
sets-reset = Undo my edits
sets-add-bonus = Add a bonus
sets-pieces = Pieces
sets-stat = Stat
sets-amount = Amount
sets-bonus = { $set }, bonus { $number }
sets-bonus-stat = { $set }, bonus { $number }, stat

## Importing

import-read-pasted = Read the pasted text
import-items-pick = Import a file
import-items-paste = Or paste cells
import-items-cancel = Cancel import
import-items-unchanged = Your inventory is unchanged.
import-items-replace = Replace my inventory
import-items-add = Add to it
import-items-found =
    { $count ->
        [one] Found { $count } piece
       *[other] Found { $count } pieces
    } in { $slots ->
        [one] { $slots } slot
       *[other] { $slots } slots
    }
import-items-marked = { $count } { INLINE($mark) }
import-items-first = First piece: { $piece }
import-items-sheet = Sheet
import-items-columns = How each column is read
import-items-meaning = What column “{ SHORT($header) }” is
import-items-make-count = To count a column, pick what it is below.
import-items-no-slot = Pick the column that says where a piece is worn. None is called Slot.
import-items-fractions = What does 0.2 mean in “{ SHORT($header) }”? All its numbers are below 1.
import-items-as-fractions = 20%
import-items-as-percent = 0.2%
import-items-percent-for-flat = “{ SHORT($header) }” has percentages, but { INLINE($stat) } is a flat number. Pick its stat below, or:
import-items-as-flat = Count 20% as 20
import-items-duplicate = You already have the first piece. Adding these gives you two.
import-items-no-room = These can't be added to yours. { $fault }
import-items-worn-twice = Adding these gives you two worn pieces in { $slot }. Untick one afterwards.
