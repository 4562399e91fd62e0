### Importing files and pictures, for any game.

import-reader-not-loaded = The reader for this kind of file could not be loaded. Check your connection.
read-my-screen = Read my screen
no-picture-reader = We can't read pictures of this game. Type your numbers instead.
