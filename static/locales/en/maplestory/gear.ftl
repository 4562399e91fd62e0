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
maplestory-slot-armour = Other armour
maplestory-slot-taken = Other items already fill “{ SHORT($name) }”.

## The description of an item

maplestory-item-name = Name
maplestory-item-level = Item level
maplestory-item-stars = Stars
maplestory-item-set = Set
maplestory-item-set-by-name = { $set }, by its name
maplestory-item-lucky = Lucky item
maplestory-item-overall = Overall
maplestory-item-locked = Locked
maplestory-item-star-limit = Most stars
maplestory-item-damage-only = I can do without its cooldown, drop and meso lines
maplestory-item-spare-price = Price of a spare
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
maplestory-item-unknown-line = “{ SHORT($text) }” is no potential line's stat and value.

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
maplestory-item-doubt-one_source_fixed_potential = One source only. Its fixed potential is left out.
maplestory-item-doubt-varies_by_secondary = One source only. Kataras, shields and a few others have other stats.
maplestory-item-doubt-varies_by_class = These are most classes' stats, so check yours.
maplestory-item-doubt-fixed_potential = Its fixed potential is left out.
maplestory-item-doubt-own_scrolls = Its own scrolls are left out.
maplestory-item-doubt-ring_skill = Its skill is not counted.
maplestory-item-doubt-sengoku_set = The Sengoku Treasure set is not counted.
maplestory-item-doubt-warrior_hp = A warrior's 700 HP is left out.

## Keeping what is worn, or exchanging it

maplestory-present-lines = present lines
maplestory-worn-item = worn item
maplestory-exchange-keep-lines =
    { $has_caveats ->
        [true] Keep your lines, but mind the notes below.
       *[false] Keep your lines.
    }
maplestory-exchange-keep-item =
    { $has_caveats ->
        [true] Keep what you wear, but mind the notes below.
       *[false] Keep what you wear.
    }
maplestory-exchange-take-lines =
    { $has_caveats ->
        [true] Take the new lines, but mind the notes below.
       *[false] Take the new lines.
    }
maplestory-exchange-take-item =
    { $has_caveats ->
        [true] Swap to the other item, but mind the notes below.
       *[false] Swap to the other item.
    }
maplestory-exchange-tie =
    { $has_caveats ->
        [true] They are equal for you, but mind the notes below.
       *[false] They are equal for you.
    }
maplestory-exchange-undefined = No verdict.
maplestory-exchange-keep-utility-lines = Keep your lines, unless damage on paper is all you want.
maplestory-exchange-keep-utility-item = Keep what you wear, unless damage on paper is all you want.
maplestory-exchange-other-has-utility = Yours hits harder on paper, but the other has more than damage.
maplestory-exchange-lines-effect = The new three change your damage by { $gain }.
maplestory-exchange-item-effect = The swap changes your damage by { $gain }.
maplestory-exchange-close-call = For now: { $decision } { $effect } But { $condition }: { $other }
maplestory-exchange-lost-line = You would lose { INLINE($line) }, which is not counted.
maplestory-exchange-gained-line = You would gain { INLINE($line) }, which is not counted.
maplestory-exchange-unpicked-lines = A new line that is not picked counts as nothing useful.
maplestory-exchange-empty-lines = A line of yours that is left empty counts as nothing useful.
maplestory-exchange-ring-skill = A ring's skill is not counted, and is often worth far more than stats.
maplestory-exchange-maybe-in-set = If you wear more of the { $set } set, name it too, or its effects are missed: { $slots }.

## Swapping an item

maplestory-field-swap_slot = Slot to swap
maplestory-field-swap_item = The other item
maplestory-swap-no-other-item = Describe the other item.
maplestory-swap-no-base =
    { $is_worn ->
        [true] Pick a listed name for the item that you wear, or type its base stats: 0 if the slot is empty.
       *[false] Pick a listed name for the other item, or type its base stats: 0 if the slot is empty.
    }
maplestory-swap-unknown-attack =
    { $is_worn ->
        [true] Type the base attack of the item that you wear: it is not known for a custom class.
       *[false] Type the base attack of the other item: it is not known for a custom class.
    }
maplestory-swap-unknown-stars =
    { $is_worn ->
        [true] What the stars of the item that you wear give is not known. Enter its level, or type their stats from its tooltip.
       *[false] What the stars of the other item give is not known. Enter its level, or type their stats from its tooltip.
    }
maplestory-swap-unknown-line =
    { $is_worn ->
        [true] A line of the item that you wear was not understood. Say what it is.
       *[false] A line of the other item was not understood. Say what it is.
    }
maplestory-swap-no-fixed-lines =
    { $is_worn ->
        [true] Enter the potential that the item that you wear comes with.
       *[false] Enter the potential that the other item comes with.
    }
maplestory-swap-second-sword = Your two swords change together. Weigh the swap on your weapon.
maplestory-swap-no-bottom = Describe your bottom too: an overall takes its place.
maplestory-swap-under-overall = Your overall covers this slot. Swap it for a top first.
maplestory-swap-worn-omission = Not entered for the item that you wear, and so counted as none: { $parts }. Enter that before you swap: 0 or “{ $nothing }” for none.
maplestory-swap-other-omission = Not entered for the other item, and so counted as none: { $parts }.
maplestory-swap-set-unchanged = { $set } set, from { $before } to { $after }: no effect changes.
maplestory-swap-set-gain = { $set } set, from { $before } to { $after }: you gain { $gains }.
maplestory-swap-set-loss = { $set } set, from { $before } to { $after }: you lose { $gains }.

## The picker: classes, bosses and items

maplestory-picker-other-class = Any other class, by its stats, weapon multiplier and mastery.
maplestory-picker-other-boss = Any other boss, by figures that you type.
maplestory-picker-other-test-boss = Any other boss, by a Battle Analysis, its level and its defence. Force is not counted.
maplestory-picker-sources-agree = two sources agree
maplestory-picker-mastery = { $mastery }% mastery, by one source
maplestory-picker-multiplier = weapon multiplier { $multiplier }
maplestory-picker-level = Level { $level }
maplestory-picker-defence = { $defence }% defence
maplestory-picker-arcane-force = { $force } arcane force
maplestory-picker-sacred-force = { $force } sacred force

## The picker: potential lines

# GMS publishes no tables of its own.
maplestory-line-source = in Nexon Korea's tables
maplestory-line-own-entry = Your own entry. The tables do not have it for this item, tier and line.
maplestory-line-any-useless = Any line that adds no damage. For a line that is not listed, type its stat and amount.
maplestory-line-needs-amount = Add its amount, or pick from the list:
maplestory-line-one-at-a-time = One at a time in each box, or pick from the list:
maplestory-line-impossible = No line gives { $line }.
maplestory-line-not-understood = “{ SHORT($text) }” is no potential line's stat and value.
maplestory-line-box-unknown = { $line }: say what it is
maplestory-line-box-other-class = { $line } (no use to you)
maplestory-line-box-other-tier = { $line } (another tier)
maplestory-line-box-unlisted = { $line } (unlisted)
maplestory-line-effect-other-class = Adds nothing for your class
maplestory-line-effect-utility = Adds nothing to a hit, but advice keeps it
maplestory-line-effect-all-percent = Adds to each stat's % Value
maplestory-line-effect-all-base = Adds to each stat's Base Value
maplestory-line-effect-percent = Adds to its % Value
maplestory-line-effect-base = Adds to its Base Value
maplestory-line-effect-ied = Ignores that share of the defence that is left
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
