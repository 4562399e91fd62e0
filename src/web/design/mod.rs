//! The design system: the components that every screen is built from. `tokens.css` has the colours, type and spacing.

mod button;
mod card;
mod dialog;
mod figure;
mod fold;
mod icon;
mod popover_menu;
mod table;
mod text;

pub use button::{Button, Checkbox, Chip, FileButton, RemoveButton};
pub use card::{Card, Invitation};
pub use dialog::Dialog;
pub use figure::{Figure, gain};
pub use fold::{Fold, HowCalculated};
pub use icon::{Icon, destination_icon, icon, icons};
pub use popover_menu::PopoverMenu;
pub use table::{Table, cells, headings};
pub use text::{Labelled, Problem, SAMPLE_TITLE, badge, note, warning};
