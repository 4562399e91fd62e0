//! What the page shows around the answers: the form, the picker's lists and the warnings.

mod basis;
pub mod listed_items;
mod picker;
pub mod setup;
pub mod warnings;
