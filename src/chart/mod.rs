//! Charts, drawn with plotters into a [`Picture`] that any backend can show.

mod bars;
mod curve;
mod frame;
mod ground;
mod labels;
mod legend;
mod map;
mod medium;
mod notes;
mod overlay;
mod palette;
mod picture;
mod poster;
mod regions;
mod scale;
mod shading;
mod simplify;
pub mod svg;
#[cfg(test)]
mod tests;

pub use bars::stacked_bars;
pub use curve::{Curve, Mark};
pub use frame::Area;
pub use ground::Ground;
pub use legend::{Key, SWATCH_SIZE, Swatch};
pub use map::{Drawing, Map};
pub use medium::{Font, Medium};
pub use overlay::Marker;
pub use palette::{Colour, Theme};
pub use picture::{Anchor, Picture, Shape, Stroke};
pub use poster::Poster;
pub use regions::{Regions, is_by_winner};
