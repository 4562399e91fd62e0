//! A plane that is proven to lie above the relaxation in a box, tilted to make the best build's bound low.
//!
//! The tilt is only a guess, found on samples. The height is proven on the formula. A limit on a total is a side of the
//! box, so the tilt prices it in with no more said.

use super::problem::{add, dot};
use super::relaxation::{Part, Relaxation, scattered};
use super::ruler::Ruler;
use super::space::Space;
use crate::formula::Interval;

/// How near to the best tilt and the lowest height is near enough, as a share of the relaxation's spread.
const TOLERANCE: f64 = 2e-5;

/// In its box, the relaxation is at most `weights · totals + offset`.
pub struct Plane {
    pub weights: Vec<f64>,
    pub offset: f64,
    /// Each part's share of the offset.
    ceilings: Vec<f64>,
    /// Roughly how much the relaxation varies in the box.
    pub spread: f64,
}

/// One part's values at some points, each point being its own totals only.
#[derive(Default)]
struct Samples {
    points: Vec<f64>,
    values: Vec<f64>,
}

impl Samples {
    /// Adds a grid over the box, or in many dimensions a scatter, every other point of it at a corner.
    fn cover(&mut self, part: &mut Part, sides: &[Interval]) {
        let side: usize = *[1, 65, 25, 9, 5].get(part.totals.len()).unwrap_or(&0);
        let mut point: Vec<f64> = sides.iter().map(|side| side.middle()).collect();
        for index in 0..if side > 0 {
            side.pow(part.totals.len() as u32)
        } else {
            800
        } {
            for (at, &total) in part.totals.iter().enumerate() {
                let (range, inside) = (sides[total], scattered(index, at, sides[total]));
                point[total] = match side {
                    0 if index % 2 == 0 => inside,
                    0 if inside < range.middle() => range.low,
                    0 => range.high,
                    _ => {
                        range.low
                            + range.width() * (index / side.pow(at as u32) % side) as f64
                                / (side - 1) as f64
                    }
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

    /// The most that a sample rises above the plane, and which sample does.
    fn excess(&self, weights: &[f64]) -> Option<(f64, &[f64])> {
        let mut best = (f64::NEG_INFINITY, None);
        for (index, value) in self.values.iter().enumerate() {
            let point = &self.points[index * weights.len()..][..weights.len()];
            let excess = value - dot(point, weights);
            if excess > best.0 {
                best = (excess, Some(point));
            }
        }
        best.1.map(|point| (best.0, point))
    }

    /// From the lower quartile up, without the samples where a factor is zero: its logarithm has no end there.
    fn spread(&self, relaxation: &Relaxation) -> f64 {
        let mut values: Vec<f64> = self
            .values
            .iter()
            .copied()
            .filter(|&value| !relaxation.is_logarithm || value > -500.0)
            .collect();
        values.sort_by(f64::total_cmp);
        values
            .last()
            .map_or(0.0, |highest| highest - values[values.len() / 4])
    }
}

impl Plane {
    /// `scales` are the widths of the totals' whole reach.
    pub fn new(
        space: &Space,
        relaxation: &mut Relaxation,
        sides: &[Interval],
        scales: &[f64],
    ) -> Self {
        let mut samples: Vec<Samples> = relaxation
            .parts
            .iter()
            .map(|_| Samples::default())
            .collect();
        samples
            .iter_mut()
            .zip(&mut relaxation.parts)
            .for_each(|(samples, part)| samples.cover(part, sides));
        let spread = Some(
            samples
                .iter()
                .map(|samples| samples.spread(relaxation))
                .sum::<f64>(),
        )
        .filter(|spread| spread.is_normal())
        .unwrap_or(1.0);
        let mut plane = Self {
            weights: Vec::new(),
            offset: 0.0,
            ceilings: Vec::new(),
            spread,
        };
        for closeness in [8.0, 32.0, f64::INFINITY] {
            plane.weights = tilt(space, relaxation, &samples, scales, spread);
            let (mut size, mut missed) = (0.0, 0.0);
            plane.ceilings.clear();
            for (part, samples) in relaxation.parts.iter_mut().zip(&mut samples) {
                let excess = part.excess(sides, &plane.weights, spread * TOLERANCE);
                let own: Vec<f64> = part
                    .totals
                    .iter()
                    .map(|&total| plane.weights[total])
                    .collect();
                missed += samples
                    .excess(&own)
                    .map_or(0.0, |sampled| excess.found - sampled.0);
                plane.ceilings.push(excess.ceiling);
                size += excess.ceiling.abs();
                // If the samples misled, the next tilt has more of them near the true peak.
                let near = |(&side, &peak): (&Interval, &f64)| {
                    side.intersection(Interval::new(
                        peak - side.width() / closeness,
                        peak + side.width() / closeness,
                    ))
                };
                samples.cover(
                    part,
                    &sides
                        .iter()
                        .zip(&excess.point)
                        .map(near)
                        .collect::<Vec<_>>(),
                );
            }
            size += sides
                .iter()
                .zip(&plane.weights)
                .map(|(side, weight)| weight.abs() * side.low.abs().max(side.high.abs()))
                .sum::<f64>();
            let height: f64 = plane.ceilings.iter().sum();
            plane.offset = if height.is_finite() {
                height + 1e-11 * (1.0 + size)
            } else {
                height
            };
            if missed < 50.0 * TOLERANCE * spread {
                break;
            }
        }
        if plane.offset.is_nan() || !plane.weights.iter().all(|weight| weight.abs() < 1e200) {
            plane = Self {
                weights: vec![0.0; sides.len()],
                offset: f64::INFINITY,
                ceilings: Vec::new(),
                spread,
            };
        }
        plane
    }

    /// For each class, how far below the plane choosing it is sure to leave a build. That is known for a part whose
    /// totals come from one slot alone, as an attribute's do, and there the plane by itself would be flat.
    pub fn shortfalls(&self, space: &Space, relaxation: &mut Relaxation) -> Vec<f64> {
        let mut shortfalls = vec![0.0; space.classes.len()];
        for (part, ceiling) in relaxation.parts.iter_mut().zip(&self.ceilings) {
            let changes = |stats: &[f64]| part.totals.iter().any(|&total| stats[total] != 0.0);
            let mut sources = space
                .levels
                .iter()
                .filter(|level| level.classes().any(|class| changes(space.stats(class))));
            let (Some(level), None) = (sources.next(), sources.next()) else {
                continue;
            };
            if space
                .problem
                .bonuses
                .iter()
                .any(|bonus| changes(&bonus.stats))
            {
                continue;
            }
            for class in level.classes() {
                let mut totals = space.problem.start.clone();
                add(&mut totals, space.stats(class));
                let plane = ceiling
                    + part
                        .totals
                        .iter()
                        .map(|&total| self.weights[total] * totals[total])
                        .sum::<f64>();
                let gap = plane - part.bounds.program.evaluate(&totals);
                shortfalls[class] += if gap.is_finite() {
                    gap.max(0.0) * (1.0 - 1e-12)
                } else {
                    0.0
                };
            }
        }
        shortfalls
    }
}

/// Minimises the bound, which is convex in the weights but has corners, by the ellipsoid method with deep cuts.
fn tilt(
    space: &Space,
    relaxation: &Relaxation,
    samples: &[Samples],
    scales: &[f64],
    spread: f64,
) -> Vec<f64> {
    let count = scales.len();
    // The method needs two dimensions. A spare one has no slope, and does no harm.
    let size = count.max(2) as f64;
    let mut shape: Vec<Vec<f64>> = (0..count)
        .map(|row| {
            (0..count)
                .map(|column| f64::from(row == column) * 400.0 * size)
                .collect()
        })
        .collect();
    let (mut centre, mut best) = (vec![0.0; count], (f64::INFINITY, vec![0.0; count]));
    for _ in 0..(20 * count * (count + 1) + 20).min(2500) {
        let weights: Vec<f64> = centre
            .iter()
            .zip(scales)
            .map(|(scaled, scale)| scaled * spread / scale)
            .collect();
        let ruler = Ruler::new(space, &weights);
        let (mut bound, mut slope) = (ruler.most(), ruler.summit(space, &weights));
        for (part, samples) in relaxation.parts.iter().zip(samples) {
            let own: Vec<f64> = part.totals.iter().map(|&total| weights[total]).collect();
            let Some((excess, point)) = samples.excess(&own) else {
                return best.1;
            };
            bound += excess;
            part.totals
                .iter()
                .zip(point)
                .for_each(|(&total, value)| slope[total] -= value);
        }
        if bound < best.0 {
            best = (bound, weights);
        }
        slope
            .iter_mut()
            .zip(scales)
            .for_each(|(slope, scale)| *slope /= scale);
        let stretched: Vec<f64> = shape.iter().map(|row| dot(row, &slope)).collect();
        let room = dot(&stretched, &slope).sqrt();
        let depth = (bound - best.0) / spread / room;
        if !(room * (1.0 - depth) > TOLERANCE && room.is_finite()) {
            break;
        }
        let step = (1.0 + size * depth) / (size + 1.0);
        let (squeeze, growth) = (
            2.0 * step / (1.0 + depth) / (room * room),
            size * size * (1.0 - depth * depth) / (size * size - 1.0),
        );
        for (row, entries) in shape.iter_mut().enumerate() {
            centre[row] -= step * stretched[row] / room;
            entries
                .iter_mut()
                .zip(&stretched)
                .for_each(|(entry, other)| {
                    *entry = growth * (*entry - squeeze * stretched[row] * other)
                });
        }
    }
    best.1
}
