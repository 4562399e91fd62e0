//! The cards that the player reviews, and what accepting them changes.

mod cells;
mod character;
mod item;
mod placing;
mod review;
mod roll;
mod stats;

pub use review::{line_place, review};
pub use roll::{RollAdvice, roll_advice};
