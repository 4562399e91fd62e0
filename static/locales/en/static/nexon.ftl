### The page that fetches a character with the player's own API key.

nexon-page-title = Fetch your character · Breakeven
nexon-title = Fetch your MapleStory character
nexon-intro = Put on your boss presets, then wait 15 minutes for Nexon to catch up. Works for KMS, MSEA and TMS.
nexon-region = Region
nexon-region-kms = KMS
nexon-region-msea = MSEA
nexon-region-tms = TMS
nexon-name = Character name
nexon-key = Your API key
nexon-fetch = Fetch my character
nexon-back = Back to Breakeven
nexon-get-key-title = Get a key
nexon-get-key = Sign in at openapi.nexon.com and register an application for your region's MapleStory, at the development stage. Use only your own key, and don't share it.
nexon-privacy-title = Where it goes
nexon-privacy = Your name and key go to Nexon only, and we keep neither. You see a preview before anything changes. We save only numbers and item names.
nexon-gms = On GMS? It has no API, so import a MapleScouter or MapleDoro file instead.
nexon-credit = Data based on NEXON Open API.

## Progress, and what can go wrong

nexon-progress = Fetching { $step } of { $steps }…
nexon-failed = { $reason } Nothing was changed.
nexon-server-fault = Nexon's server is having trouble. Try again later.
nexon-not-permitted = This key isn't allowed to do that. Check that it's for this region's MapleStory.
nexon-bad-ocid = Nexon lost track of this character. Try again.
nexon-bad-parameter = Nexon called the request invalid. Check the name and region.
nexon-bad-key = That key isn't valid. Copy it again, and check the region.
nexon-bad-path = Check the region, and that the key is for MapleStory.
nexon-over-limit = Your key hit its limit. Wait a moment, or until tomorrow if it made 1,000 requests today.
nexon-not-ready = Nexon's data isn't ready yet. Try again later.
nexon-game-maintenance = The game is down for maintenance. Try again after.
nexon-api-maintenance = Nexon's API is down for maintenance. Try again after.
nexon-key-rejected = Nexon rejected the key. Make a new one and try again.
nexon-unknown-error = Nexon sent an error we don't know ({ $detail }). Try again later.
nexon-unreachable = Can't reach Nexon. Check your connection.
nexon-unreadable = We couldn't read Nexon's reply. Try again.
nexon-not-found = No character named “{ $name }” in this region.
nexon-no-name = Type your character's name.
nexon-not-a-key = That's not an API key. Copy it again.
nexon-no-data = Nexon has no data for this character. Log in with it, wait 15 minutes and try again.
