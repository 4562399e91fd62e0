### Boxes, menus and the picker.

menu-pick = Pick one
menu-pick-named = Pick your { INLINE($label) }
change-sign = Flip the sign of { INLINE($label) }
picker-search = Search
picker-pick-or-type = Pick or type
picker-list = Names to pick from
picker-own = Use this as typed
picker-no-match = No match. Try other words, or pick one:
picker-more = Type to search { $count } more.
boxes-also-count = These count too
boxes-where = Where to find them
