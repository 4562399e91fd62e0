//! The views that are a game's own.

mod custom;
mod deepest_world;
mod maplestory;
mod neopets;
mod new_world;
mod views;

pub use views::{above_tools, below_form, edit_formula, in_first_card, own_chart, tool};
