### MapleStory's gear and swaps.
