//! Depth-first branch and bound through one region, in an order that does not depend on how many builds are wanted.

use super::edges::Edges;
use super::lattice::Move;
use super::leaders::{Leaders, tolerance};
use super::memory::Memory;
use super::region::Region;
use super::relaxation::Relaxation;
use super::space::Space;
use crate::formula::{Bounds, Interval};

const NODES_BETWEEN_PAUSES: u64 = 1 << 13;

/// What all walks of a search share.
pub struct Ground<'a> {
    pub space: Space<'a>,
    pub edges: Vec<Edges>,
    /// The rounding error of each total.
    pub errors: Vec<f64>,
    pub relaxation: Relaxation,
    pub objective: Bounds,
    pub memory: Memory,
    pub nodes: u64,
}

/// A build's "value" is the objective's, and its "height" the plane's, which is on the relaxation's scale.
pub struct Walk<'w, 'a> {
    pub ground: &'w mut Ground<'a>,
    pub region: &'w Region,
    pub leaders: &'w mut Leaders,
    /// Builds below this height are passed over, though they might belong among the leaders.
    pub aspiration: f64,
    /// Enough builds are known to reach this value.
    pub floor: f64,
    /// Called now and then with the node count. The walk stops if it returns false.
    pub pause: &'w mut dyn FnMut(u64, &Leaders) -> bool,
}

/// The partial build that a walk is at.
struct Trail {
    /// The one chosen at each depth.
    classes: Vec<usize>,
    /// Before each depth, and at the end.
    sums: Vec<Sums>,
    /// The box that the latest partial build's completions lie in.
    sides: Vec<Interval>,
    /// The least height worth going on for.
    needed: f64,
}

/// For each total, a partial build's scores on its [`Edges`].
#[derive(Clone)]
struct Sums {
    fallen: Vec<f64>,
    risen: Vec<f64>,
}

/// One group of classes that a partial build can go on with.
struct Branch {
    group: usize,
    step: Move,
    /// The negative of the most that it can add to the height.
    loss: f64,
}

impl Walk<'_, '_> {
    /// Returns false if it was stopped.
    pub fn run(&mut self) -> bool {
        let depths = self.ground.space.levels.len();
        let edges = &self.ground.edges;
        let start = Sums {
            fallen: edges.iter().map(|edges| edges.falls.start).collect(),
            risen: edges.iter().map(|edges| edges.rises.start).collect(),
        };
        let mut trail = Trail {
            classes: vec![0; depths],
            sums: vec![start; depths + 1],
            sides: self.region.sides.clone(),
            needed: self.needed(),
        };
        self.ground.memory.forget();
        let height = self.region.ruler.start + self.region.plane.offset;
        self.visit(&mut trail, 0, 0, height)
    }

    fn needed(&self) -> f64 {
        let value = self.leaders.threshold.max(self.floor);
        self.ground
            .relaxation
            .height(value - tolerance(value))
            .max(self.aspiration)
    }

    /// The most promising first.
    fn branches(&self, depth: usize, state: usize) -> Vec<Branch> {
        let ruler = &self.region.ruler;
        let moves = self.ground.space.lattice.moves(depth, state);
        let mut branches = Vec::with_capacity(moves.len());
        for (group, (&step, &class)) in moves.iter().zip(&ruler.best[depth]).enumerate() {
            let loss = -ruler.gain(class, step) - ruler.rest[step.state as usize];
            branches.push(Branch { group, step, loss });
        }
        branches.sort_by(|first, second| first.loss.total_cmp(&second.loss));
        branches
    }

    /// Tries the completions of the trail's first `depth` classes. Returns false if it was stopped.
    fn visit(&mut self, trail: &mut Trail, depth: usize, state: usize, height: f64) -> bool {
        if depth == trail.classes.len() {
            self.arrive(trail);
            return true;
        }
        let Region { ruler, order, .. } = self.region;
        for Branch { group, step, .. } in self.branches(depth, state) {
            let next_state = step.state as usize;
            let positions = self.ground.space.levels[depth].groups[group].clone();
            for &class in &order[positions] {
                let next_height = height + ruler.gain(class, step);
                if next_height + ruler.rest[next_state] < trail.needed {
                    // The rest of the group scores no higher.
                    break;
                }
                self.ground.nodes += 1;
                if self.ground.nodes.is_multiple_of(NODES_BETWEEN_PAUSES)
                    && !(self.pause)(self.ground.nodes, self.leaders)
                {
                    return false;
                }
                let is_promising = self.choose(trail, depth, class, step)
                    && self.could_lead(&trail.sides)
                    && !self.is_repeat(trail, depth + 1, step.state);
                if is_promising && !self.visit(trail, depth + 1, next_state, next_height) {
                    return false;
                }
            }
        }
        true
    }

    /// Puts a class on the trail, and narrows the trail's box. Returns false if no completion can be in the region.
    fn choose(&self, trail: &mut Trail, depth: usize, class: usize, step: Move) -> bool {
        trail.classes[depth] = class;
        let (earlier, later) = trail.sums.split_at_mut(depth + 1);
        let before = &earlier[depth];
        let after = &mut later[0];
        for (total, Edges { falls, rises }) in self.ground.edges.iter().enumerate() {
            let fallen = before.fallen[total] + falls.gain(class, step);
            let risen = before.risen[total] + rises.gain(class, step);
            let error = self.ground.errors[total];
            let low = -fallen - falls.rest[step.state as usize] - error;
            let high = risen + rises.rest[step.state as usize] + error;
            let side = Interval::new(low, high).intersection(self.region.sides[total]);
            if side.is_empty() {
                return false;
            }
            after.fallen[total] = fallen;
            after.risen[total] = risen;
            trail.sides[total] = side;
        }
        true
    }

    /// Whether the objective's range in a box has a value that the leaders want. Unlike the plane, this prunes ties.
    fn could_lead(&mut self, sides: &[Interval]) -> bool {
        let range = self.ground.objective.range(sides);
        let is_too_low = range.is_empty() || range.high < self.floor - tolerance(self.floor);
        !is_too_low && self.leaders.wants(range.low, range.high)
    }

    /// Whether enough partial builds have already reached the totals and state of the trail's first `depth` classes.
    fn is_repeat(&mut self, trail: &Trail, depth: usize, state: u32) -> bool {
        // With an uncounted set, the state does not say which bonuses are still to come.
        let can_remember = self.ground.space.shares.is_empty() && depth < trail.classes.len();
        let totals = &trail.sums[depth].risen;
        can_remember && self.ground.memory.visit(state, totals) > self.leaders.goal.most_equals()
    }

    /// Offers the leaders each build that the trail's classes stand for, earliest members first.
    fn arrive(&mut self, trail: &mut Trail) {
        let space = &self.ground.space;
        // The digits of `number` pick a member of each class. `None` once they have run out.
        let build_at = |mut number: usize| {
            let mut build = vec![0; space.levels.len()];
            for (level, &class) in space.levels.iter().zip(&trail.classes) {
                let members = &space.classes[class].members;
                build[level.slot] = members[number % members.len()];
                number /= members.len();
            }
            (number == 0).then_some(build)
        };
        let totals = space.problem.totals(&build_at(0).unwrap_or_default());
        let value = self.ground.objective.program.evaluate(&totals);
        let sides = &self.region.sides;
        let is_inside = sides
            .iter()
            .zip(&totals)
            .all(|(side, &total)| side.contains(total));
        if !value.is_finite() || !is_inside {
            return;
        }
        for build in (0..).map_while(build_at) {
            if !self.leaders.wants(value, value) {
                break;
            }
            self.leaders.admit(value, build);
        }
        trail.needed = self.needed();
    }
}
