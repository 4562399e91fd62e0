//! A part of the search: the builds of some candidates, under a plan for the sets, whose totals lie in a box.

use super::set_plan::SetPlan;
use super::space::Space;
use crate::formula::{Interval, Plane, Scale};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
pub struct Region {
    pub plan: Rc<SetPlan>,
    /// Classes, depth by depth. A "position" is an index into this.
    pub candidates: Vec<usize>,
    /// The first position of each depth, and the end.
    starts: Vec<usize>,
    pub sides: Vec<Interval>,
    /// The latest that was found for this region, or for one that it was cut from.
    pub roof: Option<Roof>,
    /// No build in it has a higher value.
    pub ceiling: f64,
}

/// A plane that is above the objective throughout a region's box.
#[derive(Clone)]
pub struct Roof {
    pub plane: Plane,
    pub scale: Scale,
}

impl Region {
    pub fn whole(space: &Space) -> Self {
        let ends = space.levels.iter().map(|level| level.classes.end);
        Self {
            plan: SetPlan::open(space).into(),
            candidates: (0..space.classes.len()).collect(),
            starts: [0].into_iter().chain(ends).collect(),
            sides: space.limits.clone(),
            roof: None,
            ceiling: f64::INFINITY,
        }
    }

    pub fn depths(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn positions(&self, depth: usize) -> Range<usize> {
        self.starts[depth]..self.starts[depth + 1]
    }

    pub fn with_plan(&self, plan: SetPlan) -> Self {
        Self {
            plan: plan.into(),
            ..self.clone()
        }
    }

    /// Two regions, of which the first has the positions of one depth that pass a test, and the second the rest.
    pub fn parted(&self, depth: usize, test: &dyn Fn(usize) -> bool) -> Vec<Self> {
        let part = |passes: bool| {
            let mut part = self.clone();
            part.retain(|position| {
                !self.positions(depth).contains(&position) || test(position) == passes
            });
            part
        };
        vec![part(true), part(false)]
    }

    /// Keeps the candidates at some positions.
    pub fn retain(&mut self, keep: impl Fn(usize) -> bool) {
        let mut kept = Vec::new();
        let mut starts = vec![0];
        for depth in 0..self.depths() {
            let positions = self.positions(depth).filter(|&position| keep(position));
            kept.extend(positions.map(|position| self.candidates[position]));
            starts.push(kept.len());
        }
        self.candidates = kept;
        self.starts = starts;
    }
}
