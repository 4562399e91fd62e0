//! The regions that are still to be searched.
//!
//! The one with the highest ceiling comes first, which proves the result with the fewest regions and narrows the gap
//! steadily. That can take any amount of memory, so past a limit the newest comes first, until there is room again.

use super::region::Region;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// The most numbers that the regions in order of ceiling may hold: some tens of megabytes.
const MOST_HELD: usize = 3_000_000;
/// What a region holds beyond its candidates, in numbers or thereabouts.
const OVERHEAD: usize = 100;

#[derive(Default)]
pub struct Queue {
    by_ceiling: BinaryHeap<ByCeiling>,
    held: usize,
    overflow: Vec<Region>,
}

struct ByCeiling(Region);

impl PartialEq for ByCeiling {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for ByCeiling {}

impl PartialOrd for ByCeiling {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for ByCeiling {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.ceiling.total_cmp(&other.0.ceiling)
    }
}

fn size(region: &Region) -> usize {
    region.candidates.len() + region.plan.lattice.size() + OVERHEAD
}

impl Queue {
    pub fn push(&mut self, region: Region) {
        if self.held > MOST_HELD || !self.overflow.is_empty() {
            self.overflow.push(region);
        } else {
            self.held += size(&region);
            self.by_ceiling.push(ByCeiling(region));
        }
    }

    pub fn pop(&mut self) -> Option<Region> {
        self.overflow.pop().or_else(|| {
            let ByCeiling(region) = self.by_ceiling.pop()?;
            self.held -= size(&region);
            Some(region)
        })
    }

    /// No build in any of them has a higher value.
    pub fn ceiling(&self) -> f64 {
        let highest = self.by_ceiling.peek().map(|first| &first.0);
        let ceilings = self
            .overflow
            .iter()
            .chain(highest)
            .map(|region| region.ceiling);
        ceilings.fold(f64::NEG_INFINITY, f64::max)
    }
}
