### Verdicts, and the assumptions behind them.

## Options

option-by-letter = option { $letter }
option-neither = neither
option-with-changes = { $name } ({ $changes })
option-with-gain = { $name } ({ $gain })
comparison-of-two = { CAPITAL($a) } vs { $b }
comparison-of-several = Which of { $count } options is best?

## The verdict

verdict-take = Take { $name }.
verdict-keep = Keep what you have.
verdict-best-loss = { CAPITAL($name) } costs you the least.
verdict-equal = It's a tie.
verdict-take-either = Take either.
verdict-two-equal = { CAPITAL($best) } and { $second } tie for best.
verdict-none-better = Take either one.
verdict-none = No winner.
verdict-no-result = One option gives no result. Check its amounts.
verdict-close = Close.
verdict-switch-up = Switch to { $name } once you're { $condition }.
verdict-switch-down = Switch to { $name } only if you're { $condition }.
verdict-wins-past = { CAPITAL($name) } wins if you're { $places }.
verdict-no-switch = Changing one stat on this map won't flip it.
verdict-would-break-even = It would take { $amount } to match { $other }.
verdict-preface-two = { $a } vs { $b }.
verdict-preface-several = Best first: { $options }.
outcome-none = No result
outcome-headline = { $outcome }.
outcome-changes = That flips { $places }.

## Around any answer

verdict-samples = Purple numbers are samples.
verdict-type-yours = Type yours.
verdict-enter-it = Type it in
verdict-more-remarks =
    { $count ->
        [one] { $count } more note
       *[other] { $count } more notes
    }
verdict-waiting = Your answer will show here.
verdict-copy = Copy for chat
chat-answer = { $game }: { $answer }
chat-title = { $title }.
asked-one = Add your { $name } to finish
asked-choice = Pick your { $name }
asked-several = Add these to finish
asked-filled = All set
asked-boxes = What this answer needs

## Where the answer changes. $amount is such as "35% attack".

flip-past =
    { $is_above ->
       *[true] above { $amount }
        [false] below { $amount }
    }
flip-from =
    { $is_above ->
       *[true] at { $amount } or more
        [false] at { $amount } or less
    }
flip-either = { $first }, or { $second }

## Answers that depend on what the player has not given. $condition is such as "above 11% attack".

depends-on = It depends on { $names }.
depends-on-samples = Type the real { $names } to find out.
title-percent-unbroken = { INLINE($label) }{"\u00A0"}%
depends-with = with { $amounts }
turn-above = Above { $amount }, { INLINE($verdict) }
turn-below = Below that, { INLINE($verdict) }
ask-for = Add your { $name } to find out.
ask-likely = Your totals don't settle it. Most likely, { INLINE($verdict) }
ask-detail =
    { $others ->
        [0] That one number decides it.
       *[other] That number matters most.
    }
too-close = Too close to call.
too-close-add = Add { $name } to try to settle it.
outcome-sentence = it's “{ $outcome }”.
estimate-range = { $low } to { $high }
estimate-at-least = { $low } or more
estimate-at-most = up to { $high }
estimate-about = About { $value }
estimate-needs = Needs { $name }
estimate-narrow = Add { $name } to narrow it.
depends-options = { CAPITAL($present) } leads for now, but { $other } wins { $condition }.
depends-outcome = It's “{ $present }” for now, but “{ $other }” { $condition }.
depends-builds = The first build leads for now, but another wins { $condition }.

## Assumptions

assumption-enter = Add { $names } to finish.
assumption-tag = Rough answer: { $answer }
assumption-tag-example = With sample stats: { $answer }
assumption-caveat-samples = These use sample numbers. Type yours.
assumption-caveat-doubt = One of your numbers may be off. See the note under the answer.
assumption-caveat-example = These use sample numbers. Type yours.
assumption-none-held = Nothing to add for { $names }?
assumption-example = Still samples: { $names }.
assumption-starter = Assuming { $names }.
assumption-empty = Add { $names } to make this exact.
assumption-choice = { INLINE($label) } “{ $value }”
assumption-piece-stats = your pieces' stats
assumption-limits = the limits
assumption-nothing-worn =
    { $count ->
        [one] Wearing a piece in slot { $slots }? Mark it Worn, or its stats count twice.
       *[other] Wearing pieces in slots { $slots }? Mark them Worn, or their stats count twice.
    }
accept-none-held = There are none
accept-example = That's mine
accept-assumed = That's right
accept-nothing-worn = I wear nothing there
example-inventory = the inventory
example-limits = the search's limits

## The builds that a search has found

build-empty-slot = Empty
build-unknown-total = Yours { $change }
build-increase = +{ $amount }
build-limit-between = { $least } to { $most }
build-limit-least = at least { $least }
build-limit-most = at most { $most }
build-budget = { CAPITAL($unit) }
build-set = { $name } ×{ $count }
build-set-with-bonuses = { $name } ×{ $count }: { $bonuses }
build-piece-of-set = { $name }, with { $stats }
