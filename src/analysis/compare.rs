//! A against B at one point.

use crate::formula::{Builder, Expr, Program, Step};
use crate::model::{Model, Source};

/// Results this close, relative to their size, are equal: some 50,000 rounding errors, and far below any real line.
const TIE: f64 = 1e-11;

/// The lead when there is no present result to measure it against: beyond the end of any colour scale.
pub const IMMEASURABLE: f64 = 1e30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        ["a", "b", "tie", "undefined"][self as usize]
    }
}

/// B's gain less A's, in percent of the present result. Exactly 0 for a tie, and undefined when all three are 0.
///
/// Verdicts and maps both come from this, so they cannot disagree.
pub fn lead<'g>(present: Expr<'g>, a: Expr<'g>, b: Expr<'g>) -> Expr<'g> {
    let (gap, size, scale) = (b - a, a.abs().max(b.abs()), present.abs());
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
