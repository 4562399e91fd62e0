//! Maps of typed formulas, and checks of traced boundaries against direct evaluation.

use crate::analysis::map::geometry::{PIXEL, between};
use crate::analysis::map::lines::oracle::WinnerOracle;
use crate::analysis::map::{Boundaries, Point, Polyline, Subject, Surface, distance};
use crate::formula::Graph;
use crate::games::custom;
use crate::model::{Axis, FieldId, Inputs, MapPreset, Model, Source};

pub const PAGE_PRECISION: f64 = 1e-5;
pub const API_PRECISION: f64 = 1e-13;

/// A formula of `x` and `y`, and of `a` to `f`, which are 0 until an option adds to them.
pub struct TestMap {
    model: Model,
    subject: Subject,
    range: [f64; 2],
}

impl TestMap {
    /// The sign of an expression, on axes from 0 to 1.
    pub fn sign(expression: &str) -> Self {
        let inputs = ["x", "y", "a", "b", "c", "d", "e", "f"];
        let declarations = inputs.map(|name| format!("input {name} = 0\n")).concat();
        let game = custom::game(&format!("{declarations}z = {expression}")).unwrap();
        Self {
            model: Model::new(&game.rules, &Inputs::default()),
            subject: Subject::Sign,
            range: [0.0, 1.0],
        }
    }

    /// Each option adds an amount to an input.
    pub fn contest(expression: &str, options: &[(&str, f64)]) -> Self {
        let test_map = Self::sign(expression);
        let sources = |&(name, amount): &(&str, f64)| {
            let field = test_map.model.index(&FieldId::new(name)).unwrap();
            vec![Source { field, amount }]
        };
        Self {
            subject: Subject::Options(options.iter().map(sources).collect()),
            ..test_map
        }
    }

    /// With another formula, whose first two inputs are `x` and `y`.
    pub fn with_graph(mut self, graph: Graph) -> Self {
        self.model.graph = graph;
        self
    }

    pub fn over(self, from: f64, to: f64) -> Self {
        let range = [from, to];
        Self { range, ..self }
    }

    pub fn surface(&self) -> Surface<'_> {
        let [from, to] = self.range;
        let [x, y] = ["x", "y"].map(|name| Axis::new(FieldId::new(name), from, to));
        let axes = MapPreset::new(Default::default(), &x, &y).axes;
        let output = self.model.graph.steps.last().unwrap();
        Surface::new(&self.model, output, self.subject.clone(), &axes).unwrap()
    }

    pub fn trace(&self) -> Boundaries {
        self.surface().trace(API_PRECISION)
    }
}

/// A map's boundaries, and the work that it took to find them.
pub struct MeasuredTrace {
    pub boundaries: Boundaries,
    pub interval_checks: usize,
    pub evaluations: usize,
}

impl MeasuredTrace {
    pub fn new(surface: &Surface) -> Self {
        let mut oracle = WinnerOracle::new(surface);
        Self {
            boundaries: Boundaries::new(&mut oracle, PAGE_PRECISION),
            interval_checks: oracle.interval_checks,
            evaluations: oracle.evaluations,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DirectResult {
    Winner(usize),
    Tie,
    Undefined,
}

/// The outcome at a point, from the model's own graph.
pub fn direct(surface: &Surface, point: Point) -> DirectResult {
    const TIE: f64 = 1e-11;
    let model = surface.model;
    let values = surface.values_at(point);
    let present = model.smooth(surface.output, &values);
    if present.is_nan() {
        return DirectResult::Undefined;
    }
    let Subject::Options(options) = &surface.subject else {
        return DirectResult::Winner(usize::from(present > 0.0));
    };
    let result =
        |sources: &Vec<Source>| model.smooth(surface.output, &model.stacked(&values, sources));
    let mut ranked: Vec<(usize, f64)> = options.iter().map(result).enumerate().collect();
    if ranked.iter().any(|(_, result)| result.is_nan()) {
        return DirectResult::Undefined;
    }
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    let [(winner, best), (_, second)] = [ranked[0], ranked[1]];
    if best - second > TIE * best.abs().max(second.abs()) {
        DirectResult::Winner(winner)
    } else if [present, best, second] == [0.0; 3] {
        DirectResult::Undefined
    } else {
        DirectResult::Tie
    }
}

pub fn distance_to(lines: &[Polyline], point: Point) -> f64 {
    let to_segment = |ends: &[Point]| {
        let along = (0..2)
            .map(|axis| (point[axis] - ends[0][axis]) * (ends[1][axis] - ends[0][axis]))
            .sum::<f64>();
        let share = (along / distance(ends[0], ends[1]).powi(2)).clamp(0.0, 1.0);
        distance(point, between(ends[0], ends[1], share))
    };
    let segments = lines.iter().flat_map(|line| line.windows(2));
    segments.map(to_segment).fold(f64::INFINITY, f64::min)
}

/// Where the winner changes between two points, unless ties or an undefined area part the winners.
fn change_between(surface: &Surface, mut from: Point, mut to: Point) -> Option<Point> {
    let first = direct(surface, from);
    while distance(from, to) > PIXEL / 1000.0 {
        let middle = between(from, to, 0.5);
        match direct(surface, middle) {
            outcome if outcome == first => from = middle,
            DirectResult::Winner(_) => to = middle,
            DirectResult::Tie | DirectResult::Undefined => return None,
        }
    }
    Some(from)
}

/// Checks the boundaries' claims on a grid of `side` points each way, one of which is `anchor`.
/// Gives the number of changes of winner that the grid showed.
pub fn check_on_grid(
    surface: &Surface,
    boundaries: &Boundaries,
    side: usize,
    anchor: Point,
) -> Result<usize, String> {
    let point = |index: usize| {
        let place = [index % side, index / side];
        [0, 1].map(|axis| (place[axis] as f64 + (anchor[axis] * side as f64).fract()) / side as f64)
    };
    let outcomes: Vec<DirectResult> = (0..side * side)
        .map(|index| direct(surface, point(index)))
        .collect();
    let mut changes = 0;
    for (index, &outcome) in outcomes.iter().enumerate() {
        let is_allowed = match outcome {
            DirectResult::Winner(winner) => boundaries.may_win[winner],
            DirectResult::Tie | DirectResult::Undefined => boundaries.may_lack_winner,
        };
        if !is_allowed {
            return Err(format!("{outcome:?} at {:?} was ruled out", point(index)));
        }
        let right = Some(index + 1).filter(|next| next % side != 0);
        let above = Some(index + side).filter(|&next| next < outcomes.len());
        for next in right.into_iter().chain(above) {
            if let (DirectResult::Winner(here), DirectResult::Winner(there)) =
                (outcome, outcomes[next])
                && here != there
                && boundaries.is_complete
                && let Some(change) = change_between(surface, point(index), point(next))
            {
                let away = distance_to(&boundaries.lines, change) / PIXEL;
                if away > 1.0 {
                    return Err(format!("{change:?} is {away} pixels from a line"));
                }
                changes += 1;
            }
        }
    }
    Ok(changes)
}
