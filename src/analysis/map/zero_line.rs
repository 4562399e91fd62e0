//! The line where the winner changes, placed on the formula itself rather than between its samples.
//!
//! Marching squares says which cell edges a line crosses, and a root is found on each. Open lines are then extended to
//! whatever stopped them, and segments are split until they follow the curve.

use super::geometry::{Point, Polyline, between, distance};
use super::samples::{SMALLEST_SIDE, Samples};
use super::stitch::{Segment, add_segments, chains};
use crate::analysis::root::{are_opposite, sign_change};
use crate::formula::Program;

/// How far the middle of a segment may be from the curve. A corner is at most twice as far: within 1/10,000.
const FLATNESS: f64 = 4e-5;
/// How far a sample that is a tie or undefined is moved, to see whether only that point is.
const NUDGE: [f64; 2] = [1e-7, 0.618e-7];
/// The operations that one line may spend, so that no formula can hang the page.
const BUDGET: usize = 40_000_000;
/// The evaluations to allow for each crossing. If the budget does not cover them, the grid is made coarser.
const COST_OF_CROSSING: usize = 100;
/// How many times over a segment may be split.
const MOST_SPLITS: usize = 12;
/// Vertices closer than this are one.
const SAME_POINT: f64 = 1e-12;

/// The lines between the negative and positive values of `program`, of which `samples` are the samples.
/// Every vertex is a root, or within `precision` of one or of a jump.
pub fn zero_lines(program: &Program, samples: &Samples, precision: f64) -> Vec<Polyline> {
    let budget = BUDGET / program.cost();
    let crossings = samples
        .values
        .windows(2)
        .filter(|pair| are_opposite(pair[0], pair[1]))
        .count();
    if crossings * COST_OF_CROSSING > budget && samples.columns > SMALLEST_SIDE {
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
    /// Evaluations so far, and the most that may go on refining.
    spent: usize,
    budget: usize,
}

/// Two points with values of opposite signs, so that the line passes between them.
struct Bracket {
    from: Point,
    to: Point,
    values: [f64; 2],
}

/// Whether a value is neither a tie nor undefined.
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

    /// Where a sample is, after any nudge. Nudges stay inside the frame.
    fn position(&self, index: usize) -> Point {
        let point = self.samples.point(index);
        if has_side(self.samples.values[index]) {
            return point;
        }
        [0, 1].map(|axis| {
            let inwards = if point[axis] < 1.0 { 1.0 } else { -1.0 };
            point[axis] + inwards * NUDGE[axis]
        })
    }

    /// A sample that happens to be on the line, or on a pole, must not break the line.
    /// One in a cell with no side at any corner is no such accident.
    fn settle_lone_ties(&mut self) {
        let samples = self.samples;
        let is_sideless = |index: &usize| {
            samples
                .values
                .get(*index)
                .is_some_and(|&value| !has_side(value))
        };
        let sideless: Vec<usize> = (0..samples.values.len()).filter(is_sideless).collect();
        let mut is_lone = vec![true; samples.values.len()];
        for &cell in &sideless {
            let is_in_last_column = (cell + 1).is_multiple_of(samples.columns);
            let corners = samples.corners(cell);
            if !is_in_last_column && corners.iter().all(is_sideless) {
                for corner in corners {
                    is_lone[corner] = false;
                }
            }
        }
        for index in sideless.into_iter().filter(|&index| is_lone[index]) {
            self.values[index] = self.value(self.position(index));
        }
    }

    fn segments(&mut self) -> Vec<Segment> {
        let samples = self.samples;
        let mut segments = Vec::new();
        for row in 0..samples.rows - 1 {
            for cell in row * samples.columns..(row + 1) * samples.columns - 1 {
                let corners = samples.corners(cell);
                let a = self.values[corners[0]];
                let b = self.values[corners[1]];
                let c = self.values[corners[2]];
                let d = self.values[corners[3]];
                // Nearly every cell is on one side.
                if a * b > 0.0 && b * c > 0.0 && c * d > 0.0 {
                    continue;
                }
                let crossed = [
                    are_opposite(a, b),
                    are_opposite(b, c),
                    are_opposite(c, d),
                    are_opposite(d, a),
                ];
                add_segments(&mut segments, samples.edges(cell), crossed, || {
                    let centre = between(samples.point(cell), samples.point(corners[2]), 0.5);
                    !are_opposite(a, self.value(centre))
                });
            }
        }
        segments
    }

    /// `None` if the signs are parted by a hole.
    fn crossing(&mut self, Bracket { from, to, values }: Bracket) -> Option<Point> {
        let precision = self.precision / distance(from, to);
        let along = |share| self.value(between(from, to, share));
        let share = sign_change(along, values, precision)?;
        Some(between(from, to, share))
    }

    /// Where an edge along `axis` is crossed, if that is level with `last`. It mostly is where the line follows a step,
    /// and two evaluations then do the work of a bisection.
    fn straight_on(&mut self, last: Point, edge: &Bracket, axis: usize) -> Option<Point> {
        /// As a share of the precision. Over a half, because `last` can itself be that far from the step.
        const REACH: f64 = 0.6;
        let Bracket { from, to, .. } = *edge;
        let at = |offset: f64| {
            let share = (last[axis] + offset - from[axis]) / (to[axis] - from[axis]);
            between(from, to, share)
        };
        let reach = self.precision * REACH;
        let is_within = from[axis] < last[axis] - reach && last[axis] + reach < to[axis];
        (is_within && are_opposite(self.value(at(-reach)), self.value(at(reach)))).then(|| at(0.0))
    }

    /// Where each of a chain's edges is crossed.
    fn crossings(&mut self, chain: &[usize]) -> Vec<Option<Point>> {
        let has_steps = self.program.has_steps();
        let mut crossings = Vec::with_capacity(chain.len());
        for &edge in chain {
            let [from, to] = self.samples.ends(edge);
            let bracket = Bracket {
                from: self.position(from),
                to: self.position(to),
                values: [self.values[from], self.values[to]],
            };
            let axis = edge % 2;
            let guess = match crossings.last() {
                Some(&Some(last)) if has_steps => self.straight_on(last, &bracket, axis),
                _ => None,
            };
            crossings.push(guess.or_else(|| self.crossing(bracket)));
        }
        crossings
    }

    /// One line for a chain of edges, or several if it passes through holes too small for the grid to see.
    fn trace(&mut self, chain: &[usize]) -> Vec<Polyline> {
        let mut lines = Vec::new();
        for run in self.crossings(chain).split(Option::is_none) {
            let mut rough: Polyline = run.iter().flatten().copied().collect();
            rough.dedup_by(|next, last| distance(*next, *last) < SAME_POINT);
            if rough.len() < 2 {
                continue;
            }
            let is_loop = rough.first() == rough.last();
            if !is_loop {
                self.extend(&mut rough);
                rough.reverse();
                self.extend(&mut rough);
                rough.reverse();
            }
            let mut line = vec![rough[0]];
            for pair in rough.windows(2) {
                self.refine(pair[0], pair[1], MOST_SPLITS, &mut line);
            }
            lines.push(line);
        }
        lines
    }

    /// The two points at `reach` to either side of `centre`, across the direction `along`, if they differ in sign.
    fn straddle(&mut self, centre: Point, along: [Point; 2], reach: f64) -> Option<Bracket> {
        let [start, end] = along;
        let scale = reach / distance(start, end);
        let across = [(start[1] - end[1]) * scale, (end[0] - start[0]) * scale];
        let beside =
            |side: f64| [0, 1].map(|axis| (centre[axis] + side * across[axis]).clamp(0.0, 1.0));
        let from = beside(-1.0);
        let to = beside(1.0);
        let values = [self.value(from), self.value(to)];
        are_opposite(values[0], values[1]).then_some(Bracket { from, to, values })
    }

    /// Appends `to`, and before it the points that the curve from `from` needs.
    fn refine(&mut self, from: Point, to: Point, splits_left: usize, line: &mut Polyline) {
        let may_split = splits_left > 0 && self.spent < self.budget;
        if may_split && let Some(on_curve) = self.bulge(from, to) {
            self.refine(from, on_curve, splits_left - 1, line);
            self.refine(on_curve, to, splits_left - 1, line);
        } else {
            line.push(to);
        }
    }

    /// The point of the curve that is abreast of a segment's middle, unless the segment is near enough to it.
    fn bulge(&mut self, from: Point, to: Point) -> Option<Point> {
        /// How far to either side to look, in lengths of the segment. A right angle's corner is up to a half away.
        const REACHES: [f64; 3] = [0.1, 0.55, 0.85];
        let middle = between(from, to, 0.5);
        let length = distance(from, to);
        let is_off_curve =
            length > FLATNESS && self.straddle(middle, [from, to], FLATNESS).is_none();
        if !is_off_curve {
            return None;
        }
        let bracket = REACHES
            .iter()
            .find_map(|reach| self.straddle(middle, [from, to], reach * length))?;
        let on_curve = self.crossing(bracket)?;
        // A point that leaves a longer segment than it splits is on some other stretch of the line.
        let longer_half = distance(from, on_curve).max(distance(on_curve, to));
        (longer_half < length).then_some(on_curve)
    }

    /// Carries a line that ends inside the frame on to the edge of the ties or the hole that stopped it.
    fn extend(&mut self, line: &mut Polyline) {
        /// How far to either side to look, in steps.
        const REACHES: [f64; 2] = [0.01, 0.5];
        /// Each step against the last. Over a half, so that the later steps can make up for one that found nothing.
        const SHRINK: f64 = 0.6;
        let mut step = 1.0 / self.samples.columns as f64;
        while step > FLATNESS && self.spent < self.budget && !is_on_frame(line[line.len() - 1]) {
            let before = line[line.len() - 2];
            let end = line[line.len() - 1];
            let ahead = between(before, end, 1.0 + step / distance(before, end));
            let found = REACHES
                .iter()
                .find_map(|reach| self.straddle(ahead, [before, end], reach * step));
            if let Some(bracket) = found
                && let Some(point) = self.crossing(bracket)
                && point != end
            {
                line.push(point);
            }
            step *= SHRINK;
        }
    }
}
