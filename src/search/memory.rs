//! Remembers the partial builds that a walk has met, by their totals and set counts.
//!
//! Two that agree in those have the same completions. If the first led to nothing that the leaders wanted, neither will
//! the second. If it did, only as many as can tie among the leaders are worth following.

/// The table starts with two to this power entries, and doubles when a walk has made as many visits.
const FEWEST_BITS: u32 = 10;
/// It stops growing at this many totals: 32 MB.
const MOST_TOTALS: usize = 1 << 22;
const MOST_BITS: u32 = 19;
/// 2⁶⁴ over the golden ratio. Multiplying by it mixes every bit of a hash into the top ones.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// A hash table whose entries overwrite each other, and are lost when it grows. That only costs time.
pub struct Memory {
    bits: u32,
    entries: Vec<Entry>,
    /// Those of each entry, end to end.
    totals: Vec<f64>,
    /// Entries that an earlier walk wrote count as empty.
    walk: u32,
    visits: usize,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    walk: u32,
    state: u32,
    visits: u32,
}

impl Memory {
    pub fn new(dimensions: usize) -> Self {
        Self::with_bits(FEWEST_BITS, dimensions)
    }

    fn with_bits(bits: u32, dimensions: usize) -> Self {
        Self {
            bits,
            entries: vec![Entry::default(); 1 << bits],
            totals: vec![0.0; dimensions << bits],
            walk: 1,
            visits: 0,
        }
    }

    pub fn forget(&mut self) {
        self.walk += 1;
        self.visits = 0;
    }

    /// Counts a visit, and gives how many there have been with it. That is endless for a dead end.
    pub fn visit(&mut self, state: u32, totals: &[f64]) -> usize {
        self.visits += 1;
        if self.visits > self.entries.len()
            && self.bits < MOST_BITS
            && self.totals.len() * 2 <= MOST_TOTALS
        {
            *self = Self::with_bits(self.bits + 1, totals.len());
        }
        let entry = self.entry(state, totals);
        entry.visits = entry.visits.saturating_add(1);
        entry.visits as usize
    }

    pub fn mark_dead_end(&mut self, state: u32, totals: &[f64]) {
        self.entry(state, totals).visits = u32::MAX;
    }

    fn entry(&mut self, state: u32, totals: &[f64]) -> &mut Entry {
        let hash = totals.iter().fold(u64::from(state), |hash, total| {
            (hash.rotate_left(23) ^ total.to_bits()).wrapping_mul(MIXER)
        });
        let at = (hash >> (u64::BITS - self.bits)) as usize;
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
        entry
    }
}
