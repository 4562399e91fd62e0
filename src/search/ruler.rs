//! A weighted sum of the totals, and the most that any completion of a partial build can add to it.

use super::lattice::Move;
use super::problem::{add, dot};
use super::space::Space;
use std::ops::Range;

pub struct Ruler {
    /// The score with nothing picked.
    pub start: f64,
    /// For each class. A piece of an uncounted set includes the most that it could be worth in bonuses.
    pub scores: Vec<f64>,
    /// By a move's bonus.
    pub bonuses: Vec<f64>,
    /// For each state of the lattice, the most that the remaining slots can add.
    pub rest: Vec<f64>,
    /// For each depth and group, the class that scores highest.
    pub best: Vec<Vec<usize>>,
}

/// The group to pick from, and what it adds together with the best of the slots after it.
struct Choice {
    group: usize,
    score: f64,
}

/// The first of `classes` with the highest score.
fn best_class(classes: &Range<usize>, scores: &[f64]) -> usize {
    let mut best = classes.start;
    for class in classes.clone() {
        if scores[class] > scores[best] {
            best = class;
        }
    }
    best
}

/// The best of an uncounted set's shares, if any is worth having.
fn best_share<'a>(shares: &'a [Vec<f64>], weights: &[f64]) -> Option<&'a Vec<f64>> {
    shares
        .iter()
        .filter(|share| dot(share, weights) > 0.0)
        .max_by(|first, second| dot(first, weights).total_cmp(&dot(second, weights)))
}

impl Ruler {
    pub fn new(space: &Space, weights: &[f64]) -> Self {
        Self::less(space, weights, &[])
    }

    /// With an amount taken off the score of each class.
    pub fn less(space: &Space, weights: &[f64], shortfalls: &[f64]) -> Self {
        let shares: Vec<f64> = space
            .shares
            .iter()
            .map(|shares| best_share(shares, weights).map_or(0.0, |share| dot(share, weights)))
            .collect();
        let score = |class: usize| {
            let share = space.classes[class].share.map_or(0.0, |set| shares[set]);
            dot(space.stats(class), weights) + share
        };
        let mut scores: Vec<f64> = (0..space.classes.len()).map(score).collect();
        for (score, shortfall) in scores.iter_mut().zip(shortfalls) {
            *score -= shortfall;
        }
        let best_of = |classes| best_class(classes, &scores);
        let best = space
            .levels
            .iter()
            .map(|level| level.groups.iter().map(best_of).collect())
            .collect();
        let earned = space
            .problem
            .bonuses
            .iter()
            .map(|bonus| dot(&bonus.stats, weights));
        let mut ruler = Self {
            start: dot(&space.problem.start, weights),
            scores,
            bonuses: std::iter::once(0.0).chain(earned).collect(),
            rest: vec![0.0; space.lattice.states],
            best,
        };
        // Dynamic programming, from the last slot back.
        for depth in (0..space.levels.len()).rev() {
            for state in space.lattice.states_at(depth) {
                ruler.rest[state] = ruler.best_choice(space, depth, state).score;
            }
        }
        ruler
    }

    /// The most that any build scores.
    pub fn most(&self) -> f64 {
        self.start + self.rest[0]
    }

    /// What a class adds when it makes this move.
    #[inline]
    pub fn gain(&self, class: usize, step: Move) -> f64 {
        self.scores[class] + self.bonuses[step.bonus as usize]
    }

    fn best_choice(&self, space: &Space, depth: usize, state: usize) -> Choice {
        let moves = space.lattice.moves(depth, state);
        let mut best = Choice {
            group: 0,
            score: f64::NEG_INFINITY,
        };
        for (group, (&step, &class)) in moves.iter().zip(&self.best[depth]).enumerate() {
            let score = self.gain(class, step) + self.rest[step.state as usize];
            if score > best.score {
                best = Choice { group, score };
            }
        }
        best
    }

    /// The totals at which [`Self::most`] is reached.
    pub fn summit(&self, space: &Space, weights: &[f64]) -> Vec<f64> {
        let mut totals = space.problem.start.clone();
        let mut state = 0;
        for depth in 0..space.levels.len() {
            let group = self.best_choice(space, depth, state).group;
            let step = space.lattice.moves(depth, state)[group];
            let class = self.best[depth][group];
            add(&mut totals, space.stats(class));
            if let Some(bonus) = (step.bonus as usize).checked_sub(1) {
                add(&mut totals, &space.problem.bonuses[bonus].stats);
            }
            if let Some(set) = space.classes[class].share
                && let Some(share) = best_share(&space.shares[set], weights)
            {
                add(&mut totals, share);
            }
            state = step.state as usize;
        }
        totals
    }
}
