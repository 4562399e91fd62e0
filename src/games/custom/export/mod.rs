//! Exports a built-in game as the text of a calculator, with the player's values.
//!
//! The text becomes the player's own, so labels are turned into words here.

mod about;
mod choice_tables;
mod document;
mod exporter;
mod inputs;
mod question;
mod source;

pub use document::from_game;
