//! A part's values at some points, from which a plane's tilt is guessed.

use super::part::Part;
use super::problem::dot;
use crate::formula::Interval;

/// The points along each side of a grid, by its number of dimensions: a few hundred at most in all.
const GRID_SIDES: [usize; 5] = [1, 65, 25, 9, 5];
/// The points of a scatter, which stands in for a grid in more dimensions than that.
const SCATTER: usize = 800;
/// A logarithm below this is that of a factor of zero, which is given as about −708.
const LOGARITHM_OF_NOTHING: f64 = -500.0;

/// Points that fill a box evenly, in any number of dimensions: `index` steps of a different irrational size along each.
pub fn scattered(index: usize, dimension: usize, side: Interval) -> f64 {
    let step = (dimension as f64 * 1.37 + 2.0).sqrt();
    side.low + side.width() * ((index + 1) as f64 * step).fract()
}

/// One coordinate of point `index` of a scatter that has every other point at a corner.
fn in_scatter(index: usize, dimension: usize, side: Interval) -> f64 {
    let inside = scattered(index, dimension, side);
    if index.is_multiple_of(2) {
        inside
    } else if inside < side.middle() {
        side.low
    } else {
        side.high
    }
}

/// One coordinate of point `index` of a grid with `count` points along each side.
fn in_grid(index: usize, dimension: usize, side: Interval, count: usize) -> f64 {
    let place = index / count.pow(dimension as u32) % count;
    side.low + side.width() * place as f64 / (count - 1) as f64
}

#[derive(Default)]
pub struct Samples {
    /// End to end, each being the part's own totals only.
    points: Vec<f64>,
    /// All finite.
    values: Vec<f64>,
}

/// The sample that is highest above a plane.
pub struct Peak<'a> {
    pub excess: f64,
    pub point: &'a [f64],
}

impl Samples {
    /// Adds samples from all over a box.
    pub fn cover(&mut self, part: &mut Part, sides: &[Interval]) {
        let dimensions = part.totals.len();
        let grid_side = GRID_SIDES.get(dimensions);
        let count = grid_side.map_or(SCATTER, |side| side.pow(dimensions as u32));
        let mut point: Vec<f64> = sides.iter().map(|side| side.middle()).collect();
        for index in 0..count {
            for (dimension, &total) in part.totals.iter().enumerate() {
                point[total] = match grid_side {
                    Some(&count) => in_grid(index, dimension, sides[total], count),
                    None => in_scatter(index, dimension, sides[total]),
                };
            }
            let value = part.bounds.program.evaluate(&point);
            if value.is_finite() {
                self.values.push(value);
                self.points
                    .extend(part.totals.iter().map(|&total| point[total]));
            }
        }
    }

    /// `weights` are the plane's, for the part's own totals. `None` if the part was undefined wherever it was sampled.
    pub fn peak(&self, weights: &[f64]) -> Option<Peak<'_>> {
        let mut highest = f64::NEG_INFINITY;
        let mut peak = None;
        for (index, value) in self.values.iter().enumerate() {
            let point = &self.points[index * weights.len()..][..weights.len()];
            let excess = value - dot(point, weights);
            if excess > highest {
                highest = excess;
                peak = Some(point);
            }
        }
        peak.map(|point| Peak {
            excess: highest,
            point,
        })
    }

    /// From the lower quartile up, without the samples where a factor is zero: its logarithm has no end there.
    pub fn spread(&self, is_logarithm: bool) -> f64 {
        let mut values = self.values.clone();
        values.retain(|&value| !is_logarithm || value > LOGARITHM_OF_NOTHING);
        values.sort_by(f64::total_cmp);
        values
            .last()
            .map_or(0.0, |highest| highest - values[values.len() / 4])
    }
}
