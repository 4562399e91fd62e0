//! The joint distribution of damage dealt and taken, as a short list of outcomes with their chances.

use crate::formula::Interval;
use std::ops::{Add, Mul, Sub};

/// Amounts that differ by no more than this are equal.
pub const NOISE: f64 = 1e-9;
/// An outcome that is less likely than this is dropped when outcomes merge.
const IMPOSSIBLE: f64 = 1e-15;

/// What one fighter costs the other, and what it loses itself.
#[derive(Clone, Copy, Default)]
pub struct Harm<T = f64> {
    pub dealt: T,
    pub taken: T,
}

impl Harm {
    pub fn only_dealt(dealt: f64) -> Self {
        Self { dealt, taken: 0.0 }
    }

    /// The same harm as the other fighter sees it.
    pub fn reversed(self) -> Self {
        Self {
            dealt: self.taken,
            taken: self.dealt,
        }
    }

    fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self {
            dealt: change(self.dealt),
            taken: change(self.taken),
        }
    }

    fn squared(self) -> Self {
        self.map(|amount| amount * amount)
    }
}

impl Add for Harm {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            dealt: self.dealt + other.dealt,
            taken: self.taken + other.taken,
        }
    }
}

impl Sub for Harm {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            dealt: self.dealt - other.dealt,
            taken: self.taken - other.taken,
        }
    }
}

impl Mul<f64> for Harm {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self.map(|amount| amount * factor)
    }
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub harm: Harm,
    pub chance: f64,
}

/// The chances add up to 1, or to less once some outcomes have been taken out.
#[derive(Clone, Default)]
pub struct Spread {
    pub outcomes: Vec<Outcome>,
}

impl FromIterator<Outcome> for Spread {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let outcomes = outcomes.into_iter().collect();
        Self { outcomes }
    }
}

impl Spread {
    pub fn no_harm() -> Self {
        Self::from_iter([Outcome {
            harm: Harm::default(),
            chance: 1.0,
        }])
    }

    /// A uniform amount dealt, as the middles of `points` equal stretches.
    pub fn uniform(range: Interval, points: usize) -> Self {
        let points = if range.width() > 0.0 { points } else { 1 };
        let outcome = |point: usize| {
            let above_low = range.width() * (point as f64 + 0.5) / points as f64;
            Outcome {
                harm: Harm::only_dealt(range.low + above_low),
                chance: 1.0 / points as f64,
            }
        };
        (0..points).map(outcome).collect()
    }

    pub fn map(&self, change: &dyn Fn(Harm) -> Harm) -> Self {
        let changed = |outcome: &Outcome| Outcome {
            harm: change(outcome.harm),
            chance: outcome.chance,
        };
        self.outcomes.iter().map(changed).collect()
    }

    /// Every outcome of this with every outcome of an independent `other`.
    pub fn with(&self, other: &Self, join: &mut dyn FnMut(Harm, Harm) -> Harm) -> Self {
        let mut outcomes = Vec::with_capacity(self.outcomes.len() * other.outcomes.len());
        for first in &self.outcomes {
            outcomes.extend(other.outcomes.iter().map(|second| Outcome {
                harm: join(first.harm, second.harm),
                chance: first.chance * second.chance,
            }));
        }
        Self { outcomes }
    }

    /// Every outcome with each of `points` rolls of a uniform `range`.
    pub fn with_roll(
        &self,
        range: Interval,
        points: usize,
        join: &dyn Fn(Harm, f64) -> Harm,
    ) -> Self {
        let rolls = Self::uniform(range, points);
        self.with(&rolls, &mut |harm, roll| join(harm, roll.dealt))
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.with(other, &mut Harm::add)
    }

    pub fn chance(&self) -> f64 {
        let chances = self.outcomes.iter().map(|outcome| outcome.chance);
        chances.fold(0.0, f64::add)
    }

    pub fn mean(&self) -> Harm {
        let weighted = |outcome: &Outcome| outcome.harm * outcome.chance;
        let parts = self.outcomes.iter().map(weighted);
        parts.fold(Harm::default(), Harm::add)
    }

    fn ranges(&self) -> Harm<Interval> {
        let mut dealt = Interval::EMPTY;
        let mut taken = Interval::EMPTY;
        for Outcome { harm, .. } in &self.outcomes {
            dealt = dealt.hull(Interval::point(harm.dealt));
            taken = taken.hull(Interval::point(harm.taken));
        }
        Harm { dealt, taken }
    }

    pub fn is_random(&self) -> bool {
        self.outcomes.len() > 1
    }

    pub fn varies_both_ways(&self) -> bool {
        let ranges = self.ranges();
        varies(ranges.dealt) && varies(ranges.taken)
    }

    pub fn is_harmful(&self) -> bool {
        let ranges = self.ranges();
        ranges.dealt.high != 0.0 || ranges.taken.high != 0.0
    }

    /// At most about `most` outcomes. Neighbours merge into two that keep their chance, mean and variance, so a long
    /// fight does not drift, and an outcome with no neighbours stays exact.
    pub fn coarsened(self, most: usize) -> Self {
        const FEWEST_CELLS: usize = 2;
        if self.outcomes.len() <= most {
            return self;
        }
        let ranges = self.ranges();
        let most_bins = most / Bin::OUTCOMES;
        let cells = match varies(ranges.dealt) && varies(ranges.taken) {
            true => most_bins.isqrt(),
            false => most_bins,
        };
        let rows = Cells::new(ranges.dealt, cells.max(FEWEST_CELLS));
        let columns = Cells::new(ranges.taken, cells.max(FEWEST_CELLS));
        let mut bins = vec![Bin::default(); rows.count * columns.count];
        for &outcome in &self.outcomes {
            let row = rows.holding(outcome.harm.dealt);
            let column = columns.holding(outcome.harm.taken);
            bins[row * columns.count + column].add(outcome);
        }
        let filled = bins.iter().filter(|bin| bin.chance > IMPOSSIBLE);
        filled.flat_map(Bin::outcomes).collect()
    }
}

fn varies(range: Interval) -> bool {
    range.width() > NOISE
}

/// A range cut into equal stretches, or left whole if it has no width.
struct Cells {
    low: f64,
    count: usize,
    per_unit: f64,
}

impl Cells {
    fn new(range: Interval, count: usize) -> Self {
        let count = if varies(range) { count } else { 1 };
        Self {
            low: range.low,
            count,
            per_unit: count as f64 / range.width().max(NOISE),
        }
    }

    fn holding(&self, amount: f64) -> usize {
        let cell = ((amount - self.low) * self.per_unit) as usize;
        cell.min(self.count - 1)
    }
}

/// Sums over the outcomes that merge, weighted by chance, and measured from the first of them to keep their precision.
#[derive(Clone, Default)]
struct Bin {
    origin: Harm,
    chance: f64,
    sums: Harm,
    squares: Harm,
    /// Of dealt × taken.
    products: f64,
}

impl Bin {
    const OUTCOMES: usize = 2;

    fn add(&mut self, Outcome { harm, chance }: Outcome) {
        if self.chance == 0.0 {
            self.origin = harm;
        }
        let offset = harm - self.origin;
        self.chance += chance;
        self.sums = self.sums + offset * chance;
        self.squares = self.squares + offset.squared() * chance;
        self.products += offset.dealt * offset.taken * chance;
    }

    /// One standard deviation to either side of the mean, along the diagonal that the covariance leans to.
    fn outcomes(&self) -> [Outcome; Self::OUTCOMES] {
        let mean = self.sums.map(|sum| sum / self.chance);
        let variance = self.squares.map(|sum| sum / self.chance) - mean.squared();
        let covariance = self.products / self.chance - mean.dealt * mean.taken;
        let mut deviation = variance.map(|variance| variance.max(0.0).sqrt());
        deviation.taken = deviation.taken.copysign(covariance);
        let centre = self.origin + mean;
        [centre - deviation, centre + deviation].map(|harm| Outcome {
            harm,
            chance: self.chance / 2.0,
        })
    }
}
