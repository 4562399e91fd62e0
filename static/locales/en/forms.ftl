### Boxes, menus and the picker.
