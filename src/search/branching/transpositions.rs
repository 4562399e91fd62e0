//! Remembers the partial builds that an enumeration has visited, by their totals and set counts.
//!
//! Two partial builds that agree in those have the same completions. If the first led to none of the best builds,
//! neither will the second. If it did, only as many are worth following as there is room for in one tie.
//!
//! A cost is not part of the key. A partial build that has spent more than a dead end with its totals is a dead end too.

/// The table starts with two to this power entries. It doubles when an enumeration has made more visits than it has
/// entries.
const FEWEST_BITS: u32 = 10;
/// It stops growing at this many totals: 32 MB.
const MOST_TOTALS: usize = 1 << 22;
const MOST_BITS: u32 = 19;
/// The count of visits that marks a dead end.
const DEAD_END: u32 = u32::MAX;
/// 2⁶⁴ over the golden ratio. Multiplying by it mixes every bit of a hash into the top ones.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// Rounds off a total's last bits, in which the same terms differ when they are added in another order.
pub fn as_key(total: f64) -> f64 {
    const LAST_BITS: u64 = (1 << 12) - 1;
    f64::from_bits(total.to_bits().wrapping_add(LAST_BITS / 2) & !LAST_BITS)
}

/// A hash table whose entries overwrite each other on a collision, and are lost when it grows. A lost entry only costs
/// time.
pub struct TranspositionTable {
    bits: u32,
    entries: Vec<Entry>,
    /// The totals of every entry, end to end.
    totals: Vec<f64>,
    /// Numbers the enumerations. An entry from an earlier one counts as empty.
    generation: u32,
    visits: usize,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    generation: u32,
    state: u32,
    visits: u32,
    /// The cost of the partial builds that `visits` counts.
    spent: f64,
}

impl TranspositionTable {
    pub fn new(dimensions: usize) -> Self {
        Self::with_bits(FEWEST_BITS, dimensions)
    }

    fn with_bits(bits: u32, dimensions: usize) -> Self {
        Self {
            bits,
            entries: vec![Entry::default(); 1 << bits],
            totals: vec![0.0; dimensions << bits],
            generation: 1,
            visits: 0,
        }
    }

    pub fn clear(&mut self) {
        self.generation += 1;
        self.visits = 0;
    }

    /// Counts a visit, and returns the visits so far, including this one. A dead end has the largest possible count.
    pub fn visit(&mut self, state: u32, totals: &[f64], spent: f64) -> usize {
        self.visits += 1;
        if self.visits > self.entries.len()
            && self.bits < MOST_BITS
            && self.totals.len() * 2 <= MOST_TOTALS
        {
            *self = Self::with_bits(self.bits + 1, totals.len());
        }
        let entry = self.entry(state, totals);
        let applies = spent == entry.spent || (entry.visits == DEAD_END && spent > entry.spent);
        if !applies {
            (entry.visits, entry.spent) = (0, spent);
        }
        entry.visits = entry.visits.saturating_add(1);
        entry.visits as usize
    }

    pub fn mark_dead_end(&mut self, state: u32, totals: &[f64], spent: f64) {
        let entry = self.entry(state, totals);
        (entry.visits, entry.spent) = (DEAD_END, spent);
    }

    fn entry(&mut self, state: u32, totals: &[f64]) -> &mut Entry {
        let hash = totals.iter().fold(u64::from(state), |hash, total| {
            (hash.rotate_left(23) ^ total.to_bits()).wrapping_mul(MIXER)
        });
        let at = (hash >> (u64::BITS - self.bits)) as usize;
        let entry = &mut self.entries[at];
        let known = &mut self.totals[at * totals.len()..][..totals.len()];
        if entry.generation != self.generation || entry.state != state || known != totals {
            *entry = Entry {
                generation: self.generation,
                state,
                ..Entry::default()
            };
            known.copy_from_slice(totals);
        }
        entry
    }
}
