//! Runs a search: tunes the bounds on the single best build, then sweeps for as many as are wanted.

use super::leaders::{Goal, Leaders, Tie};
use super::memory::Memory;
use super::part::ENDLESS;
use super::problem::Problem;
use super::region::Region;
use super::relaxation::Relaxation;
use super::space::Space;
use super::walk::{Ground, Walk};
use crate::formula::{Bounds, Interval};
use std::cmp::Reverse;

/// The nodes that finding the best build may take before the regions are split, and at first.
const FIRST_BUDGET: u64 = 200_000;
const MOST_REGIONS: usize = 256;
/// The classes and states that all regions together may hold scores for.
const MOST_SCORES: usize = 3_000_000;

// How far below the ceiling a sweep looks, in spreads of the relaxation.
const FIRST_DEPTH: f64 = 1e-4;
/// From here on, a walk looks all the way down.
const LAST_DEPTH: f64 = 4.0;
/// How far above the aspiration the leaders must be, for rounding not to have hidden a better build.
const DEPTH_MARGIN: f64 = 1e-9;
/// Each round looks this many times deeper than the last.
const DEEPENING: f64 = 1.5;
/// Or this many, after a round that was not cheap but still took less than twice the nodes of the one before.
const FAST_DEEPENING: f64 = 3.0;
/// A round of up to this many nodes says nothing about how fast the work grows.
const CHEAP_ROUND: u64 = 1000;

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

/// [`solve`], with another first budget.
pub fn solve_within(
    problem: &Problem,
    goal: Goal,
    mut budget: u64,
    report: &mut dyn FnMut(Progress),
) -> Vec<Tie> {
    let Some(mut solver) = Solver::new(problem, report) else {
        return Vec::new();
    };
    let space = &solver.ground.space;
    let builds = space.builds();
    let scores_per_region = space.classes.len() + space.lattice.states;
    let most_regions = (MOST_SCORES / scores_per_region).clamp(1, MOST_REGIONS);
    // Tuning on one build, whatever the goal, keeps the regions and so the order of ties the same for every goal.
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
    /// The width of each total's whole reach, or 1 where that is zero.
    scales: Vec<f64>,
    /// Holds the value of every build within the limits.
    range: Interval,
    /// The best that any walk has found, for reports.
    best: Vec<Tie>,
    report: &'r mut dyn FnMut(Progress),
}

impl<'a, 'r> Solver<'a, 'r> {
    /// With one region. `None` if some total cannot reach its limits.
    fn new(problem: &'a Problem, report: &'r mut dyn FnMut(Progress)) -> Option<Self> {
        let space = Space::new(problem);
        let edges = space.edges();
        let reach = space.reach(&edges);
        let sides: Vec<Interval> = reach
            .iter()
            .zip(&problem.limits)
            .map(|(reach, &limits)| reach.intersection(limits))
            .collect();
        if sides.iter().any(|side| side.is_empty()) {
            return None;
        }
        let scales = reach
            .iter()
            .map(|side| side.width())
            .map(|width| if width > 0.0 { width } else { 1.0 })
            .collect();
        let mut objective = Bounds::new(problem.objective.clone());
        let range = objective.range(&sides);
        let ground = Ground {
            errors: space.rounding_errors(),
            relaxation: Relaxation::new(&problem.objective, &sides, space.builds()),
            memory: Memory::new(sides.len()),
            space,
            edges,
            objective,
            nodes: 0,
        };
        let mut solver = Self {
            ground,
            regions: Vec::new(),
            scales,
            range,
            best: Vec::new(),
            report,
        };
        solver.add_region(sides);
        Some(solver)
    }

    fn add_region(&mut self, sides: Vec<Interval>) {
        let ground = &mut self.ground;
        let region = Region::new(&ground.space, &mut ground.relaxation, sides, &self.scales);
        let at = self
            .regions
            .partition_point(|other| other.ceiling() >= region.ceiling());
        self.regions.insert(at, region);
    }

    /// Halves each region of the half that took the most work.
    fn split(&mut self) {
        let mut busiest: Vec<usize> = (0..self.regions.len()).collect();
        busiest.sort_by_key(|&at| Reverse(self.regions[at].effort));
        busiest.truncate(self.regions.len().div_ceil(2));
        let mut chosen = Vec::new();
        for (at, region) in std::mem::take(&mut self.regions).into_iter().enumerate() {
            if busiest.contains(&at) && region.effort > 0 {
                chosen.push(region.sides);
            } else {
                self.regions.push(region);
            }
        }
        for sides in chosen {
            let Some(cut) = self.most_bent(&sides) else {
                self.add_region(sides);
                continue;
            };
            let [lower, mut upper] = Interval::halves(&sides, cut);
            // A build on the cut must be in one half only.
            upper[cut].low = upper[cut].low.next_up();
            for half in [lower, upper] {
                if !half[cut].is_empty() {
                    self.add_region(half);
                }
            }
        }
    }

    /// The first total along which the objective is least like a plane in the box. `None` if there are no totals.
    fn most_bent(&mut self, sides: &[Interval]) -> Option<usize> {
        let (_, slopes) = self.ground.objective.slopes(sides);
        let bend = |total: usize| {
            let width = sides[total].width();
            let change_of_slope = slopes.map_or(f64::INFINITY, |slopes| slopes[total].width());
            if change_of_slope.is_finite() {
                // Where nothing bends, the widest side wins.
                (change_of_slope + f64::MIN_POSITIVE) * width
            } else {
                ENDLESS * (width / self.scales[total])
            }
        };
        (0..sides.len()).min_by(|&first, &second| bend(second).total_cmp(&bend(first)))
    }

    /// Walks the regions again and again, each time looking further below the ceiling, until the leaders are known to
    /// be the best. A walk that looks only near the ceiling is cheap, and finds what makes the next one cheap too.
    /// `None` if that takes more than `budget` nodes.
    fn sweep(&mut self, goal: Goal, budget: u64) -> Option<Vec<Tie>> {
        let ceiling = self.regions[0].ceiling();
        let spreads = self.regions.iter().map(|region| region.plane.spread);
        let spread = spreads.fold(0.0, f64::max);
        let last_node = self.ground.nodes.saturating_add(budget);
        for region in &mut self.regions {
            region.effort = 0;
        }
        let mut floor = self.range.low;
        let mut depth = spread * FIRST_DEPTH;
        let mut last_effort = 0;
        loop {
            let is_last = depth >= LAST_DEPTH * spread || !ceiling.is_finite();
            let aspiration = if is_last {
                f64::NEG_INFINITY
            } else {
                ceiling - depth
            };
            let first_node = self.ground.nodes;
            let leaders = self.round(goal, aspiration, floor, last_node)?;
            floor = floor.max(leaders.threshold);
            // Every build that was passed over is below the aspiration, so it cannot beat leaders that are above it.
            if is_last || self.ground.relaxation.height(floor) >= aspiration + spread * DEPTH_MARGIN
            {
                return Some(leaders.ties);
            }
            let effort = self.ground.nodes - first_node;
            let grows_slowly = effort > CHEAP_ROUND && effort < 2 * last_effort;
            depth *= if grows_slowly {
                FAST_DEEPENING
            } else {
                DEEPENING
            };
            last_effort = effort;
        }
    }

    /// One [`Walk`] through each region. `None` if the node count passes `last_node`.
    fn round(
        &mut self,
        goal: Goal,
        aspiration: f64,
        floor: f64,
        last_node: u64,
    ) -> Option<Leaders> {
        let by_plane = self.ground.relaxation.value(self.regions[0].ceiling());
        let ceiling = by_plane.min(self.range.high);
        let mut leaders = Leaders::new(goal);
        let mut pause = |nodes, leaders: &Leaders| {
            keep_better(&mut self.best, &leaders.ties);
            (self.report)(Progress {
                nodes,
                best: &self.best,
                ceiling,
            });
            nodes < last_node
        };
        for region in &mut self.regions {
            let first_node = self.ground.nodes;
            let mut walk = Walk {
                ground: &mut self.ground,
                region,
                leaders: &mut leaders,
                aspiration,
                floor,
                pause: &mut pause,
            };
            let is_done = walk.run();
            region.effort += self.ground.nodes - first_node;
            if !is_done || self.ground.nodes > last_node {
                return None;
            }
        }
        keep_better(&mut self.best, &leaders.ties);
        Some(leaders)
    }
}

/// Takes what was `found` unless its best value is lower, or is the same with fewer results.
fn keep_better(best: &mut Vec<Tie>, found: &[Tie]) {
    let worth = |ties: &[Tie]| (ties.first().map(|tie| tie.value), ties.len());
    if worth(found) >= worth(best) {
        *best = found.to_vec();
    }
}
