### A character's form, samples and results, in every game.

form-has-samples = has samples
form-waits-for-choice = Pick your { INLINE($choice) } to count this.

samples-label = Samples
samples-all = Purple numbers are samples. Type yours.
samples-left = Still samples: { $names }.
samples-none-left = No samples left. These numbers are yours.
samples-start-own = Start my own character
samples-clear-rest = Clear the samples
samples-keep = Keep them

result-with-label = { $label }: { $value }
working-uses-typical = These steps use a typical player's numbers for your empty boxes.
