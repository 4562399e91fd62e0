//! A problem arranged for searching: equal pieces merged, slots ordered, and set counts laid out.

use super::lattice::Lattice;
use super::problem::{Piece, Problem, add};
use super::ruler::Ruler;
use crate::formula::Interval;
use std::cmp::{Ordering, Reverse};
use std::ops::Range;

/// Pieces of one slot that differ in nothing that matters. They are searched once.
pub struct Class {
    /// Positions in the slot, rising.
    pub members: Vec<usize>,
    /// For a piece of a set that the lattice does not count: which of the space's `shares` it may be worth.
    pub share: Option<usize>,
}

/// The slot that is filled at one depth.
pub struct Level {
    pub slot: usize,
    /// The classes of each of the lattice's groups at this depth.
    pub groups: Vec<Range<usize>>,
}

impl Level {
    pub fn classes(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().cloned().flatten()
    }
}

pub struct Space<'a> {
    pub problem: &'a Problem,
    pub levels: Vec<Level>,
    pub classes: Vec<Class>,
    stats: Vec<f64>,
    pub lattice: Lattice,
    /// For each set that is not counted, and each of its counts that has a bonus: what it gives by then, a piece.
    pub shares: Vec<Vec<Vec<f64>>>,
}

pub fn compare_stats(first: &[f64], second: &[f64]) -> Ordering {
    first
        .iter()
        .zip(second)
        .find(|(first, second)| first != second)
        .map_or(Ordering::Equal, |(first, second)| first.total_cmp(second))
}

impl<'a> Space<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let sets = useful_sets(problem);
        let set_of = |piece: &Piece| piece.set.filter(|set| sets.contains(set));
        let order = slot_order(problem);
        let sets_in = |&slot: &usize| {
            let mut present = Vec::new();
            problem.slots[slot]
                .iter()
                .map(set_of)
                .for_each(|set| present.extend((!present.contains(&set)).then_some(set)));
            present
        };
        let lattice = Lattice::new(
            &order.iter().map(sets_in).collect::<Vec<_>>(),
            &sets,
            &problem.bonuses,
        );
        let uncounted = &sets[lattice.counted.len()..];
        let (mut levels, mut classes, mut stats) = (Vec::new(), Vec::new(), Vec::new());
        for (depth, &slot) in order.iter().enumerate() {
            let pieces = &problem.slots[slot];
            let keys: Vec<_> = pieces
                .iter()
                .map(set_of)
                .map(|set| (Lattice::group_of(&lattice.counted, set), set))
                .collect();
            let compare = |first: usize, second: usize| {
                keys[first]
                    .cmp(&keys[second])
                    .then_with(|| compare_stats(&pieces[first].stats, &pieces[second].stats))
            };
            let mut sorted: Vec<usize> = (0..pieces.len()).collect();
            sorted.sort_by(|&first, &second| compare(first, second));
            let mut runs = sorted
                .chunk_by(|&first, &second| compare(first, second).is_eq())
                .peekable();
            let mut groups = Vec::new();
            for &group in &lattice.groups[depth] {
                let first = classes.len();
                while let Some(members) = runs.next_if(|members| keys[members[0]].0 == group) {
                    classes.push(Class {
                        members: members.to_vec(),
                        share: uncounted
                            .iter()
                            .position(|&set| Some(set) == keys[members[0]].1),
                    });
                    stats.extend_from_slice(&pieces[members[0]].stats);
                }
                groups.push(first..classes.len());
            }
            levels.push(Level { slot, groups });
        }
        Self {
            problem,
            levels,
            classes,
            stats,
            shares: uncounted.iter().map(|&set| shares(problem, set)).collect(),
            lattice,
        }
    }

    pub fn dimensions(&self) -> usize {
        self.problem.start.len()
    }

    pub fn stats(&self, class: usize) -> &[f64] {
        &self.stats[class * self.dimensions()..][..self.dimensions()]
    }

    /// For each total, rulers for the most that it can fall and rise.
    pub fn edges(&self) -> Vec<[Ruler; 2]> {
        let along = |total: usize, sign: f64| {
            (0..self.dimensions())
                .map(|other| if other == total { sign } else { 0.0 })
                .collect::<Vec<_>>()
        };
        (0..self.dimensions())
            .map(|total| [-1.0, 1.0].map(|sign| Ruler::new(self, &along(total, sign))))
            .collect()
    }

    /// For each total, how far adding it up in another order could move it. Whole numbers add exactly.
    pub fn rounding_errors(&self) -> Vec<f64> {
        let error = |total: usize| {
            let stats = (0..self.classes.len()).map(|class| self.stats(class)[total]);
            let others = self
                .problem
                .bonuses
                .iter()
                .map(|bonus| bonus.stats[total])
                .chain([self.problem.start[total]]);
            let (largest, is_whole) = stats.chain(others).fold(
                (0.0, self.shares.is_empty()),
                |(largest, is_whole), stat| {
                    (stat.abs().max(largest), is_whole && stat.fract() == 0.0)
                },
            );
            if is_whole && largest < 1e13 {
                0.0
            } else {
                largest * 1e-15 * (self.levels.len() + self.problem.bonuses.len() + 1) as f64
            }
        };
        (0..self.dimensions()).map(error).collect()
    }

    /// A box that holds the totals of every build.
    pub fn reach(&self, edges: &[[Ruler; 2]]) -> Vec<Interval> {
        let sides = edges.iter().zip(self.rounding_errors());
        sides
            .map(|([falls, rises], error)| {
                Interval::new(-falls.most() - error, rises.most() + error)
            })
            .collect()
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
    const SAMPLED: usize = 32;
    let (mut objective, base) = (
        problem.objective.clone(),
        problem.totals(&vec![0; problem.slots.len()]),
    );
    let spread = |slot: &Vec<Piece>| {
        let values = slot
            .iter()
            .step_by(slot.len().div_ceil(SAMPLED))
            .map(|piece| {
                let swapped: Vec<f64> = base
                    .iter()
                    .zip(&slot[0].stats)
                    .zip(&piece.stats)
                    .map(|((total, old), new)| total - old + new)
                    .collect();
                Interval::point(objective.evaluate(&swapped))
            });
        values.fold(Interval::EMPTY, Interval::hull).width()
    };
    let spreads: Vec<f64> = problem.slots.iter().map(spread).collect();
    let mut order: Vec<usize> = (0..spreads.len()).collect();
    order.sort_by(|&first, &second| spreads[second].total_cmp(&spreads[first]));
    order
}

fn shares(problem: &Problem, set: usize) -> Vec<Vec<f64>> {
    let bonuses = || problem.bonuses.iter().filter(|bonus| bonus.set == set);
    let share_at = |count: usize| {
        let mut earned = vec![0.0; problem.start.len()];
        bonuses()
            .filter(|bonus| bonus.count <= count)
            .for_each(|bonus| add(&mut earned, &bonus.stats));
        earned.iter().map(|stat| stat / count as f64).collect()
    };
    bonuses().map(|bonus| share_at(bonus.count)).collect()
}
