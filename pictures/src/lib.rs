//! Finds a game's panel in a screenshot, and reads its text and numbers.
//!
//! This crate is a separate download, which the page runs in a worker. It checks a panel against itself, as when a row's
//! parts must add up to its total. The calculator then checks the [`reading`] against the game's rules.

#[cfg(test)]
mod drawing;
pub mod games;
pub mod layouts;
pub mod limits;
pub mod ocr;
pub mod picture;
pub mod reading;
pub mod text;

pub use games::{Game, read};
