//! The upgrades that a player has recorded.

mod rows;
mod screen;
mod title;
mod today;

pub use screen::view;
pub use today::today;
