//! What all steps of a search share: the problem, the best builds so far, and the work done.

use super::transpositions::TranspositionTable;
use crate::formula::{Bounds, Interval, Program, Scale};
use crate::search::best_builds::{BestBuilds, Goal, tolerance};
use crate::search::problem::Problem;
use crate::search::space::SearchSpace;

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub regions: u64,
    /// The partial builds that enumerations have tried.
    pub nodes: u64,
}

pub struct SearchContext<'a> {
    pub space: &'a SearchSpace<'a>,
    /// Gives ranges and planes for the space's objective.
    pub bounds: Bounds,
    /// The problem's own objective, which gives a build's exact value.
    objective: Program,
    pub best_builds: BestBuilds,
    pub transpositions: TranspositionTable,
    pub effort: Effort,
}

impl<'a> SearchContext<'a> {
    pub fn new(space: &'a SearchSpace<'a>, goal: Goal) -> Self {
        Self {
            space,
            bounds: Bounds::new(space.objective.clone()),
            objective: space.problem.objective.clone(),
            best_builds: BestBuilds::new(goal),
            transpositions: TranspositionTable::new(space.dimensions()),
            effort: Effort::default(),
        }
    }

    /// The height that a build needs to be among the best.
    pub fn needed(&self, scale: Scale) -> f64 {
        let value = self.best_builds.threshold;
        scale.height(value - tolerance(value))
    }

    /// The objective's range in a box, or `None` if no value in it could join the best builds. Unlike a bounding plane,
    /// this can rule out ties.
    pub fn wanted_range(&mut self, sides: &[Interval]) -> Option<Interval> {
        let range = self.bounds.range(sides);
        (!range.is_empty() && self.best_builds.wants(range.low, range.high)).then_some(range)
    }

    /// Offers every build that a class for each depth stands for to the best builds, earliest members first. Returns
    /// whether their value was good enough.
    pub fn offer(&mut self, classes: &[usize]) -> bool {
        let space = self.space;
        let mut builds = (0..)
            .map_while(|number| space.build(classes, number))
            .peekable();
        let Some(value) = builds
            .peek()
            .and_then(|build| self.value(space.problem, build))
        else {
            return false;
        };
        let is_wanted = self.best_builds.wants(value, value);
        for build in builds {
            if !self.best_builds.wants(value, value) {
                break;
            }
            self.best_builds.admit(value, build);
        }
        is_wanted
    }

    /// Offers one build to the best builds.
    pub fn offer_build(&mut self, build: Vec<usize>) {
        let value = self.value(self.space.problem, &build);
        if let Some(value) = value.filter(|&value| self.best_builds.wants(value, value)) {
            self.best_builds.admit(value, build);
        }
    }

    /// `None` if the build is outside the limits, or has no value.
    fn value(&mut self, problem: &Problem, build: &[usize]) -> Option<f64> {
        let totals = problem.totals(build);
        let mut limited = problem.limits.iter().zip(&totals);
        let is_allowed = limited.all(|(limits, &total)| limits.contains(total));
        is_allowed
            .then(|| self.objective.evaluate(&totals))
            .filter(|value| value.is_finite())
    }
}
