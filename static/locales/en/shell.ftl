### The page's frame, and the components that every screen shares.

product-name = Breakeven
skip-to-answer = Skip to the answer
navigation-tools = Tools
game-menu = Game
character-menu = Character
more-menu = More
undo = Undo
redo = Redo
share = Share
not-saved = Not saved
my-stats = My stats
edit-formula = Edit this game's formula
data-version = { $patch } ({ $date })
data-versions = Game data: { $versions }

## When the answer on screen is out of date or incomplete

stale-refused = Fix this to update your answer. { $label }: { $fault }
stale-formula = Fix the formula to update your answer.
discard-typed = Discard what I typed
unused-parts = The formula has no place for these right now. They are kept, but they don't count:
unused-more = And { $count } more.
unused-discard = Discard these
unused-keep-measure = Keep this measure

## Components

close = Close
how-calculated = How this is calculated
remove-named = Remove { $what }
sample-value = A sample. Type yours.
working = Working it out…
loading-screen = Loading…
try-again = Try again

## The menu for the rest

help = Help
about = About
