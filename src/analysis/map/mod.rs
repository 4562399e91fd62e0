//! Maps of a formula over two of its inputs. `docs/architecture.md` explains the method.
//!
//! Positions are [`Point`]s, with both axes running from 0 to 1.

mod blocks;
mod borders;
mod contours;
mod curve;
mod duel;
mod fitting;
mod flips;
mod geometry;
mod jumps;
mod labelling;
mod mesh;
mod outcomes;
mod pixels;
mod referee;
mod results;
mod samples;
mod scanner;
mod search;
mod sketch;
mod stitch;
mod subdivision;
mod surface;
#[cfg(test)]
mod tests;
mod tracing;
mod verdict;

pub use contours::{Contour, contours};
pub use fitting::{around, fitted, round_step};
pub use flips::Flip;
pub use geometry::{Point, Polyline, distance, points_along};
pub use pixels::Pixels;
pub use results::TIED;
pub use samples::Samples;
pub use surface::{Scale, Subject, Surface};
pub use tracing::Tracing;
