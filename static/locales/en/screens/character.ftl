### The Character screen and the overview card.

overview-label = Overview
overview-example = Example character
overview-unnamed = My character
overview-copy = Copy picture
overview-save = Save picture
overview-gear = Gear
overview-worn = Worn
overview-all-samples = These are sample numbers, not a real player's.
overview-guessed-items =
    { $count ->
        [one] { $count } item has guessed stats.
       *[other] { $count } items have guessed stats.
    }
overview-credit = Made with Breakeven for { $game }.
