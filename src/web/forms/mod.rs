//! Boxes and menus, and a game's fields made of them.

mod cells;
mod choice;
mod field;
mod focus;
mod list;
mod menu;
mod picker;
mod scratch;
mod section;
mod text_box;

pub use cells::Cells;
pub use field::{asked_field, control, control_for, labelled_field};
pub use focus::use_focus;
pub use list::List;
pub use menu::{Menu, MenuOption};
pub use picker::{Picker, PickerMode};
pub use scratch::{ScratchBox, forget_kept_state, use_kept_state};
pub use section::{Form, SectionFields};
pub use text_box::{BoxKind, Suggestions, TextBox, Typed};
