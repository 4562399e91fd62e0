### MapleStory: name, destinations and tools.

maplestory-name = MapleStory

## Destinations and tools

maplestory-destination-compare = Compare
maplestory-destination-character = Character
maplestory-destination-upgrade = Upgrade
maplestory-destination-bosses = Bosses
maplestory-destination-calculators = Calculators

maplestory-tool-character = Stats
maplestory-tool-compare = Compare
maplestory-tool-map = Damage map
maplestory-tool-import = Import
maplestory-tool-equipment = Gear
maplestory-tool-symbols = Symbols
maplestory-tool-upgrades = Plan
maplestory-tool-odds = Odds
maplestory-tool-cubing = Cubes
maplestory-tool-hexa_skills = HEXA skills
maplestory-tool-new_items = New items
maplestory-tool-history = History
maplestory-tool-income = Income
maplestory-tool-best_lines = WSE goals
maplestory-tool-free_gains = Free gains
maplestory-tool-swap = Swap
maplestory-tool-hyper_stats = Hyper stats
maplestory-tool-legion = Legion
maplestory-tool-hexa = HEXA stat
maplestory-tool-buffs = Buffs
maplestory-tool-bosses = Bosses

## A screen that waits for a class

maplestory-pick-class = Pick your class to start
maplestory-pick-class-why = Your class decides what each line and item gives you.
maplestory-import-instead = Import my character
