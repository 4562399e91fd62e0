//! The player's characters: the header's menu of them, and the dialogs that it opens.

mod compared;
pub mod manage;
mod menu;
pub mod rename;
mod row;
mod side_by_side;

pub use compared::use_compared;
pub use menu::{CharacterMenu, RosterDialog};
