//! One part of the relaxation, and the proof of how far it can rise above a plane.

use super::problem::dot;
use crate::formula::{Bounds, Interval, Program};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// The most operations that proving one part's bound may take. Stopping early leaves a looser bound, never a wrong one.
const PROOF_BUDGET: f64 = 150_000.0;
/// The halvings that even the longest formula gets.
const FEWEST_HALVINGS: usize = 8;
/// Stands in for an endless slope when choosing a side to cut. It outranks any real one, but can still be scaled.
pub const ENDLESS: f64 = 1e300;

pub struct Part {
    pub totals: Vec<usize>,
    /// A function of all the totals that reads only its own.
    pub bounds: Bounds,
    halvings: usize,
}

/// A box still to be looked into, ordered by its ceiling.
struct Pending {
    ceiling: f64,
    sides: Vec<Interval>,
    /// The total to halve it across.
    cut: usize,
}

impl PartialEq for Pending {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Pending {}

impl PartialOrd for Pending {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Pending {
    fn cmp(&self, other: &Self) -> Ordering {
        self.ceiling.total_cmp(&other.ceiling)
    }
}

/// What is known of the highest that a part rises above a plane.
pub struct Excess {
    /// Proven: it is nowhere higher.
    pub ceiling: f64,
    /// The highest found, and where.
    pub found: f64,
    pub point: Vec<f64>,
}

impl Part {
    /// A proof may take one operation for each of the search's `builds`, within the budget.
    pub fn new(totals: Vec<usize>, program: Program, builds: f64) -> Self {
        Self {
            totals,
            halvings: builds.min(PROOF_BUDGET) as usize / program.cost() + FEWEST_HALVINGS,
            bounds: Bounds::new(program),
        }
    }

    /// Of a value for every total, those of this part's totals.
    pub fn own(&self, values: &[f64]) -> Vec<f64> {
        self.totals.iter().map(|&total| values[total]).collect()
    }

    /// Bounds `part − weights · totals` in the box, by halving the most promising piece until `tolerance` is met.
    pub fn excess(&mut self, sides: &[Interval], weights: &[f64], tolerance: f64) -> Excess {
        let mut own_weights = vec![0.0; weights.len()];
        for &total in &self.totals {
            own_weights[total] = weights[total];
        }
        let mut excess = Excess {
            ceiling: f64::INFINITY,
            found: f64::NEG_INFINITY,
            point: sides.iter().map(|side| side.middle()).collect(),
        };
        let mut pending =
            BinaryHeap::from([self.examine(sides.to_vec(), sides, &own_weights, &mut excess)]);
        let mut halvings = self.halvings;
        while let Some(next) = pending.pop() {
            // The pending boxes hold the highest point between them, and this one has the highest ceiling.
            excess.ceiling = next.ceiling;
            if halvings == 0 || next.ceiling <= excess.found + tolerance || self.totals.is_empty() {
                break;
            }
            halvings -= 1;
            let halves = Interval::halves(&next.sides, next.cut);
            pending.extend(halves.map(|half| self.examine(half, sides, &own_weights, &mut excess)));
        }
        excess
    }

    /// Bounds the excess in one box within the `whole`, and notes its value at the box's middle in `excess`.
    ///
    /// The ceiling is the lower of two: the part's highest value less the plane's lowest, and the value at the middle
    /// plus the most that the slopes can add to it. The second is far tighter in a small box, but needs finite slopes.
    fn examine(
        &mut self,
        mut sides: Vec<Interval>,
        whole: &[Interval],
        weights: &[f64],
        excess: &mut Excess,
    ) -> Pending {
        let (range, slopes) = self.bounds.slopes(&sides);
        let lowest_plane: f64 = sides
            .iter()
            .zip(weights)
            .map(|(&side, &weight)| (side * Interval::point(weight)).low)
            .sum();
        let by_range = range.high - lowest_plane;
        let mut rise = 0.0;
        let mut cut = 0;
        let mut most_urgency = -1.0;
        for &total in &self.totals {
            let of_part = slopes.map_or(Interval::ALL, |slopes| slopes[total]);
            let slope = of_part - Interval::point(weights[total]);
            let side = &mut sides[total];
            // Where the slope has one sign, the highest point is on one face.
            if slope.low >= 0.0 {
                *side = Interval::point(side.high);
            } else if slope.high <= 0.0 {
                *side = Interval::point(side.low);
            }
            let from_middle = (slope * (*side - Interval::point(side.middle()))).high;
            rise += from_middle;
            let urgency = if from_middle.is_finite() {
                from_middle
            } else {
                ENDLESS * (side.width() / whole[total].width())
            };
            if urgency > most_urgency {
                most_urgency = urgency;
                cut = total;
            }
        }
        let middle: Vec<f64> = sides.iter().map(|side| side.middle()).collect();
        let here = self.bounds.program.evaluate(&middle) - dot(&middle, weights);
        if here > excess.found {
            excess.found = here;
            excess.point = middle;
        }
        // `min` passes over a bound that is undefined, and the last one stands in if both are.
        let ceiling = by_range.min(here + rise).min(f64::INFINITY);
        Pending {
            ceiling,
            sides,
            cut,
        }
    }
}
