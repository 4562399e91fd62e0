### The formula's editor and the templates.

formula-is-template = Template
formula-is-unchecked = Made by a player, not checked by Breakeven
formula-title = Write the formula
formula-copy-link = Share without my numbers
formula-save-file = Save as a text file
formula-reference = How to write it

## The player's calculators

formula-mine = My calculators
formula-templates = Templates for other games
formula-new = New calculator
formula-open-file = Open a text file
formula-delete = Delete { $name }
formula-mine-note = Each keeps its own numbers and gear.

## What each piece of the language means. The language's own words are not translated.

formula-reference-title = With a title, visitors get a page of its own.
formula-reference-section = Heads the inputs below it.
formula-reference-input = A number. Also whole, and multiplies or compounds for how sources stack.
formula-reference-switch = 1 or 0.
formula-reference-table = A row a line.
formula-reference-choice = Use it as foe.armour, or foe = imp.
formula-reference-step = A step. A line that starts with an operator goes on from the last.
formula-reference-function = A function of your own.
formula-reference-show = The results, the main one first. Without it, that is the last step.
formula-reference-operators = A test gives 1 or 0.
formula-reference-tests = Conditions and limits.
formula-reference-rounding = The usual maths.
formula-reference-display-rounding = Rounding that comparisons leave out.
formula-reference-steps = 1, then 1.5 from 10, then 2 from 20.
formula-reference-compare = A preset. Add on crit, attack for other axes.
formula-reference-slots = Where gear goes.
formula-reference-two-slots = In an item's Slot cell, fills both.
formula-reference-set = A set and its bonuses.
formula-reference-pieces = How many of a set are worn.
formula-reference-limit = For the search. Also at most.
formula-reference-comment = Ignored.

## A formula without inputs

formula-no-inputs = Give your formula some stats
formula-no-inputs-text = Put “input” before each number that you want to type and compare, as in “input atk = 800”.
formula-no-inputs-edit = Edit the formula
