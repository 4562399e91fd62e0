### The dialogs of the roster, and the offer of shorter links.

character-rename-title = Name this character
character-name = Name
character-name-save = Save

characters-title = Characters: { $game }
characters-list = Characters
characters-sharing = A shared inventory has the same pieces for everyone. Each character picks what to wear.
character-shares = Shared inventory
character-is-open = Open now
character-open = Open
character-open-named = Open { $name }
character-compare = Compare
character-compare-named = Compare { $name }
character-duplicate-named = Duplicate { $name }
character-export-named = Download { $name }
character-delete-named = Delete { $name }
draft-discard = Delete these edits

side-by-side = Side by side
side-by-side-maps = Ticked characters also show on your maps.
side-by-side-same = No difference ({ $count })

backup-title = Backup
backup-about = Your characters are saved in this browser only. One file holds them all, for every game. Importing never overwrites anything.
backup-save = Download a backup
backup-import = Import a file

copy-long-link = Copy it anyway
copy-link-without = Copy without { $fields }
copy-link-worn = Copy with worn pieces only
copy-link-winning = Copy with worn and best pieces
