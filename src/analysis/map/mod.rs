//! Maps of a formula over two of its inputs. `docs/architecture.md` explains the method.
//!
//! Positions are [`Point`]s, with both axes running from 0 to 1.

mod contours;
mod flips;
mod pixels;
mod samples;
mod stitch;
mod surface;
#[cfg(test)]
mod tests;
mod zero_line;

pub use contours::{Contour, contours};
pub use flips::{Flip, fitted, round_step};
pub use pixels::Pixels;
pub use samples::Samples;
pub use surface::{Scale, Subject, Surface};
pub use zero_line::zero_lines;

pub type Point = [f64; 2];

/// A line whose last point is its first is a loop. Others end at the frame, or where there is no winner.
pub type Polyline = Vec<Point>;

fn between(from: Point, to: Point, share: f64) -> Point {
    [
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
    ]
}

pub fn distance(from: Point, to: Point) -> f64 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}
