//! The line where the winner changes, placed on the formula itself rather than between its samples.

use super::stitch::{add_segments, chains};
use super::{Point, Polyline, Samples, between, distance};
use crate::analysis::root::{are_opposite, sign_change};
use crate::formula::Program;

/// How far the middle of a segment may be from the curve. A corner is at most twice as far: within 1/10,000.
const FLATNESS: f64 = 4e-5;
/// How far a sample that is a tie or undefined is moved, to see whether only that point is.
const NUDGE: [f64; 2] = [1e-7, 0.618e-7];
/// The operations that one line may spend, so that no formula can hang the page.
const BUDGET: usize = 40_000_000;

/// The lines between the negative and positive values of `program`, of which `samples` are the samples.
/// Every vertex is a root, or within `precision` of one or of a jump.
pub fn zero_lines(program: &Program, samples: &Samples, precision: f64) -> Vec<Polyline> {
    let budget = BUDGET / program.cost();
    let crossings = samples
        .values
        .windows(2)
        .filter(|pair| are_opposite(pair[0], pair[1]))
        .count();
    if crossings * 100 > budget && samples.columns > 8 {
        return zero_lines(
            program,
            &Samples::new(program, samples.columns / 2),
            precision,
        );
    }
    let mut tracer = Tracer {
        program: program.clone(),
        samples,
        values: samples.values.clone(),
        precision,
        spent: 0,
        budget,
    };
    tracer.settle_lone_ties();
    chains(&tracer.segments())
        .iter()
        .flat_map(|chain| tracer.trace(chain))
        .collect()
}

struct Tracer<'a> {
    program: Program,
    samples: &'a Samples,
    /// The samples' values, or for those that were nudged, the value beside them.
    values: Vec<f64>,
    precision: f64,
    spent: usize,
    budget: usize,
}

fn has_side(value: f64) -> bool {
    value.abs() > 0.0
}

fn is_on_frame(point: Point) -> bool {
    point
        .iter()
        .any(|&share| share.min(1.0 - share) <= 2.0 * NUDGE[0])
}

impl Tracer<'_> {
    fn value(&mut self, point: Point) -> f64 {
        self.spent += 1;
        self.program.evaluate(&point)
    }

    fn position(&self, index: usize) -> Point {
        let point = self.samples.point(index);
        if has_side(self.samples.values[index]) {
            return point;
        }
        [0, 1].map(|axis| {
            point[axis]
                + if point[axis] < 1.0 {
                    NUDGE[axis]
                } else {
                    -NUDGE[axis]
                }
        })
    }

    /// A sample that happens to be on the line, or on a pole, must not break the line.
    /// One in a cell with no side at any corner is no such accident.
    fn settle_lone_ties(&mut self) {
        let (samples, mut is_lone) = (
            self.samples,
            self.values
                .iter()
                .map(|&value| !has_side(value))
                .collect::<Vec<_>>(),
        );
        let sideless: Vec<usize> = (0..is_lone.len()).filter(|&index| is_lone[index]).collect();
        for &cell in sideless
            .iter()
            .filter(|&cell| (cell + 1) % samples.columns != 0)
        {
            let corners = samples.corners(cell);
            if corners.iter().all(|&corner| {
                samples
                    .values
                    .get(corner)
                    .is_some_and(|&value| !has_side(value))
            }) {
                corners
                    .into_iter()
                    .for_each(|corner| is_lone[corner] = false);
            }
        }
        for index in sideless.into_iter().filter(|&index| is_lone[index]) {
            self.values[index] = self.value(self.position(index));
        }
    }

    fn segments(&mut self) -> Vec<[usize; 2]> {
        let (samples, mut segments) = (self.samples, Vec::new());
        for row in 0..samples.rows - 1 {
            for cell in row * samples.columns..(row + 1) * samples.columns - 1 {
                let corners = samples.corners(cell);
                let (a, b, c, d) = (
                    self.values[corners[0]],
                    self.values[corners[1]],
                    self.values[corners[2]],
                    self.values[corners[3]],
                );
                // Nearly every cell is on one side.
                let is_one_sided = a * b > 0.0 && b * c > 0.0 && c * d > 0.0;
                if !is_one_sided {
                    let crossed = [
                        are_opposite(a, b),
                        are_opposite(b, c),
                        are_opposite(c, d),
                        are_opposite(d, a),
                    ];
                    add_segments(&mut segments, samples.edges(cell), crossed, || {
                        !are_opposite(
                            a,
                            self.value(between(
                                samples.point(cell),
                                samples.point(corners[2]),
                                0.5,
                            )),
                        )
                    });
                }
            }
        }
        segments
    }

    fn crossing(&mut self, from: Point, to: Point, values: [f64; 2]) -> Option<Point> {
        let precision = self.precision / distance(from, to);
        sign_change(
            &mut |share| self.value(between(from, to, share)),
            values,
            precision,
        )
        .map(|share| between(from, to, share))
    }

    /// Where an edge along `axis` is crossed, if that is level with `last`. It mostly is where the line follows a step,
    /// and two evaluations then do the work of a bisection.
    fn straight_on(&mut self, last: Point, [from, to]: [Point; 2], axis: usize) -> Option<Point> {
        let at = |offset: f64| {
            between(
                from,
                to,
                (last[axis] + offset - from[axis]) / (to[axis] - from[axis]),
            )
        };
        let reach = self.precision * 0.6;
        let is_within = from[axis] < last[axis] - reach && last[axis] + reach < to[axis];
        (is_within && are_opposite(self.value(at(-reach)), self.value(at(reach)))).then(|| at(0.0))
    }

    /// One line for a chain of edges, or several if it passes through holes too small for the grid to see.
    fn trace(&mut self, chain: &[usize]) -> Vec<Polyline> {
        let (has_steps, mut last) = (self.program.has_steps(), None);
        let mut crossing = |&edge: &usize| {
            let [from, to] = self.samples.ends(edge);
            let (ends, values) = (
                [self.position(from), self.position(to)],
                [self.values[from], self.values[to]],
            );
            let guess = last
                .filter(|_| has_steps)
                .and_then(|last| self.straight_on(last, ends, edge % 2));
            last = guess.or_else(|| self.crossing(ends[0], ends[1], values));
            last
        };
        let crossings: Vec<Option<Point>> = chain.iter().map(&mut crossing).collect();
        let mut lines = Vec::new();
        for run in crossings.split(Option::is_none) {
            let mut rough: Polyline = run.iter().flatten().copied().collect();
            rough.dedup_by(|next, last| distance(*next, *last) < 1e-12);
            if rough.len() < 2 {
                continue;
            }
            for _ in 0..if rough.first() == rough.last() { 0 } else { 2 } {
                self.extend(&mut rough);
                rough.reverse();
            }
            let mut line = vec![rough[0]];
            rough
                .windows(2)
                .for_each(|pair| self.refine(pair[0], pair[1], 12, &mut line));
            lines.push(line);
        }
        lines
    }

    /// The two points at `reach` to either side of `centre`, across the direction `along`, if they differ in sign.
    fn straddle(
        &mut self,
        centre: Point,
        along: [Point; 2],
        reach: f64,
    ) -> Option<(Point, Point, [f64; 2])> {
        let scale = reach / distance(along[0], along[1]);
        let across = [
            (along[0][1] - along[1][1]) * scale,
            (along[1][0] - along[0][0]) * scale,
        ];
        let [from, to] = [-1.0, 1.0]
            .map(|side| [0, 1].map(|axis| (centre[axis] + side * across[axis]).clamp(0.0, 1.0)));
        let values = [self.value(from), self.value(to)];
        are_opposite(values[0], values[1]).then_some((from, to, values))
    }

    /// Appends `to`, and before it the points that the curve from `from` needs.
    fn refine(&mut self, from: Point, to: Point, depth: usize, line: &mut Polyline) {
        let (middle, length) = (between(from, to, 0.5), distance(from, to));
        let may_split = depth > 0 && length > FLATNESS && self.spent < self.budget;
        if may_split
            && self.straddle(middle, [from, to], FLATNESS).is_none()
            && let Some((left, right, values)) =
                [0.1, 0.55, 0.85].iter().find_map(|share| self.straddle(middle, [from, to], share * length))
            && let Some(on_curve) = self.crossing(left, right, values)
            // A point that leaves a longer segment than it splits is on some other stretch of the line.
            && distance(from, on_curve).max(distance(on_curve, to)) < length
        {
            self.refine(from, on_curve, depth - 1, line);
            self.refine(on_curve, to, depth - 1, line);
        } else {
            line.push(to);
        }
    }

    /// Carries a line that ends inside the frame on to the edge of the ties or the hole that stopped it.
    fn extend(&mut self, line: &mut Polyline) {
        let mut step = 1.0 / self.samples.columns as f64;
        while step > FLATNESS && self.spent < self.budget && !is_on_frame(line[line.len() - 1]) {
            let last = [line[line.len() - 2], line[line.len() - 1]];
            let ahead = between(last[0], last[1], 1.0 + step / distance(last[0], last[1]));
            let found = [0.01, 0.5]
                .iter()
                .find_map(|share| self.straddle(ahead, last, share * step));
            line.extend(
                found
                    .and_then(|(left, right, values)| self.crossing(left, right, values))
                    .filter(|point| *point != last[1]),
            );
            step *= 0.6;
        }
    }
}
