//! The objective, or its logarithm, as a sum of parts that share no total, so that each can be bounded alone.

use super::problem::dot;
use crate::formula::{Bounds, Builder, Expr, Interval, Program};
use std::collections::BinaryHeap;

/// The most operations that proving one part's bound may take. Stopping early leaves a looser bound, never a wrong one.
const PROOF_BUDGET: f64 = 150_000.0;

pub struct Part {
    pub totals: Vec<usize>,
    /// A function of all the totals that reads only its own.
    pub bounds: Bounds,
    halvings: usize,
}

pub struct Relaxation {
    pub is_logarithm: bool,
    /// Every total is in exactly one.
    pub parts: Vec<Part>,
}

/// Points that fill a box evenly, in any number of dimensions: `index` steps of a different irrational size along each.
pub fn scattered(index: usize, dimension: usize, side: Interval) -> f64 {
    side.low + side.width() * ((index + 1) as f64 * (dimension as f64 * 1.37 + 2.0).sqrt()).fract()
}

impl Relaxation {
    /// A product that stays positive in the box is split into factors, and anything else into terms.
    /// A bound is not worth more work than trying all the `builds` would be.
    pub fn new(objective: &Program, sides: &[Interval], builds: f64) -> Self {
        let builder = Builder::default();
        let mut program = objective.clone();
        let mut sampled = (0..64).map(|index| {
            program.evaluate(
                &sides
                    .iter()
                    .enumerate()
                    .map(|(at, &side)| scattered(index, at, side))
                    .collect::<Vec<_>>(),
            )
        });
        let factors = objective.logarithm_terms(&builder);
        let varying = factors
            .iter()
            .filter(|&&factor| (0..sides.len()).any(|total| Program::new(&[factor]).reads(total)))
            .count();
        let is_logarithm = varying > 1 && !sampled.any(|value| value < 0.0);
        let terms = if is_logarithm {
            factors
        } else {
            objective.terms(&builder)
        };
        let mut groups: Vec<(Vec<usize>, Expr)> = (0..sides.len())
            .map(|total| (vec![total], builder.constant(0.0)))
            .collect();
        for term in terms {
            let program = Program::new(&[term]);
            let (touched, others): (Vec<_>, Vec<_>) = groups
                .into_iter()
                .partition(|(totals, _)| totals.iter().any(|&total| program.reads(total)));
            groups = others;
            groups.push(
                touched
                    .into_iter()
                    .fold((Vec::new(), term), |(totals, sum), (more, other)| {
                        ([totals, more].concat(), sum + other)
                    }),
            );
        }
        let part = |(totals, sum)| {
            let program = Program::new(&[sum]);
            Part {
                totals,
                halvings: builds.min(PROOF_BUDGET) as usize / program.cost() + 8,
                bounds: Bounds::new(program),
            }
        };
        Self {
            is_logarithm,
            parts: groups.into_iter().map(part).collect(),
        }
    }

    /// The least that the parts add up to wherever the objective is `value` or more.
    pub fn height(&self, value: f64) -> f64 {
        if self.is_logarithm {
            value.max(0.0).ln()
        } else {
            value
        }
    }

    /// The most that the objective can be where the parts add up to `height`.
    pub fn value(&self, height: f64) -> f64 {
        if self.is_logarithm {
            height.exp()
        } else {
            height
        }
    }
}

/// A box still to be looked into, ordered by its ceiling.
struct Pending {
    ceiling: f64,
    sides: Vec<Interval>,
    cut: usize,
}

impl PartialEq for Pending {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Pending {}

impl PartialOrd for Pending {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Pending {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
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
    /// Bounds `part − weights · totals` in the box, by halving the most promising piece until `tolerance` is met.
    pub fn excess(&mut self, sides: &[Interval], weights: &[f64], tolerance: f64) -> Excess {
        let own: Vec<f64> = (0..weights.len())
            .map(|total| {
                if self.totals.contains(&total) {
                    weights[total]
                } else {
                    0.0
                }
            })
            .collect();
        let mut excess = Excess {
            ceiling: f64::INFINITY,
            found: f64::NEG_INFINITY,
            point: sides.iter().map(|side| side.middle()).collect(),
        };
        let mut pending =
            BinaryHeap::from([self.examine(sides.to_vec(), sides, &own, &mut excess)]);
        let mut halvings = self.halvings;
        while let Some(next) = pending.pop() {
            excess.ceiling = next.ceiling;
            if halvings == 0 || next.ceiling <= excess.found + tolerance || self.totals.is_empty() {
                break;
            }
            halvings -= 1;
            pending.extend(
                Interval::halves(&next.sides, next.cut)
                    .map(|half| self.examine(half, sides, &own, &mut excess)),
            );
        }
        excess
    }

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
        let (mut rise, mut cut) = (0.0, (0, -1.0));
        for &total in &self.totals {
            let (side, slope) = (
                &mut sides[total],
                slopes.map_or(Interval::ALL, |slopes| slopes[total])
                    - Interval::point(weights[total]),
            );
            // Where the slope has one sign, the highest point is on one face.
            if slope.low >= 0.0 || slope.high <= 0.0 {
                *side = Interval::point(if slope.low >= 0.0 {
                    side.high
                } else {
                    side.low
                });
            }
            let from_middle = (slope * (*side - Interval::point(side.middle()))).high;
            let urgency = if from_middle.is_finite() {
                from_middle
            } else {
                1e300 * (side.width() / whole[total].width())
            };
            rise += from_middle;
            cut = if urgency > cut.1 {
                (total, urgency)
            } else {
                cut
            };
        }
        let middle: Vec<f64> = sides.iter().map(|side| side.middle()).collect();
        let here = self.bounds.program.evaluate(&middle) - dot(&middle, weights);
        if here > excess.found {
            (excess.found, excess.point) = (here, middle);
        }
        // `min` passes over a bound that is undefined.
        let ceiling = by_range.min(here + rise);
        Pending {
            ceiling: if ceiling.is_nan() {
                f64::INFINITY
            } else {
                ceiling
            },
            sides,
            cut: cut.0,
        }
    }
}
