//! How much work a walk may do, and where it is worth spending. The unit is the time of a node that the planes rule out.

/// What a node that passes them costs on top of that, and what bounding the formula in its box does.
const PASSING_COST: u64 = 2;
const RANGE_COST: u64 = 10;
/// A walk that keeps meeting totals that it has met is doing dynamic programming, which cutting its region up would
/// spoil. So each such meeting earns this much.
const REFUND: u64 = 100;
/// In first budgets.
const MOST_REFUNDED: u64 = 50;

pub struct OutOfBudget;

pub struct Budget {
    left: u64,
    refunds_left: u64,
    /// By depth.
    ranges: Vec<Record>,
}

/// How bounding the formula has done at one depth.
#[derive(Clone, Copy, Default)]
struct Record {
    chances: u64,
    tries: u64,
    successes: u64,
}

impl Budget {
    pub fn new(nodes: u64, depths: usize) -> Self {
        Self {
            left: nodes,
            refunds_left: nodes * MOST_REFUNDED,
            ranges: vec![Record::default(); depths],
        }
    }

    pub fn take_node(&mut self) -> Result<(), OutOfBudget> {
        self.left = self.left.checked_sub(1).ok_or(OutOfBudget)?;
        Ok(())
    }

    pub fn note_passing(&mut self) {
        self.left = self.left.saturating_sub(PASSING_COST);
    }

    pub fn note_meeting(&mut self) {
        let refund = REFUND.min(self.refunds_left);
        self.refunds_left -= refund;
        self.left += refund;
    }

    /// Where a range seldom rules a node out, it is only tried now and then, in case that has changed.
    pub fn is_range_worth_trying(&mut self, depth: usize) -> bool {
        const TRIES_PER_SUCCESS: u64 = 4;
        const CHANCES_PER_TRY: u64 = 32;
        let record = &mut self.ranges[depth];
        record.chances += 1;
        record.tries <= record.successes * TRIES_PER_SUCCESS + record.chances / CHANCES_PER_TRY
    }

    pub fn note_range(&mut self, depth: usize, has_ruled_out: bool) {
        self.left = self.left.saturating_sub(RANGE_COST);
        self.ranges[depth].tries += 1;
        self.ranges[depth].successes += u64::from(has_ruled_out);
    }
}
