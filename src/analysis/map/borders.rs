//! Finds the lines through a subdivision's leaves.
//!
//! There is a crossing between each two neighbouring vertices that have different winners. Each leaf joins the
//! crossings on its edges in pairs, and its neighbours share them, which stitches the segments into lines.

use super::curve::{Between, Follower};
use super::geometry::{Cell, PIXEL, Point, Polyline, between, distance};
use super::mesh::{Edge, Mesh, Tile};
use super::referee::Reading;
use super::sketch::{Crossing, Sketch};

/// How many times over a third winner may be found between two others on one edge.
const MOST_INTRUDERS: usize = 4;
/// A band this thin can curve out from under a straight line within one pixel.
const HAIRLINE: f64 = PIXEL / 64.0;

pub fn borders(mesh: &Mesh, leaves: &[Tile], follower: Follower) -> Vec<Polyline> {
    let mut borders = Borders {
        mesh,
        sketch: Sketch::new(follower),
        crossings: Vec::new(),
        starts: vec![0],
    };
    for vertex in &mesh.vertices {
        for next in vertex.next {
            borders.find_crossings(vertex.reading, mesh.vertices[next].reading, MOST_INTRUDERS);
            borders.starts.push(borders.crossings.len());
        }
    }
    for leaf in leaves {
        borders.join_within(leaf.cell, borders.around(leaf));
    }
    borders.sketch.into_lines()
}

struct Borders<'a> {
    mesh: &'a Mesh,
    sketch: Sketch<'a>,
    /// As they are met on the way from each vertex to its neighbour along each axis.
    crossings: Vec<Crossing>,
    /// Where those of vertex `v` and axis `a` start, at `2v + a`.
    starts: Vec<usize>,
}

impl Borders<'_> {
    /// The crossings on a leaf's edges, anticlockwise.
    fn around(&self, leaf: &Tile) -> Vec<Crossing> {
        let [bottom, top] = leaf.edges(0);
        let [left, right] = leaf.edges(1);
        let mut around = Vec::new();
        self.add_along(bottom, &mut around);
        self.add_along(right, &mut around);
        let mut clockwise = Vec::new();
        self.add_along(left, &mut clockwise);
        self.add_along(top, &mut clockwise);
        while let Some(crossing) = clockwise.pop() {
            around.push(crossing.reversed());
        }
        around
    }

    fn add_along(&self, edge: Edge, found: &mut Vec<Crossing>) {
        let mut vertex = edge.from;
        while vertex != edge.to {
            let way = 2 * vertex + edge.axis;
            found.extend_from_slice(&self.crossings[self.starts[way]..self.starts[way + 1]]);
            vertex = self.mesh.vertices[vertex].next[edge.axis];
        }
    }

    fn find_crossings(&mut self, from: Reading, to: Reading, intruders_left: usize) {
        let (Some(before), Some(after)) = (from.winner, to.winner) else {
            return;
        };
        if before == after {
            return;
        }
        match self.sketch.follower.between(from, to) {
            Between::Border(point) => self.crossings.push(Crossing {
                id: self.sketch.add_point(point),
                sides: [before, after],
                is_at_vertex: point == from.point || point == to.point,
            }),
            Between::Other(intruder) if intruders_left > 0 => {
                self.find_crossings(from, intruder, intruders_left - 1);
                self.find_crossings(intruder, to, intruders_left - 1);
            }
            Between::Other(_) | Between::Hole => {}
        }
    }

    /// Pairs the crossings `around` a leaf as brackets are paired, so that no two segments cross.
    fn join_within(&mut self, leaf: Cell, mut around: Vec<Crossing>) {
        if around.len() >= 4 {
            let start = self.start_of_parted_run(&around);
            around = [&around[start..], &around[..start]].concat();
        }
        let mut open: Vec<Crossing> = Vec::new();
        for exit in around {
            match open.pop_if(|entry| entry.leads_to(exit)) {
                Some(entry) => self.sketch.pass_through(leaf, entry, exit),
                None => open.push(exit),
            }
        }
        let mut unpaired = &open[..];
        while let [exit, rest @ .., entry] = unpaired
            && entry.leads_to(*exit)
        {
            self.sketch.pass_through(leaf, *entry, *exit);
            unpaired = rest;
        }
        if !unpaired.is_empty() {
            self.sketch.end_within(leaf, unpaired.to_vec());
        }
    }

    /// Settles a saddle. The crossings cut a leaf's outline into runs, and either the shortest run is joined to the
    /// next but one, or the runs beside it are joined. Gives the crossing that starts a run which is not.
    fn start_of_parted_run(&mut self, around: &[Crossing]) -> usize {
        let point = |index: usize| self.sketch.point(around[index % around.len()].id);
        let length = |run: usize| distance(point(run), point(run + 1));
        let middle = |run: usize| -> Point { between(point(run), point(run + 1), 0.5) };
        let mut shortest = 0;
        for run in 1..around.len() {
            if length(run) < length(shortest) {
                shortest = run;
            }
        }
        let is_hairline = length(shortest) + length(shortest + 2) < HAIRLINE;
        let centre = between(middle(shortest), middle(shortest + 2), 0.5);
        let winner = Some(around[shortest].sides[1]);
        let is_joined = is_hairline || self.sketch.follower.read(centre).winner == winner;
        (shortest + usize::from(is_joined)) % around.len()
    }
}
