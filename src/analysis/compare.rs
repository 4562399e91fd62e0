//! Compares options at one set of field values.

use crate::fault::Result;
use crate::formula::noise::TIE;
use crate::formula::{BeforeAndAfter, Builder, Expr, Program, Step};
use crate::model::{Alternative, Model, Resolved, Side, Source, Warning};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

/// The lead when there is no present result to measure it against: beyond the end of any colour scale.
pub const IMMEASURABLE: f64 = 1e30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winner {
    Side(Side),
    /// The best two are equal.
    Tie,
    Undefined,
}

impl Winner {
    pub const A: Self = Self::Side(Side::A);
    pub const B: Self = Self::Side(Side::B);

    /// The winner of two options, given B's lead over A.
    pub fn of(lead: f64) -> Self {
        match lead {
            0.0 => Self::Tie,
            ..0.0 => Self::A,
            0.0.. => Self::B,
            _ => Self::Undefined,
        }
    }

    pub fn side(self) -> Option<Side> {
        match self {
            Self::Side(side) => Some(side),
            Self::Tie | Self::Undefined => None,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Side(side) => side.id(),
            Self::Tie => "tie",
            Self::Undefined => "undefined",
        }
    }
}

/// B's gain minus A's, in percent of the present result. It is exactly 0 for a tie, and undefined when all three are 0.
///
/// The written answer and the map both use this, so they cannot disagree.
pub fn lead<'g>(present: Expr<'g>, a: Expr<'g>, b: Expr<'g>) -> Expr<'g> {
    let gap = b - a;
    let size = a.abs().max(b.abs());
    let scale = present.abs();
    let measured = scale
        .exceeds(0.0)
        .select(gap / scale * 100.0, gap / gap.abs() * IMMEASURABLE);
    let tie = (size + scale).exceeds(0.0).select(0.0, f64::NAN);
    gap.abs().exceeds(size * TIE).select(measured, tie)
}

/// The percentage by which `changed` is above `present`. There is none when `present` is 0.
pub fn gain(present: f64, changed: f64) -> Option<f64> {
    Some((changed - present) / present.abs() * 100.0).filter(|gain| gain.is_finite())
}

/// The [`gain`] in the main output from these sources.
pub fn gain_from(model: &Model, sources: &[Source]) -> Option<f64> {
    let hit = |values: &[f64]| model.smooth(model.main_output(), values);
    gain(
        hit(&model.values),
        hit(&model.stacked(&model.values, sources)),
    )
}

/// A field's total with the first list's sources, and with the second's.
pub fn changed_total<'g>(
    model: &Model,
    field: usize,
    total: Expr<'g>,
    sources: [&[Source]; 2],
) -> BeforeAndAfter<'g> {
    let stacking = model.field(field).stacking;
    let mut totals = [total; 2];
    // Each list's sources, stacked into one.
    let mut amounts = [0.0; 2];
    for (side, sources) in sources.into_iter().enumerate() {
        for source in sources.iter().filter(|source| source.field == field) {
            totals[side] = stacking.add_to(totals[side], source.amount);
            amounts[side] = stacking.add(amounts[side], source.amount);
        }
    }
    let extra = amounts[1] - amounts[0];
    BeforeAndAfter {
        before: totals[0],
        after: totals[1],
        difference: (extra != 0.0).then(|| stacking.worth(total, extra)),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The gain of each option, indexed by side.
    pub gains: Vec<Option<f64>>,
    /// Best first. Equals keep their order.
    pub ranking: Vec<Side>,
    pub winner: Winner,
}

/// Puts the higher first. Zeros of either sign are equal, so that a stable sort keeps their order.
fn descending(first: f64, second: f64) -> std::cmp::Ordering {
    (second + 0.0).total_cmp(&(first + 0.0))
}

impl Comparison {
    /// Compares two or more options for a player whose fields have these `values`.
    pub fn at(model: &Model, output: &Step, values: &[f64], options: &[Vec<Source>]) -> Self {
        let present = model.smooth(output, values);
        let result = |sources: &Vec<Source>| model.smooth(output, &model.stacked(values, sources));
        Self::of(present, &Vec::from_iter(options.iter().map(result)))
    }

    /// Compares the results that two or more options give with the `present` one.
    pub fn of(present: f64, results: &[f64]) -> Self {
        let mut ranking: Vec<Side> = Side::all().take(results.len()).collect();
        ranking
            .sort_by(|first, second| descending(results[first.index()], results[second.index()]));
        let [best, second] = [0, 1].map(|place| results[ranking[place].index()]);
        let winner = match Winner::of(lead_between(present, second, best)) {
            _ if results.iter().any(|result| result.is_nan()) => Winner::Undefined,
            Winner::Side(_) => Winner::Side(ranking[0]),
            no_side => no_side,
        };
        Self {
            gains: results
                .iter()
                .map(|&result| gain(present, result))
                .collect(),
            ranking,
            winner,
        }
    }
}

fn lead_between(present: f64, a: f64, b: f64) -> f64 {
    thread_local! {
        static LEAD: RefCell<Program> = {
            let builder = Builder::default();
            let [present, a, b] = [0, 1, 2].map(|index| builder.input(index));
            Program::new(&[lead(present, a, b)]).into()
        };
    }
    LEAD.with_borrow_mut(|lead| lead.evaluate(&[present, a, b]))
}

/// A document's own options, compared for its player.
pub struct OptionComparison {
    /// What each option stacks onto the player's totals.
    pub options: Vec<Vec<Source>>,
    pub comparison: Comparison,
    pub warnings: Vec<Warning>,
}

impl OptionComparison {
    pub fn new(work: &Resolved) -> Result<Self> {
        let model = &work.model;
        let options = Self::sources(work)?;
        let shortfall = |(side, sources): (Side, &Vec<Source>)| {
            let short = model.first_shortfall(&model.stacked(&model.values, sources))?;
            let label = model.title(&short.id);
            Some(Warning::RemovesTooMuch { side, label })
        };
        Ok(Self {
            comparison: Comparison::at(model, work.output(), &model.values, &options),
            warnings: Side::all().zip(&options).filter_map(shortfall).collect(),
            options,
        })
    }

    pub fn sources(work: &Resolved) -> Result<Vec<Vec<Source>>> {
        let sources = |option: &Alternative| work.model.sources(&option.change);
        work.options().iter().map(sources).collect()
    }
}
