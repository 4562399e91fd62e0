### Help and About.

help-compare = Which upgrade is better?
help-compare-text = Open Compare, set options A and B, and type the few numbers it asks for. You get the winner and what each one gains.
help-map = Reading the map
help-map-text = The dot is you, or a band while a number is missing. A wins in the blue and B in the amber. On the thick line they break even. Drag the dot to see what happens as you grow.
help-numbers = Purple numbers and empty boxes
help-numbers-text = Purple numbers are samples. Type yours over them. An empty box with a ? is unknown, not zero: you're only asked for it if it could change your answer.
help-character = Get more from your character
help-character-text = Fill in Character once, and every other screen uses it. My stats opens your numbers from anywhere. Keep your alts in the character menu at the top.
help-share = Sharing
help-share-text = Share copies a link to what you see, with your numbers. Whoever opens it gets a copy, and their own work stays as it is.
help-saving = Keeping your work
help-saving-text = Everything saves as you type, in this browser only. A browser can erase it, and Safari does after seven days without a visit. Back it up from the character menu. After one visit, the page works offline.
help-keys = Keyboard
help-keys-text = Ctrl+Z undoes and Ctrl+Y redoes (⌘ on a Mac). In MapleStory and Blade & Soul, Ctrl+V reads a snip of the game. Enter goes to the next box. Arrow keys move the dot on the map. Escape closes a list, a menu or My stats.

about-product-text = A free damage calculator. It tells you which upgrade is better for you, and where that answer changes.
about-privacy = Your numbers stay with you
about-privacy-text = No account, no ads, no tracking. It all runs in your browser, even the reading of pictures and shared windows, which are never uploaded or saved. Only the page where you enter your own Nexon API key talks to another site.
about-data = Where the numbers come from
about-data-text = The games' publishers, and players who measured them. Some are estimates: “How this is calculated” under an answer says which. The patch is at the foot of the page.
about-credits = Credits
about-credits-text = Open source under the MIT license, with icons from Lucide and text recognition by Tesseract. A fan project, not tied to any game's publisher. Each game's name belongs to its owner.
