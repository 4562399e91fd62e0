//! Parts that the own screens of several games are built from.

mod bars;
mod boxes;
mod layout;

pub use bars::{Bar, Tone, bars, titled_bars};
pub use boxes::{Columns, boxes};
pub use layout::AnswerLayout;
