//! Controls, and a game's fields made of them.

mod button;
mod cells;
mod field;
mod layout;
mod list;
mod menu;
mod picker;
mod scratch;
mod section;
mod text_box;

pub use button::{Button, Checkbox, Chip, FileButton, RemoveButton};
pub use cells::Cells;
pub use field::{control, control_for, labelled_field, second_field};
pub use layout::{Fold, Labelled, Problem, Table, cells, headings, note, warning};
pub use list::List;
pub use menu::{Menu, MenuOption};
pub use scratch::ScratchBox;
pub use section::{Form, SectionFields};
pub use text_box::{BoxKind, Suggestions, TextBox, Typed};
