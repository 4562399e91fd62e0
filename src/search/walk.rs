//! Tries a region's builds one slot at a time, highest under its roof first, until they are too low.
//!
//! The roof suits the region as a whole. A partial build that has gone its own way, as by spending on damage what a limit
//! needed, is often ruled out sooner by one of the planes that were tried on the way to the roof. So those are followed too.

use super::budget::{Budget, OutOfBudget};
use super::bundle::{Bundle, lanes};
use super::ground::Ground;
use super::lattice::{FIRST, Move};
use super::region::Region;
use super::ruler::{Edges, Ruler};
use super::tilt::Tilted;
use crate::formula::{Interval, Plane};
use wide::f64x2;

pub struct Walk<'w, 'a> {
    ground: &'w mut Ground<'a>,
    region: &'w Region,
    tilted: &'w Tilted,
    /// Of the roof.
    ruler: Ruler,
    /// The least score on it that is worth going on for.
    needed: f64,
    /// For each depth and group, its positions, highest score first.
    ranked: Vec<Vec<usize>>,
    /// Of the other planes, with the least score on each that is worth going on for.
    planes: Bundle,
    floors: Vec<f64x2>,
    /// For each total, how far it falls and how far it rises.
    edges: Bundle,
    /// The class that is chosen at each depth.
    classes: Vec<usize>,
    /// The box that the latest partial build's completions lie in.
    sides: Vec<Interval>,
    /// Those of every depth that is being visited, end to end.
    branches: Vec<Branch>,
    can_remember: bool,
    budget: Budget,
    /// How many builds the leaders have wanted.
    finds: u64,
    /// Of the partial build that the memory was last asked about.
    totals: Vec<f64>,
}

/// One group of candidates that a partial build can go on with.
#[derive(Clone, Copy)]
struct Branch {
    /// Where its positions are in `ranked`.
    list: usize,
    step: Move,
    /// The most that it can add to the score.
    promise: f64,
}

impl<'w, 'a> Walk<'w, 'a> {
    pub fn new(
        ground: &'w mut Ground<'a>,
        region: &'w Region,
        tilted: &'w Tilted,
        budget: u64,
    ) -> Self {
        let space = ground.space;
        let depths = region.depths();
        let ruler = Ruler::along(space, region, &tilted.roof.plane.slopes);
        let groups = region.plan.lattice.groups;
        let mut ranked = vec![Vec::new(); depths * groups];
        for depth in 0..depths {
            for position in region.positions(depth) {
                let set = space.classes[region.candidates[position]].set;
                ranked[depth * groups + region.plan.group_of(set)].push(position);
            }
        }
        for positions in &mut ranked {
            positions
                .sort_by(|&first, &second| ruler.scores[second].total_cmp(&ruler.scores[first]));
        }
        let of_plane = |plane: &Plane| Ruler::along(space, region, &plane.slopes);
        let of_edges = Edges::all(space, region)
            .into_iter()
            .flat_map(|edges| [edges.falls, edges.rises]);
        let mut walk = Self {
            planes: Bundle::new(
                &tilted.tried.iter().map(of_plane).collect::<Vec<_>>(),
                depths,
            ),
            edges: Bundle::new(&of_edges.collect::<Vec<_>>(), depths),
            needed: 0.0,
            floors: Vec::new(),
            classes: vec![0; depths],
            sides: region.sides.clone(),
            branches: Vec::new(),
            can_remember: region.plan.is_exact(),
            ground,
            region,
            tilted,
            ruler,
            ranked,
            budget: Budget::new(budget, depths),
            finds: 0,
            totals: Vec::new(),
        };
        walk.follow_leaders();
        walk
    }

    pub fn run(mut self) -> Result<(), OutOfBudget> {
        self.ground.memory.forget();
        self.visit(0, FIRST, self.ruler.start)
    }

    fn follow_leaders(&mut self) {
        let roof = &self.tilted.roof;
        let height = self.ground.needed(roof.scale);
        self.needed = height - roof.plane.offset;
        let floors: Vec<f64> = self
            .tilted
            .tried
            .iter()
            .map(|plane| height - plane.offset)
            .collect();
        self.floors = lanes(&floors);
    }

    /// Puts the most promising first.
    fn add_branches(&mut self, depth: usize, state: usize, score: f64) {
        let first = self.branches.len();
        let moves = self.region.plan.lattice.moves(state);
        for (list, &step) in (depth * moves.len()..).zip(moves) {
            if let Some(&best) = self.ranked[list].first() {
                let promise = self.ruler.scores[best] + self.ruler.after(step);
                if promise.is_finite() && score + promise >= self.needed {
                    self.branches.push(Branch {
                        list,
                        step,
                        promise,
                    });
                }
            }
        }
        self.branches[first..].sort_by(|first, second| second.promise.total_cmp(&first.promise));
    }

    /// Tries the completions of the first `depth` classes.
    fn visit(&mut self, depth: usize, state: usize, score: f64) -> Result<(), OutOfBudget> {
        if depth == self.classes.len() {
            self.finds += u64::from(self.ground.offer(&self.classes));
            self.follow_leaders();
            return Ok(());
        }
        let first = self.branches.len();
        self.add_branches(depth, state, score);
        for branch in first..self.branches.len() {
            let Branch { list, step, .. } = self.branches[branch];
            let others = score + self.ruler.after(step);
            for rank in 0..self.ranked[list].len() {
                let position = self.ranked[list][rank];
                if others + self.ruler.scores[position] < self.needed {
                    // The rest of the group scores no higher.
                    break;
                }
                self.budget.take_node()?;
                self.ground.effort.nodes += 1;
                if self.is_promising(depth, position, step) {
                    self.descend(
                        depth + 1,
                        step.state,
                        score + self.ruler.gain(position, step),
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
        if self.finds == finds && self.recall_totals(depth) {
            self.ground.memory.mark_dead_end(state, &self.totals);
        }
        Ok(())
    }

    /// Adds a candidate to the partial build, and tests that, cheapest test first.
    fn is_promising(&mut self, depth: usize, position: usize, step: Move) -> bool {
        let state = step.state as usize;
        self.planes.choose(depth, position, step);
        if !self.planes.clears(depth + 1, state, &self.floors) {
            return false;
        }
        self.classes[depth] = self.region.candidates[position];
        self.edges.choose(depth, position, step);
        self.budget.note_passing();
        self.fit_box(depth + 1, state)
            && self.could_lead(depth)
            && !self.is_repeat(depth + 1, step.state)
    }

    /// Returns false if no completion of the first `depth` classes is in the region's box.
    fn fit_box(&mut self, depth: usize, state: usize) -> bool {
        let errors = &self.ground.space.errors;
        for (total, mosts) in self.edges.mosts(depth, state).enumerate() {
            let [fallen, risen] = mosts.to_array();
            let reach = Interval::new(-fallen - errors[total], risen + errors[total]);
            self.sides[total] = reach.intersection(self.region.sides[total]);
            if self.sides[total].is_empty() {
                return false;
            }
        }
        true
    }

    fn could_lead(&mut self, depth: usize) -> bool {
        let is_whole = depth + 1 == self.classes.len();
        if !is_whole && !self.budget.is_range_worth_trying(depth) {
            return true;
        }
        let could_lead = self.ground.wanted_range(&self.sides).is_some();
        self.budget.note_range(depth, !could_lead);
        could_lead
    }

    /// Fetches the totals of the first `depth` classes, and says whether the memory is of use for them.
    fn recall_totals(&mut self, depth: usize) -> bool {
        let is_of_use = self.can_remember && depth < self.classes.len();
        if is_of_use {
            self.totals.clear();
            self.totals
                .extend(self.edges.sums(depth).iter().map(|sums| sums.to_array()[1]));
        }
        is_of_use
    }

    /// Whether enough partial builds have already reached the totals and state of the first `depth` classes.
    fn is_repeat(&mut self, depth: usize, state: u32) -> bool {
        if !self.recall_totals(depth) {
            return false;
        }
        let visits = self.ground.memory.visit(state, &self.totals);
        if visits > 1 {
            self.budget.note_meeting();
        }
        visits > self.ground.leaders.goal.most_equals()
    }
}
