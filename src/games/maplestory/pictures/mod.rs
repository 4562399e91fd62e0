//! From the panels that were read in pictures to a MapleStory character.
//!
//! `values.rs` gives each value of a reading an id, `checks/` rejects those that break the game's rules, and `cards/`
//! says what the rest would change.

mod cards;
mod checks;
mod identity;
mod ids;
mod response;
mod rules;
#[cfg(test)]
mod tests;
mod values;

pub use cards::RollAdvice;
pub use ids::PanelKind;
pub use rules::{MapleStoryPictures, line_place, roll_advice};
