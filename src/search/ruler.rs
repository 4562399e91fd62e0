//! A weighted sum of the totals, and the most that any completion of a partial build can add to it.

use super::lattice::Move;
use super::problem::{add, dot};
use super::space::Space;

pub struct Ruler {
    pub start: f64,
    /// For each class. A piece of an uncounted set includes the most that it could be worth in bonuses.
    pub scores: Vec<f64>,
    /// By a move's bonus.
    pub bonuses: Vec<f64>,
    /// For each state of the lattice.
    pub rest: Vec<f64>,
    /// For each depth and group, the class that scores highest.
    pub best: Vec<Vec<usize>>,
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
            dot(space.stats(class), weights)
                + space.classes[class]
                    .share
                    .map_or(0.0, |share| shares[share])
        };
        let mut scores: Vec<f64> = (0..space.classes.len()).map(score).collect();
        scores
            .iter_mut()
            .zip(shortfalls)
            .for_each(|(score, shortfall)| *score -= shortfall);
        let best_of = |group: &std::ops::Range<usize>| {
            group.clone().fold(group.start, |best, class| {
                if scores[class] > scores[best] {
                    class
                } else {
                    best
                }
            })
        };
        let mut ruler = Self {
            start: dot(&space.problem.start, weights),
            bonuses: [0.0]
                .into_iter()
                .chain(
                    space
                        .problem
                        .bonuses
                        .iter()
                        .map(|bonus| dot(&bonus.stats, weights)),
                )
                .collect(),
            rest: vec![0.0; space.lattice.states],
            best: space
                .levels
                .iter()
                .map(|level| level.groups.iter().map(best_of).collect())
                .collect(),
            scores,
        };
        for depth in (0..space.levels.len()).rev() {
            for state in space.lattice.states_at(depth) {
                ruler.rest[state] = ruler.best_move(space, depth, state).1;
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

    fn best_move(&self, space: &Space, depth: usize, state: usize) -> (usize, f64) {
        let mut best = (0, f64::NEG_INFINITY);
        for (group, (&step, &class)) in space
            .lattice
            .moves(depth, state)
            .iter()
            .zip(&self.best[depth])
            .enumerate()
        {
            let score = self.gain(class, step) + self.rest[step.state as usize];
            if score > best.1 {
                best = (group, score);
            }
        }
        best
    }

    /// The totals at which [`Self::most`] is reached.
    pub fn summit(&self, space: &Space, weights: &[f64]) -> Vec<f64> {
        let (mut totals, mut state) = (space.problem.start.clone(), 0);
        for depth in 0..space.levels.len() {
            let group = self.best_move(space, depth, state).0;
            let (step, class) = (
                space.lattice.moves(depth, state)[group],
                self.best[depth][group],
            );
            let bonus = (step.bonus as usize)
                .checked_sub(1)
                .map(|bonus| &space.problem.bonuses[bonus].stats);
            let share = space.classes[class]
                .share
                .and_then(|share| best_share(&space.shares[share], weights));
            add(&mut totals, space.stats(class));
            bonus
                .into_iter()
                .chain(share)
                .for_each(|stats| add(&mut totals, stats));
            state = step.state as usize;
        }
        totals
    }
}
