//! Runs a search: tunes the bounds on the single best build, then sweeps for as many as are wanted.

use super::leaders::{Goal, Leaders, Tie};
use super::plane::Plane;
use super::problem::Problem;
use super::relaxation::Relaxation;
use super::space::Space;
use super::walk::{Ground, Memory, Region, Walk};
use crate::formula::{Bounds, Interval};
use std::cmp::Reverse;

/// The nodes that finding the best build may take before the regions are split, and at first.
const FIRST_BUDGET: u64 = 200_000;
const MOST_REGIONS: usize = 256;
/// The classes and states that all regions together may hold scores for.
const MOST_SCORES: usize = 3_000_000;

/// How a search that is still running stands.
pub struct Progress<'a> {
    pub nodes: u64,
    pub best: &'a [Tie],
    /// No build is better than this.
    pub ceiling: f64,
}

/// The best builds, best first. None if no build is within the limits and has a defined value.
pub fn solve(problem: &Problem, goal: Goal, report: &mut dyn FnMut(Progress)) -> Vec<Tie> {
    solve_within(problem, goal, FIRST_BUDGET, report)
}

pub fn solve_within(
    problem: &Problem,
    goal: Goal,
    mut budget: u64,
    report: &mut dyn FnMut(Progress),
) -> Vec<Tie> {
    let space = Space::new(problem);
    let edges = space.edges();
    let reach = space.reach(&edges);
    let sides: Vec<Interval> = reach
        .iter()
        .zip(&problem.limits)
        .map(|(reach, &limits)| reach.intersection(limits))
        .collect();
    if sides.iter().any(|side| side.is_empty()) {
        return Vec::new();
    }
    let most_regions =
        (MOST_SCORES / (space.classes.len() + space.lattice.states)).clamp(1, MOST_REGIONS);
    let builds: f64 = space
        .levels
        .iter()
        .map(|level| level.classes().count() as f64)
        .product();
    let mut objective = Bounds::new(problem.objective.clone());
    let (range, relaxation) = (
        objective.range(&sides),
        Relaxation::new(&problem.objective, &sides, builds),
    );
    let ground = Ground {
        errors: space.rounding_errors(),
        memory: Memory::new(sides.len()),
        space,
        edges,
        relaxation,
        objective,
        nodes: 0,
    };
    let scales = reach
        .iter()
        .map(|side| {
            if side.width() > 0.0 {
                side.width()
            } else {
                1.0
            }
        })
        .collect();
    let mut solver = Solver {
        ground,
        regions: Vec::new(),
        scales,
        range,
        best: Vec::new(),
        report,
    };
    solver.add_region(sides);
    while solver.regions.len() < most_regions
        && (budget as f64) < builds
        && solver.sweep(Goal::Builds(1), budget).is_none()
    {
        solver.split();
        budget += budget / 2;
    }
    solver.sweep(goal, u64::MAX).unwrap_or_default()
}

struct Solver<'a, 'r> {
    ground: Ground<'a>,
    /// They share no point, and together hold every build within the limits. Highest ceiling first.
    regions: Vec<Region>,
    scales: Vec<f64>,
    /// Holds the value of every build within the limits.
    range: Interval,
    best: Vec<Tie>,
    report: &'r mut dyn FnMut(Progress),
}

impl Solver<'_, '_> {
    fn add_region(&mut self, sides: Vec<Interval>) {
        let plane = Plane::new(
            &self.ground.space,
            &mut self.ground.relaxation,
            &sides,
            &self.scales,
        );
        let region = Region::new(
            &self.ground.space,
            &mut self.ground.relaxation,
            sides,
            plane,
        );
        self.regions.insert(
            self.regions
                .partition_point(|other| other.ceiling() >= region.ceiling()),
            region,
        );
    }

    /// Halves the regions that took the most work, across the total along which the objective is least like a plane.
    fn split(&mut self) {
        let mut busiest: Vec<usize> = (0..self.regions.len()).collect();
        busiest.sort_by_key(|&at| Reverse(self.regions[at].effort));
        busiest.truncate(self.regions.len().div_ceil(2));
        let (chosen, kept) = std::mem::take(&mut self.regions)
            .into_iter()
            .enumerate()
            .partition::<Vec<_>, _>(|(at, region)| busiest.contains(at) && region.effort > 0);
        self.regions = kept.into_iter().map(|(_, region)| region).collect();
        for (_, Region { sides, .. }) in chosen {
            let slopes = self.ground.objective.slopes(&sides).1;
            let bend =
                |total: usize| match slopes.map_or(f64::INFINITY, |slopes| slopes[total].width()) {
                    bend if bend.is_finite() => -(bend + f64::MIN_POSITIVE) * sides[total].width(),
                    _ => -1e300 * (sides[total].width() / self.scales[total]),
                };
            let Some(cut) =
                (0..sides.len()).min_by(|&first, &second| bend(first).total_cmp(&bend(second)))
            else {
                return self.add_region(sides);
            };
            let mut halves = Interval::halves(&sides, cut);
            halves[1][cut].low = halves[1][cut].low.next_up();
            halves
                .into_iter()
                .filter(|half| !half[cut].is_empty())
                .for_each(|half| self.add_region(half));
        }
    }

    /// Walks the regions again and again, each time looking further below the ceiling, until the leaders are known to
    /// be the best. A walk that looks only near the ceiling is cheap, and finds what makes the next one cheap too.
    /// `None` if that takes more than `budget` nodes.
    fn sweep(&mut self, goal: Goal, budget: u64) -> Option<Vec<Tie>> {
        let (ceiling, spread) = (
            self.regions[0].ceiling(),
            self.regions
                .iter()
                .map(|region| region.plane.spread)
                .fold(0.0, f64::max),
        );
        let highest = self.ground.relaxation.value(ceiling).min(self.range.high);
        let last_node = self.ground.nodes.saturating_add(budget);
        let (mut floor, mut depth, mut last_effort) = (self.range.low, spread * 1e-4, 0);
        self.regions.iter_mut().for_each(|region| region.effort = 0);
        loop {
            let aspiration = if depth < 4.0 * spread && ceiling.is_finite() {
                ceiling - depth
            } else {
                f64::NEG_INFINITY
            };
            let (mut leaders, first_node) = (Leaders::new(goal), self.ground.nodes);
            for region in &mut self.regions {
                let pause = &mut |nodes, leaders: &Leaders| {
                    keep_better(&mut self.best, &leaders.ties);
                    (self.report)(Progress {
                        nodes,
                        best: &self.best,
                        ceiling: highest,
                    });
                    nodes < last_node
                };
                let before = self.ground.nodes;
                let is_done = Walk {
                    ground: &mut self.ground,
                    region,
                    leaders: &mut leaders,
                    aspiration,
                    floor,
                    pause,
                }
                .run();
                region.effort += self.ground.nodes - before;
                if !is_done || self.ground.nodes > last_node {
                    return None;
                }
            }
            keep_better(&mut self.best, &leaders.ties);
            floor = floor.max(leaders.threshold);
            if self.ground.relaxation.height(floor) >= aspiration + spread * 1e-9
                || aspiration == f64::NEG_INFINITY
            {
                return Some(leaders.ties);
            }
            let effort = self.ground.nodes - first_node;
            depth *= if effort > 1000 && effort < 2 * last_effort {
                3.0
            } else {
                1.5
            };
            last_effort = effort;
        }
    }
}

fn keep_better(best: &mut Vec<Tie>, found: &[Tie]) {
    let worth = |ties: &[Tie]| (ties.first().map(|tie| tie.value), ties.len());
    if worth(found) >= worth(best) {
        *best = found.to_vec();
    }
}
