//! Charts on the page: painting them, pointing at them, and saving them.

mod bars;
mod csv;
mod curve;
mod export;
mod in_view;
mod legend;
mod map;
mod marker;
mod painter;
mod readout;
mod spec;
mod use_canvas;

pub use bars::BarChart;
pub use curve::CurveChart;
pub use export::begin_picture_copy;
pub use in_view::use_last_seen;
pub use map::MapChart;
pub use painter::render_target;
pub use spec::{BarSpec, MapSpec};
