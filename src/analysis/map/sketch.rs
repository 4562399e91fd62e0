//! Lines in the making: segments that are split until they follow the curve, and ends that are carried on to whatever
//! stops them.

use super::curve::{FLATNESS, Follower, Sides};
use super::geometry::{Cell, Point, Polyline, between, distance};
use super::mesh::NUDGE;
use super::stitch::{Segment, chains};

/// How many times over a segment may be split.
const MOST_SPLITS: usize = 12;
/// Vertices closer than this are one.
const SAME_POINT: f64 = 1e-12;

/// A point of a line, as one who goes anticlockwise round a leaf meets it.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub id: usize,
    /// The winners before and after it. They are to the left and right of the line as it enters the leaf.
    pub sides: Sides,
    /// Whether it is a vertex of the mesh, which happens where an output is exactly zero.
    pub is_at_vertex: bool,
}

impl Crossing {
    pub fn reversed(self) -> Self {
        let sides = [self.sides[1], self.sides[0]];
        Self { sides, ..self }
    }

    /// Whether a line that enters a leaf here can leave it by `exit`.
    pub fn leads_to(self, exit: Self) -> bool {
        self.sides == exit.reversed().sides
    }
}

/// A leaf that lines enter and do not leave: they meet, or run into ties or a hole.
struct Terminus {
    leaf: Cell,
    entries: Vec<Crossing>,
}

pub struct Sketch<'a> {
    pub follower: Follower<'a>,
    points: Vec<Point>,
    segments: Vec<Segment>,
    termini: Vec<Terminus>,
}

impl<'a> Sketch<'a> {
    pub fn new(follower: Follower<'a>) -> Self {
        Self {
            follower,
            points: Vec::new(),
            segments: Vec::new(),
            termini: Vec::new(),
        }
    }

    pub fn add_point(&mut self, point: Point) -> usize {
        self.points.push(point);
        self.points.len() - 1
    }

    pub fn point(&self, id: usize) -> Point {
        self.points[id]
    }

    pub fn pass_through(&mut self, leaf: Cell, entry: Crossing, exit: Crossing) {
        let ends = [self.points[entry.id], self.points[exit.id]];
        if entry.is_at_vertex && exit.is_at_vertex && self.is_way_back(ends, entry.sides) {
            return;
        }
        let mut from = entry.id;
        if let Some(apex) = self.apex(leaf, ends, entry.sides) {
            from = self.add_point(apex);
            self.join(entry.id, from, entry.sides, MOST_SPLITS);
        }
        self.join(from, exit.id, entry.sides, MOST_SPLITS);
    }

    pub fn end_within(&mut self, leaf: Cell, entries: Vec<Crossing>) {
        self.termini.push(Terminus { leaf, entries });
    }

    /// An output that only touches zero has a region of no width, whose border runs along it and back.
    fn is_way_back(&mut self, ends: [Point; 2], sides: Sides) -> bool {
        let middle = between(ends[0], ends[1], 0.5);
        let is_backwards = (ends[0] < ends[1]) == (sides[0] < sides[1]);
        is_backwards && ends[0] != ends[1] && {
            let [left, right] = self.follower.straddle(middle, ends, NUDGE);
            left.winner == right.winner
        }
    }

    /// The farthest point of a line that leaves a leaf by the edge that it came in at.
    fn apex(&mut self, leaf: Cell, ends: [Point; 2], sides: Sides) -> Option<Point> {
        let [from, to] = ends;
        let axis = (0..2).find(|&axis| from[axis] == to[axis])?;
        let side = leaf.0[axis];
        if from == to || (from[axis] != side.low && from[axis] != side.high) {
            return None;
        }
        let base = between(from, to, 0.5);
        let mut across = base;
        across[axis] = side.low + side.high - base[axis];
        let readings = [self.follower.read(across), self.follower.read(base)];
        self.follower.border(readings, sides)
    }

    /// Adds a segment, or several if the curve between its ends needs them.
    fn join(&mut self, from: usize, to: usize, sides: Sides, splits_left: usize) {
        if splits_left > 0
            && self.follower.has_budget()
            && let Some(bulge) = self
                .follower
                .bulge(self.points[from], self.points[to], sides)
        {
            let on_curve = self.add_point(bulge);
            self.join(from, on_curve, sides, splits_left - 1);
            self.join(on_curve, to, sides, splits_left - 1);
        } else {
            self.segments.push([from, to]);
        }
    }

    pub fn into_lines(mut self) -> Vec<Polyline> {
        if !self.termini.is_empty() {
            let behind = self.behind_ends();
            for terminus in std::mem::take(&mut self.termini) {
                self.finish(&terminus, &behind);
            }
        }
        let mut lines = Vec::new();
        for chain in chains(&self.segments) {
            let mut line = vec![self.points[chain[0]]];
            for &id in &chain {
                let point = self.points[id];
                // The later of two is kept, so that a loop still ends where it starts.
                if line.len() > 1 && distance(line[line.len() - 1], point) < SAME_POINT {
                    line.pop();
                }
                if distance(line[line.len() - 1], point) >= SAME_POINT {
                    line.push(point);
                }
            }
            if line.len() > 1 {
                lines.push(line);
            }
        }
        lines
    }

    /// For each point that ends a line, one far enough back along the line to give its direction.
    /// Any other point stands for itself.
    fn behind_ends(&self) -> Vec<Point> {
        let mut behind = self.points.clone();
        for mut chain in chains(&self.segments) {
            for _ in 0..2 {
                let end = chain[0];
                for &id in &chain {
                    behind[end] = self.points[id];
                    if distance(behind[end], self.points[end]) > FLATNESS {
                        break;
                    }
                }
                chain.reverse();
            }
        }
        behind
    }

    /// Carries each line on as far as it goes. Three or more that end in one leaf end at one point.
    fn finish(&mut self, terminus: &Terminus, behind: &[Point]) {
        let mut ends = Vec::new();
        for entry in &terminus.entries {
            let along = [behind[entry.id], self.points[entry.id]];
            let room = terminus.leaf.length();
            ends.push(self.follower.last_point(along, entry.sides, room));
        }
        if ends.len() >= 3 {
            let junction = most_central(&ends);
            ends.fill(junction);
        }
        for (entry, end) in terminus.entries.iter().zip(ends) {
            let end = self.add_point(end);
            self.join(entry.id, end, entry.sides, MOST_SPLITS);
        }
    }
}

/// The one with the least distance to all the others, which one line that stopped short does not affect.
fn most_central(points: &[Point]) -> Point {
    let spread = |from: Point| points.iter().map(|&to| distance(from, to)).sum::<f64>();
    let mut central = points[0];
    for &point in points {
        if spread(point) < spread(central) {
            central = point;
        }
    }
    central
}
