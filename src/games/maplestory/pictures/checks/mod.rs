//! Checks a panel's values against the game's rules.
//!
//! A check rejects a value only if no item or character could have it. Whatever is not known, such as the player's
//! region or an unread level, may be anything that lets the value pass.

mod flame;
mod flame_lines;
mod panels;
pub mod potential;
mod stars;
pub mod stats;

pub use panels::check;
