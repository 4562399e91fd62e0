//! Maps of a formula over two of its inputs. `docs/architecture.md` explains the method.
//!
//! Positions are [`Point`]s, with both axes running from 0 to 1.

mod contours;
mod flips;
mod geometry;
mod pixels;
mod samples;
mod stitch;
mod surface;
#[cfg(test)]
mod tests;
mod zero_line;

pub use contours::{Contour, contours};
pub use flips::{Flip, fitted, round_step};
pub use geometry::{Point, Polyline, distance};
pub use pixels::Pixels;
pub use samples::Samples;
pub use surface::{Scale, Subject, Surface};
pub use zero_line::zero_lines;
