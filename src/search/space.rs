//! A problem arranged for searching: totals are turned into forms, equal pieces are merged, and slots are put in order.
//!
//! A form is a weighted sum of the problem's totals that the objective reads, or a total that has a limit. Wherever a
//! [`SearchSpace`] is used, "stats" and "totals" are in forms. A slot's "depth" is its place in the order.

use super::problem::{Piece, Problem, add, dot};
use crate::formula::{Interval, LinearFormProgram, Program};
use std::cmp::{Ordering, Reverse};
use std::ops::Range;

/// The pieces of one slot that have the same stats and set. They are searched as one.
pub struct PieceClass {
    /// Positions in the slot, rising.
    pub members: Vec<usize>,
    /// A position in the space's sets.
    pub set: Option<usize>,
}

/// The slot that is filled at one depth.
pub struct Level {
    pub slot: usize,
    pub classes: Range<usize>,
}

/// A set with a bonus that can be earned.
pub struct Set {
    /// By rising count.
    pub tiers: Vec<Tier>,
    /// For each depth, whether the set has a piece there.
    pub is_present: Vec<bool>,
    pub is_switching: bool,
}

pub struct Tier {
    pub count: usize,
    /// What reaching this count adds to the tiers before it.
    pub stats: Vec<f64>,
}

pub struct SearchSpace<'a> {
    pub problem: &'a Problem,
    /// The problem's objective as a function of the forms. It is only for bounds, since its rounding errors differ.
    pub objective: Program,
    pub start: Vec<f64>,
    pub limits: Vec<Interval>,
    /// The form that is the problem's cost, if it has one.
    pub cost_total: Option<usize>,
    pub levels: Vec<Level>,
    pub classes: Vec<PieceClass>,
    /// Those with the most pieces first.
    pub sets: Vec<Set>,
    /// For each total, how far adding it up in another order could move it.
    pub errors: Vec<f64>,
    /// The stats of every class, end to end.
    stats: Vec<f64>,
}

/// Orders by the first stat that differs.
pub fn compare_stats(first: &[f64], second: &[f64]) -> Ordering {
    first
        .iter()
        .zip(second)
        .find(|(first, second)| first != second)
        .map_or(Ordering::Equal, |(first, second)| first.total_cmp(second))
}

fn in_forms(forms: &[Vec<f64>], stats: &[f64]) -> Vec<f64> {
    forms.iter().map(|form| dot(form, stats)).collect()
}

impl<'a> SearchSpace<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let count = problem.start.len();
        let limited: Vec<usize> = (0..count)
            .filter(|&total| problem.limits[total] != Interval::ALL)
            .collect();
        let LinearFormProgram { program, forms } =
            problem.objective.over_linear_forms(count, &limited);
        let mut limits: Vec<Interval> =
            limited.iter().map(|&total| problem.limits[total]).collect();
        limits.resize(forms.len(), Interval::ALL);
        let useful = useful_sets(problem);
        let order = slot_order(problem);
        let errors = problem.rounding_errors();
        let error = |form: &Vec<f64>| {
            form.iter()
                .zip(&errors)
                .map(|(weight, error)| weight.abs() * error)
                .sum()
        };
        let mut space = Self {
            problem,
            objective: program,
            start: in_forms(&forms, &problem.start),
            limits,
            cost_total: limited
                .iter()
                .position(|&total| Some(total) == problem.cost_total),
            levels: Vec::new(),
            classes: Vec::new(),
            sets: useful
                .iter()
                .map(|&set| Set::new(problem, set, &order, &forms))
                .collect(),
            errors: forms.iter().map(error).collect(),
            stats: Vec::new(),
        };
        for slot in order {
            space.add_level(slot, &useful, &forms);
        }
        space
    }

    /// Merges a slot's equal pieces into classes.
    fn add_level(&mut self, slot: usize, useful: &[usize], forms: &[Vec<f64>]) {
        let converted = |piece: &Piece| Piece {
            stats: in_forms(forms, &piece.stats),
            set: useful.iter().position(|&set| Some(set) == piece.set),
        };
        let pieces: Vec<Piece> = self.problem.slots[slot].iter().map(converted).collect();
        let compare = |&first: &usize, &second: &usize| {
            let by_stats = || compare_stats(&pieces[first].stats, &pieces[second].stats);
            pieces[first]
                .set
                .cmp(&pieces[second].set)
                .then_with(by_stats)
        };
        let mut sorted: Vec<usize> = (0..pieces.len()).collect();
        sorted.sort_by(compare);
        let first_class = self.classes.len();
        for members in sorted.chunk_by(|first, second| compare(first, second).is_eq()) {
            let piece = &pieces[members[0]];
            self.classes.push(PieceClass {
                members: members.to_vec(),
                set: piece.set,
            });
            self.stats.extend_from_slice(&piece.stats);
        }
        self.levels.push(Level {
            slot,
            classes: first_class..self.classes.len(),
        });
    }

    pub fn dimensions(&self) -> usize {
        self.start.len()
    }

    pub fn stats(&self, class: usize) -> &[f64] {
        &self.stats[class * self.dimensions()..][..self.dimensions()]
    }

    /// How many of these classes are of a set.
    pub fn count_of(&self, set: usize, classes: &[usize]) -> usize {
        let of_set = classes
            .iter()
            .filter(|&&class| self.classes[class].set == Some(set));
        of_set.count()
    }

    /// A choice of one class for each depth stands for several builds. This gives the one whose members are picked by
    /// the digits of `number`, or `None` if `number` is past the last.
    pub fn build(&self, classes: &[usize], mut number: usize) -> Option<Vec<usize>> {
        let mut build = vec![0; self.levels.len()];
        for (level, &class) in self.levels.iter().zip(classes) {
            let members = &self.classes[class].members;
            build[level.slot] = members[number % members.len()];
            number /= members.len();
        }
        (number == 0).then_some(build)
    }
}

impl Set {
    fn new(problem: &Problem, set: usize, order: &[usize], forms: &[Vec<f64>]) -> Self {
        let bonuses = problem.bonuses.iter().filter(|bonus| bonus.set == set);
        let mut tiers: Vec<Tier> = bonuses
            .map(|bonus| Tier {
                count: bonus.count,
                stats: in_forms(forms, &bonus.stats),
            })
            .collect();
        tiers.retain(|tier| tier.stats.iter().any(|&stat| stat != 0.0));
        tiers.sort_by_key(|tier| tier.count);
        let has_piece = |&slot: &usize| {
            problem.slots[slot]
                .iter()
                .any(|piece| piece.set == Some(set))
        };
        Self {
            tiers,
            is_switching: problem.switching_sets.contains(&set),
            is_present: order.iter().map(has_piece).collect(),
        }
    }

    /// The sum of the tiers that `count` pieces reach.
    pub fn bonus(&self, count: usize, dimensions: usize) -> Vec<f64> {
        let mut earned = vec![0.0; dimensions];
        for tier in self.tiers.iter().filter(|tier| tier.count <= count) {
            add(&mut earned, &tier.stats);
        }
        earned
    }
}

/// The sets with a bonus that can be earned, those with the most pieces first.
fn useful_sets(problem: &Problem) -> Vec<usize> {
    let mut sets: Vec<usize> = Vec::new();
    for bonus in &problem.bonuses {
        let slots = problem
            .slots
            .iter()
            .filter(|slot| slot.iter().any(|piece| piece.set == Some(bonus.set)))
            .count();
        if slots >= bonus.count && !sets.contains(&bonus.set) {
            sets.push(bonus.set);
        }
    }
    sets.sort_by_cached_key(|&set| {
        let pieces = problem.slots.iter().flatten();
        Reverse(pieces.filter(|piece| piece.set == Some(set)).count())
    });
    sets
}

/// Slots whose pieces differ most in the objective come first, so that ties are left for the end.
fn slot_order(problem: &Problem) -> Vec<usize> {
    /// The most pieces of a slot that are tried, each swapped into the build of every slot's first piece.
    const SAMPLED: usize = 32;
    let mut objective = problem.objective.clone();
    let base = problem.totals(&vec![0; problem.slots.len()]);
    let spread = |slot: &Vec<Piece>| {
        let mut values = Interval::EMPTY;
        for piece in slot.iter().step_by(slot.len().div_ceil(SAMPLED)) {
            let swapped: Vec<f64> = (0..base.len())
                .map(|total| base[total] - slot[0].stats[total] + piece.stats[total])
                .collect();
            values = values.hull(Interval::point(objective.evaluate(&swapped)));
        }
        values.width()
    };
    let spreads: Vec<f64> = problem.slots.iter().map(spread).collect();
    let mut order: Vec<usize> = (0..spreads.len()).collect();
    order.sort_by(|&first, &second| spreads[second].total_cmp(&spreads[first]));
    order
}
