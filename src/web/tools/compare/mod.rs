//! The Compare tool, which ranks options against each other.

mod answer;
pub mod deciding_boxes;
mod invitations;
mod options;
mod presets;
pub mod tool;
mod worth;
