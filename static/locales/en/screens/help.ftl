### Help and About.
