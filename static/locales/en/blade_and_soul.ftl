### Blade & Soul NEO.

blade_and_soul-name = Blade & Soul
blade_and_soul-help = In Soul shields, press Read my screen and hover each piece in the game, or paste snips of their tooltips. Or type each in one line, such as “profane 3 crit 71 cdmg 40”, and add “worn” if you have it on. A spreadsheet works too. Add your AP and crit in My stats, and you get the best set and what to swap.
blade_and_soul-summary = { $power } AP

## Destinations and tools

blade_and_soul-destination-gear = Soul shields
blade_and_soul-destination-compare = Compare
blade_and_soul-destination-character = Character

blade_and_soul-tool-character = Stats
blade_and_soul-tool-compare = Compare
blade_and_soul-tool-map = Damage map
blade_and_soul-tool-gear = Best gear

## Fields

blade_and_soul-field-entry = Crit as
blade_and_soul-field-crit_pct = Crit chance
blade_and_soul-field-crit_damage_pct = Crit multiplier
blade_and_soul-field-skill_pct = Skill multiplier
blade_and_soul-field-curve = Preset
blade_and_soul-field-boss_hp = Boss HP
blade_and_soul-field-hits_per_second = Hits per second
blade_and_soul-field-enrage_seconds = Enrage timer (seconds)
blade_and_soul-field-attack_power = Attack power
blade_and_soul-field-crit_rating = Critical rate
blade_and_soul-field-crit_damage_rating = Critical damage
blade_and_soul-field-accuracy = Accuracy
blade_and_soul-field-piercing = Piercing
blade_and_soul-field-hp = HP
blade_and_soul-field-defense = Defense
blade_and_soul-field-evasion = Evasion
blade_and_soul-field-block = Block
blade_and_soul-field-health_regen = Health regen
blade_and_soul-field-debuff_resistance = Debuff resistance
blade_and_soul-field-critical_hit_defense = Critical hit defense
blade_and_soul-field-critical_damage_defense = Critical damage defense
blade_and_soul-field-crit_base = Crit chance base
blade_and_soul-field-crit_cap = Crit chance cap
blade_and_soul-field-crit_k = Crit chance k
blade_and_soul-field-crit_damage_base = Crit multiplier base
blade_and_soul-field-crit_damage_cap = Crit multiplier cap
blade_and_soul-field-crit_damage_k = Crit multiplier k

## Choices

blade_and_soul-choice-entry-rating = Ratings
blade_and_soul-choice-entry-percent = Percentages
blade_and_soul-choice-curve-neo = NEO
blade_and_soul-choice-curve-level_55 = Level 55
blade_and_soul-choice-curve-level_60 = Level 60

## Results, and the steps that lead to them

blade_and_soul-output-damage = Damage
blade_and_soul-output-crit_chance = Crit chance %
blade_and_soul-output-crit_multiplier = Crit multiplier %
blade_and_soul-output-time_to_kill = Seconds to kill
blade_and_soul-output-time_to_spare = Seconds to spare
blade_and_soul-remark-damage = One hit, on average
blade_and_soul-remark-time-to-spare = Below 0, the boss enrages
blade_and_soul-step-critical-hits = Critical hits
blade_and_soul-step-share-of-cap = { $stat } as a share of its cap
blade_and_soul-step-rating = { $stat } as a rating

## The form

blade_and_soul-section-character = Character
blade_and_soul-section-character-note = Copy them from the game, with your gear on.
blade_and_soul-section-boss = Boss
blade_and_soul-section-other-stats = Other stats
blade_and_soul-section-other-stats-note = Only needed if you set a limit on one.
blade_and_soul-section-curves = Rating curves
blade_and_soul-section-curves-note = Percent = base + cap × rating / (rating + k). Leave a box empty to use the preset.

## Presets of the maps

blade_and_soul-preset-crit-vs-crit-damage = Crit vs crit damage
blade_and_soul-preset-power-vs-crit = AP vs crit
blade_and_soul-preset-power-vs-crit-damage = AP vs crit damage
blade_and_soul-preset-crit-and-crit-damage = Crit and crit damage
blade_and_soul-preset-power-and-crit-damage = AP and crit damage

## Gear

blade_and_soul-gear-slot = Piece
blade_and_soul-gear-set = Soul shield
blade_and_soul-gear-numbered-slot = Soul shield { $number }
blade_and_soul-example-line = profane 3 crit 71 cdmg 40

## The wheel

blade_and_soul-wheel = Your soul shields
blade_and_soul-wheel-rings = Outer ring: best. Inner ring: worn now.
blade_and_soul-wheel-piece = { $slot }. { $worn } { $best }
blade_and_soul-wheel-worn = Worn: { $piece }.
blade_and_soul-wheel-none-worn = Nothing worn.
blade_and_soul-wheel-swap = Swap in: { $piece }.
blade_and_soul-wheel-keep = Keep it.
blade_and_soul-wheel-set = { $set } { $worn }
blade_and_soul-wheel-set-changed = { $set } { $worn } → { $best }

## What the page asks for, and warnings

blade_and_soul-outside-curve = Check { INLINE($stat) }: no rating gives less than { $lowest }% or more than { $highest }%.
blade_and_soul-enrages = The boss enrages { $seconds } seconds before it would die.

## Where the game shows each field that can be unknown

blade_and_soul-where-attack_power = Offensive stats
blade_and_soul-where-crit_rating = Offensive stats: rating, not %
blade_and_soul-where-crit_damage_rating = Offensive stats: rating, not %
blade_and_soul-where-crit_pct = Offensive stats: %, not rating
blade_and_soul-where-crit_damage_pct = Offensive stats: %, not rating
blade_and_soul-where-accuracy = Offensive stats
blade_and_soul-where-piercing = Offensive stats
blade_and_soul-where-hp = Defensive stats
blade_and_soul-where-defense = Defensive stats
blade_and_soul-where-evasion = Defensive stats
blade_and_soul-where-block = Defensive stats
blade_and_soul-where-health_regen = Defensive stats
blade_and_soul-where-debuff_resistance = Defensive stats
blade_and_soul-where-critical_hit_defense = Defensive stats
blade_and_soul-where-critical_damage_defense = Defensive stats
blade_and_soul-where-hits_per_second = Count them over a few seconds of your rotation

## Soul shields in pictures

blade_and_soul-pictures-set = Set
blade_and_soul-pictures-stat = Stat { $number }
blade_and_soul-pictures-amount = Amount { $number }
blade_and_soul-pictures-other-stat = Something else
blade_and_soul-pictures-impossible-amount = No soul shield gives that much or that little.
blade_and_soul-pictures-unknown-set = We don't know this set. Check its name.
blade_and_soul-pictures-left-out = Fill in the marked values, or we leave it out.
blade_and_soul-pictures-owned = You have this one already.
