### Legends, notes and captions of charts.

## The legend

legend-break-even = Break-even line
legend-region =
    { $may_win ->
       *[true] { $label }
        [false] { $label } nowhere on this map
    }
legend-extra-line =
    { $is_coloured ->
        [true] { $label } (the colors are for this line)
       *[false] { $label }
    }
region-option = { $letter } wins
region-named-option = { $letter }: { $name } wins
region-tie = Tie

## Labels on a map

map-extra-line-tag =
    { $is_percent ->
        [true] { $value }%
       *[false] { $value }
    }
map-range = { $low } to { $high }
map-player-somewhere = { $label }: somewhere here
map-marker-you = You
map-marker-sample = Sample
map-marker-author = Author
map-bar-lead = { $letter } +{ $lead }
map-bar-even = tie
map-title = { $output }, by { $x } and { $y }

## Reading a map. $place is such as "425% damage + boss, 78% attack".

map-description = { $summary } The map's axes are { $x } and { $y }.
map-result-summary = { $result }.
map-colour-shows = The color shows { INLINE($output) }.
map-legend = Legend
map-your-place = Your place on the map
map-marker-handle = You: { $place }. Drag or use the arrow keys to change these stats.
map-hint = Tap or hover anywhere to read the map.
map-hint-uncertain = Fill in your numbers to find your spot, or tap anywhere to read the map.
map-hint-personal = Drag the dot to try other stats, or tap anywhere to read the map.
map-readout = { $place }: { $result }
map-readout-gain = { $letter } { $gain }
map-readout-value = { INLINE($output) } { $value }

## The controls around a map

map-save = Save the chart
map-save-png = PNG
map-save-svg = SVG
map-save-csv = CSV
map-copy-picture = Copy picture
map-settings = Map settings
map-audience = Who the map is for
map-for-me = For me
map-for-everyone = For everyone
map-extra-lines = Extra lines
map-axes = Axes
map-axes-and-lines = Axes and extra lines
map-title-and-embed = Title and embed code
map-measure = Measure

## A chart in another site's page

embed-invitation = Type your numbers to see which wins for you.
embed-type = Try my numbers
embed-use-saved = Use my saved character
embed-open = Open in Breakeven

## Notes under a map. $label is a region's, such as "A wins".

map-everywhere =
    { $has_exceptions ->
        [true] { $label } everywhere except the gray or striped parts.
       *[false] { $label } everywhere on this map.
    }
map-wherever-defined = { $label } wherever there's a result.
map-line-not-ruled-out = No line found, but this formula is too complex to rule one out.
map-not-checked-in-full = This formula is complex, so bits of the line may be missing.
map-coarse = This formula is long, so the map has less detail.
map-grey = Gray: { INLINE($label) }.
map-hatched = Striped: no result.
map-extra-lines-off =
    { $count ->
        [one] This line is off the map: { INLINE($labels) }.
       *[other] These lines are off the map: { INLINE($labels) }.
    }
map-extra-line-incomplete = { $label }: bits of the line may be missing.
map-extra-lines-overlap = The extra lines overlap: that stat makes no difference here.
map-player-off = You're off this map.
map-markers-off = Off this map: { $names }.

## The caption of a published chart

caption-value = { $label }: { $value }
caption-percent = { $label }: { $value }%
caption-nothing-assumed = { $game }. Only the two stats on the axes matter here.
caption-assumed = { $game }, assuming { $values }.
caption-game = { $game }.
caption-typical = Typical values fill the gaps. { $values }.
caption-example = Sample values. { $values }.
caption-not-given = Not given: { $names }.
caption-stage-winner = { $stage }, at { $place }: { $winner } wins with { $gain }, vs { $other_gain } for { $other }.
caption-stage-tie = { $stage }, at { $place }: { $winner } and { $other } both give { $gain }.
caption-extra-values = The extra lines use { $values } instead.
map-rests-on-typical = This map uses typical values. Add your { $names } to make it yours.
chart-unknown-stage = Pick a stage for this chart. The game has none called “{ $stage }”.
caption-more = and { $count } more
caption-estimates = Some are estimates.
caption-lead-lines = Thin lines show the winner's lead, in % of { INLINE($output) }.
caption-value-lines = Shades and thin lines show { INLINE($output) }.
