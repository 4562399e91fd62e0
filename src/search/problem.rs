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
    /// The pieces to pick from. Every slot has at least one.
    pub slots: Vec<Vec<Piece>>,
    pub bonuses: Vec<Bonus>,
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
}
