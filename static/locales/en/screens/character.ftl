### The Character screen and the overview card.
