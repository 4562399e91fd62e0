### MapleStory: the fields of the Bosses and Income screens. Their other texts are in screens/maplestory_bosses.ftl.

maplestory-field-combat_power = Combat Power
maplestory-field-combat_power_hit = Hit at that Combat Power
maplestory-field-clear_test = Test
maplestory-field-tested_hit = Hit at the test
maplestory-field-time_limits = Time limit
maplestory-field-short_timer = 20-minute boss timers
maplestory-field-party_pct = Teammates' damage vs mine
maplestory-field-boss_runs = Party size
maplestory-field-crystal_prices = Crystal price
maplestory-field-income = Income
maplestory-field-other_income = Other meso a week

maplestory-test-column-method = Type
maplestory-test-column-boss = Boss
maplestory-test-column-damage = Total damage
maplestory-test-column-minutes = Time
maplestory-test-column-own_share = My share
maplestory-test-column-dummy_level = Dummy's level
maplestory-test-column-dummy_pdr = Dummy's defense
maplestory-test-column-dummy_kind = Counts as a boss
maplestory-test-column-dummy_element = Resists elements
maplestory-choice-method-analysis = BA on a boss
maplestory-choice-method-clear = A boss I clear
maplestory-choice-method-dummy = BA on a dummy
maplestory-test-boss-not-chosen = No boss
maplestory-test-yes = Yes
maplestory-test-no = No
