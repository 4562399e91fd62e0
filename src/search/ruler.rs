//! A weighted sum of the totals, and the most that any completion of a partial build can add to it.
//!
//! But for sets, that would be each slot's best. With them it is a longest path through the lattice.

use super::lattice::{DEAD, FIRST, Move};
use super::problem::{add, dot};
use super::region::Region;
use super::space::Space;
use crate::formula::Interval;

const NOTHING: f64 = f64::NEG_INFINITY;

pub struct Ruler {
    /// The score with nothing picked.
    pub start: f64,
    /// By position. A piece of a shared set includes the most that it could be worth in bonuses.
    pub scores: Vec<f64>,
    /// By a move's bonus.
    pub bonuses: Vec<f64>,
    /// For each state of the lattice, the most that the remaining slots can add. Minus infinity if they cannot be filled.
    pub rest: Vec<f64>,
    /// For each depth and group.
    best: Vec<Best>,
    /// For each set, its share that scores highest, if any is worth having.
    shares: Vec<Option<Best>>,
}

#[derive(Clone, Copy)]
struct Best {
    index: usize,
    score: f64,
}

impl Best {
    const NONE: Self = Self {
        index: 0,
        score: NOTHING,
    };

    fn challenge(&mut self, index: usize, score: f64) {
        if score > self.score {
            *self = Self { index, score };
        }
    }
}

/// The build that scores highest.
pub struct Summit {
    /// By depth.
    pub classes: Vec<usize>,
    /// As the region's plan counts them.
    pub totals: Vec<f64>,
}

impl Ruler {
    pub fn along(space: &Space, region: &Region, weights: &[f64]) -> Self {
        Self::new(space, region, |stats| dot(stats, weights))
    }

    /// `measure` must be linear.
    fn new(space: &Space, region: &Region, measure: impl Fn(&[f64]) -> f64) -> Self {
        let plan = &region.plan;
        let lattice = &plan.lattice;
        let best_share = |shares: &Vec<Vec<f64>>| {
            let mut best = Best::NONE;
            for (index, share) in shares.iter().enumerate() {
                best.challenge(index, measure(share));
            }
            (best.score > 0.0).then_some(best)
        };
        let mut ruler = Self {
            start: measure(&plan.start),
            scores: Vec::with_capacity(region.candidates.len()),
            bonuses: plan.bonuses.iter().map(|bonus| measure(bonus)).collect(),
            rest: vec![0.0; lattice.states()],
            best: vec![Best::NONE; region.depths() * lattice.groups],
            shares: plan.shares.iter().map(best_share).collect(),
        };
        for depth in 0..region.depths() {
            for position in region.positions(depth) {
                let class = region.candidates[position];
                let set = space.classes[class].set;
                let score = measure(space.stats(class)) + ruler.credit(set);
                ruler.scores.push(score);
                ruler.best[depth * lattice.groups + plan.group_of(set)].challenge(position, score);
            }
        }
        ruler.rest[DEAD] = NOTHING;
        for depth in (0..region.depths()).rev() {
            for state in lattice.states_at(depth) {
                ruler.rest[state] = ruler.best_group(depth, lattice.moves(state)).score;
            }
        }
        ruler
    }

    /// What a piece of a set is given for its share.
    pub fn credit(&self, set: Option<usize>) -> f64 {
        let share = set.and_then(|set| self.shares[set]);
        share.map_or(0.0, |share| share.score)
    }

    /// The most that any build scores.
    pub fn most(&self) -> f64 {
        self.start + self.rest[FIRST]
    }

    /// What a candidate adds when it makes this move.
    #[inline]
    pub fn gain(&self, position: usize, step: Move) -> f64 {
        self.scores[position] + self.bonuses[step.bonus as usize]
    }

    /// The most that a move's bonus and the slots after it can add.
    #[inline]
    pub fn after(&self, step: Move) -> f64 {
        self.bonuses[step.bonus as usize] + self.rest[step.state as usize]
    }

    fn best_of_groups(&self, depth: usize, groups: usize) -> &[Best] {
        &self.best[depth * groups..][..groups]
    }

    /// With what it adds together with the best of the slots after it.
    fn best_group(&self, depth: usize, moves: &[Move]) -> Best {
        let mut best = Best::NONE;
        for (group, (&step, piece)) in moves
            .iter()
            .zip(self.best_of_groups(depth, moves.len()))
            .enumerate()
        {
            best.challenge(group, piece.score + self.after(step));
        }
        best
    }

    /// The region must have a build.
    pub fn summit(&self, space: &Space, region: &Region) -> Summit {
        let plan = &region.plan;
        let mut summit = Summit {
            classes: Vec::new(),
            totals: plan.start.clone(),
        };
        let mut state = FIRST;
        for depth in 0..region.depths() {
            let moves = plan.lattice.moves(state);
            let group = self.best_group(depth, moves).index;
            let class = region.candidates[self.best_of_groups(depth, moves.len())[group].index];
            summit.classes.push(class);
            add(&mut summit.totals, space.stats(class));
            add(
                &mut summit.totals,
                &plan.bonuses[moves[group].bonus as usize],
            );
            if let Some(set) = space.classes[class].set
                && let Some(share) = self.shares[set]
            {
                add(&mut summit.totals, &plan.shares[set][share.index]);
            }
            state = moves[group].state as usize;
        }
        summit
    }

    /// By position, the most that a build with that candidate scores. It is the same path-finding, from the other end.
    pub fn most_with_each(&self, space: &Space, region: &Region) -> Vec<f64> {
        let lattice = &region.plan.lattice;
        let mut before = vec![NOTHING; lattice.states()];
        before[FIRST] = self.start;
        let mut mosts = Vec::with_capacity(self.scores.len());
        for depth in 0..region.depths() {
            // For each group, the most that the other slots and the bonuses give.
            let mut others = vec![NOTHING; lattice.groups];
            let pieces = self.best_of_groups(depth, lattice.groups);
            for state in lattice.states_at(depth) {
                for (group, &step) in lattice.moves(state).iter().enumerate() {
                    others[group] = others[group].max(before[state] + self.after(step));
                    let reached =
                        before[state] + pieces[group].score + self.bonuses[step.bonus as usize];
                    let next = &mut before[step.state as usize];
                    *next = next.max(reached);
                }
            }
            for position in region.positions(depth) {
                let set = space.classes[region.candidates[position]].set;
                mosts.push(self.scores[position] + others[region.plan.group_of(set)]);
            }
        }
        mosts
    }
}

/// The rulers that bound one total.
pub struct Edges {
    /// Measures the total's negative, so that its most is the total's least.
    pub falls: Ruler,
    pub rises: Ruler,
    error: f64,
}

impl Edges {
    /// One for each total.
    pub fn all(space: &Space, region: &Region) -> Vec<Self> {
        let edges = |total: usize| Self {
            falls: Ruler::new(space, region, |stats| -stats[total]),
            rises: Ruler::new(space, region, |stats| stats[total]),
            error: space.errors[total],
        };
        (0..space.dimensions()).map(edges).collect()
    }

    /// Holds the total of every build. Empty if there is none.
    pub fn reach(&self) -> Interval {
        self.between(self.falls.most(), self.rises.most())
    }

    /// The range of the total, from the most that each ruler scores.
    #[inline]
    pub fn between(&self, fallen: f64, risen: f64) -> Interval {
        Interval::new(-fallen - self.error, risen + self.error)
    }
}
