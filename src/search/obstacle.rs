//! Why a search found no build: which limit fails, and how near one can get.

use super::leaders::Goal;
use super::problem::Problem;
use super::solver::solve;
use super::task::Task;
use crate::formula::{Builder, Interval, Program};
use crate::model::Bound;
use crate::text;

pub enum Obstacle {
    Missed(Vec<Miss>),
    /// Some builds are within the limits, but the output has no value for any.
    Undefined {
        label: String,
    },
    Together,
}

/// A limit that no build meets.
pub struct Miss {
    pub bound: Bound,
    /// Each with its stat: `700 accuracy`.
    pub limit: String,
    pub nearest: String,
    /// Whether it is out of reach only while the other limits are met.
    pub others_hold: bool,
}

impl Obstacle {
    pub fn of(task: &Task) -> Self {
        for others_hold in [false, true] {
            let mut misses = Vec::new();
            for total in 0..task.limited_totals() {
                misses.extend(
                    Bound::BOTH
                        .into_iter()
                        .filter_map(|bound| miss(task, total, bound, others_hold)),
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

fn best(problem: &Problem) -> Option<f64> {
    solve(problem, Goal::Builds(1), &mut |_| {})
        .first()
        .map(|best| best.value)
}

/// Pushes a total as far as it goes towards one of its limits, with that limit lifted.
fn miss(task: &Task, total: usize, bound: Bound, others_hold: bool) -> Option<Miss> {
    let mut limits = task.problem.limits.clone();
    let (towards, end) = match bound {
        Bound::Minimum => (1.0, &mut limits[total].low),
        Bound::Maximum => (-1.0, &mut limits[total].high),
    };
    let limit = std::mem::replace(end, -towards * f64::INFINITY);
    if !limit.is_finite() {
        return None;
    }
    if !others_hold {
        limits[..task.limited_totals()].fill(Interval::ALL);
    }
    let objective = Program::new(&[Builder::default().input(total) * towards]);
    let nearest = best(&Problem {
        objective,
        limits,
        ..task.problem.clone()
    })? * towards;
    ((limit - nearest) * towards > 0.0).then(|| Miss {
        bound,
        limit: phrase(task, total, limit),
        nearest: phrase(task, total, nearest),
        others_hold,
    })
}

fn phrase(task: &Task, total: usize, additive: f64) -> String {
    const DECIMALS: usize = 4;
    let Some(&index) = task.fields.get(total) else {
        let unit = task.plan.budget.as_ref().map_or("", |budget| &budget.unit);
        return format!("{} {unit}", text::number(additive));
    };
    let field = task.model.field(index);
    task.model.phrase(
        &field.id,
        &text::rounded(field.stacking.natural(additive), DECIMALS),
    )
}
