### Deepest World.

deepest_world-name = Deepest World
deepest_world-help = In Fight, type your HP and skill and the monster's level and HP, or paste them from the game's console. The higher battle score wins. You can fight any monster in the green part of the map.
deepest_world-outside-formula = Picking your best skill and your list of monsters are left out.
deepest_world-summary = { $max_hp } HP

## Destinations and tools

deepest_world-destination-fight = Fight
deepest_world-destination-compare = Compare
deepest_world-destination-character = Character

deepest_world-tool-character = Stats
deepest_world-tool-fight = Fight or avoid
deepest_world-tool-lists = Skills and monsters
deepest_world-tool-compare = Compare
deepest_world-tool-map = Score map

## Fields

deepest_world-field-max_hp = Max HP
deepest_world-field-monster_crit = Monster crit formula
deepest_world-field-skills = Skills
deepest_world-field-does_damage = Count anyway
deepest_world-field-monsters = Monsters
deepest_world-field-skill_damage = Skill damage
deepest_world-field-crit_pct = Crit chance
deepest_world-field-crit_mult = Crit multiplier
deepest_world-field-monster_level = Monster level
deepest_world-field-monster_hp = Monster HP
deepest_world-field-skulls = Skulls
deepest_world-field-boss = Boss
deepest_world-field-powerful = Powerful
deepest_world-field-quick = Quick
deepest_world-field-monster_damage = Known damage
deepest_world-field-name = Name
deepest_world-choice-monster_crit-published = + 1.025 (usual)
deepest_world-choice-monster_crit-multiplied = × 1.025

## Results and the steps towards them

deepest_world-output-character_score = Your score
deepest_world-output-monster_score = Monster score
deepest_world-output-rounds_to_kill = Rounds to kill
deepest_world-output-rounds_to_die = Rounds to die
deepest_world-output-margin_pct = Margin %
deepest_world-step-own-damage = Your damage per round
deepest_world-step-monster-damage = Monster damage per round
deepest_world-step-monster-base-damage = Monster base damage

## The form, maps and warnings

deepest_world-score-leaves-out = At full HP, with your best skill
deepest_world-preset-hp-or-damage = HP vs damage
deepest_world-preset-damage-or-crit = Damage vs crit
deepest_world-preset-hp-or-crit = HP vs crit
deepest_world-map-hp-and-damage = HP and damage
deepest_world-map-crits = Crits
deepest_world-map-monster-damage = Damage and HP
deepest_world-map-monster-level = Level and HP
deepest_world-even = Even
deepest_world-monster-marker = Monster
deepest_world-section-character = Character
deepest_world-section-character-note = Your damage comes from your best skill, under Skills and monsters.
deepest_world-section-monster = Monster
deepest_world-section-monster-note = Know its damage? Type it, and we ignore its level.
deepest_world-by-skulls = 1, 2 and 3 skulls
deepest_world-skull-count =
    { $count ->
        [one] { $count } skull
       *[other] { $count } skulls
    }
deepest_world-no-score = Add your HP and a skill that does damage.
deepest_world-no-crit-multiplier = Give skill { $number } a crit multiplier, or its crits add nothing.
deepest_world-skill-ignored = “{ SHORT($name) }” looks like a heal or shield, so we skip it. If it does damage, check Count anyway in your skills.

## Fight or avoid

deepest_world-fight = Fight
deepest_world-avoid = Avoid
deepest_world-decision-against = { $decision } { $name }
deepest_world-margin =
    { $is_ahead ->
        [true] { $advice }: you're { $margin }% ahead.
       *[false] { $advice }: you're { $margin }% behind.
    }
deepest_world-margin-between =
    { $is_ahead ->
        [true] { $advice }: you're { $low }% to { $high }% ahead.
       *[false] { $advice }: you're { $low }% to { $high }% behind.
    }
deepest_world-margin-unknown = { $advice }, whatever goes in the empty boxes.
deepest_world-monster-has-no-score = Fight: it has no HP or no damage.
deepest_world-neither-has-a-score = Nobody can win: you each lack HP or damage.
deepest_world-safe-monsters = You can fight { $safe } of these { $count }.
deepest_world-open-monsters =
    { $open ->
        [one] One needs more numbers.
       *[other] { $open } need more numbers.
    }
deepest_world-safe-level = With { $hp } HP, this monster is safe up to level { $level }.
deepest_world-no-safe-level = With { $hp } HP, this monster isn't safe at any level.
deepest_world-safe-damage = With { $hp } HP, this monster is safe below { $damage } damage.
deepest_world-counted-skill = Your best skill is number { $number }.
deepest_world-counted-skill-named = Your best skill is “{ SHORT($name) }” (number { $number }).
deepest_world-numbered-monster = Monster { $number }
deepest_world-undecided = Too close to call
deepest_world-needs = Needs { INLINE($name) }
deepest_world-scores = Battle scores: the higher one wins
deepest_world-rounds-to-kill = Rounds to kill it: { INLINE($rounds) }
deepest_world-rounds-to-die = Rounds until you die: { INLINE($rounds) }
deepest_world-card-you = You
deepest_world-type-skill = Type my own skill
deepest_world-edit-skills = Edit my skills
deepest_world-more-stats = Other stats
deepest_world-map-title = What you can fight
deepest_world-listed-title = Your monsters
deepest_world-listed-invitation = Check many monsters at once
deepest_world-listed-invitation-text = Paste everything near you from the game, or list monsters by hand.
deepest_world-listed-open = Add monsters
deepest_world-column-monster = Monster
deepest_world-column-verdict = Verdict
deepest_world-column-margin = Margin
deepest_world-pick = Pick
deepest_world-pick-named = Pick { $name }
deepest_world-monster-level = level { $level }
deepest_world-monster-hp = { $hp } HP
deepest_world-monster-damage = { $damage } damage
deepest_world-described = { $name } ({ $details })
deepest_world-how-score = Each score is √(HP × damage per round), at full HP. It leaves out the 80–120% damage roll, armor, regen, parry, buffs, debuffs, range, line of sight, skill components, every skill but your best, and the 10% physical bonus.
deepest_world-how-crits = The community's score adds 1.025 for monster crits, which may be a typo for multiplying. You can switch that in My stats.
deepest_world-how-map = The map is for this monster's skulls and traits. A listed monster with other traits is marked where it would be just as dangerous.
deepest_world-add-skill = Add a skill
deepest_world-add-monster = Add a monster
deepest_world-skills-hint = We skip skills named like a heal or shield, unless you check Count anyway.

## What a paste holds

deepest_world-read-character =
    { $count ->
        [0] Found you, with { $hp } HP and no skills. You'll need to type your damage.
        [one] Found you, with { $hp } HP and { $count } skill: { $skills }
       *[other] Found you, with { $hp } HP and { $count } skills: { $skills }
    }
deepest_world-read-monsters =
    { $count ->
        [one] Found { $count } monster: { $monsters }
       *[other] Found { $count } monsters: { $monsters }
    }
deepest_world-monsters-kept = No monsters in this, so your list stays as it is.
deepest_world-skipped = Skipped “{ SHORT($name) }”: { $reason }
deepest_world-more-skipped = Skipped { $count } more that you can't fight.
deepest_world-paste-title = Paste from the game
deepest_world-paste-hint = Run this in the game's console, then paste below.
deepest_world-paste-copy = Copy the script
deepest_world-paste-file = Pick a file
deepest_world-paste-label = Paste your character or monsters as JSON
deepest_world-paste-replaces = A character replaces your skills. Monsters replace your list.
deepest_world-paste-use = Use this
deepest_world-paste-cancel = Cancel
deepest_world-paste-unchanged = Nothing was changed.

## Why a paste or an entity is refused

deepest_world-not-entities = Paste a character, a monster or a list of entities.
deepest_world-nothing-found = We found no character or monster in that.
deepest_world-nothing-found-but-skipped = We found no character or monster in that. “{ SHORT($name) }”: { $reason }
deepest_world-too-many-monsters = That's more than { $most } monsters. Paste fewer.
deepest_world-is-player = It's another player.
deepest_world-is-tree = It's a tree.
deepest_world-is-ore = It's ore.
deepest_world-is-station = It's a station.
deepest_world-has-no-ai = It has no “ai”, so it isn't a monster.
deepest_world-is-dead = It's dead.
deepest_world-level-missing = It has no level ({ $keys }).
deepest_world-max-hp-missing = It has no max HP ({ $keys }).
deepest_world-not-a-number = Must be a number.
deepest_world-not-a-short-list = Must be a list of at most { $most } entries.

## Where the game shows each field that can be unknown

deepest_world-where-max_hp = maxHp or hpMax in dw.character
deepest_world-where-skill_damage = Add up your best skill's five damage types
deepest_world-where-crit_pct = That skill's crit × 100. Type 5 for 0.05
deepest_world-where-crit_mult = That skill's critMult
deepest_world-where-monster_level = Its level or lvl
deepest_world-where-monster_hp = Its maxHp or hpMax
