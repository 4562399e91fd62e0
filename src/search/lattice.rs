//! The counts of set pieces that a partial build can have, slot by slot, for dynamic programming over them.

use super::problem::Bonus;
use std::collections::HashMap;

/// Sets beyond what fits in this many states are not counted, and get a cruder bound.
const MOST_STATES: usize = 40_000;
/// Each set's count takes this many bits of a state's key.
const BITS: usize = 6;
/// The count of a set that can earn nothing more. Merging those states shrinks the lattice a lot.
const SPENT: u64 = (1 << BITS) - 1;

/// Where adding a piece leads, and the bonus that it earns: 0 for none, else its position plus one.
#[derive(Clone, Copy)]
pub struct Move {
    pub state: u32,
    pub bonus: u32,
}

pub struct Lattice {
    /// The sets that are counted. Group 0 is every other piece, and group `g` the pieces of `counted[g - 1]`.
    pub counted: Vec<usize>,
    /// The groups that each depth has pieces of.
    pub groups: Vec<Vec<usize>>,
    /// For each depth, and the end: its first state, and the first of its moves.
    starts: Vec<(usize, usize)>,
    moves: Vec<Move>,
    pub states: usize,
}

impl Lattice {
    /// `present` lists the sets of each depth's pieces, and `sets` those worth counting, most important first.
    pub fn new(present: &[Vec<Option<usize>>], sets: &[usize], bonuses: &[Bonus]) -> Self {
        let counts = (0..=sets.len().min(u64::BITS as usize / BITS)).rev();
        counts
            .into_iter()
            .find_map(|count| Self::counting(present, &sets[..count], bonuses))
            .expect("one state a slot always fits")
    }

    pub fn group_of(counted: &[usize], set: Option<usize>) -> usize {
        counted
            .iter()
            .position(|&known| Some(known) == set)
            .map_or(0, |at| at + 1)
    }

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
        let earned = |set: usize, count: usize| {
            bonuses
                .iter()
                .position(|bonus| (bonus.set, bonus.count) == (set, count))
                .map_or(0, |at| at as u32 + 1)
        };
        let earnings: Vec<Vec<u32>> = counted
            .iter()
            .map(|&set| {
                (0..=present.len())
                    .map(|count| earned(set, count))
                    .collect()
            })
            .collect();
        let (mut keys, mut starts, mut moves) = (vec![0_u64], vec![(0, 0)], Vec::new());
        for (depth, here) in groups.iter().enumerate() {
            let left: Vec<usize> = (1..=counted.len())
                .map(|group| {
                    groups[depth + 1..]
                        .iter()
                        .filter(|later| later.contains(&group))
                        .count()
                })
                .collect();
            let (first_next, mut next) = (keys.len(), HashMap::new());
            for state in starts[depth].0..first_next {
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
            starts.push((first_next, moves.len()));
        }
        Some(Self {
            counted: counted.to_vec(),
            groups,
            starts,
            moves,
            states: keys.len(),
        })
    }

    pub fn states_at(&self, depth: usize) -> std::ops::Range<usize> {
        self.starts[depth].0..self.starts[depth + 1].0
    }

    /// One move for each of the depth's groups.
    pub fn moves(&self, depth: usize, state: usize) -> &[Move] {
        let ((first_state, first_move), count) = (self.starts[depth], self.groups[depth].len());
        &self.moves[first_move + (state - first_state) * count..][..count]
    }
}

/// The key after a piece of `group`, and the bonus earned, when each set has `left` slots still to come.
fn advance(key: u64, group: usize, earnings: &[Vec<u32>], left: &[usize]) -> (u64, u32) {
    let (mut next, mut bonus) = (0, 0);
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
        next |= if can_earn { count } else { SPENT } << (set * BITS);
    }
    (next, bonus)
}
