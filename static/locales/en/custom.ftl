### Calculators that players type. Their titles and labels are the author's own text, and are not here.

custom-name = Your formula
custom-help = In Formula, write a line such as “input atk = 800” for each stat, and end with your result, such as “damage = atk * 1.5”. Each input gets a box, and Compare and Best gear then work on your formula. The game menu has templates to start from.

## Destinations and tools

custom-destination-compare = Compare
custom-destination-gear = Best gear
custom-destination-character = Character
custom-destination-formula = Formula

custom-tool-character = Stats
custom-tool-compare = Compare
custom-tool-map = Result map
custom-tool-sign = Above or below zero
custom-tool-gear = Best gear
custom-tool-formula = Formula

## Examples

custom-example-crits = Crits
custom-example-armour = Armour and stacking
custom-example-breakpoints = Breakpoints

## The form, presets and maps

custom-default-section = Your numbers
custom-pieces-of-set = Pieces of { $set }
custom-sets-worn = Sets worn
custom-sets-worn-note = { $sets }. The formula counts the pieces of these sets that you mark as worn, under Best gear.
custom-set-count = { $set } × { $count }
custom-map-name = { $x } and { $y }
custom-comparison-name = { $a } vs { $b }
custom-below-zero = Below zero
custom-above-zero = Above zero
custom-zero = Zero
custom-undefined-step = “{ SHORT($step) }” is undefined for these inputs: it divides by zero, takes the root or logarithm of too small a number, or overflows.

## A built-in game, exported as a formula

custom-export-title = { $game }, as a formula
custom-export-other-section = Other
custom-export-off = Off
custom-export-on = On
custom-export-about = Your values are written in as the starting ones, so every link or file of this has them. The game's own tools and warnings are left out.
custom-export-typical = Guessed, since you had not given them: { $names }.
custom-export-fixed = Fixed as you had them, since they change the formula itself: { $names }.
custom-export-partial-choices = Only the choices that share this formula are listed for { $names }.
custom-export-left-out = Left out, since they follow a choice or do not count here: { $names }.
