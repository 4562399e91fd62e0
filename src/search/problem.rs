//! A search reduced to numbers.

use crate::formula::{Interval, Program};

/// Pick one piece for each slot, to maximise a function of their totals. Every stat adds.
#[derive(Clone)]
pub struct Problem {
    /// A function of the totals.
    pub objective: Program,
    /// The totals with nothing picked.
    pub start: Vec<f64>,
    pub limits: Vec<Interval>,
    /// The total that is a cost, if there is one. It has only an upper limit, and the objective does not read it.
    pub cost_total: Option<usize>,
    /// The pieces to pick from. Every slot has at least one.
    pub slots: Vec<Vec<Piece>>,
    pub bonuses: Vec<Bonus>,
    /// The sets whose bonuses switch a part of the objective on or off. No plane bounds such a jump well, so the search
    /// branches on these sets first.
    pub switching_sets: Vec<usize>,
}

#[derive(Clone)]
pub struct Piece {
    pub stats: Vec<f64>,
    pub set: Option<usize>,
}

/// What a set gives at `count` pieces or more. There is at most one for each set and count.
#[derive(Clone)]
pub struct Bonus {
    pub set: usize,
    pub count: usize,
    pub stats: Vec<f64>,
}

pub fn add(totals: &mut [f64], stats: &[f64]) {
    for (total, stat) in totals.iter_mut().zip(stats) {
        *total += stat;
    }
}

pub fn dot(first: &[f64], second: &[f64]) -> f64 {
    first
        .iter()
        .zip(second)
        .fold(0.0, |sum, (first, second)| sum + first * second)
}

impl Problem {
    /// The totals of a build: one position in each slot.
    pub fn totals(&self, build: &[usize]) -> Vec<f64> {
        let pieces = self
            .slots
            .iter()
            .zip(build)
            .map(|(slot, &pick)| &slot[pick]);
        let mut totals = self.start.clone();
        for piece in pieces.clone() {
            add(&mut totals, &piece.stats);
        }
        for bonus in &self.bonuses {
            let of_set = pieces.clone().filter(|piece| piece.set == Some(bonus.set));
            if of_set.count() >= bonus.count {
                add(&mut totals, &bonus.stats);
            }
        }
        totals
    }

    /// For each total, a range that holds its value in every build.
    pub fn total_ranges(&self) -> Vec<Interval> {
        let side = |(total, error): (usize, f64)| {
            let mut side = Interval::point(self.start[total]) + Interval::new(-error, error);
            for slot in &self.slots {
                let stats = slot.iter().map(|piece| Interval::point(piece.stats[total]));
                side = side + stats.fold(Interval::EMPTY, Interval::hull);
            }
            for bonus in &self.bonuses {
                side = side + Interval::ZERO.hull(Interval::point(bonus.stats[total]));
            }
            side
        };
        self.rounding_errors()
            .into_iter()
            .enumerate()
            .map(side)
            .collect()
    }

    /// For each total, how far adding it up in another order could move it.
    pub fn rounding_errors(&self) -> Vec<f64> {
        /// The error allowed for each term of the sum, as a share of the largest that the sum can be.
        const ERROR_PER_TERM: f64 = f64::EPSILON;
        let terms = (2 * self.slots.len() + 1) as f64;
        let error = |total: usize| {
            let of_slot = |slot: &Vec<Piece>| {
                slot.iter()
                    .map(|piece| piece.stats[total].abs())
                    .fold(0.0, f64::max)
            };
            let of_pieces: f64 = self.slots.iter().map(of_slot).sum();
            let of_bonuses: f64 = self
                .bonuses
                .iter()
                .map(|bonus| bonus.stats[total].abs())
                .sum();
            (self.start[total].abs() + of_pieces + of_bonuses) * ERROR_PER_TERM * terms
        };
        (0..self.start.len()).map(error).collect()
    }
}
