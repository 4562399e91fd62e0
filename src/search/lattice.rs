//! The counts of set pieces that a partial build can have, slot by slot, for dynamic programming over them.
//!
//! A state is a depth and a count for each counted set. States are numbered depth by depth, from 0 for the empty build.

use super::problem::Bonus;
use std::collections::HashMap;
use std::ops::Range;

/// Sets beyond what fits in this many states are not counted, and get a cruder bound.
const MOST_STATES: usize = 40_000;
/// Each set's count takes this many bits of a state's key.
const BITS: usize = 6;
const MOST_SETS: usize = u64::BITS as usize / BITS;
/// The count of a set that can earn nothing more. Merging those states shrinks the lattice a lot.
const SPENT: u64 = (1 << BITS) - 1;

/// Where adding a piece leads, and the bonus that it earns: 0 for none, else its position plus one.
#[derive(Clone, Copy)]
pub struct Move {
    pub state: u32,
    pub bonus: u32,
}

/// Where the states and moves of one depth begin.
#[derive(Clone, Copy, Default)]
struct Start {
    first_state: usize,
    first_move: usize,
}

pub struct Lattice {
    /// The sets that are counted. Group 0 is every other piece, and group `g` the pieces of `counted[g - 1]`.
    pub counted: Vec<usize>,
    /// The groups that each depth has pieces of.
    pub groups: Vec<Vec<usize>>,
    /// For each depth, and the end.
    starts: Vec<Start>,
    moves: Vec<Move>,
    pub states: usize,
}

impl Lattice {
    /// `present` lists the sets of each depth's pieces, and `sets` those worth counting, most important first.
    pub fn new(present: &[Vec<Option<usize>>], sets: &[usize], bonuses: &[Bonus]) -> Self {
        (0..=sets.len().min(MOST_SETS))
            .rev()
            .find_map(|count| Self::counting(present, &sets[..count], bonuses))
            .expect("one state a slot always fits")
    }

    pub fn group_of(counted: &[usize], set: Option<usize>) -> usize {
        counted
            .iter()
            .position(|&known| Some(known) == set)
            .map_or(0, |at| at + 1)
    }

    /// `None` if counting these sets takes too many states.
    fn counting(
        present: &[Vec<Option<usize>>],
        counted: &[usize],
        bonuses: &[Bonus],
    ) -> Option<Self> {
        let groups_in = |sets: &Vec<Option<usize>>| {
            (0..=counted.len())
                .filter(|&group| {
                    sets.iter()
                        .any(|&set| Self::group_of(counted, set) == group)
                })
                .collect()
        };
        let groups: Vec<Vec<usize>> = present.iter().map(groups_in).collect();
        let earnings: Vec<Vec<u32>> = counted
            .iter()
            .map(|&set| earnings(set, present.len(), bonuses))
            .collect();
        // The packed counts of each state.
        let mut keys = vec![0_u64];
        let mut starts = vec![Start::default()];
        let mut moves = Vec::new();
        for (depth, here) in groups.iter().enumerate() {
            let later = &groups[depth + 1..];
            let left: Vec<usize> = (1..=counted.len())
                .map(|group| later.iter().filter(|slot| slot.contains(&group)).count())
                .collect();
            let first_next = keys.len();
            let mut next = HashMap::new();
            for state in starts[depth].first_state..first_next {
                for &group in here {
                    let (key, bonus) = advance(keys[state], group, &earnings, &left);
                    let state = *next.entry(key).or_insert_with(|| {
                        keys.push(key);
                        keys.len() as u32 - 1
                    });
                    moves.push(Move { state, bonus });
                }
                if keys.len() > MOST_STATES {
                    return None;
                }
            }
            starts.push(Start {
                first_state: first_next,
                first_move: moves.len(),
            });
        }
        Some(Self {
            counted: counted.to_vec(),
            groups,
            starts,
            moves,
            states: keys.len(),
        })
    }

    pub fn states_at(&self, depth: usize) -> Range<usize> {
        self.starts[depth].first_state..self.starts[depth + 1].first_state
    }

    /// One move for each of the depth's groups.
    pub fn moves(&self, depth: usize, state: usize) -> &[Move] {
        let start = self.starts[depth];
        let count = self.groups[depth].len();
        &self.moves[start.first_move + (state - start.first_state) * count..][..count]
    }
}

/// For each count of a set's pieces up to `most`, the bonus that reaching it earns, numbered as in a [`Move`].
fn earnings(set: usize, most: usize, bonuses: &[Bonus]) -> Vec<u32> {
    let earned = |count: usize| {
        bonuses
            .iter()
            .position(|bonus| bonus.set == set && bonus.count == count)
            .map_or(0, |at| at as u32 + 1)
    };
    (0..=most).map(earned).collect()
}

/// The key after a piece of `group`, and the bonus earned, when each set has `left` slots still to come.
fn advance(key: u64, group: usize, earnings: &[Vec<u32>], left: &[usize]) -> (u64, u32) {
    let mut next = 0;
    let mut bonus = 0;
    for (set, earnings) in earnings.iter().enumerate() {
        let mut count = (key >> (set * BITS)) & SPENT;
        if count != SPENT && group == set + 1 {
            count += 1;
            bonus = earnings[count as usize];
        }
        let can_earn = earnings
            .iter()
            .skip(count as usize + 1)
            .take(left[set])
            .any(|&earned| earned != 0);
        let kept = if can_earn { count } else { SPENT };
        next |= kept << (set * BITS);
    }
    (next, bonus)
}
