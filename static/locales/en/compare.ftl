### The Compare screen and the front page.
