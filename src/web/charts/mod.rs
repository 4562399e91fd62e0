//! Charts on the page: painting them, pointing at them, and saving them.

mod bars;
mod canvas;
mod curve;
mod data;
mod export;
mod in_view;
mod legend;
mod map;
mod marker;
mod readout;
mod sized;
mod spec;

pub use bars::BarChart;
pub use curve::CurveChart;
pub use map::MapChart;
pub use spec::{BarSpec, MapSpec};
