### MapleStory's set-up, symbols, buffs and import.
