### What is wrong with input, and what a player should know about an answer.

## Where a fault is

fault-at = { $place }: { $fault }
place-cell = Row { $row }, column “{ SHORT($header) }”
place-numbered-cell = Row { $row }, column { $column }
place-link = This link cannot be opened
place-title = Title

## Unknown names

fault-unknown-game = There is no game “{ SHORT($name) }”.
fault-unknown-field = There is no field “{ SHORT($name) }”.
fault-unknown-choice = “{ SHORT($name) }” is not one of the choices.
fault-unknown-option = There is no option “{ SHORT($name) }”.
fault-unknown-output = There is no output “{ SHORT($name) }”.

## Limits

fault-too-many-amounts = This is over the limit of { $most } amounts.
fault-too-many-bonuses = This is over the limit of { $most } bonuses a set.
fault-too-many-builds = You can keep up to { $most } characters.
fault-too-many-cells = This is over the limit of { $most } cells.
fault-too-many-characters = This is over the limit of { $most } characters.
fault-too-many-columns = This is over the limit of { $most } columns.
fault-too-many-files = This is over the limit of { $most } files.
fault-too-many-items = This is over the limit of { $most } items.
fault-too-many-megabytes = This is over the limit of { $most } MB.
fault-too-many-options = This is over the limit of { $most } options.
fault-too-many-rows = This is over the limit of { $most } rows.
fault-too-many-sets = This is over the limit of { $most } sets.
fault-too-many-slots = This is over the limit of { $most } slots.
fault-too-many-stats = This is over the limit of { $most } stats that a search can weigh at once.
fault-too-many-values = This is over the limit of { $most } values.

## One value

fault-blank = Type a number.
fault-not-a-number = “{ SHORT($typed) }” is not a number.
fault-one-value-or-several = “{ SHORT($typed) }” could be one value or two. Write { SHORT($one) } for one, or { SHORT($several) } for two.
fault-not-whole = Must be a whole number.
fault-out-of-range = Must be a number from { $min } to { $max }.
fault-too-far-from-zero = Must be within ±1e15.
fault-not-a-choice = Must be the id of a choice, such as “{ $example }”.
fault-not-a-switch = Must be true or false.
fault-not-text = Must be text.
fault-not-a-list = Must be a list of rows.
fault-source-too-large = { $source } is more than this stat can change by.
fault-source-not-removable = A source of 100% cannot be removed, because it hides what the others add up to.

## Comparisons, maps and requests. The words before a colon are keys of a request, and are not translated.

fault-not-numeric = { $label } is not a number.
fault-unset = { $label } is not set, so it cannot be changed. Give it a value first.
fault-empty-axis = An axis must end above where it starts.
fault-same-axes = The axes { INLINE($x) } and { INLINE($y) } move the same stat. Choose two different ones.
fault-nothing-to-map = A map needs two inputs that the result depends on.
fault-needs-options = a, b: Give the two changes to compare.
fault-needs-axes = x, y: Give two axes, each as {"{"}input, from, to{"}"}.
fault-needs-extra-lines = extra: Give a preset's id, or {"{"}input, values{"}"}.
fault-needs-items = items: Give the text of an item table, for a game that has gear.
fault-has-no-bosses = This game has no bosses to estimate.
fault-needs-budget = Give “budget” as a number, such as 15000000000.
fault-has-no-upgrades = This game has no upgrades to price.
fault-takes-no-formula = formula: Only the game “custom” takes a formula.

## Gear

fault-no-equipment = This game takes no equipment.
fault-no-gear = This game has no item table.
fault-no-slot = Every piece needs a slot.
fault-unknown-slot = “{ SHORT($typed) }” is not a slot.
fault-slots-are = The slots are { $slots }.
fault-slot-overfull =
    { $room ->
        [one] Rows { $rows }, column { $mark }: Slot “{ SHORT($slot) }” has room for one piece.
       *[other] Rows { $rows }, column { $mark }: Slot “{ SHORT($slot) }” has room for { $room } pieces.
    }
fault-locked-and-excluded = Row { $row }, column Excluded: A piece cannot be both locked and excluded.
fault-swap-needs-stat = Add your { INLINE($name) } to update your stats.
fault-swap-needs-part = Add your { INLINE($part) } to update your stats. Your { INLINE($total) } alone does not say how much it changes.
fault-not-included = Your { INLINE($label) } is { $total }, which is too little to include your { $held }. Enter it as the game shows it, with them included.
fault-repeated-id = The items' ids are repeated or out of order.

## Item tables

fault-no-header = The item table needs a header row with a column called Slot.
fault-no-rows = The table has no rows.
fault-repeated-column = The header has a second column for “{ SHORT($header) }”. Remove or rename one.
fault-not-aligned = “{ SHORT($typed) }” does not stand under one header. Put a dash in each empty cell, or part the cells with commas.
fault-ambiguous-decimal = “{ SHORT($typed) }” can be read in two ways, since this table has both decimal points and decimal commas. Use only one of them.
fault-percent-for-flat = Column “{ SHORT($header) }” has percentages, but { INLINE($stat) } is a flat amount. Give it a stat that is a percentage, or drop the % signs.
fault-may-be-fractions = In column “{ SHORT($header) }”, does 0.2 mean 20% or 0.2%? Write its cells with a % sign.
fault-percent-among-flat = “{ SHORT($typed) }” is a percentage, among flat amounts. Give percentages a column and a stat of their own.
fault-flat-and-percent = “{ SHORT($first) }” and “{ SHORT($second) }” would both count as one stat, though only one is a percentage. Say what each is, or rename one.
fault-open-quote = A quote opens here, and takes in the rows below. Remove it, or double it.
fault-row-too-long = The row has more cells than the header. Is a comma unquoted?
fault-mixed-decimals = “{ SHORT($typed) }” uses commas and points differently from the rest of the column.
fault-not-a-mark = “{ SHORT($typed) }” is not yes or no. Use yes, x, 1 or true, or leave it empty.
fault-uneven-columns = The columns of the items are not all as long.

## Links, saves and files. $problem is in the JSON parser's own English.

fault-json-broken = The JSON is broken at line { $line }, column { $column }: { $problem }.
fault-json-cut-short = The JSON is broken at line { $line }, column { $column }: it ends too soon.
fault-json-wrong-shape = { CAPITAL($problem) }.
fault-not-an-object = The request must be a plain object.
fault-damaged-link = This link is cut short or damaged. Ask for it again, and check that all of it was copied.
fault-newer-version = This is from a newer version of Breakeven. Reload the page to update.
fault-missing-pieces = Some of its pieces are missing.
fault-not-builds = This isn't a Breakeven backup or character file.
fault-unreadable = This file could not be read. It may be damaged, or have a password.
fault-worker-failed = This could not be worked out. Reload the page to try again; your work is kept.

## Warnings

warning-past-range = With what you have swapped in, your { INLINE($label) } is { $total }, past its limit of { $end }. All of it is counted.
warning-removes-too-much = Option { $letter } takes away more than there is of { INLINE($label) }.
warning-totals-row = The row “{ SHORT($label) }” sums up the others, so it is left out.
warning-unused-columns = These columns are not stats of this game, so they do not count: { $headers }.
warning-undefined-sets = These sets are not defined, so they give no bonus: { $names }.
