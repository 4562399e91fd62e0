//! Runs a search by branch and reduce.
//!
//! Each region is first reduced. Its builds are then enumerated if that is quick, and otherwise it is split.

use super::best_builds::{Goal, Tie};
use super::bounds::tighten::TightBound;
use super::branching::context::{Effort, SearchContext};
use super::branching::enumerate::Enumeration;
use super::branching::queue::RegionQueue;
use super::branching::reduce::reduce;
use super::branching::split::{Cut, Splitter};
use super::branching::work_budget::OutOfBudget;
use super::greedy::greedy_build;
use super::problem::Problem;
use super::region::Region;
use super::space::SearchSpace;
use crate::formula::Interval;

/// The nodes that an enumeration may visit before its region is split instead. They take about as long as reducing the
/// parts would.
const ENUMERATION_BUDGET: u64 = 40_000;
/// Under a limit on cost, many builds are nearly as good as the best. Only a small box tells them apart, so regions are
/// split sooner.
const ENUMERATION_BUDGET_WITH_COST: u64 = 10_000;
/// This many builds are found first, however many are wanted, so that tied builds come in the same order for any goal.
const FIRST_BUILDS: usize = 10;

/// The state of a search that is still running.
pub struct SolverProgress<'a> {
    pub effort: Effort,
    pub best: &'a [Tie],
    /// No build that is still to be found is better than this.
    pub upper_bound: f64,
}

/// The best builds, best first. The list is empty if no build is within the limits and has a defined value.
pub fn solve(problem: &Problem, goal: Goal, report: &mut dyn FnMut(SolverProgress)) -> Vec<Tie> {
    let budget = match problem.cost_total {
        Some(_) => ENUMERATION_BUDGET_WITH_COST,
        None => ENUMERATION_BUDGET,
    };
    solve_within(problem, goal, budget, report)
}

/// Like [`solve`], with another budget for each enumeration.
pub fn solve_within(
    problem: &Problem,
    goal: Goal,
    budget: u64,
    report: &mut dyn FnMut(SolverProgress),
) -> Vec<Tie> {
    let space = SearchSpace::new(problem);
    let first_goal = match goal {
        Goal::Builds(_) => Goal::Builds(FIRST_BUILDS),
        Goal::Results(_) => goal,
    };
    let mut context = SearchContext::new(&space, first_goal);
    if let Some(build) = greedy_build(problem) {
        context.offer_build(build);
    }
    search(&mut context, budget, report);
    context.best_builds.set_goal(goal);
    if matches!(goal, Goal::Builds(count) if count > FIRST_BUILDS) {
        search(&mut context, budget, report);
    }
    context.best_builds.ties
}

fn search(context: &mut SearchContext, budget: u64, report: &mut dyn FnMut(SolverProgress)) {
    let mut queue = RegionQueue::default();
    queue.push(Region::whole(context.space));
    let mut whole = None;
    while let Some(mut region) = queue.pop() {
        if !context
            .best_builds
            .wants(f64::NEG_INFINITY, region.upper_bound)
        {
            continue;
        }
        context.effort.regions += 1;
        if let Some(bound) = reduce(context, &mut region) {
            let whole = whole.get_or_insert_with(|| region.sides.clone());
            for part in enumerate_or_split(context, &region, &bound, whole, budget) {
                queue.push(part);
            }
        }
        report(SolverProgress {
            effort: context.effort,
            best: &context.best_builds.ties,
            upper_bound: queue.upper_bound(),
        });
    }
}

/// Enumerates a region's builds and returns nothing, or returns the region's parts if that would take too long.
fn enumerate_or_split(
    context: &mut SearchContext,
    region: &Region,
    bound: &TightBound,
    whole: &[Interval],
    budget: u64,
) -> Vec<Region> {
    let mut splitter = Splitter {
        context,
        region,
        bound,
        whole,
    };
    // An undecided switching set, or an overstated bonus, makes the bound too loose for an enumeration to finish.
    let switching = region
        .set_decisions
        .open_switching_set(splitter.context.space)
        .map(Cut::Set);
    if let Some(cut) = switching.or_else(|| splitter.overstated_set()) {
        return cut.parts(splitter.context.space, region);
    }
    // A region of one build cannot be split, so its enumeration must finish.
    let budget = if region.candidates.len() == region.depths() {
        budget.max(ENUMERATION_BUDGET)
    } else {
        budget
    };
    match Enumeration::new(splitter.context, region, bound, budget).run() {
        Ok(()) => Vec::new(),
        Err(OutOfBudget) => splitter.best_cut().parts(splitter.context.space, region),
    }
}
