//! A problem arranged for searching: equal pieces merged, slots ordered, and set counts laid out.

use super::lattice::Lattice;
use super::problem::{Piece, Problem, add};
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
    /// Those of each class, end to end.
    stats: Vec<f64>,
    pub lattice: Lattice,
    /// For each set that is not counted, and each of its counts that has a bonus: what it gives by then, a piece.
    /// Crediting every piece with the best of these shares can only overstate the set's bonuses.
    pub shares: Vec<Vec<Vec<f64>>>,
}

/// Orders by the first stat that differs.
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
        let order = slot_order(problem);
        let present: Vec<_> = order
            .iter()
            .map(|&slot| sets_among(&problem.slots[slot], &sets))
            .collect();
        let lattice = Lattice::new(&present, &sets, &problem.bonuses);
        let uncounted = &sets[lattice.counted.len()..];
        let mut space = Self {
            problem,
            levels: Vec::new(),
            classes: Vec::new(),
            stats: Vec::new(),
            shares: uncounted.iter().map(|&set| shares(problem, set)).collect(),
            lattice,
        };
        for slot in order {
            space.add_level(slot, &sets);
        }
        space
    }

    /// Merges a slot's equal pieces into classes, laid out group by group. `sets` are the useful ones.
    fn add_level(&mut self, slot: usize, sets: &[usize]) {
        let pieces = &self.problem.slots[slot];
        let counted = &self.lattice.counted;
        let uncounted = &sets[counted.len()..];
        let set_of: Vec<_> = pieces.iter().map(|piece| useful_set(piece, sets)).collect();
        let group_of: Vec<_> = set_of
            .iter()
            .map(|&set| Lattice::group_of(counted, set))
            .collect();
        let compare = |&first: &usize, &second: &usize| {
            group_of[first]
                .cmp(&group_of[second])
                .then(set_of[first].cmp(&set_of[second]))
                .then_with(|| compare_stats(&pieces[first].stats, &pieces[second].stats))
        };
        let mut sorted: Vec<usize> = (0..pieces.len()).collect();
        sorted.sort_by(compare);
        let mut runs = sorted
            .chunk_by(|first, second| compare(first, second).is_eq())
            .peekable();
        let mut groups = Vec::new();
        for &group in &self.lattice.groups[self.levels.len()] {
            let first_class = self.classes.len();
            while let Some(members) = runs.next_if(|members| group_of[members[0]] == group) {
                let set = set_of[members[0]];
                self.classes.push(Class {
                    members: members.to_vec(),
                    share: uncounted.iter().position(|&other| Some(other) == set),
                });
                self.stats.extend_from_slice(&pieces[members[0]].stats);
            }
            groups.push(first_class..self.classes.len());
        }
        self.levels.push(Level { slot, groups });
    }

    /// How many ways there are to pick a class for every slot.
    pub fn builds(&self) -> f64 {
        self.levels
            .iter()
            .map(|level| level.classes().count() as f64)
            .product()
    }

    pub fn dimensions(&self) -> usize {
        self.problem.start.len()
    }

    pub fn stats(&self, class: usize) -> &[f64] {
        &self.stats[class * self.dimensions()..][..self.dimensions()]
    }

    /// For each total, how far adding it up in another order could move it.
    pub fn rounding_errors(&self) -> Vec<f64> {
        (0..self.dimensions())
            .map(|total| self.rounding_error(total))
            .collect()
    }

    fn rounding_error(&self, total: usize) -> f64 {
        /// Whole numbers below this add exactly, even hundreds of them.
        const LARGEST_EXACT: f64 = 1e13;
        /// The error allowed for each term of the sum, as a share of the largest.
        const ERROR_PER_TERM: f64 = 1e-15;
        let Problem { start, bonuses, .. } = self.problem;
        let of_pieces = (0..self.classes.len()).map(|class| self.stats(class)[total]);
        let of_bonuses = bonuses.iter().map(|bonus| bonus.stats[total]);
        let mut largest = 0.0;
        // A share is a fraction of a bonus.
        let mut is_whole = self.shares.is_empty();
        for stat in of_pieces.chain(of_bonuses).chain([start[total]]) {
            largest = stat.abs().max(largest);
            is_whole &= stat.fract() == 0.0;
        }
        if is_whole && largest < LARGEST_EXACT {
            return 0.0;
        }
        let terms = self.levels.len() + bonuses.len() + 1;
        largest * ERROR_PER_TERM * terms as f64
    }
}

/// A piece's set, if that is one of the `useful` ones.
fn useful_set(piece: &Piece, useful: &[usize]) -> Option<usize> {
    piece.set.filter(|set| useful.contains(set))
}

/// The different values of [`useful_set`] among `pieces`.
fn sets_among(pieces: &[Piece], useful: &[usize]) -> Vec<Option<usize>> {
    let mut present = Vec::new();
    for piece in pieces {
        let set = useful_set(piece, useful);
        if !present.contains(&set) {
            present.push(set);
        }
    }
    present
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

/// One set's entry in [`Space::shares`].
fn shares(problem: &Problem, set: usize) -> Vec<Vec<f64>> {
    let bonuses = || problem.bonuses.iter().filter(|bonus| bonus.set == set);
    let share_at = |count: usize| {
        let mut earned = vec![0.0; problem.start.len()];
        for bonus in bonuses().filter(|bonus| bonus.count <= count) {
            add(&mut earned, &bonus.stats);
        }
        earned.iter().map(|stat| stat / count as f64).collect()
    };
    bonuses().map(|bonus| share_at(bonus.count)).collect()
}
