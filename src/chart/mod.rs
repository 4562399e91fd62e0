//! Charts, drawn with plotters into a [`Picture`] that any backend can show.

mod bars;
mod base_layer;
mod colour_scale;
mod curve;
mod frame;
mod labels;
mod legend;
mod map;
mod marker;
mod notes;
mod overlay;
mod palette;
mod picture;
mod regions;
mod render_target;
mod shading;
mod simplify;
mod standalone_svg;
pub mod svg;
#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;

pub use bars::stacked_bars;
pub use base_layer::BaseLayer;
pub use curve::{Curve, Mark};
pub use frame::Area;
pub use legend::{LegendEntry, SWATCH_SIZE, Swatch};
pub use map::{Drawing, Map};
pub use marker::Marker;
pub use palette::{Colour, Theme};
pub use picture::{Anchor, Picture, Shape, Stroke};
pub use regions::{Regions, is_by_winner};
pub use render_target::{Font, RenderTarget};
pub use standalone_svg::StandaloneSvg;
