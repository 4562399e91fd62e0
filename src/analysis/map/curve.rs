//! Finds points of the border between two winners, on the formula itself rather than between its samples.

use super::geometry::{Point, between, distance};
use super::mesh::NUDGE;
use super::referee::{Reading, Referee};
use crate::analysis::root::sign_change;

/// How far the middle of a segment may be from the curve. A corner is at most twice as far: within 1/10,000.
pub const FLATNESS: f64 = 4e-5;
/// The least exactly that a crossing is found, as a share of its bracket, so that a tiny island keeps its shape.
const ROUGHEST: f64 = 1.0 / 64.0;
/// The most exactly that the end of a line is sought. Ties blur a border over about this width.
const FINEST_END: f64 = 1e-9;

/// The winners to the left and to the right of a border, as one moves along it.
pub type Sides = [u8; 2];

/// What lies between two readings with different winners.
pub enum Between {
    Border(Point),
    /// A third winner.
    Other(Reading),
    Hole,
}

pub struct Follower<'a> {
    referee: &'a mut Referee,
    precision: f64,
    /// The count of readings at which lines stop being refined.
    last_reading: usize,
}

impl<'a> Follower<'a> {
    pub fn new(referee: &'a mut Referee, precision: f64) -> Self {
        Self {
            last_reading: referee.readings + referee.most_readings,
            referee,
            precision,
        }
    }

    pub fn has_budget(&self) -> bool {
        self.referee.readings < self.last_reading
    }

    pub fn read(&mut self, point: Point) -> Reading {
        self.referee.read(point)
    }

    /// A border is given by a root, or to within the precision of one or of a jump.
    pub fn between(&mut self, from: Reading, to: Reading) -> Between {
        let length = distance(from.point, to.point);
        for (end, other) in [(from, to), (to, from)] {
            if end.is_zero() && length > NUDGE {
                let beside = self.read(between(end.point, other.point, NUDGE / length));
                if beside.winner == other.winner {
                    return Between::Border(end.point);
                }
            }
        }
        let precision = (self.precision / length).min(ROUGHEST);
        let mut third = None;
        let signed_margin = |share| {
            let reading = self.read(between(from.point, to.point, share));
            if reading.winner == from.winner {
                -reading.margin
            } else if reading.winner == to.winner || reading.winner.is_none() {
                reading.margin
            } else {
                third = Some(reading);
                // A root ends the search.
                0.0
            }
        };
        let share = sign_change(signed_margin, [-from.margin, to.margin], precision);
        match (third, share) {
            (Some(reading), _) => Between::Other(reading),
            (None, Some(share)) => Between::Border(between(from.point, to.point, share)),
            (None, None) => Between::Hole,
        }
    }

    /// The readings at `reach` to the left and right of `centre`, for one who faces `along` two points.
    pub fn straddle(&mut self, centre: Point, along: [Point; 2], reach: f64) -> [Reading; 2] {
        let [start, end] = along;
        let scale = reach / distance(start, end);
        let leftwards = [(start[1] - end[1]) * scale, (end[0] - start[0]) * scale];
        let beside =
            |side: f64| [0, 1].map(|axis| (centre[axis] + side * leftwards[axis]).clamp(0.0, 1.0));
        [self.read(beside(1.0)), self.read(beside(-1.0))]
    }

    /// The border between two readings, if they are on its two `sides`, in that order.
    pub fn border(&mut self, readings: [Reading; 2], sides: Sides) -> Option<Point> {
        if !are_on(readings, sides) {
            return None;
        }
        match self.between(readings[0], readings[1]) {
            Between::Border(point) => Some(point),
            Between::Other(_) | Between::Hole => None,
        }
    }

    /// The point of the curve that is abreast of a segment's middle, unless the segment is near enough to it.
    pub fn bulge(&mut self, from: Point, to: Point, sides: Sides) -> Option<Point> {
        /// How far to either side to look, in lengths of the segment. A right angle's corner is up to a half away.
        const REACHES: [f64; 4] = [0.02, 0.1, 0.55, 0.85];
        let middle = between(from, to, 0.5);
        let length = distance(from, to);
        if length <= FLATNESS || are_on(self.straddle(middle, [from, to], FLATNESS), sides) {
            return None;
        }
        let on_curve = REACHES.iter().find_map(|reach| {
            let readings = self.straddle(middle, [from, to], reach * length);
            self.border(readings, sides)
        })?;
        // A point that leaves a longer segment than it splits is on some other stretch of the line.
        let longer_half = distance(from, on_curve).max(distance(on_curve, to));
        (longer_half < length).then_some(on_curve)
    }

    /// Follows a border that runs `along` two points on to whatever stops it, in a leaf that is `room` across.
    pub fn last_point(&mut self, along: [Point; 2], sides: Sides, room: f64) -> Point {
        /// How far to either side to look, in steps.
        const REACHES: [f64; 3] = [0.01, 0.1, 0.5];
        /// Each step against the last. Over a half, so that the later steps can make up for one that found nothing.
        const SHRINK: f64 = 0.6;
        let [before, mut end] = along;
        let mut step = room * SHRINK;
        while before != end && step > self.precision.max(FINEST_END) && self.has_budget() {
            let ahead = between(before, end, 1.0 + step / distance(before, end));
            let found = REACHES.iter().find_map(|reach| {
                let readings = self.straddle(ahead, [before, end], reach * step);
                self.border(readings, sides)
            });
            end = found.unwrap_or(end);
            step *= SHRINK;
        }
        end
    }
}

fn are_on(readings: [Reading; 2], sides: Sides) -> bool {
    readings[0].winner == Some(sides[0]) && readings[1].winner == Some(sides[1])
}
