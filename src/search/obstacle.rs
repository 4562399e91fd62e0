//! Explains why a search found no build: which limit cannot be met, and how near a build can get.

use super::best_builds::Goal;
use super::problem::Problem;
use super::solver::solve;
use super::task::Task;
use crate::formula::{Builder, Interval, Program};
use crate::message::{Message, ToMessage, message};
use crate::model::Bound;

pub enum Obstacle {
    Missed(Vec<MissedLimit>),
    /// Some builds are within the limits, but the output has no value for any.
    Undefined {
        label: Message,
    },
    /// No single limit is to blame.
    Together,
}

/// A limit that no build meets.
pub struct MissedLimit {
    pub bound: Bound,
    /// Both amounts include their stat, as in `700 accuracy`.
    pub limit: Message,
    pub nearest: Message,
    /// Whether it is out of reach only while the other limits are met.
    pub other_limits_met: bool,
}

impl Obstacle {
    pub fn of(task: &Task) -> Self {
        for other_limits_met in [false, true] {
            let mut misses = Vec::new();
            for total in 0..task.limited_totals() {
                misses.extend(
                    Bound::BOTH
                        .into_iter()
                        .filter_map(|bound| missed_limit(task, total, bound, other_limits_met)),
                );
            }
            if !misses.is_empty() {
                return Self::Missed(misses);
            }
        }
        let objective = Program::new(&[Builder::default().constant(0.0)]);
        match best(&Problem {
            objective,
            ..task.problem.clone()
        }) {
            Some(_) => Self::Undefined {
                label: task.output.label.clone(),
            },
            None => Self::Together,
        }
    }
}

impl ToMessage for Obstacle {
    fn to_message(&self) -> Message {
        match self {
            Self::Missed(misses) => Message::sentences(misses),
            Self::Undefined { label } => message!("search-always-undefined", label),
            Self::Together => message!("search-limits-conflict"),
        }
    }
}

impl ToMessage for MissedLimit {
    fn to_message(&self) -> Message {
        let Self {
            bound,
            limit,
            nearest,
            other_limits_met,
        } = self;
        match bound {
            Bound::Minimum => message!("search-minimum-missed", limit, nearest, other_limits_met),
            Bound::Maximum => message!("search-maximum-missed", limit, nearest, other_limits_met),
        }
    }
}

fn best(problem: &Problem) -> Option<f64> {
    solve(problem, Goal::Builds(1), &mut |_| {})
        .first()
        .map(|best| best.value)
}

/// Lifts one limit of a total, and finds how far a build can go towards it. `None` if a build can meet it.
fn missed_limit(
    task: &Task,
    total: usize,
    bound: Bound,
    other_limits_met: bool,
) -> Option<MissedLimit> {
    let mut limits = task.problem.limits.clone();
    let (towards, end) = match bound {
        Bound::Minimum => (1.0, &mut limits[total].low),
        Bound::Maximum => (-1.0, &mut limits[total].high),
    };
    let limit = std::mem::replace(end, -towards * f64::INFINITY);
    if !limit.is_finite() {
        return None;
    }
    if !other_limits_met {
        limits[..task.limited_totals()].fill(Interval::ALL);
    }
    let objective = Program::new(&[Builder::default().input(total) * towards]);
    let nearest = best(&Problem {
        objective,
        limits,
        cost_total: None,
        ..task.problem.clone()
    })? * towards;
    ((limit - nearest) * towards > 0.0).then(|| MissedLimit {
        bound,
        limit: phrase(task, total, limit),
        nearest: phrase(task, total, nearest),
        other_limits_met,
    })
}

fn phrase(task: &Task, total: usize, additive: f64) -> Message {
    const DECIMALS: usize = 4;
    let Some(&index) = task.fields.get(total) else {
        let unit = task.plan.budget.as_ref().map(|budget| &budget.unit);
        return message!("search-cost", amount = additive, unit);
    };
    let field = task.model.field(index);
    task.model.phrase(
        &field.id,
        Message::rounded(field.stacking.natural(additive), DECIMALS),
    )
}
