# The items that could replace the worn ones.

maplestory-field-new_items = New items
maplestory-new-item-owned = Owned: { $name }
maplestory-new-item-price = Price: { $name }
maplestory-new-item-spares = Spares: { $name }

maplestory-new-items-set = { $count } { $set } pieces
maplestory-new-items-left-out = { $name }: { $reason }
maplestory-new-item-not-wearable = You can't wear it at your level, or in your world.
maplestory-new-item-half-of-overall = It takes a top and a bottom to replace your overall. See the pair in New items.
maplestory-new-item-worn-lacks = Check your { INLINE($slot) } in Gear. { $detail }
maplestory-new-item-no-slot = What you wear there is locked, missing from Gear, or can't be compared.
maplestory-new-item-needs-cube-price = Add the price of cubes under Prices and events.
maplestory-new-items-no-name = Pick its name, or add its base stats.
maplestory-new-items-no-level = Add the item level.
maplestory-new-items-no-stars = Add the stars, even if 0.

maplestory-uncosted-item = the purchase price
maplestory-uncosted-stars = Astra's stars
maplestory-uncosted-cubes = cubes (add their price in Plan)
maplestory-uncosted-lines = cubes (add your lines in Gear)
maplestory-uncosted-flame = flames (add your flame in Gear)
maplestory-uncosted-scrolls = scrolls

maplestory-star-map-name = Break-even stars
maplestory-star-map-lead = Damage gained by switching, %
maplestory-star-map-worn = Stars on what you wear
maplestory-star-map-new = Stars on the new gear
