### What is wrong with a typed formula. The language's own words, which stand in quotes, are not translated.

syntax-error = Formula line { $line }, column { $column }: { $problem }

## Limits

syntax-too-long = The formula is longer than { $most_characters } characters.
syntax-too-deep = This is nested more than { $most_levels } levels deep.
syntax-too-large = With its functions written out, the formula has more than { $most_operations } operations.
syntax-too-many-slots = There can be { $most } slots at most.
syntax-title-too-long = A title has { $most_characters } characters at most.

## Numbers and marks

syntax-unclosed-label = This label has no closing quote.
syntax-number-too-large = “{ SHORT($text) }” is too large.
syntax-comma-in-number = Is “{ SHORT($typed) }” one number or two? For one, use no grouping and a decimal point. For two, put a space after the comma.
syntax-percent-sign = Write a percentage as a plain number, and divide by 100 where you need a share.
syntax-unknown-character = “{ $character }” has no meaning in a formula.
syntax-out-of-range = { $value } is not from { $low } to { $high }.
syntax-negative-factor = An input that compounds is at most 100, and one that multiplies at least -100.
syntax-not-a-count = Expected a whole number from 1 to { $most }.
syntax-amount-too-large = That is more than the input can hold.

## What was expected

syntax-unexpected = Expected { $expected }, but found { $found }.
syntax-unexpected-end = Expected { $expected }, but the line ends.
syntax-expected-name = a name
syntax-expected-number = a number
syntax-expected-operand = a number or a name
syntax-expected-operator = an operator such as “*”
syntax-expected-input-option = a label in quotes, “from”, “whole”, “per”, “multiplies” or “compounds”
syntax-expected-label = some text in quotes
syntax-expected-on-or-off = “on” or “off”
syntax-expected-least-or-most = “at least” or “at most”
syntax-expected-end-of-line = the end of the line

## Names

syntax-already-defined = “{ SHORT($name) }” is already defined above.
syntax-unknown-name = “{ SHORT($name) }” is not defined above this line.
syntax-undeclared-name = “{ SHORT($name) }” is not defined above this line. To give it a box, start with “input { SHORT($name) } = 100”.
syntax-unknown-function = There is no function “{ SHORT($name) }”.
syntax-unknown-keyword = Expected “=” after “{ SHORT($name) }”.
syntax-not-a-table = Expected a table from above this line, but “{ SHORT($name) }” is not one.
syntax-not-a-row = Expected a row of “{ SHORT($table) }”, but “{ SHORT($name) }” is not one.
syntax-not-a-column = Expected a column of “{ SHORT($table) }”, but “{ SHORT($name) }” is not one.
syntax-not-a-number-input = Expected a number input from above this line, but “{ SHORT($name) }” is not one.
syntax-not-a-step = Expected a step from above this line, but “{ SHORT($name) }” is not one.
syntax-not-a-set = Expected a set that has a “set” line, but “{ SHORT($name) }” is not one.
syntax-bare-choice = A choice is not a number. Use it as in “{ SHORT($example) }”.

## Functions

syntax-recursion = A function cannot call itself.
syntax-takes-one = “{ $function }” takes one value.
syntax-takes-one-or-two = “{ $function }” takes one value or two.
syntax-takes-one-or-more = “{ $function }” takes one value or more.
syntax-takes-two-or-more = “{ $function }” takes two values or more.
syntax-takes-condition = “{ $function }” takes three values: if(condition, then, otherwise).
syntax-takes-limits = “{ $function }” takes three values: clamp(value, lowest, highest).
syntax-takes-exactly =
    { $count ->
        [one] “{ $function }” takes { $count } value.
       *[other] “{ $function }” takes { $count } values.
    }

## Lines

syntax-nothing-computed = The formula needs a line that computes something, such as “damage = attack * 2”.
syntax-chained-comparison = Comparisons do not chain. Write “a < b and b < c” for both.
syntax-steps-out-of-order = Each step must start above the one before it.
syntax-empty-table = Expected this table's rows, one a line, below it.
syntax-wrong-width =
    { $columns ->
        [one] Expected { $columns } number in this row, one for each column.
       *[other] Expected { $columns } numbers in this row, one for each column.
    }
syntax-no-map = A map needs two different inputs after “on”, each from a lower number to a higher.
