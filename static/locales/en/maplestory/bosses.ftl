### MapleStory: bosses.

## Can I clear it?

maplestory-field-clear_test = Test
maplestory-field-tested_hit = Hit at the test
maplestory-field-time_limits = Time limit
maplestory-field-short_timer = 20-minute boss timers
maplestory-field-party_pct = The rest of my party, against my damage

maplestory-test-column-method = My test
maplestory-test-column-boss = Tested on
maplestory-test-column-damage = Total damage
maplestory-test-column-minutes = Minutes it took
maplestory-test-column-own_share = My share of the damage
maplestory-test-column-dummy_level = Its level
maplestory-test-column-dummy_pdr = Its defence
maplestory-test-column-dummy_kind = It counts as a boss
maplestory-test-column-dummy_element = It resists elements
maplestory-choice-method-analysis = A Battle Analysis on a boss
maplestory-choice-method-clear = A boss that I clear
maplestory-choice-method-dummy = A Battle Analysis on a dummy or a custom target
maplestory-test-boss-not-chosen = Not chosen
maplestory-test-yes = Yes
maplestory-test-no = No

maplestory-clear-fill-in-test = Fill in your test: { $columns }.
maplestory-clear-enter-field = Enter your { $name }.
maplestory-clear-enter-arcane-force = Enter your arcane force.
maplestory-clear-enter-sacred-force = Enter your sacred force.
maplestory-clear-keep-needs = To keep the test, add your { $names }.
maplestory-clear-no-damage = No damage gets through.

maplestory-clear-short-percent = { $boss }: not yet. It takes { $percent }% more damage.
maplestory-clear-short-times = { $boss }: not yet. It takes { $times } times your damage.
maplestory-clear-keep-up = { $boss }: you must keep up { $percent }% of your test damage for the whole fight.
maplestory-clear-no-limit = { $boss }: enter its time limit in the table.
maplestory-clear-close-call =
    { $fits ->
        [true] For now, { $verdict } But { $condition }, it fits the time limit.
       *[false] For now, { $verdict } But { $condition }, it does not fit the time limit.
    }

maplestory-clear-brief-short-percent = Not yet: { $percent }% more damage
maplestory-clear-brief-short-times = Not yet: { $times } times your damage
maplestory-clear-brief-keep-up = Keep up { $percent }%
maplestory-clear-brief-no-limit = Time limit unknown
maplestory-clear-under-minutes = < { $minutes }
