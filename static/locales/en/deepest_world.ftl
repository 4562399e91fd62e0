### Deepest World.

deepest_world-name = Deepest World
deepest_world-outside-formula = The choice of the best skill, and the monsters, are left out.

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
deepest_world-field-monster_crit = Monster crits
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
deepest_world-choice-monster_crit-published = + 1.025 (published)
deepest_world-choice-monster_crit-multiplied = × 1.025

## Results and the steps towards them

deepest_world-output-character_score = Your score
deepest_world-output-monster_score = Monster's score
deepest_world-output-rounds_to_kill = Rounds to kill
deepest_world-output-rounds_to_die = Rounds to die
deepest_world-output-margin_pct = Margin %
deepest_world-step-own-damage = Your damage a round
deepest_world-step-monster-damage = Monster damage a round
deepest_world-step-monster-base-damage = Monster base damage

## The form, maps and warnings

deepest_world-score-leaves-out = The score is at full HP, and leaves out the 80–120% damage roll, armour, regeneration, parry, buffs and debuffs, range, line of sight, skill components, all skills but the best, and the 10% physical bonus.
deepest_world-preset-hp-or-damage = HP vs damage
deepest_world-preset-damage-or-crit = Damage vs crit
deepest_world-preset-hp-or-crit = HP vs crit
deepest_world-map-hp-and-damage = HP and damage
deepest_world-map-crits = Crits
deepest_world-map-monster-damage = Damage and HP
deepest_world-map-monster-level = Level and HP
deepest_world-even = Even
deepest_world-monster-marker = The monster
deepest_world-section-character = Character
deepest_world-section-character-note = Damage comes from your best skill, under Skills and monsters.
deepest_world-section-monster = Monster
deepest_world-section-monster-note = Known damage takes the place of the level's. The published score adds 1.025 for crits, which may be a slip for multiplying.
deepest_world-by-skulls = 1, 2 and 3 skulls
deepest_world-skull-count =
    { $count ->
        [one] { $count } skull
       *[other] { $count } skulls
    }
deepest_world-no-score = Your score is 0. Enter your HP and a skill that does damage.
deepest_world-no-crit-multiplier = Give skill { $number } a crit multiplier. Its crits add nothing without one.
deepest_world-skill-ignored = “{ SHORT($name) }” is named like a heal or a shield, so it does not count. If it does damage, tick Count anyway in your skills.

## Fight or avoid

deepest_world-fight = Fight
deepest_world-avoid = Avoid
deepest_world-decision-against = { $decision } { $name }
deepest_world-margin = { $advice }: your margin is { $margin }.
deepest_world-margin-between = { $advice }: your margin is { $low } to { $high }.
deepest_world-margin-unknown = { $advice }, whatever goes in the empty boxes.
deepest_world-monster-has-no-score = Fight: it has no HP, or does no damage.
deepest_world-neither-has-a-score = Neither of you has both HP and damage.
deepest_world-safe-monsters = You can fight { $safe } of your { $count } monsters.
deepest_world-open-monsters =
    { $open ->
        [one] One needs more numbers.
       *[other] { $open } need more numbers.
    }
deepest_world-safe-level = At { $hp } HP, the highest safe level is { $level }.
deepest_world-no-safe-level = No level is safe at { $hp } HP.
deepest_world-safe-damage = At { $hp } HP, it is safe while its damage is below { $damage }.
deepest_world-counted-skill = The skill that counts is number { $number }.
deepest_world-counted-skill-named = The skill that counts is number { $number } “{ SHORT($name) }”.
deepest_world-numbered-monster = Monster { $number }
deepest_world-marker-label = { $decision }: { $name }

## What a paste holds

deepest_world-read-character =
    { $count ->
        [0] Read a character with { $hp } HP and no skills, so you will be asked for its damage.
        [one] Read a character with { $hp } HP and { $count } skill: { $skills }
       *[other] Read a character with { $hp } HP and { $count } skills: { $skills }
    }
deepest_world-read-monsters =
    { $count ->
        [one] Read { $count } monster: { $monsters }
       *[other] Read { $count } monsters: { $monsters }
    }
deepest_world-monsters-kept = There is no monster in this, so your list of them stays as it is.
deepest_world-skipped = Passed over “{ SHORT($name) }”: { $reason }
deepest_world-more-skipped = And { $count } more that are not monsters to fight.

## Why a paste or an entity is refused

deepest_world-not-entities = Paste a character, a monster or a list of entities.
deepest_world-nothing-found = There is no character or monster in this.
deepest_world-nothing-found-but-skipped = There is no character or monster in this. “{ SHORT($name) }”: { $reason }
deepest_world-too-many-monsters = There are more than { $most } monsters.
deepest_world-is-player = It is another player.
deepest_world-is-tree = It is a tree.
deepest_world-is-ore = It is ore.
deepest_world-is-station = It is a station.
deepest_world-has-no-ai = It has no ai, as monsters do.
deepest_world-is-dead = It has no HP left.
deepest_world-level-missing = The level is missing ({ $keys }).
deepest_world-max-hp-missing = The maximum health is missing ({ $keys }).
deepest_world-not-a-number = Must be a number.
deepest_world-not-a-short-list = Must be a list of at most { $most } entries.

## Where the game shows each field that can be unknown

deepest_world-where-max_hp = maxHp or hpMax in dw.character.
deepest_world-where-skill_damage = Your best skill's five kinds of damage, added up.
deepest_world-where-crit_pct = That skill's crit × 100. Type 5 for 0.05.
deepest_world-where-crit_mult = That skill's critMult.
deepest_world-where-monster_level = The monster's level or lvl.
deepest_world-where-monster_hp = The monster's maxHp or hpMax.
