//! The labels on a map, and the search for their places.

mod label;
mod placement;

pub use label::{Emphasis, Label, LabelBox, wrappings};
pub use placement::LabelPlacer;
