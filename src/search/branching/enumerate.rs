//! Enumerates a region's builds depth first, one slot at a time. Candidates are tried from the highest on the bounding
//! plane, until the bound rules out the rest.
//!
//! The bounding plane is the tightest for the region as a whole. An unusual partial build, such as one that has spent
//! on damage what a limit needed, is often ruled out sooner by another of the planes that were tried while tightening.
//! So those planes are checked too.

use super::context::SearchContext;
use super::transpositions::as_key;
use super::work_budget::{OutOfBudget, WorkBudget};
use crate::formula::{Interval, Plane};
use crate::search::bounds::linear_objective::{LinearObjective, TotalBounds};
use crate::search::bounds::packed_objectives::{PackedObjectives, lanes};
use crate::search::bounds::tighten::TightBound;
use crate::search::count_graph::{START, Transition};
use crate::search::region::Region;
use wide::f64x2;

pub struct Enumeration<'w, 'a> {
    context: &'w mut SearchContext<'a>,
    region: &'w Region,
    bound: &'w TightBound,
    /// Scores builds on the bounding plane.
    linear: LinearObjective,
    /// The score on `linear` that a build needs.
    needed: f64,
    /// For each depth and group, its positions, highest score first.
    ranked: Vec<Vec<usize>>,
    /// Scores builds on the other planes. `minimums` has the score that a build needs on each.
    planes: PackedObjectives,
    minimums: Vec<f64x2>,
    /// For each total, the pair of objectives that bound it from below and above.
    total_bounds: PackedObjectives,
    /// The class that is chosen at each depth.
    classes: Vec<usize>,
    /// The box that the latest partial build's completions lie in.
    sides: Vec<Interval>,
    /// A stack of the branches of every depth that is being visited.
    branches: Vec<Branch>,
    uses_transpositions: bool,
    budget: WorkBudget,
    /// How many complete builds have been good enough so far.
    finds: u64,
    /// The totals of the partial build that was last looked up in the transposition table.
    totals: Vec<f64>,
    /// Its cost, which is left out of `totals`.
    spent: f64,
}

/// One group of candidates that could extend a partial build.
#[derive(Clone, Copy)]
struct Branch {
    /// Where its positions are in `ranked`.
    list: usize,
    transition: Transition,
    /// The most that it can add to the score.
    best_gain: f64,
}

impl<'w, 'a> Enumeration<'w, 'a> {
    pub fn new(
        context: &'w mut SearchContext<'a>,
        region: &'w Region,
        bound: &'w TightBound,
        budget: u64,
    ) -> Self {
        let space = context.space;
        let depths = region.depths();
        let linear =
            LinearObjective::with_weights(space, region, &bound.bounding_plane.plane.slopes);
        let groups = region.set_decisions.count_graph.groups;
        let mut ranked = vec![Vec::new(); depths * groups];
        for depth in 0..depths {
            for position in region.positions(depth) {
                let set = space.classes[region.candidates[position]].set;
                ranked[depth * groups + region.set_decisions.group_of(set)].push(position);
            }
        }
        for positions in &mut ranked {
            positions
                .sort_by(|&first, &second| linear.scores[second].total_cmp(&linear.scores[first]));
        }
        let of_plane = |plane: &Plane| LinearObjective::with_weights(space, region, &plane.slopes);
        let of_totals = TotalBounds::all(space, region)
            .into_iter()
            .flat_map(|total_bounds| [total_bounds.negative, total_bounds.positive]);
        let mut enumeration = Self {
            planes: PackedObjectives::new(
                &bound.tried.iter().map(of_plane).collect::<Vec<_>>(),
                depths,
            ),
            total_bounds: PackedObjectives::new(&of_totals.collect::<Vec<_>>(), depths),
            needed: 0.0,
            minimums: Vec::new(),
            classes: vec![0; depths],
            sides: region.sides.clone(),
            branches: Vec::new(),
            uses_transpositions: region.set_decisions.is_exact(),
            context,
            region,
            bound,
            linear,
            ranked,
            budget: WorkBudget::new(budget, depths),
            finds: 0,
            totals: Vec::new(),
            spent: 0.0,
        };
        enumeration.update_minimums();
        enumeration
    }

    pub fn run(mut self) -> Result<(), OutOfBudget> {
        self.context.transpositions.clear();
        self.visit(0, START, self.linear.start)
    }

    fn update_minimums(&mut self) {
        let bounding_plane = &self.bound.bounding_plane;
        let height = self.context.needed(bounding_plane.scale);
        self.needed = height - bounding_plane.plane.offset;
        let minimums: Vec<f64> = self
            .bound
            .tried
            .iter()
            .map(|plane| height - plane.offset)
            .collect();
        self.minimums = lanes(&minimums);
    }

    /// Pushes the branches that could reach the score needed, the most promising first.
    fn add_branches(&mut self, depth: usize, state: usize, score: f64) {
        let first = self.branches.len();
        let transitions = self.region.set_decisions.count_graph.transitions(state);
        for (list, &transition) in (depth * transitions.len()..).zip(transitions) {
            if let Some(&best) = self.ranked[list].first() {
                let best_gain = self.linear.scores[best] + self.linear.after(transition);
                if best_gain.is_finite() && score + best_gain >= self.needed {
                    self.branches.push(Branch {
                        list,
                        transition,
                        best_gain,
                    });
                }
            }
        }
        self.branches[first..]
            .sort_by(|first, second| second.best_gain.total_cmp(&first.best_gain));
    }

    /// Tries the completions of the first `depth` classes.
    fn visit(&mut self, depth: usize, state: usize, score: f64) -> Result<(), OutOfBudget> {
        if depth == self.classes.len() {
            self.finds += u64::from(self.context.offer(&self.classes));
            self.update_minimums();
            return Ok(());
        }
        let first = self.branches.len();
        self.add_branches(depth, state, score);
        for branch in first..self.branches.len() {
            let Branch {
                list, transition, ..
            } = self.branches[branch];
            let others = score + self.linear.after(transition);
            for rank in 0..self.ranked[list].len() {
                let position = self.ranked[list][rank];
                if others + self.linear.scores[position] < self.needed {
                    // The rest of the group scores no higher.
                    break;
                }
                self.budget.take_node()?;
                self.context.effort.nodes += 1;
                if self.is_promising(depth, position, transition) {
                    self.descend(
                        depth + 1,
                        transition.state,
                        score + self.linear.gain(position, transition),
                    )?;
                }
            }
        }
        self.branches.truncate(first);
        Ok(())
    }

    fn descend(&mut self, depth: usize, state: u32, score: f64) -> Result<(), OutOfBudget> {
        let finds = self.finds;
        self.visit(depth, state as usize, score)?;
        if self.finds == finds && self.load_totals(depth) {
            self.context
                .transpositions
                .mark_dead_end(state, &self.totals, self.spent);
        }
        Ok(())
    }

    /// Adds a candidate to the partial build, and returns whether that passes every test. The cheapest test comes
    /// first.
    fn is_promising(&mut self, depth: usize, position: usize, transition: Transition) -> bool {
        let state = transition.state as usize;
        self.planes.choose(depth, position, transition);
        if !self.planes.can_reach(depth + 1, state, &self.minimums) {
            return false;
        }
        self.classes[depth] = self.region.candidates[position];
        self.total_bounds.choose(depth, position, transition);
        self.budget.note_passing();
        self.fit_box(depth + 1, state)
            && self.could_be_best(depth)
            && !self.is_repeat(depth + 1, transition.state)
    }

    /// Returns false if no completion of the first `depth` classes is in the region's box.
    fn fit_box(&mut self, depth: usize, state: usize) -> bool {
        let errors = &self.context.space.errors;
        for (total, maxima) in self.total_bounds.maxima(depth, state).enumerate() {
            let [most_negative, most_positive] = maxima.to_array();
            let reach = Interval::new(
                -most_negative - errors[total],
                most_positive + errors[total],
            );
            self.sides[total] = reach.intersection(self.region.sides[total]);
            if self.sides[total].is_empty() {
                return false;
            }
        }
        true
    }

    fn could_be_best(&mut self, depth: usize) -> bool {
        let is_whole = depth + 1 == self.classes.len();
        if !is_whole && !self.budget.is_range_worth_trying(depth) {
            return true;
        }
        let could_be_best = self.context.wanted_range(&self.sides).is_some();
        self.budget.note_range(depth, !could_be_best);
        could_be_best
    }

    /// Returns whether the transposition table applies to the first `depth` classes, and if so loads their totals.
    fn load_totals(&mut self, depth: usize) -> bool {
        let is_of_use = self.uses_transpositions && depth < self.classes.len();
        if is_of_use {
            self.totals.clear();
            self.totals.extend(
                self.total_bounds
                    .sums(depth)
                    .iter()
                    .map(|sums| as_key(sums.to_array()[1])),
            );
            if let Some(cost_total) = self.context.space.cost_total {
                self.spent = std::mem::take(&mut self.totals[cost_total]);
            }
        }
        is_of_use
    }

    /// Whether enough partial builds have already reached the totals and state of the first `depth` classes.
    fn is_repeat(&mut self, depth: usize, state: u32) -> bool {
        if !self.load_totals(depth) {
            return false;
        }
        let visits = self
            .context
            .transpositions
            .visit(state, &self.totals, self.spent);
        // Partial builds that differ in cost repeat too often for that to show that the enumeration will end soon.
        if visits > 1 && self.context.space.cost_total.is_none() {
            self.budget.note_repeat();
        }
        visits > self.context.best_builds.goal.most_tied()
    }
}
