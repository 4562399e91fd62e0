//! The cards that the player reviews, and what accepting them changes.

mod cells;
mod character;
mod item;
mod keep_or_take;
mod line_place;
mod placing;
mod review;
mod roll;
mod stats;

pub use keep_or_take::{RollAdvice, roll_advice};
pub use line_place::line_place;
pub use review::review;
