//! What all parts of a search share: the problem, and the best builds so far.

use super::leaders::{Goal, Leaders, tolerance};
use super::memory::Memory;
use super::problem::Problem;
use super::space::Space;
use crate::formula::{Bounds, Interval, Program, Scale};

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub regions: u64,
    /// Partial builds that walks have tried.
    pub nodes: u64,
}

pub struct Ground<'a> {
    pub space: &'a Space<'a>,
    /// Of the space's objective.
    pub bounds: Bounds,
    /// The problem's own.
    objective: Program,
    pub leaders: Leaders,
    pub memory: Memory,
    pub effort: Effort,
}

impl<'a> Ground<'a> {
    pub fn new(space: &'a Space<'a>, goal: Goal) -> Self {
        Self {
            space,
            bounds: Bounds::new(space.objective.clone()),
            objective: space.problem.objective.clone(),
            leaders: Leaders::new(goal),
            memory: Memory::new(space.dimensions()),
            effort: Effort::default(),
        }
    }

    /// The least height of a build that could join the leaders.
    pub fn needed(&self, scale: Scale) -> f64 {
        let value = self.leaders.threshold;
        scale.height(value - tolerance(value))
    }

    /// The objective's range in a box, if that has a value that the leaders want. Unlike a roof, this can rule out ties.
    pub fn wanted_range(&mut self, sides: &[Interval]) -> Option<Interval> {
        let range = self.bounds.range(sides);
        (!range.is_empty() && self.leaders.wants(range.low, range.high)).then_some(range)
    }

    /// Offers the leaders each build that a class for each depth stands for, earliest members first.
    /// Says whether they wanted that value.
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
        let is_wanted = self.leaders.wants(value, value);
        for build in builds {
            if !self.leaders.wants(value, value) {
                break;
            }
            self.leaders.admit(value, build);
        }
        is_wanted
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
