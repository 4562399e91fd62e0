### The Compare screen and the front page.

compare-promise = See which upgrade wins for you.
map-result-promise = See where your stats take you.
map-outcome-promise = See where it crosses zero.
map-result-detail = Any two points on the same line give the same result.

## The question

compare-options = Options
compare-usual-amounts = Usual amounts
compare-amounts = { $a } / { $b }
compare-add-option = Add option
compare-add-stat = Add stat
compare-option-stat = { $letter }, stat { $number }
compare-option-name = Name
compare-name-it = Name it
compare-name-option = Name it: { $letter }
compare-remove = Remove
compare-remove-option = Remove option { $letter }
compare-minus-removes = Use a minus for a line you lose.
compare-your-numbers = Your numbers
compare-type-parts = Type the parts of my totals

## The answer

compare-other-gain = vs { $gain }
compare-ranking = Ranking
compare-worth = What each line is worth
compare-worth-line = Line
compare-worth-gain = Gain
compare-worth-in = In { INLINE($stat) }
compare-how-gains = Each gain is the % change in { INLINE($output) }, before the game's rounding.
compare-how-unknown = An empty box isn't counted as 0. We only name a winner if it wins for any value a real player could have there.
compare-how-map = On the map, each color is where that option wins, and the solid line is where they break even.

## Invitations to the game's other destinations

compare-invitations = More for this game
compare-invite-character = Set up once, and every answer is yours.
compare-invite-gear = Find the best set from the pieces you own.
compare-invite-fight = See how you do in a real fight.
compare-invite-upgrade = Find out what to upgrade next.
compare-invite-bosses = See which bosses you can clear.
compare-invite-calculators = Check the odds and cost before you spend.
compare-invite-formula = Edit the formula behind these answers.
