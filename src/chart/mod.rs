//! Charts, drawn with plotters into a [`Picture`] that any backend can show.

mod bars;
mod frame;
mod labels;
mod map;
mod overlay;
mod palette;
mod picture;
mod scale;
mod simplify;
pub mod svg;

pub use bars::stacked_bars;
pub use frame::Area;
pub use map::{Drawing, Map};
pub use overlay::Marker;
pub use palette::{Colour, Theme};
pub use picture::{Anchor, Picture, Shape};
