//! What intervals can prove about one option against another.

use super::geometry::Cell;
use super::surface::{Subject, Surface};
use crate::formula::noise::TIE;
use crate::formula::{Builder, Changed, Expr, Interval, Program, Surveyor};
use crate::model::Source;

/// The outputs of a duel's program. A map of a sign has only the first.
const GAP: usize = 0;
const FIRST: usize = 1;
const SECOND: usize = 2;
const PRESENT: usize = 3;

/// How far the tie's tolerance is stretched either way, since the gap is not rounded as the results are.
const LEEWAY: f64 = 2.0;

pub struct Duel {
    pub options: [u8; 2],
    /// The operations in its program.
    pub cost: usize,
    is_sign: bool,
    surveyor: Surveyor,
}

/// How a duel can go in a cell.
pub struct Finding {
    pub options: [u8; 2],
    pub may_lead: [bool; 2],
    pub may_tie: bool,
    pub is_defined: bool,
    pub is_monotone: bool,
    pub slopes: [Interval; 2],
}

impl Duel {
    /// One for each two options.
    pub fn all(surface: &Surface) -> Vec<Self> {
        let Subject::Contest(options) = &surface.subject else {
            return vec![Self::new([0, 1], surface.program(), true)];
        };
        // The fields that differ between points or between options. The rest are folded away, once for all the duels.
        let mut fields = vec![surface.scales[0].field, surface.scales[1].field];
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
        let mut duels = Vec::new();
        for second in 1..options.len() {
            for first in 0..second {
                // A gap's bounds depend on which option it starts from. The order that they are listed in must not.
                let mut pair = [first, second];
                if in_order(second).lt(in_order(first)) {
                    pair.reverse();
                }
                let sources = pair.map(|option| &options[option][..]);
                let program = gap_program(surface, &result, &fields, sources);
                duels.push(Self::new(pair.map(|option| option as u8), program, false));
            }
        }
        duels
    }

    fn new(options: [u8; 2], program: Program, is_sign: bool) -> Self {
        Self {
            options,
            cost: program.cost(),
            is_sign,
            surveyor: Surveyor::new(program),
        }
    }

    /// `None` if a result is undefined throughout.
    pub fn survey(&mut self, cell: Cell) -> Option<Finding> {
        self.surveyor.survey(cell.0);
        let surveyor = &self.surveyor;
        let gap = surveyor.range(GAP);
        let slopes = surveyor.slopes_of_sign(GAP);
        let keeps_direction = |slope: &Interval| slope.low >= 0.0 || slope.high <= 0.0;
        let mut finding = Finding {
            options: self.options,
            may_lead: [false; 2],
            may_tie: false,
            is_defined: false,
            is_monotone: surveyor.is_defined(GAP) && slopes.iter().all(keeps_direction),
            slopes,
        };
        if self.is_sign {
            finding.may_lead = [gap.low <= 0.0, gap.high > 0.0];
            finding.is_defined = surveyor.is_defined(GAP);
            return (!gap.is_empty()).then_some(finding);
        }
        let results = [FIRST, SECOND, PRESENT];
        if results
            .iter()
            .any(|&result| surveyor.range(result).is_empty())
        {
            return None;
        }
        let first = surveyor.range(FIRST);
        let second = surveyor.range(SECOND);
        let gap = (second - first).narrowed(gap);
        let least_tolerance = first.size().low.max(second.size().low) * TIE / LEEWAY;
        let most_tolerance = first.size().high.max(second.size().high) * TIE * LEEWAY;
        finding.may_lead = [gap.low < -least_tolerance, gap.high > least_tolerance];
        finding.may_tie = gap.size().low <= most_tolerance;
        finding.is_defined = results.iter().all(|&result| surveyor.is_defined(result));
        Some(finding)
    }
}

impl Finding {
    /// How much the direction of a monotone gap's line can vary, from 0 for none to 1 for a right angle.
    pub fn wobble(&self) -> f64 {
        let across = self.slopes[0].size();
        let up = self.slopes[1].size();
        let wobble = across.high / (across.high + up.low) - across.low / (across.low + up.high);
        // Jumps and flat stretches give no direction.
        if wobble.is_nan() { 1.0 } else { wobble }
    }
}

/// The program of a duel between two lists of `sources`, where `result` is a function of the `fields`.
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
        present.push(Changed::same(total));
        changed.push(changed_total(surface, field, total, sources));
    }
    let results = result.changed(&builder, &changed);
    let present = result.changed(&builder, &present).before;
    Program::new(&[results.gap(), results.before, results.after, present])
}

/// A field's total with the first option's sources, and with the second's.
fn changed_total<'g>(
    surface: &Surface,
    field: usize,
    total: Expr<'g>,
    sources: [&[Source]; 2],
) -> Changed<'g> {
    let stacking = surface.model.field(field).stacking;
    let mut totals = [total; 2];
    // Each option's sources, stacked into one.
    let mut amounts = [0.0; 2];
    for (side, sources) in sources.into_iter().enumerate() {
        for source in sources.iter().filter(|source| source.field == field) {
            totals[side] = stacking.add_to(totals[side], source.amount);
            amounts[side] = stacking.add(amounts[side], source.amount);
        }
    }
    let extra = amounts[1] - amounts[0];
    Changed {
        before: totals[0],
        after: totals[1],
        difference: (extra != 0.0).then(|| stacking.worth(total, extra)),
    }
}
