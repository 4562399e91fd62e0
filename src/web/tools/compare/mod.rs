//! The Compare tool, which ranks options against each other.

pub mod deciding_boxes;
pub mod options;
mod presets;
pub mod tool;
mod worth;
