//! Uses interval arithmetic to bound the difference, or gap, between two options in a cell.

use crate::analysis::compare::changed_total;
use crate::analysis::map::AxisScale;
use crate::analysis::map::geometry::Cell;
use crate::analysis::map::surface::{Subject, Surface};
use crate::formula::noise::TIE;
use crate::formula::{BeforeAndAfter, Builder, Interval, Program, RectangleBounds};
use crate::model::Source;

/// The indices of the outputs of a pair's program. A map of a sign has only the first.
const GAP: usize = 0;
const FIRST: usize = 1;
const SECOND: usize = 2;
const PRESENT: usize = 3;

/// The factor by which the tolerance for ties is widened and narrowed, since the gap rounds differently from the
/// results.
const TOLERANCE_FACTOR: f64 = 2.0;

pub struct OptionPair {
    pub options: [u8; 2],
    /// The operations in its program.
    pub cost: usize,
    is_sign: bool,
    rectangle_bounds: RectangleBounds,
}

/// The possible results of comparing two options in a cell.
pub struct PairBounds {
    pub options: [u8; 2],
    pub may_lead: [bool; 2],
    pub may_tie: bool,
    pub is_defined: bool,
    pub is_monotone: bool,
    pub slopes: [Interval; 2],
}

impl OptionPair {
    /// Every pair of the surface's options.
    pub fn all(surface: &Surface) -> Vec<Self> {
        let Subject::Options(options) = &surface.subject else {
            return vec![Self::new([0, 1], surface.program(), true)];
        };
        // The fields that differ between points or between options. The rest are folded into constants once, for all
        // pairs.
        let mut fields: Vec<usize> = surface.scales.iter().flat_map(AxisScale::moved).collect();
        for source in options.iter().flatten() {
            if !fields.contains(&source.field) {
                fields.push(source.field);
            }
        }
        let result = surface.program_of_fields(&fields);
        let in_order = |option: usize| {
            options[option]
                .iter()
                .map(|source| (source.field, source.amount))
        };
        let mut pairs = Vec::new();
        for second in 1..options.len() {
            for first in 0..second {
                // A gap's bounds depend on which option comes first, so sort the pair to make the listed order
                // irrelevant.
                let mut pair = [first, second];
                if in_order(second).lt(in_order(first)) {
                    pair.reverse();
                }
                let sources = pair.map(|option| &options[option][..]);
                let program = gap_program(surface, &result, &fields, sources);
                pairs.push(Self::new(pair.map(|option| option as u8), program, false));
            }
        }
        pairs
    }

    fn new(options: [u8; 2], program: Program, is_sign: bool) -> Self {
        Self {
            options,
            cost: program.cost(),
            is_sign,
            rectangle_bounds: RectangleBounds::new(program),
        }
    }

    /// `None` if a result is undefined throughout.
    pub fn bound(&mut self, cell: Cell) -> Option<PairBounds> {
        self.rectangle_bounds.evaluate(cell.0);
        let rectangle_bounds = &self.rectangle_bounds;
        let gap = rectangle_bounds.range(GAP);
        let slopes = rectangle_bounds.slopes_of_sign(GAP);
        let keeps_direction = |slope: &Interval| slope.low >= 0.0 || slope.high <= 0.0;
        let mut pair_bounds = PairBounds {
            options: self.options,
            may_lead: [false; 2],
            may_tie: false,
            is_defined: false,
            is_monotone: rectangle_bounds.is_defined(GAP) && slopes.iter().all(keeps_direction),
            slopes,
        };
        if self.is_sign {
            pair_bounds.may_lead = [gap.low <= 0.0, gap.high > 0.0];
            pair_bounds.is_defined = rectangle_bounds.is_defined(GAP);
            return (!gap.is_empty()).then_some(pair_bounds);
        }
        let results = [FIRST, SECOND, PRESENT];
        if results
            .iter()
            .any(|&result| rectangle_bounds.range(result).is_empty())
        {
            return None;
        }
        let first = rectangle_bounds.range(FIRST);
        let second = rectangle_bounds.range(SECOND);
        let gap = (second - first).narrowed(gap);
        let least_tolerance = first.size().low.max(second.size().low) * TIE / TOLERANCE_FACTOR;
        let most_tolerance = first.size().high.max(second.size().high) * TIE * TOLERANCE_FACTOR;
        pair_bounds.may_lead = [gap.low < -least_tolerance, gap.high > least_tolerance];
        pair_bounds.may_tie = gap.size().low <= most_tolerance;
        pair_bounds.is_defined = results
            .iter()
            .all(|&result| rectangle_bounds.is_defined(result));
        Some(pair_bounds)
    }
}

impl PairBounds {
    /// How much the direction of a monotone gap's line can vary, from 0 for none to 1 for a right angle.
    pub fn direction_range(&self) -> f64 {
        let across = self.slopes[0].size();
        let up = self.slopes[1].size();
        let direction_range =
            across.high / (across.high + up.low) - across.low / (across.low + up.high);
        // Jumps and flat stretches give no direction.
        if direction_range.is_nan() {
            1.0
        } else {
            direction_range
        }
    }
}

/// The program that compares two lists of `sources`, where `result` is a function of the `fields`.
fn gap_program(
    surface: &Surface,
    result: &Program,
    fields: &[usize],
    sources: [&[Source]; 2],
) -> Program {
    let builder = Builder::default();
    let mut present = Vec::new();
    let mut changed = Vec::new();
    for &field in fields {
        let total = surface.total(&builder, field, surface.corner());
        present.push(BeforeAndAfter::same(total));
        changed.push(changed_total(surface.model, field, total, sources));
    }
    let results = result.changed(&builder, &changed);
    let present = result.changed(&builder, &present).before;
    Program::new(&[results.gap(), results.before, results.after, present])
}
