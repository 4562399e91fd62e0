//! A typed calculator's own views: what it says about itself, its editor, and the player's other calculators.

mod editor;
mod formula_tool;
mod intro;
mod library;
mod reference;
mod views;

pub use views::{CustomViews, edit_formula, templates};
