//! A against B at one point.

use crate::fault::Result;
use crate::formula::{Builder, Expr, Program, Step};
use crate::model::{Model, Resolved, Side, Source, Warning};
use serde::Serialize;

/// Results this close, relative to their size, are equal: some 50,000 rounding errors, and far below any real line.
const TIE: f64 = 1e-11;

/// The lead when there is no present result to measure it against: beyond the end of any colour scale.
pub const IMMEASURABLE: f64 = 1e30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    A,
    B,
    Tie,
    Undefined,
}

impl Winner {
    pub fn of(lead: f64) -> Self {
        match lead {
            0.0 => Self::Tie,
            ..0.0 => Self::A,
            0.0.. => Self::B,
            _ => Self::Undefined,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::A => "a",
            Self::B => "b",
            Self::Tie => "tie",
            Self::Undefined => "undefined",
        }
    }
}

/// B's gain less A's, in percent of the present result. Exactly 0 for a tie, and undefined when all three are 0.
///
/// Verdicts and maps both come from this, so they cannot disagree.
pub fn lead<'g>(present: Expr<'g>, a: Expr<'g>, b: Expr<'g>) -> Expr<'g> {
    let gap = b - a;
    let size = a.abs().max(b.abs());
    let scale = present.abs();
    let measured = scale
        .is_above(0.0)
        .select(gap / scale * 100.0, gap / gap.abs() * IMMEASURABLE);
    let tie = (size + scale).is_above(0.0).select(0.0, f64::NAN);
    gap.abs().is_above(size * TIE).select(measured, tie)
}

/// The percentage by which `changed` is above `present`. There is none when `present` is 0.
pub fn gain(present: f64, changed: f64) -> Option<f64> {
    Some((changed - present) / present.abs() * 100.0).filter(|gain| gain.is_finite())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub gains: [Option<f64>; 2],
    pub winner: Winner,
}

impl Comparison {
    /// Compares the options for a player whose fields have these `values`.
    pub fn at(model: &Model, output: &Step, values: &[f64], options: &[Vec<Source>; 2]) -> Self {
        let present = model.smooth(output, values);
        let [a, b] = options
            .each_ref()
            .map(|sources| model.smooth(output, &model.stacked(values, sources)));
        let builder = Builder::default();
        let lead = Program::new(&[lead(
            builder.constant(present),
            builder.constant(a),
            builder.constant(b),
        )])
        .evaluate(&[]);
        Self {
            gains: [gain(present, a), gain(present, b)],
            winner: Winner::of(lead),
        }
    }
}

/// A document's own two options, compared for its player.
pub struct Contest {
    pub comparison: Comparison,
    pub warnings: Vec<Warning>,
}

impl Contest {
    pub fn new(work: &Resolved) -> Result<Self> {
        let model = &work.model;
        let options = Self::sources(work)?;
        let shortfall = |side: Side| {
            let short =
                model.first_shortfall(&model.stacked(&model.values, &options[side.index()]))?;
            let label = model.title(&short.id);
            Some(Warning::RemovesTooMuch { side, label })
        };
        Ok(Self {
            comparison: Comparison::at(model, work.output(), &model.values, &options),
            warnings: Side::BOTH.into_iter().filter_map(shortfall).collect(),
        })
    }

    /// What each option stacks onto the player's totals.
    pub fn sources(work: &Resolved) -> Result<[Vec<Source>; 2]> {
        let [a, b] = work.options();
        Ok([work.model.sources(&a)?, work.model.sources(&b)?])
    }
}
