//! The joint distribution of two random amounts, as a short list of outcomes with their chances.

use crate::formula::Interval;

pub type Pair = [f64; 2];

#[derive(Clone)]
pub struct Spread(pub Vec<(Pair, f64)>);

impl Spread {
    pub fn certain(values: Pair) -> Self {
        Self(vec![(values, 1.0)])
    }

    /// A uniform first amount, as the middles of `points` equal stretches.
    pub fn uniform(range: Interval, points: usize) -> Self {
        let points = if range.width() > 0.0 { points } else { 1 };
        let at = |point: usize| range.low + range.width() * (point as f64 + 0.5) / points as f64;
        Self(
            (0..points)
                .map(|point| ([at(point), 0.0], 1.0 / points as f64))
                .collect(),
        )
    }

    pub fn map(&self, change: &dyn Fn(Pair) -> Pair) -> Self {
        Self(
            self.0
                .iter()
                .map(|&(values, chance)| (change(values), chance))
                .collect(),
        )
    }

    /// Every outcome of this with every outcome of an independent `other`.
    pub fn with(&self, other: &Self, join: &mut dyn FnMut(Pair, Pair) -> Pair) -> Self {
        let mut outcomes = Vec::with_capacity(self.0.len() * other.0.len());
        for &(values, chance) in &self.0 {
            outcomes.extend(
                other
                    .0
                    .iter()
                    .map(|&(others, other_chance)| (join(values, others), chance * other_chance)),
            );
        }
        Self(outcomes)
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.with(other, &mut |first, second| {
            [first[0] + second[0], first[1] + second[1]]
        })
    }

    pub fn chance(&self) -> f64 {
        self.0.iter().fold(0.0, |total, outcome| total + outcome.1)
    }

    pub fn mean(&self, amount: usize) -> f64 {
        self.0.iter().fold(0.0, |total, (values, chance)| {
            total + values[amount] * chance
        })
    }

    pub fn ranges(&self) -> [Interval; 2] {
        [0, 1].map(|amount| {
            self.0.iter().fold(Interval::EMPTY, |range, outcome| {
                range.hull(Interval::point(outcome.0[amount]))
            })
        })
    }

    /// At most about `most` outcomes. Neighbours merge into two that keep their chance, mean and variance, so a long
    /// fight does not drift, and an outcome with no neighbours stays exact.
    pub fn coarsened(self, most: usize) -> Self {
        if self.0.len() <= most {
            return self;
        }
        let ranges = self.ranges();
        let varies = ranges.map(|range| range.width() > 1e-9);
        let side = if varies == [true; 2] {
            (most / 2).isqrt()
        } else {
            most / 2
        }
        .max(2);
        let sides = varies.map(|varies| if varies { side } else { 1 });
        let scales = [0, 1].map(|amount| sides[amount] as f64 / ranges[amount].width().max(1e-9));
        let mut bins = vec![Bin::default(); sides[0] * sides[1]];
        for &(values, chance) in &self.0 {
            let cell = |amount: usize| {
                (((values[amount] - ranges[amount].low) * scales[amount]) as usize)
                    .min(sides[amount] - 1)
            };
            bins[cell(0) * sides[1] + cell(1)].add(values, chance);
        }
        Self(
            bins.iter()
                .filter(|bin| bin.chance > 1e-15)
                .flat_map(Bin::outcomes)
                .collect(),
        )
    }
}

/// Sums over the outcomes that merge, measured from the first of them to keep their precision.
#[derive(Clone, Default)]
struct Bin {
    origin: Pair,
    chance: f64,
    sums: Pair,
    squares: Pair,
    cross: f64,
}

impl Bin {
    fn add(&mut self, values: Pair, chance: f64) {
        if self.chance == 0.0 {
            self.origin = values;
        }
        let (first, second) = (values[0] - self.origin[0], values[1] - self.origin[1]);
        self.chance += chance;
        self.sums = [
            self.sums[0] + first * chance,
            self.sums[1] + second * chance,
        ];
        self.squares = [
            self.squares[0] + first * first * chance,
            self.squares[1] + second * second * chance,
        ];
        self.cross += first * second * chance;
    }

    fn outcomes(&self) -> [(Pair, f64); 2] {
        let means = self.sums.map(|sum| sum / self.chance);
        let [first, second] = [0, 1].map(|amount| {
            (self.squares[amount] / self.chance - means[amount].powi(2))
                .max(0.0)
                .sqrt()
        });
        let deviations = [
            first,
            second.copysign(self.cross / self.chance - means[0] * means[1]),
        ];
        [-1.0, 1.0].map(|side| {
            (
                [0, 1]
                    .map(|amount| self.origin[amount] + means[amount] + side * deviations[amount]),
                self.chance / 2.0,
            )
        })
    }
}
