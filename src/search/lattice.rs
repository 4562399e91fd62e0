//! The counts of set pieces that a partial build can have, slot by slot, for dynamic programming over them.
//!
//! A state is a depth and a count for each counted set. States are numbered depth by depth, from [`FIRST`] for the empty
//! build. Pieces fall into groups: group `g` is those of counted set `g − 1`, and group 0 all others.

use rustc_hash::FxHashMap;
use std::ops::Range;

/// A lattice is passed over at every step of the search, so it may have no more moves than this.
const MOST_MOVES: usize = 1500;
/// Or this many, for sets that a build must have. There is no other way to hold it to those.
const MOST_NEEDED_MOVES: usize = 50_000;
/// Each set's count takes this many bits of a state's key.
const BITS: usize = 6;
const MOST_SETS: usize = u64::BITS as usize / BITS;
/// The count of a set that needs and can earn nothing more. Merging those states shrinks the lattice a lot.
const SPENT: u64 = (1 << BITS) - 1;

/// The state of a partial build that can no longer have the pieces that it must.
pub const DEAD: usize = 0;
pub const FIRST: usize = 1;

/// A set to count.
pub struct Counted<'a> {
    /// For each depth, whether the set has a piece there.
    pub is_present: &'a [bool],
    /// The pieces that a build must have.
    pub least: usize,
    /// By count, the bonus that reaching it earns, numbered as in a [`Move`].
    pub earnings: Vec<u32>,
}

/// Where adding a piece leads, and the number of the bonus that it earns, which is 0 for none.
#[derive(Clone, Copy)]
pub struct Move {
    pub state: u32,
    pub bonus: u32,
}

pub struct Lattice {
    pub groups: usize,
    /// The first state of each depth, of the end, and past that.
    starts: Vec<usize>,
    /// For each state before the end, one for each group.
    moves: Vec<Move>,
}

impl Lattice {
    /// Counts as many of the `sets` as fit, from the first.
    pub fn new(sets: &[Counted], depths: usize) -> Self {
        (0..=sets.len().min(MOST_SETS))
            .rev()
            .find_map(|count| Self::counting(&sets[..count], depths))
            .expect("one state a slot always fits")
    }

    /// `None` if counting these sets takes too many moves.
    fn counting(sets: &[Counted], depths: usize) -> Option<Self> {
        let are_needed = sets.iter().all(|set| set.least > 0);
        let most_moves = if are_needed {
            MOST_NEEDED_MOVES
        } else {
            MOST_MOVES
        };
        // The packed counts of each state.
        let mut keys = vec![0_u64; FIRST + 1];
        let mut starts = vec![FIRST, FIRST + 1];
        let mut moves = Vec::new();
        for depth in 0..depths {
            let slots_with =
                |set: &Counted| set.is_present[depth + 1..].iter().filter(|&&is| is).count();
            let step = Step {
                sets,
                depth,
                left: sets.iter().map(slots_with).collect(),
            };
            let states = starts[depth]..starts[depth + 1];
            if moves.len() + states.len() * (sets.len() + 1) > most_moves {
                return None;
            }
            let mut next = FxHashMap::default();
            for state in states {
                for group in 0..=sets.len() {
                    let mut to = Move {
                        state: DEAD as u32,
                        bonus: 0,
                    };
                    if let Some(Advance { key, bonus }) = step.advance(keys[state], group) {
                        to.bonus = bonus;
                        to.state = *next.entry(key).or_insert_with(|| {
                            keys.push(key);
                            keys.len() as u32 - 1
                        });
                    }
                    moves.push(to);
                }
            }
            starts.push(keys.len());
        }
        Some(Self {
            groups: sets.len() + 1,
            starts,
            moves,
        })
    }

    pub fn size(&self) -> usize {
        self.moves.len()
    }

    pub fn states(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    pub fn states_at(&self, depth: usize) -> Range<usize> {
        self.starts[depth]..self.starts[depth + 1]
    }

    /// One for each group.
    pub fn moves(&self, state: usize) -> &[Move] {
        &self.moves[(state - FIRST) * self.groups..][..self.groups]
    }
}

/// The filling of one slot.
struct Step<'a> {
    sets: &'a [Counted<'a>],
    depth: usize,
    /// For each set, the later slots that have a piece of it.
    left: Vec<usize>,
}

struct Advance {
    key: u64,
    bonus: u32,
}

impl Step<'_> {
    /// `None` if the slot has no piece of the group, or some set could then not get the pieces that it must.
    fn advance(&self, key: u64, group: usize) -> Option<Advance> {
        if group > 0 && !self.sets[group - 1].is_present[self.depth] {
            return None;
        }
        let mut next = Advance { key: 0, bonus: 0 };
        for (index, (set, &left)) in self.sets.iter().zip(&self.left).enumerate() {
            let mut count = (key >> (index * BITS)) & SPENT;
            if count != SPENT && group == index + 1 {
                count += 1;
                next.bonus = set.earnings[count as usize];
            }
            let lacking = set.least.saturating_sub(count as usize);
            if lacking > left {
                return None;
            }
            let mut ahead = set.earnings.iter().skip(count as usize + 1).take(left);
            let matters = lacking > 0 || ahead.any(|&earned| earned != 0);
            next.key |= if matters { count } else { SPENT } << (index * BITS);
        }
        Some(next)
    }
}
