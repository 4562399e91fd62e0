### The dialog for pictures of the game, and the prompts that lead to it.

## Ways in

picture-review-share-title = Share your game window
picture-review-share = Share game window
picture-review-files-title = Paste, drop or pick pictures
picture-review-pick = Pick pictures
picture-review-how-to-snip = Snip with Win+Shift+S, then press Ctrl+V on this page.
picture-review-how-to-snip-mac = On a Mac, it's ⌘+Ctrl+Shift+4, then ⌘+V.
picture-review-paste-more = Or paste or drop more pictures.
picture-review-privacy = It's all read on your device. Nothing is uploaded or saved, and nothing is sent to the game. English only.
picture-review-reading = { $count ->
        [one] Reading 1 picture…
       *[other] Reading { $count } pictures…
    }

## Sharing a window

picture-review-sharing = Watching. Go to the game.
picture-review-beep = Beep when read
picture-review-stop = Stop sharing
picture-review-share-ended = Sharing has stopped.
picture-review-share-refused = No window was shared. Try again and pick the game. If you're not asked, allow screen recording for your browser.
picture-review-share-failed = Your browser couldn't share that window. Run the game in a window, not full screen, or paste snips instead.
picture-review-share-too-small = The shared window is too small to read. Don't minimize the game, and share its own window.
picture-review-share-unsupported = This browser can't share a window. Chrome, Edge and Firefox on a computer can.
picture-review-done = Done
picture-review-missing = Still missing
picture-review-tab = ✓ { $count } · Next: { $next }
picture-review-tab-complete = ✓ { $count } · Nothing missing
picture-review-tab-problem = ⚠ Can't read the game

## The review

picture-review-count = { $count } read, newest first
picture-review-picture-of = Your picture of { $title }
picture-review-refused-picture = The picture that wasn't read
picture-review-use-suggestion = Use { $value }
picture-review-check = { $count ->
        [one] Check 1 value
       *[other] Check { $count } values
    }
picture-review-discard = Discard all
picture-review-waiting = { $count ->
        [one] 1 picture is waiting for you to use it.
       *[other] { $count } pictures are waiting for you to use them.
    }
picture-review-still-sharing = Still watching your game window: { $count } read.
picture-review-reopen = Review

## MapleStory

maplestory-picture-review-snip = Your stat window, a stat's pop-out, item tooltips, or a cube or flame result. Whole screenshots work too.
maplestory-picture-review-hover = Open your stat window with no timed buffs on, and hover your main stat and attack. Then hover each item you wear. Cubes and flames get keep or take as you roll.
maplestory-picture-review-popouts = Add the pop-outs too: in the stat window, hover your main stat, then your attack. Without them, your plan asks for a few numbers.
maplestory-picture-review-accept-gear = Use these and see my plan
maplestory-picture-review-accept-stats = Use these stats
maplestory-picture-review-kept = I kept mine
maplestory-picture-review-took = I took it: update my stats
maplestory-picture-prompt-stats = Skip the typing: show us your stat window.
maplestory-picture-prompt-popouts = Or hover your main stat and attack in the game, and show us their pop-outs.
maplestory-picture-prompt-gear = Skip the typing: show us each item's tooltip.
maplestory-picture-prompt-cubes = Show us a cube or flame result, and get keep or take.
maplestory-picture-prompt-import = No file? Show us the game
maplestory-picture-prompt-import-text = Share its window or paste snips, and we read your stats and gear.

## Blade & Soul

blade_and_soul-picture-prompt = Skip the typing: show us each shield's tooltip.
blade_and_soul-picture-review-snip = One soul shield's tooltip in each picture. Whole screenshots work too.
blade_and_soul-picture-review-hover = Hover each soul shield you own, and hold still until it's read.
blade_and_soul-picture-review-accept = Add these and see my best set
