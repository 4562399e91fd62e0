//! Runs a search, by branch and reduce: each region is narrowed, then walked if that is quick, and otherwise cut up.

use super::budget::OutOfBudget;
use super::ground::{Effort, Ground};
use super::leaders::{Goal, Tie};
use super::narrowing::narrow;
use super::problem::Problem;
use super::queue::Queue;
use super::region::Region;
use super::space::Space;
use super::split::{Cut, Split};
use super::tilt::Tilted;
use super::walk::Walk;
use crate::formula::Interval;

/// The nodes that a walk may take before its region is cut up instead. They take about as long as narrowing the parts.
const WALK_BUDGET: u64 = 40_000;
/// This many builds are found first, however many are wanted, so that equal ones come in one order for any goal.
const FIRST_BUILDS: usize = 10;

/// How a search that is still running stands.
pub struct Progress<'a> {
    pub effort: Effort,
    pub best: &'a [Tie],
    /// No build that is still to be found is better than this.
    pub ceiling: f64,
}

/// The best builds, best first. None if no build is within the limits and has a defined value.
pub fn solve(problem: &Problem, goal: Goal, report: &mut dyn FnMut(Progress)) -> Vec<Tie> {
    solve_within(problem, goal, WALK_BUDGET, report)
}

/// [`solve`], with another budget for walks.
pub fn solve_within(
    problem: &Problem,
    goal: Goal,
    budget: u64,
    report: &mut dyn FnMut(Progress),
) -> Vec<Tie> {
    let space = Space::new(problem);
    let first_goal = match goal {
        Goal::Builds(_) => Goal::Builds(FIRST_BUILDS),
        Goal::Results(_) => goal,
    };
    let mut ground = Ground::new(&space, first_goal);
    search(&mut ground, budget, report);
    ground.leaders.aim_for(goal);
    if matches!(goal, Goal::Builds(count) if count > FIRST_BUILDS) {
        search(&mut ground, budget, report);
    }
    ground.leaders.ties
}

fn search(ground: &mut Ground, budget: u64, report: &mut dyn FnMut(Progress)) {
    let mut queue = Queue::default();
    queue.push(Region::whole(ground.space));
    let mut whole = None;
    while let Some(mut region) = queue.pop() {
        if !ground.leaders.wants(f64::NEG_INFINITY, region.ceiling) {
            continue;
        }
        ground.effort.regions += 1;
        if let Some(tilted) = narrow(ground, &mut region) {
            let whole = whole.get_or_insert_with(|| region.sides.clone());
            for part in settle(ground, &region, &tilted, whole, budget) {
                queue.push(part);
            }
        }
        report(Progress {
            effort: ground.effort,
            best: &ground.leaders.ties,
            ceiling: queue.ceiling(),
        });
    }
}

/// Searches a region through, or else gives its parts.
fn settle(
    ground: &mut Ground,
    region: &Region,
    tilted: &Tilted,
    whole: &[Interval],
    budget: u64,
) -> Vec<Region> {
    let mut split = Split {
        ground,
        region,
        tilted,
        whole,
    };
    // Gates and shares make a roof too high for a walk to get far.
    let gate = region.plan.open_gate(split.ground.space).map(Cut::Set);
    if let Some(cut) = gate.or_else(|| split.shared_set()) {
        return cut.parts(split.ground.space, region);
    }
    // A region of one build cannot be cut.
    let budget = if region.candidates.len() == region.depths() {
        budget.max(WALK_BUDGET)
    } else {
        budget
    };
    match Walk::new(split.ground, region, tilted, budget).run() {
        Ok(()) => Vec::new(),
        Err(OutOfBudget) => split.best_cut().parts(split.ground.space, region),
    }
}
