//! A plane that is proven to lie above the relaxation in a box, tilted to make the best build's bound low.
//!
//! The tilt is only a guess, found on samples by the ellipsoid method, which `tilt.rs` explains. The height is proven on
//! the formula. A limit on a total is a side of the box, so the tilt prices it in with no more said.

use super::part::Part;
use super::problem::add;
use super::relaxation::Relaxation;
use super::samples::Samples;
use super::space::{Level, Space};
use super::tilt::{TOLERANCE, tilt};
use crate::formula::Interval;

/// One round of tilting for each: how far around a part's true peak to sample after it, as a share of the box.
const RESAMPLED: [f64; 3] = [1.0 / 8.0, 1.0 / 32.0, 0.0];
/// Another round is not worth it once the samples come this near to the true peaks, as a share of the spread.
const NEAR_ENOUGH: f64 = 50.0 * TOLERANCE;
/// The plane is raised by this share of the numbers that go into it, to cover their rounding errors.
const OFFSET_MARGIN: f64 = 1e-11;
/// A shortfall is lowered by this share of itself, for the same reason.
const SHORTFALL_MARGIN: f64 = 1e-12;
/// Scores could overflow with a weight of this size.
const OVERFLOWING_WEIGHT: f64 = 1e200;

/// In its box, the relaxation is at most `weights · totals + offset`.
pub struct Plane {
    pub weights: Vec<f64>,
    pub offset: f64,
    /// Each part's share of the offset.
    ceilings: Vec<f64>,
    /// Roughly how much the relaxation varies in the box.
    pub spread: f64,
}

impl Plane {
    /// `scales` are the widths of the totals' whole reach.
    pub fn new(
        space: &Space,
        relaxation: &mut Relaxation,
        sides: &[Interval],
        scales: &[f64],
    ) -> Self {
        let mut samples = Vec::new();
        let mut spread = 0.0;
        for part in &mut relaxation.parts {
            let mut of_part = Samples::default();
            of_part.cover(part, sides);
            spread += of_part.spread(relaxation.is_logarithm);
            samples.push(of_part);
        }
        if !spread.is_normal() {
            spread = 1.0;
        }
        let mut weights = Vec::new();
        let mut ceilings = Vec::new();
        for reach in RESAMPLED {
            weights = tilt(space, relaxation, &samples, scales, spread);
            ceilings.clear();
            let mut missed = 0.0;
            for (part, samples) in relaxation.parts.iter_mut().zip(&mut samples) {
                let excess = part.excess(sides, &weights, spread * TOLERANCE);
                ceilings.push(excess.ceiling);
                if let Some(sampled) = samples.peak(&part.own(&weights)) {
                    missed += excess.found - sampled.excess;
                }
                // If the samples misled, the next tilt has more of them near the true peak.
                samples.cover(part, &around(&excess.point, sides, reach));
            }
            if missed < NEAR_ENOUGH * spread {
                break;
            }
        }
        let offset = offset(&ceilings, &weights, sides);
        let is_usable = !offset.is_nan()
            && weights
                .iter()
                .all(|weight| weight.abs() < OVERFLOWING_WEIGHT);
        if !is_usable {
            return Self::above_everything(sides.len(), spread);
        }
        Self {
            weights,
            offset,
            ceilings,
            spread,
        }
    }

    fn above_everything(dimensions: usize, spread: f64) -> Self {
        Self {
            weights: vec![0.0; dimensions],
            offset: f64::INFINITY,
            ceilings: Vec::new(),
            spread,
        }
    }

    /// For each class, how far below the plane choosing it is sure to leave a build. That is known for a part whose
    /// totals come from one slot alone, as an attribute's do, and there the plane by itself would be flat.
    pub fn shortfalls(&self, space: &Space, relaxation: &mut Relaxation) -> Vec<f64> {
        let mut shortfalls = vec![0.0; space.classes.len()];
        for (part, ceiling) in relaxation.parts.iter_mut().zip(&self.ceilings) {
            let Some(level) = only_source(space, part) else {
                continue;
            };
            for class in level.classes() {
                let mut totals = space.problem.start.clone();
                add(&mut totals, space.stats(class));
                let rise: f64 = part
                    .totals
                    .iter()
                    .map(|&total| self.weights[total] * totals[total])
                    .sum();
                let gap = ceiling + rise - part.bounds.program.evaluate(&totals);
                if gap.is_finite() {
                    shortfalls[class] += gap.max(0.0) * (1.0 - SHORTFALL_MARGIN);
                }
            }
        }
        shortfalls
    }
}

/// The part of a box that is within `reach` of a point, as a share of each side.
fn around(point: &[f64], sides: &[Interval], reach: f64) -> Vec<Interval> {
    let near = |(&side, &centre): (&Interval, &f64)| {
        let radius = side.width() * reach;
        side.intersection(Interval::new(centre - radius, centre + radius))
    };
    sides.iter().zip(point).map(near).collect()
}

/// The sum of the parts' ceilings, with a margin for rounding.
fn offset(ceilings: &[f64], weights: &[f64], sides: &[Interval]) -> f64 {
    let height: f64 = ceilings.iter().sum();
    if !height.is_finite() {
        return height;
    }
    let of_ceilings: f64 = ceilings.iter().map(|ceiling| ceiling.abs()).sum();
    let of_totals: f64 = sides
        .iter()
        .zip(weights)
        .map(|(side, weight)| weight.abs() * side.low.abs().max(side.high.abs()))
        .sum();
    let size = of_ceilings + of_totals;
    height + OFFSET_MARGIN * (1.0 + size)
}

/// The slot that changes a part's totals, if no other slot and no bonus does.
fn only_source<'s>(space: &'s Space, part: &Part) -> Option<&'s Level> {
    let changes = |stats: &[f64]| part.totals.iter().any(|&total| stats[total] != 0.0);
    let mut sources = space
        .levels
        .iter()
        .filter(|level| level.classes().any(|class| changes(space.stats(class))));
    let first = sources.next()?;
    let bonuses = &space.problem.bonuses;
    let has_others = sources.next().is_some() || bonuses.iter().any(|bonus| changes(&bonus.stats));
    (!has_others).then_some(first)
}
