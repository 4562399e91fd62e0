//! Counts the partial builds that reach the same totals and set counts.
//!
//! They have the same completions, so only as many as can tie among the leaders are worth following.

/// The table has two to this power entries.
const BITS: u32 = 15;
/// 2⁶⁴ over the golden ratio. Multiplying by it mixes every bit of a hash into the top ones.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// A hash table whose entries overwrite each other, which only costs time.
pub struct Memory {
    entries: Vec<Entry>,
    /// Those of each entry, end to end.
    totals: Vec<f64>,
    /// Entries that an earlier walk wrote count as empty.
    walk: u32,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    walk: u32,
    state: u32,
    visits: usize,
}

impl Memory {
    pub fn new(dimensions: usize) -> Self {
        Self {
            entries: vec![Entry::default(); 1 << BITS],
            totals: vec![0.0; dimensions << BITS],
            walk: 0,
        }
    }

    pub fn forget(&mut self) {
        self.walk += 1;
    }

    /// Counts a visit, and gives how many there have been with it.
    pub fn visit(&mut self, state: u32, totals: &[f64]) -> usize {
        let hash = totals.iter().fold(u64::from(state), |hash, total| {
            (hash.rotate_left(23) ^ total.to_bits()).wrapping_mul(MIXER)
        });
        let at = (hash >> (u64::BITS - BITS)) as usize;
        let entry = &mut self.entries[at];
        let known = &mut self.totals[at * totals.len()..][..totals.len()];
        if entry.walk != self.walk || entry.state != state || known != totals {
            *entry = Entry {
                walk: self.walk,
                state,
                visits: 0,
            };
            known.copy_from_slice(totals);
        }
        entry.visits += 1;
        entry.visits
    }
}
