//! Chooses a plane's weights, by the ellipsoid method with deep cuts.
//!
//! With weights `w`, the plane that rests on the samples bounds every build by
//!
//! ```text
//! f(w) = max over builds of w · totals  +  Σ over parts of max over samples of (value − w · point)
//! ```
//!
//! That is a sum of maxima of linear functions, so it is convex, but it has corners, where following the slope
//! stalls. A subgradient `g` comes with its value: the totals of the best build, less the points of the best samples.
//!
//! The method keeps an ellipsoid `(x − c)ᵀ P⁻¹ (x − c) ≤ 1` in `n` dimensions that holds the best weights. By convexity
//! `f(x) ≥ f(c) + g · (x − c)`, so nothing beats the lowest bound so far, `f*`, outside the half-space
//! `g · (x − c) ≤ f* − f(c)`. Each step moves to the smallest ellipsoid around what that cut leaves:
//!
//! ```text
//! room    r = √(gᵀ P g)                  the most that f can fall below f(c) in the ellipsoid
//! depth   α = (f(c) − f*) / r            0 for a cut through the centre, 1 for one that leaves nothing
//! step    τ = (1 + n α) / (n + 1)
//! squeeze σ = 2 τ / (1 + α)
//! growth  δ = n² (1 − α²) / (n² − 1)
//!
//! c ← c − τ P g / r
//! P ← δ (P − σ (P g)(P g)ᵀ / r²)
//! ```
//!
//! Nothing left in the ellipsoid is below `f* − r (1 − α)`, so the method stops when `r (1 − α)` is small.
//!
//! It works in scaled units, so that its constants suit any game: `f` is measured in spreads of the relaxation, and a
//! weight of 1 raises the plane by one spread across the whole reach of its total.

use super::problem::dot;
use super::relaxation::Relaxation;
use super::ruler::Ruler;
use super::samples::Samples;
use super::space::Space;

/// How near to the best tilt and the lowest height is near enough, as a share of the relaxation's spread.
pub const TOLERANCE: f64 = 2e-5;
/// The first ellipsoid is the ball around all scaled weights up to this size: its `P` is `20² n = 400 n` times the
/// identity. A total that is not at a limit needs a weight of about 1, and the rest is room to price limits in.
const STEEPEST: f64 = 20.0;
/// A step shrinks the ellipsoid's mean radius by a factor of at least `exp(1 / (2 n (n + 1)))`. So this many times
/// `n (n + 1)` steps shrink it by `e¹⁰`, or 22,000, even if no cut is deep.
const STEP_FACTOR: usize = 20;
/// Each step runs the dynamic programme, so their number stops growing from 11 totals on. That only loosens the bound.
const MOST_STEPS: usize = 2500;

/// The weights with the lowest bound that was found. `scales` are the widths of the totals' whole reach.
pub fn tilt(
    space: &Space,
    relaxation: &Relaxation,
    samples: &[Samples],
    scales: &[f64],
    spread: f64,
) -> Vec<f64> {
    let count = scales.len();
    let steps = (STEP_FACTOR * (count * (count + 1) + 1)).min(MOST_STEPS);
    let mut ellipsoid = Ellipsoid::ball(count);
    let mut lowest = f64::INFINITY;
    let mut best_weights = vec![0.0; count];
    for _ in 0..steps {
        let weights: Vec<f64> = ellipsoid
            .centre
            .iter()
            .zip(scales)
            .map(|(scaled, scale)| scaled * spread / scale)
            .collect();
        let Some(Bound { value, mut slope }) = bound(space, relaxation, samples, &weights) else {
            break;
        };
        if value < lowest {
            lowest = value;
            best_weights = weights;
        }
        for (slope, scale) in slope.iter_mut().zip(scales) {
            *slope /= scale;
        }
        if !ellipsoid.cut(&slope, (value - lowest) / spread) {
            break;
        }
    }
    best_weights
}

/// `f` and `g` at some weights, unscaled.
struct Bound {
    value: f64,
    slope: Vec<f64>,
}

/// `None` if a part has no samples.
fn bound(
    space: &Space,
    relaxation: &Relaxation,
    samples: &[Samples],
    weights: &[f64],
) -> Option<Bound> {
    let ruler = Ruler::new(space, weights);
    let mut value = ruler.most();
    let mut slope = ruler.summit(space, weights);
    for (part, samples) in relaxation.parts.iter().zip(samples) {
        let peak = samples.peak(&part.own(weights))?;
        value += peak.excess;
        for (&total, at_peak) in part.totals.iter().zip(peak.point) {
            slope[total] -= at_peak;
        }
    }
    Some(Bound { value, slope })
}

struct Ellipsoid {
    /// `c`.
    centre: Vec<f64>,
    /// `P`, by rows.
    shape: Vec<Vec<f64>>,
    /// `n`. The equations need at least 2. A spare dimension has no slope, and does no harm.
    dimensions: f64,
}

impl Ellipsoid {
    fn ball(count: usize) -> Self {
        let dimensions = count.max(2) as f64;
        let mut shape = vec![vec![0.0; count]; count];
        for (diagonal, row) in shape.iter_mut().enumerate() {
            row[diagonal] = STEEPEST * STEEPEST * dimensions;
        }
        Self {
            centre: vec![0.0; count],
            shape,
            dimensions,
        }
    }

    /// Takes one step, for a `slope` of `g` and a `gap` of `f(c) − f*`. Returns false if none is worth taking.
    fn cut(&mut self, slope: &[f64], gap: f64) -> bool {
        let n = self.dimensions;
        // `P g`.
        let stretched: Vec<f64> = self.shape.iter().map(|row| dot(row, slope)).collect();
        let room = dot(&stretched, slope).sqrt();
        let depth = gap / room;
        let can_improve = room.is_finite() && room * (1.0 - depth) > TOLERANCE;
        if !can_improve {
            return false;
        }
        let step = (1.0 + n * depth) / (n + 1.0);
        let squeeze = 2.0 * step / (1.0 + depth);
        let growth = n * n * (1.0 - depth * depth) / (n * n - 1.0);
        for (row, entries) in self.shape.iter_mut().enumerate() {
            self.centre[row] -= step * stretched[row] / room;
            let factor = squeeze / (room * room) * stretched[row];
            for (entry, other) in entries.iter_mut().zip(&stretched) {
                *entry = growth * (*entry - factor * other);
            }
        }
        true
    }
}
