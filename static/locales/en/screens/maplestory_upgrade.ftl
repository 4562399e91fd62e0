### MapleStory's plan, free gains and best lines.
