### What the page says about characters, saving, sharing and undo.

## The character menu

character-example = Example
character-numbered =
    { $number ->
        [1] My character
       *[other] Character { $number }
    }
character-new = New character
character-duplicate = Duplicate
character-rename = Rename
character-delete = Delete
characters-manage = Compare, back up, import
draft-named = Edited link ({ $differences })

## Names that the page gives to characters and calculators. They are saved as text, which the player can change.

character-name-copy = { $name } (copy)
character-name-numbered = { $name } { $number }
character-name-backup = From a backup
character-name-link = From a link
character-name-older-version = From an older version
calculator-new-title = My calculator { $number }
calculator-numbered-title = { $title } { $number }
calculator-repeated-title = { $title } ({ $number })

## The banner above a link's copy

link-shared = You're viewing a shared link.
link-bookmark = This bookmark has your older numbers.
link-left-out =
    { $count ->
        [one] { $count } piece didn't fit in it.
       *[other] { $count } pieces didn't fit in it.
    }
link-try = Try with my numbers
link-save = Save as a character
link-back = Back to mine
link-keep-calculator = Keep this calculator
link-use-version = Update my calculator
link-other-version = This is another version of your calculator. { $carried_over }
link-keep-version = Keep this version
link-keep-both = Keep both

## Notices

dismiss = Dismiss
notice-edit-refused = Couldn't do that. { $fault }
notice-link-refused = Couldn't open that link. { $fault }
notice-import-refused = Couldn't import that. { $fault }
notice-replaced = Replaced. We kept what you had.
notice-conflict = You changed this in two tabs. We kept this tab's. Undo to get the other's.
notice-changed-elsewhere = Another tab changed that since, so it stays.
notice-added = Saved as “{ SHORT($name) }”. You're editing it now.
notice-link-saved = Saved. It's yours to edit now.
notice-question-borrowed = This is the link's question, with your numbers.
back-to-my-question = Back to my question
notice-deleted = Deleted “{ SHORT($name) }”.
notice-draft-discarded = Deleted your edits to that link.
notice-worn-removed = Removed. You were wearing it, so your stats went down.
notice-part-missing = Couldn't load this part. Check your connection. Your work is safe.
notice-pictures-entered = Added from your pictures.
notice-recorded = Done. Your stats are updated.
notice-library-undone = Undid your last change to your characters.
notice-library-redone = Redid the change to your characters.
notice-new-release = A new version is ready. Your work carries over.
reload = Reload

## Storage

storage-refused = Not saved: your browser's storage is full or blocked. Download your character before you close this tab.
download-work = Download as a file
unreadable-entry = One save couldn't be read. It's damaged or from a newer version, so we left it alone.
unreadable-download = Download it
unreadable-delete = Delete it

## Copying

notice-copied-link = Link copied.
notice-copied-verdict = Answer and link copied.
notice-copied-embed = Copied. Paste it into your page's HTML.
notice-copied-script = Copied. Run it in the game's console, then paste here.
notice-copied-picture = Picture copied.
notice-picture-not-copied = Your browser won't copy pictures. Save it as a PNG instead.
notice-copy-by-hand = Your browser blocked the copy. Copy it from here:
notice-long-link = This link is too long for most chats ({ $length } characters).
notice-no-link = This is too big for a link. { $fault }

## Importing characters and backups

notice-imported-nothing = You already have everything in this file.
notice-imported =
    { $added ->
        [one] Added { $added } character to { $games }.
       *[other] Added { $added } characters to { $games }.
    }
notice-imported-skipped = Skipped { $known } you already had.
notice-imported-no-room = Keep the file: your browser has no room for { $unsaved } of them.

## Another version of a calculator

notice-updated = Calculator updated. { $carried_over }
notice-other-version = This character uses another version of your calculator.
use-present-text = Switch it to my version
carried-over-all = All your numbers and gear carried over.
carried-over-numbers = Your numbers carried over.
carried-over-some = Some of your numbers don't fit it. They're listed below.
carried-over-no-slot =
    { $count ->
        [one] Pick a new slot for { $count } piece.
       *[other] Pick new slots for { $count } pieces.
    }
carried-over-bonus-changed = A set bonus you wear changed, so check your stats in game.

## Starting over

reset-clear = Clear my stats
reset-example = Load the example
restore-newest = Get back what I had
restore-list = Earlier versions ({ $count })
restore = Restore
