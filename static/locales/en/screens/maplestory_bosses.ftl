### MapleStory's bosses and calculators.
