### Pictures of any game: why a value is in doubt, and why a picture is refused.

pictures-unread = Couldn't read it. It may be covered or cut off.
pictures-conflict = We read it twice, and got different values.
pictures-nothing-to-add = Nothing new to add yet.

pictures-refused-no-panel = No panel found. Snip the whole tooltip or window, sharp and at full size, with nothing over it.
pictures-refused-not-english = We only read English. Switch the game to English, or type the numbers.
pictures-refused-shrunken = The text is too small to read safely. Use the original screenshot, not a shrunken copy.
pictures-refused-blurred = It's too blurry to read safely. Take a new screenshot, and paste it as it is.
pictures-refused-not-a-picture = That isn't a PNG or JPEG, or it's damaged. Take a new screenshot.
pictures-refused-bytes = That file is over { $megabytes } MB. Snip just the panel.
pictures-refused-pixels = That picture is over { $megapixels } megapixels. Snip just the panel.
pictures-refused-not-loaded = The picture reader couldn't load. Check your connection, and try again.
pictures-refused-crashed = The reader stopped on this picture. Snip just the panel, and try again.
pictures-other-game = We only read pictures of { $games }.
