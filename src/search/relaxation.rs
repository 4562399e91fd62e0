//! The objective, or its logarithm, as a sum of parts that share no total, so that each can be bounded alone.

use super::part::Part;
use super::samples::scattered;
use crate::formula::{Builder, Expr, Interval, Program};

pub struct Relaxation {
    pub is_logarithm: bool,
    /// Every total is in exactly one.
    pub parts: Vec<Part>,
}

impl Relaxation {
    /// A product that stays positive in the box is split into factors, and anything else into terms.
    /// A bound is not worth more work than trying all the `builds` would be.
    pub fn new(objective: &Program, sides: &[Interval], builds: f64) -> Self {
        let builder = Builder::default();
        let factors = objective.logarithm_terms(&builder);
        let varies = |factor: &&Expr| {
            let program = Program::new(&[**factor]);
            (0..sides.len()).any(|total| program.reads(total))
        };
        let is_logarithm =
            factors.iter().filter(varies).count() > 1 && !is_seen_negative(objective, sides);
        let terms = if is_logarithm {
            factors
        } else {
            objective.terms(&builder)
        };
        let parts = grouped(&builder, terms, sides.len())
            .into_iter()
            .map(|group| Part::new(group.totals, Program::new(&[group.sum]), builds))
            .collect();
        Self {
            is_logarithm,
            parts,
        }
    }

    /// The least that the parts add up to wherever the objective is `value` or more.
    pub fn height(&self, value: f64) -> f64 {
        if self.is_logarithm {
            value.max(0.0).ln()
        } else {
            value
        }
    }

    /// The most that the objective can be where the parts add up to `height`.
    pub fn value(&self, height: f64) -> f64 {
        if self.is_logarithm {
            height.exp()
        } else {
            height
        }
    }
}

/// Whether the objective is below zero at any of a few points. Missing one only loosens the bound, because the
/// logarithm is that of the objective's size.
fn is_seen_negative(objective: &Program, sides: &[Interval]) -> bool {
    const POINTS: usize = 64;
    let mut program = objective.clone();
    (0..POINTS).any(|index| {
        let point: Vec<f64> = (0..sides.len())
            .map(|total| scattered(index, total, sides[total]))
            .collect();
        program.evaluate(&point) < 0.0
    })
}

/// Some terms, and the totals that they read.
struct Group<'g> {
    totals: Vec<usize>,
    sum: Expr<'g>,
}

/// Starts with a group for each total. Each term then joins the groups of all the totals that it reads.
fn grouped<'g>(builder: &'g Builder, terms: Vec<Expr<'g>>, dimensions: usize) -> Vec<Group<'g>> {
    let mut groups: Vec<Group> = (0..dimensions)
        .map(|total| Group {
            totals: vec![total],
            sum: builder.constant(0.0),
        })
        .collect();
    for term in terms {
        let program = Program::new(&[term]);
        let is_read = |group: &mut Group| group.totals.iter().any(|&total| program.reads(total));
        let mut joined = Group {
            totals: Vec::new(),
            sum: term,
        };
        for group in groups.extract_if(.., is_read) {
            joined.totals.extend(group.totals);
            joined.sum = joined.sum + group.sum;
        }
        groups.push(joined);
    }
    groups
}
