//! Bounds a program whose `if`s compare one value with constants, such as a resistance curve in three parts.
//!
//! Plain interval arithmetic evaluates every branch over the value's whole range, where a branch that is not taken may
//! be negative or divide by zero. Here the range is cut at each constant, and the parts are bounded one by one.

use super::interval::Interval;
use super::slopes::range_of;
use crate::formula::graph::{Id, Node};
use crate::formula::program::Program;
use std::collections::BTreeMap;

/// Later comparisons are ignored, so that the work stays linear in the size of the program.
const MOST_THRESHOLDS: usize = 16;
/// The cuts lie this share to either side of a threshold, clear of the tolerance that comparisons have for noise.
const CLEARANCE: f64 = 1e-6;

impl Program {
    /// A range that holds the first output wherever it is defined in the box of `inputs`.
    pub(super) fn range_by_branches(&self, inputs: &[Interval]) -> Interval {
        let output = self.outputs[0];
        let plain = self.node_ranges(inputs, None);
        let mut range = plain[output];
        for (compared, thresholds) in self.thresholds() {
            let in_part = |part| self.node_ranges(inputs, Some((compared, part)))[output];
            let parts = cut_around(plain[compared], &thresholds).into_iter();
            range = range.narrowed(parts.map(in_part).fold(Interval::EMPTY, Interval::hull));
        }
        range
    }

    /// The constants that each node is compared with.
    fn thresholds(&self) -> BTreeMap<Id, Vec<f64>> {
        let comparison = |node: &Node| match *node {
            Node::Binary(op, left, right) if op.is_comparison() => {
                match (&self.nodes[left], &self.nodes[right]) {
                    (_, &Node::Constant(threshold)) => Some((left, threshold)),
                    (&Node::Constant(threshold), _) => Some((right, threshold)),
                    _ => None,
                }
            }
            _ => None,
        };
        let comparisons = self.nodes.iter().filter_map(comparison);
        let mut thresholds = BTreeMap::<Id, Vec<f64>>::new();
        for (compared, threshold) in comparisons.take(MOST_THRESHOLDS) {
            thresholds.entry(compared).or_default().push(threshold);
        }
        thresholds
    }

    /// Every node's range, supposing that one node is `confined` to a part of its own.
    fn node_ranges(&self, inputs: &[Interval], confined: Option<(Id, Interval)>) -> Vec<Interval> {
        let mut ranges = Vec::with_capacity(self.nodes.len());
        for (id, node) in self.nodes.iter().enumerate() {
            ranges.push(match confined {
                Some((own, part)) if own == id => part,
                _ => range_of(node, &ranges, inputs),
            });
        }
        ranges
    }
}

/// Parts that cover `range`: a narrow one around each threshold, and those between them.
fn cut_around(range: Interval, thresholds: &[f64]) -> Vec<Interval> {
    let sides = |&threshold: &f64| {
        let clearance = CLEARANCE * threshold.abs().max(1.0);
        [threshold - clearance, threshold + clearance]
    };
    let mut cuts = Vec::from_iter(thresholds.iter().flat_map(sides));
    cuts.retain(|&cut| range.contains(cut));
    cuts.sort_by(f64::total_cmp);
    let mut parts = Vec::new();
    let mut rest = range;
    for cut in cuts {
        parts.push(Interval::new(rest.low, cut));
        rest.low = cut;
    }
    parts.push(rest);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::expr::Builder;
    use crate::formula::op::Binary;

    #[test]
    fn a_branch_counts_only_where_it_is_taken() {
        let builder = Builder::default();
        let resistance = builder.input(0) - builder.input(1);
        let is_at_most = |limit| resistance.binary(Binary::LessOrEqual, builder.constant(limit));
        let high = 1.0 / (1.0 + resistance / 25.0);
        let positive = is_at_most(75.0).select(1.0 - resistance / 100.0, high);
        let curve = is_at_most(0.0).select(1.0 - resistance / 200.0, positive);
        let inputs = [Interval::new(-100.0, 300.0), Interval::new(0.0, 200.0)];
        let range = Program::new(&[curve]).range_by_branches(&inputs);
        // The curve falls from 2.5 at a resistance of -300 to 1/13 at 300.
        assert!((range.low - 1.0 / 13.0).abs() < 1e-9, "{range:?}");
        assert!((range.high - 2.5).abs() < 1e-9, "{range:?}");
    }
}
