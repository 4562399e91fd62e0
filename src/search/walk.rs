//! Depth-first branch and bound through one region, in an order that does not depend on how many builds are wanted.

use super::lattice::Move;
use super::leaders::{Leaders, tolerance};
use super::plane::Plane;
use super::relaxation::Relaxation;
use super::ruler::Ruler;
use super::space::Space;
use crate::formula::{Bounds, Interval};

/// A box of totals, with a plane above the objective in it.
pub struct Region {
    pub sides: Vec<Interval>,
    pub plane: Plane,
    ruler: Ruler,
    /// The classes of each group, highest score first, in the positions that the space gives the group.
    order: Vec<usize>,
    /// The nodes that the latest walks spent here.
    pub effort: u64,
}

impl Region {
    pub fn new(
        space: &Space,
        relaxation: &mut Relaxation,
        sides: Vec<Interval>,
        plane: Plane,
    ) -> Self {
        let (ruler, mut order) = (
            Ruler::less(space, &plane.weights, &plane.shortfalls(space, relaxation)),
            Vec::new(),
        );
        for group in space.levels.iter().flat_map(|level| &level.groups) {
            order.extend(group.clone());
            order[group.clone()].sort_by(|&first: &usize, &second| {
                ruler.scores[second].total_cmp(&ruler.scores[first])
            });
        }
        Self {
            sides,
            plane,
            ruler,
            order,
            effort: 0,
        }
    }

    /// The highest that the relaxation can be for a build in this region.
    pub fn ceiling(&self) -> f64 {
        self.ruler.most() + self.plane.offset
    }
}

/// What all walks of a search share.
pub struct Ground<'a> {
    pub space: Space<'a>,
    pub edges: Vec<[Ruler; 2]>,
    pub errors: Vec<f64>,
    pub relaxation: Relaxation,
    pub objective: Bounds,
    pub memory: Memory,
    pub nodes: u64,
}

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
    classes: Vec<usize>,
    /// For each depth and total, the sums so far on its two edge rulers.
    sums: Vec<Vec<[f64; 2]>>,
    sides: Vec<Interval>,
    /// The least height worth going on for.
    needed: f64,
}

impl Walk<'_, '_> {
    /// Returns false if it was stopped.
    pub fn run(&mut self) -> bool {
        let (depths, starts) = (
            self.ground.space.levels.len(),
            self.ground
                .edges
                .iter()
                .map(|edges| [edges[0].start, edges[1].start]),
        );
        let mut trail = Trail {
            classes: vec![0; depths],
            sums: vec![starts.collect(); depths + 1],
            sides: self.region.sides.clone(),
            needed: self.needed(),
        };
        self.ground.memory.forget();
        self.visit(
            &mut trail,
            0,
            0,
            self.region.ruler.start + self.region.plane.offset,
        )
    }

    fn needed(&self) -> f64 {
        let value = self.leaders.threshold.max(self.floor);
        self.ground
            .relaxation
            .height(value - tolerance(value))
            .max(self.aspiration)
    }

    fn visit(&mut self, trail: &mut Trail, depth: usize, state: usize, height: f64) -> bool {
        if depth == trail.classes.len() {
            self.arrive(trail);
            return true;
        }
        let (region, ruler) = (self.region, &self.region.ruler);
        let moves = self.ground.space.lattice.moves(depth, state).to_vec();
        let ceiling = |class: usize, step: Move| {
            height + ruler.gain(class, step) + ruler.rest[step.state as usize]
        };
        let losses: Vec<f64> = moves
            .iter()
            .zip(&ruler.best[depth])
            .map(|(&step, &class)| -ruler.gain(class, step) - ruler.rest[step.state as usize])
            .collect();
        let mut groups: Vec<usize> = (0..moves.len()).collect();
        groups.sort_by(|&first, &second| losses[first].total_cmp(&losses[second]));
        for group in groups {
            let step = moves[group];
            for &class in &region.order[self.ground.space.levels[depth].groups[group].clone()] {
                if ceiling(class, step) < trail.needed {
                    break;
                }
                self.ground.nodes += 1;
                if self.ground.nodes.is_multiple_of(1 << 13)
                    && !(self.pause)(self.ground.nodes, self.leaders)
                {
                    return false;
                }
                trail.classes[depth] = class;
                if self.is_promising(trail, depth, class, step)
                    && !self.visit(
                        trail,
                        depth + 1,
                        step.state as usize,
                        height + ruler.gain(class, step),
                    )
                {
                    return false;
                }
            }
        }
        true
    }

    /// Looks at the box that the completions lie in: the limits, the objective's range there, and earlier visits.
    fn is_promising(&mut self, trail: &mut Trail, depth: usize, class: usize, step: Move) -> bool {
        let ground = &mut *self.ground;
        for (total, [falls, rises]) in ground.edges.iter().enumerate() {
            let [fallen, risen] = trail.sums[depth][total];
            let sums = [
                fallen + falls.gain(class, step),
                risen + rises.gain(class, step),
            ];
            let (low, high) = (
                -sums[0] - falls.rest[step.state as usize],
                sums[1] + rises.rest[step.state as usize],
            );
            trail.sums[depth + 1][total] = sums;
            trail.sides[total] =
                Interval::new(low - ground.errors[total], high + ground.errors[total])
                    .intersection(self.region.sides[total]);
            if trail.sides[total].is_empty() {
                return false;
            }
        }
        let range = ground.objective.range(&trail.sides);
        let is_too_low = range.is_empty()
            || range.high < self.floor - tolerance(self.floor)
            || !self.leaders.wants(range.low, range.high);
        let can_remember = ground.space.shares.is_empty() && depth + 1 < trail.classes.len();
        !(is_too_low
            || can_remember
                && ground.memory.visit(step.state, &trail.sums[depth + 1])
                    > self.leaders.goal.most_equals())
    }

    /// Offers the leaders each build that the trail's classes stand for, earliest members first.
    fn arrive(&mut self, trail: &mut Trail) {
        let space = &self.ground.space;
        let members = |depth: usize| &space.classes[trail.classes[depth]].members;
        let build_at = |mut number: usize| {
            let mut build = vec![0; space.levels.len()];
            for (depth, level) in space.levels.iter().enumerate() {
                build[level.slot] = members(depth)[number % members(depth).len()];
                number /= members(depth).len();
            }
            (number == 0).then_some(build)
        };
        let totals = space.problem.totals(&build_at(0).unwrap_or_default());
        let value = self.ground.objective.program.evaluate(&totals);
        if value.is_finite()
            && self
                .region
                .sides
                .iter()
                .zip(&totals)
                .all(|(side, &total)| side.contains(total))
        {
            for build in (0..).map_while(build_at) {
                if !self.leaders.wants(value, value) {
                    break;
                }
                self.leaders.admit(value, build);
            }
            trail.needed = self.needed();
        }
    }
}

/// Counts the partial builds that reach the same totals and set counts. They have the same completions, so only as
/// many as can tie among the leaders are worth following. Entries overwrite each other, which only costs time.
pub struct Memory {
    /// For each entry: the walk that wrote it, its state, and its visits.
    entries: Vec<(u32, u32, usize)>,
    totals: Vec<f64>,
    walk: u32,
}

impl Memory {
    const BITS: u32 = 15;

    pub fn new(dimensions: usize) -> Self {
        Self {
            entries: vec![(0, 0, 0); 1 << Self::BITS],
            totals: vec![0.0; dimensions << Self::BITS],
            walk: 0,
        }
    }

    fn forget(&mut self) {
        self.walk += 1;
    }

    fn visit(&mut self, state: u32, sums: &[[f64; 2]]) -> usize {
        let hash = sums.iter().fold(u64::from(state), |hash, sum| {
            (hash.rotate_left(23) ^ sum[1].to_bits()).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        });
        let at = (hash >> (u64::BITS - Self::BITS)) as usize;
        let (entry, totals) = (
            &mut self.entries[at],
            &mut self.totals[at * sums.len()..][..sums.len()],
        );
        if (entry.0, entry.1) != (self.walk, state)
            || totals.iter().zip(sums).any(|(total, sum)| *total != sum[1])
        {
            *entry = (self.walk, state, 0);
            totals
                .iter_mut()
                .zip(sums)
                .for_each(|(total, sum)| *total = sum[1]);
        }
        entry.2 += 1;
        entry.2
    }
}
