### MapleStory: HEXA skills, and the history of upgrades.

## HEXA skills: fields

maplestory-field-hexa_levels = HEXA level
maplestory-field-hexa_held = What I have
maplestory-field-hexa_shares = Skill share
maplestory-hexa-skill-column-fragments = Fragments
maplestory-hexa-skill-column-erda = Sol Erda
maplestory-hexa-skill-column-core = Core
maplestory-hexa-skill-column-share = Share
maplestory-hexa-skill-column-percent_now = Skill now
maplestory-hexa-skill-column-percent_next = Next level
maplestory-hexa-skill-core-origin = Origin
maplestory-hexa-skill-core-ascent = Ascent
maplestory-hexa-skill-core-skill3 = Skill 3
maplestory-hexa-skill-core-mastery1 = Mastery 1
maplestory-hexa-skill-core-mastery2 = Mastery 2
maplestory-hexa-skill-core-mastery3 = Mastery 3
maplestory-hexa-skill-core-mastery4 = Mastery 4
maplestory-hexa-skill-core-boost1 = Boost 1
maplestory-hexa-skill-core-boost2 = Boost 2
maplestory-hexa-skill-core-boost3 = Boost 3
maplestory-hexa-skill-core-boost4 = Boost 4
maplestory-hexa-skill-core-hecate = Sol Hecate
maplestory-hexa-skill-core-common3 = Common 3
maplestory-hexa-skill-kind-skill = Skill
maplestory-hexa-skill-kind-mastery = Mastery
maplestory-hexa-skill-kind-boost = Boost
maplestory-hexa-skill-kind-common = Common
maplestory-hexa-skill-cost = { $fragments } fragments · { $erda } Sol Erda

## HEXA skills: why a share is not counted

maplestory-hexa-skill-shares-over = Your shares add up to { $total }%. None counts until they fit in 100%.
maplestory-hexa-skill-needs-share = Type this skill's share of your damage.
maplestory-hexa-skill-needs-level = Type your { $core } level to count this.
maplestory-hexa-skill-not-learnt = Not counted: { $core } is at level 0, so it has no share yet.
maplestory-hexa-skill-needs-percents = Type the skill's damage % at this level and the next, from its tooltip.
maplestory-hexa-skill-percent-falls = Not counted: the next level's % is lower than this one's.

## History: fields

maplestory-field-history = History
maplestory-history-column-date = Date
maplestory-history-column-kind = Kind
maplestory-history-column-subject = What was upgraded
maplestory-history-column-level = Stars or level
maplestory-history-column-gain = Gain
maplestory-history-column-spent = Spent
maplestory-history-column-mean_cost = Average cost
maplestory-history-column-spent_without_mean = Spent with no average
maplestory-history-column-fragments = Fragments
maplestory-history-column-count = Upgrades
maplestory-history-kind-stars = Stars
maplestory-history-kind-cubes = Cubes
maplestory-history-kind-bonus_cubes = Bonus cubes
maplestory-history-kind-flames = Flames
maplestory-history-kind-symbol = Symbol
maplestory-history-kind-item = New item
maplestory-history-kind-hexa_skill = HEXA skill
maplestory-history-kind-earlier = Earlier upgrades
maplestory-history-bad-date = Write the date like 2026-11-30.
