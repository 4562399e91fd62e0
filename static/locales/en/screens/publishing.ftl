### Editing and publishing a chart.

## Axes

axes-automatic = Automatic axes
axes-follow = They follow your options.
axes-stay = Yours stay when the options change.
axes-fit = keep me in view
axes-fit-named = { $axis }, keep me in view
axes-no-extra-lines = None
axes-extra-values = at
axes-extra-example = Like 80, 90, 100
axes-extra-is-axis = That stat is already an axis. Pick another.

## A chart for other people

publish-stage = Stage of the game
publish-assumed = What the map assumes
publish-assumed-note = These only change this map. Empty a box to reset it.
publish-link-note = Links and embeds share this map without your character.
publish-gear-link-note = A link from the gear search still has your stats and gear.
publish-title = Title
publish-untitled = Breakeven chart
publish-embed-code = Embed code
publish-copy-embed = Copy embed code
publish-embed-note = Readers get the live chart, and can try their own numbers.

## Files

export-name-with-lines = { $name } by { $varied }
export-marker = { $label }: { $place }.
export-chance-column = { $name } on this turn (chance from 0 to 1)
export-gain-column = { $letter }: { $option } (gain in { INLINE($output) } %)
export-winner-column = Winner
export-variant-column = { $title } at { $variant }
