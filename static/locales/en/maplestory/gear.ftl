### MapleStory: gear.

## Equipment slots

maplestory-slot-weapon = Weapon
maplestory-slot-secondary = Secondary
maplestory-slot-emblem = Emblem
maplestory-slot-hat = Hat
maplestory-slot-top = Top
maplestory-slot-bottom = Bottom
maplestory-slot-shoes = Shoes
maplestory-slot-gloves = Gloves
maplestory-slot-cape = Cape
maplestory-slot-shoulder = Shoulder
maplestory-slot-belt = Belt
maplestory-slot-earrings = Earrings
maplestory-slot-face = Face accessory
maplestory-slot-eye = Eye accessory
maplestory-slot-pendant-1 = Pendant 1
maplestory-slot-pendant-2 = Pendant 2
maplestory-slot-ring-1 = Ring 1
maplestory-slot-ring-2 = Ring 2
maplestory-slot-ring-3 = Ring 3
maplestory-slot-ring-4 = Ring 4
maplestory-slot-heart = Heart
maplestory-slot-pocket = Pocket item
maplestory-slot-badge = Badge
maplestory-slot-medal = Medal
maplestory-slot-armour = Other armor
maplestory-slot-taken = Other items already fill “{ SHORT($name) }”.

## The description of an item

maplestory-item-name = Name
maplestory-item-level = Item level
maplestory-item-stars = Stars
maplestory-item-set = Set
maplestory-item-set-by-name = { $set } (auto)
maplestory-item-lucky = Lucky item
maplestory-item-overall = Overall
maplestory-item-locked = Locked
maplestory-item-star-limit = Star cap
maplestory-item-damage-only = OK to lose cooldown, drop, meso
maplestory-item-replacing = Replacing it soon
maplestory-item-spares = Spares I own
maplestory-item-spare-price = Spare price
maplestory-item-advantaged = Flame advantage
maplestory-item-failures = Failed tier-ups
maplestory-item-bonus-failures = Failed bonus tier-ups
maplestory-item-part-base = Base
maplestory-item-part-scrolls = Scrolls
maplestory-item-part-stars = Stars
maplestory-item-part-flame = Flame
maplestory-item-stat = { $part } { INLINE($stat) }
maplestory-item-tier = { $potential } tier
maplestory-item-line = { $potential } line { $number }
maplestory-item-unknown-line = “{ SHORT($text) }” isn't a line. Try “boss 40”.

## Potentials

maplestory-potential-main = Potential
maplestory-potential-bonus = Bonus potential
maplestory-potential-tier-normal = Normal
maplestory-potential-tier-rare = Rare
maplestory-potential-tier-epic = Epic
maplestory-potential-tier-unique = Unique
maplestory-potential-tier-legendary = Legendary

## Doubts about listed items, keyed by the `doubt` column of items.csv

maplestory-item-doubt-one_source = One source only.
maplestory-item-doubt-transposed_stats = One source only. Transposed stats are left out.
maplestory-item-doubt-one_source_fixed_potential = One source only. Add its fixed lines yourself.
maplestory-item-doubt-varies_by_secondary = One source only. Kataras, shields and a few others have other stats.
maplestory-item-doubt-varies_by_class = Stats vary by class. Check yours.
maplestory-item-doubt-fixed_potential = Add its fixed lines yourself.
maplestory-item-doubt-own_scrolls = Add its scrolls yourself.
maplestory-item-doubt-ring_skill = We don't count its skill.
maplestory-item-doubt-sengoku_set = We don't count the Sengoku Treasure set.
maplestory-item-doubt-warrior_hp = A warrior's 700 HP is left out.

## Keeping what is worn, or exchanging it

maplestory-present-lines = present lines
maplestory-worn-item = worn item
maplestory-exchange-keep-lines =
    { $has_gain ->
        [true] Keep your lines: the new ones are { $gain }
       *[false] Keep your lines.
    }
maplestory-exchange-keep-item =
    { $has_gain ->
        [true] Keep yours: the swap is { $gain }
       *[false] Keep yours.
    }
maplestory-exchange-take-lines =
    { $has_gain ->
        [true] Take the new lines: { $gain }
       *[false] Take the new lines.
    }
maplestory-exchange-take-item =
    { $has_gain ->
        [true] Take it: { $gain }
       *[false] Take it.
    }
maplestory-exchange-keep-utility-lines =
    { $has_gain ->
        [true] Keep your lines, unless you only want the { $gain } damage.
       *[false] Keep your lines, unless you only want damage.
    }
maplestory-exchange-keep-utility-item =
    { $has_gain ->
        [true] Keep yours, unless you only want the { $gain } damage.
       *[false] Keep yours, unless you only want damage.
    }
maplestory-exchange-other-has-utility =
    { $has_gain ->
        [true] Your call: { $gain } damage, for an extra effect.
       *[false] Your call: less damage, for an extra effect.
    }
maplestory-exchange-tie = Same damage either way.
maplestory-exchange-undefined = No damage to compare yet.
maplestory-exchange-close-call = For now: { $decision } But { $condition }: { $other }
maplestory-exchange-lost-line = You lose { INLINE($line) }, which we don't count.
maplestory-exchange-gained-line = You gain { INLINE($line) }, which we don't count.
maplestory-exchange-unpicked-lines = An empty new line counts as nothing.
maplestory-exchange-empty-lines = An empty line of yours counts as nothing.
maplestory-exchange-ring-skill = We don't count a ring's skill, and it often beats stats.
maplestory-exchange-maybe-in-set = Wearing more { $set }? Add it in Gear: { $slots }.

## Swapping an item

maplestory-field-swap_slot = Slot to swap
maplestory-field-swap_item = New item
maplestory-swap-no-other-item = Got a new item? See if it beats yours.
maplestory-swap-next-other-item = Pick the slot, then the new item.
maplestory-swap-no-base =
    { $is_worn ->
        [true] Pick the item you wear.
       *[false] Pick the new item from the list.
    }
maplestory-swap-next-base = Not listed? Type its base stats under More. Type 0 for an empty slot.
maplestory-swap-unknown-attack =
    { $is_worn ->
        [true] Type your weapon's base attack.
       *[false] Type the new weapon's base attack.
    }
maplestory-swap-next-attack = It's under More. We don't know it for a custom class.
maplestory-swap-unknown-stars =
    { $is_worn ->
        [true] What do your item's stars give?
       *[false] What do the new item's stars give?
    }
maplestory-swap-next-stars = Add its level, or type its star stats under More.
maplestory-swap-unknown-line =
    { $is_worn ->
        [true] Fix the unknown line on your item.
       *[false] Fix the unknown line on the new item.
    }
maplestory-swap-no-fixed-lines =
    { $is_worn ->
        [true] Add your item's fixed lines.
       *[false] Add the new item's fixed lines.
    }
maplestory-swap-second-sword = Your swords change together. Swap your weapon instead.
maplestory-swap-no-bottom = Add your bottom in Gear. An overall replaces it.
maplestory-swap-under-overall = Your overall covers this slot. Swap it for a top first.
maplestory-swap-worn-omission = Add your item's { $parts } before you swap. Use 0 or “{ $nothing }” for none.
maplestory-swap-other-omission = This counts no { $parts } on the new item.
maplestory-swap-set-unchanged = { $set } set, from { $before } to { $after }: same set effects.
maplestory-swap-set-gain = { $set } set, from { $before } to { $after }: you gain { $gains }.
maplestory-swap-set-loss = { $set } set, from { $before } to { $after }: you lose { $gains }.

## The picker: classes, bosses and items

maplestory-picker-other-class = Any other class. Type its stats, weapon multiplier and mastery.
maplestory-picker-other-boss = Any other boss. Type its numbers.
maplestory-picker-other-test-boss = Any other boss. Use a Battle Analysis, its level and its defense. Force isn't counted.
maplestory-picker-multiplier = weapon multiplier { $multiplier }
maplestory-picker-level = Level { $level }
maplestory-picker-defence = { $defence }% defense
maplestory-picker-arcane-force = { $force } arcane force
maplestory-picker-sacred-force = { $force } sacred force

## The picker: potential lines

maplestory-line-own-entry = Your own entry. Cubes don't roll it here.
maplestory-line-any-useless = Any line that adds no damage. Not listed? Type its stat and amount.
maplestory-line-needs-amount = Add its amount, or pick from the list:
maplestory-line-one-at-a-time = One at a time in each box, or pick from the list:
maplestory-line-impossible = No line gives { $line }.
maplestory-line-not-understood = “{ SHORT($text) }” isn't a line. Try “boss 40”.
maplestory-line-box-unknown = { $line }: say what it is
maplestory-line-box-other-class = { $line } (no use to you)
maplestory-line-box-other-tier = { $line } (another tier)
maplestory-line-box-unlisted = { $line } (unlisted)
maplestory-line-effect-other-class = No use to your class
maplestory-line-effect-utility = No damage, but we keep it
maplestory-line-effect-all-percent = Adds to each stat's % Value
maplestory-line-effect-all-base = Adds to each stat's Base Value
maplestory-line-effect-percent = Adds to its % Value
maplestory-line-effect-base = Adds to its Base Value
maplestory-line-effect-ied = Ignores that much of the defense left
maplestory-line-effect-crit-rate = Counts up to 100% in all
maplestory-line-effect-boss = Adds to your damage % on bosses
maplestory-line-effect-crit-damage = Adds to your crit damage %
maplestory-line-effect-damage = Adds to your damage %
maplestory-line-tier =
    { $tier ->
        [legendary] legendary
        [unique] unique
        [epic] epic
        [rare] rare
       *[normal] normal
    }
maplestory-line-tier-below-level = { $tier } below level { $level }
maplestory-line-tier-from-level = { $tier } from level { $level }
maplestory-line-either-tier = { $higher }, or { $lower }

## Samples

maplestory-item-samples = Samples
maplestory-item-sample-stage = Ready-made set
maplestory-sample-gear-used = Uses sample gear: { $slots }. Check it in Gear.
