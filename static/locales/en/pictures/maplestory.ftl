### Pictures of MapleStory: the cards of a review, and why a value breaks a rule.

maplestory-pictures-item = Item
maplestory-pictures-stat-window = Stat window
maplestory-pictures-popout = { $stat } pop-out
maplestory-pictures-cube = Cube result
maplestory-pictures-flame = Flame result
maplestory-pictures-current = Current Value
maplestory-pictures-before = Before: { INLINE($label) }
maplestory-pictures-after = New: { INLINE($label) }
maplestory-pictures-has-all-lines = No line is missing

maplestory-pictures-slot = Slot
maplestory-pictures-slot-with-item = { $slot }: { $name }
maplestory-pictures-compare-with = Not worn: compare with { $item }
maplestory-pictures-skip = Leave it out
maplestory-pictures-slot-taken = Its slot is taken. Pick one, or we leave it out.
maplestory-pictures-slot-unread = Pick its slot, or we leave it out.
maplestory-pictures-updates = Updates the one you have.
maplestory-pictures-replaces = Replaces { $item }. Your stats must already include it.
maplestory-pictures-flame-left-out = Its flame stays empty until you fill in the marked stats.
maplestory-pictures-scrolls-left-out = Couldn't read its scroll stats. Add them in Gear.

maplestory-pictures-pick-class = Pick your class.
maplestory-pictures-class-among = Pick your class. These stats fit { $classes }.
maplestory-pictures-class-worked-out = Only { $class } fits these stats, so we picked it.
maplestory-pictures-class-differs = These stats don't fit { $class }. Check your class.
maplestory-pictures-kept = Your old { $stats } stays unless you fill it in.
maplestory-pictures-kept-parts = Your old % and flat values stay for { $stats }. Hover over each in the game to update them.
maplestory-pictures-buffed = These stats are buffed. In Buffs, mark the ones that were on, or they count twice.
maplestory-pictures-popout-unused = Your damage doesn't use this stat, so we leave it out.

maplestory-pictures-pick-item = Pick the item you rolled.
maplestory-pictures-other-item = Your { INLINE($slot) } can't roll these lines. Check the item.
maplestory-pictures-before-differs = Before doesn't match your saved { INLINE($slot) }, so we can't update it. Check the item, or add its tooltip first.
maplestory-pictures-other-name = This is for { $name }. We compare it with your { $item }: check that's the one.
maplestory-pictures-confirm-lines = Add any line we missed, then tick the box below.
maplestory-pictures-may-have-more = A line may be missing.
maplestory-pictures-roll-needs-class = Add your class and stats to get keep or take.
maplestory-pictures-fill-gap = Check “{ $label }” to get keep or take.
maplestory-pictures-needs-worn = Add your { INLINE($slot) } as it was before this roll, to get keep or take.

maplestory-pictures-wrong-slot = { $name } goes in another slot than we read.
maplestory-pictures-wrong-level = { $name } is level { $level }.
maplestory-pictures-too-many-stars = A level { $level } item has { $most } stars at most.
maplestory-pictures-other-stars = Its stats fit a star count of { $count }.
maplestory-pictures-stars-of-other-level = Its stats don't fit this level and these stars.
maplestory-pictures-impossible-line = We read { INLINE($line) }, which can't roll here.
maplestory-pictures-impossible-flame = No flame gives these stats together.
maplestory-pictures-wrong-tier-sum = The lines' tiers don't add up to { $sum }.
maplestory-pictures-wrong-range = These stats don't give the damage range, for any class.
maplestory-pictures-wrong-total = The parts give { $total }, but the total is { $shown }.
