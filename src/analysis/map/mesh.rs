//! The points of a map that have been read, linked along the edges of its cells.
//!
//! Neighbouring cells differ in size, so an edge has the corners of any smaller neighbours on it. Both cells see those,
//! which keeps a line whole as it passes from one to the other.

use super::geometry::{Cell, Point, is_on_frame};
use super::outcomes::Outcomes;
use super::referee::{Reading, Referee};

/// How far a vertex with no winner is moved, to see whether it just happens to be on a line or a pole.
pub const NUDGE: f64 = 1e-7;
/// A second try, of a quarter of a pixel. A gap that crosses zero with no slope is a tie for about that far.
const LONG_NUDGE: f64 = 2.5e-4;
/// A direction that lines are unlikely to have.
const NUDGE_DIRECTION: [f64; 2] = [1.0, 0.618];

/// A place to cut a cell or an edge.
#[derive(Clone, Copy)]
pub struct Cut {
    pub axis: usize,
    pub at: f64,
    /// Whether a jump or the frame lies just beyond it, so that its vertices must be nudged backwards.
    pub is_before_wall: bool,
}

impl Cut {
    pub fn halving(cell: Cell, axis: usize) -> Self {
        Self {
            axis,
            at: cell.0[axis].middle(),
            is_before_wall: false,
        }
    }
}

/// The way from one vertex to another, which is farther along `axis`.
#[derive(Clone, Copy)]
pub struct Edge {
    pub axis: usize,
    pub from: usize,
    pub to: usize,
}

/// A cell of the mesh.
#[derive(Clone, Copy)]
pub struct Tile {
    pub cell: Cell,
    /// Bit `i` of an index is set for the corners at the high end of axis `i`.
    corners: [usize; 4],
}

impl Tile {
    /// The two edges that run along `axis`, the lower or left one first.
    pub fn edges(&self, axis: usize) -> [Edge; 2] {
        [0, 2 >> axis].map(|start| Edge {
            axis,
            from: self.corners[start],
            to: self.corners[start | 1 << axis],
        })
    }
}

pub struct Vertex {
    pub point: Point,
    /// At the point, or just beside it if there is no winner at it.
    pub reading: Reading,
    /// Its neighbour along each axis, or itself if no edge leads that way.
    pub next: [usize; 2],
    is_before_wall: [bool; 2],
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// Every outcome that a reading has shown, but for the lack of a winner on the frame.
    pub seen: Outcomes,
}

impl Mesh {
    /// Starts an empty mesh.
    pub fn frame(&mut self, referee: &mut Referee) -> Tile {
        let corners = [0, 1, 2, 3];
        for corner in corners {
            let is_high = [corner & 1 != 0, corner & 2 != 0];
            self.add(is_high.map(f64::from), is_high, referee);
            self.vertices[corner].next = [corner | 1, corner | 2];
        }
        Tile {
            cell: Cell::MAP,
            corners,
        }
    }

    /// The parts of a tile before and after a cut through it.
    pub fn split(&mut self, tile: Tile, cut: Cut, referee: &mut Referee) -> [Tile; 2] {
        let Cut { axis, at, .. } = cut;
        let [first, second] = tile.edges(axis);
        let start = self.insert(first, cut, referee);
        let end = self.insert(second, cut, referee);
        self.vertices[start].next[1 - axis] = end;
        let [mut before, mut after] = [tile; 2];
        before.cell.0[axis].high = at;
        before.corners[1 << axis] = start;
        before.corners[3] = end;
        after.cell.0[axis].low = at;
        after.corners[0] = start;
        after.corners[2 >> axis] = end;
        [before, after]
    }

    /// The vertex where an edge is cut, which is added if it is new.
    pub fn insert(&mut self, edge: Edge, cut: Cut, referee: &mut Referee) -> usize {
        let axis = edge.axis;
        let mut before = edge.from;
        let mut after = self.vertices[before].next[axis];
        while self.vertices[after].point[axis] < cut.at {
            before = after;
            after = self.vertices[before].next[axis];
        }
        if self.vertices[after].point[axis] == cut.at {
            return after;
        }
        let mut point = self.vertices[before].point;
        point[axis] = cut.at;
        let mut is_before_wall = self.vertices[before].is_before_wall;
        is_before_wall[axis] = cut.is_before_wall;
        let id = self.add(point, is_before_wall, referee);
        self.vertices[before].next[axis] = id;
        self.vertices[id].next[axis] = after;
        id
    }

    fn add(&mut self, point: Point, is_before_wall: [bool; 2], referee: &mut Referee) -> usize {
        let exact = referee.read(point);
        let mut reading = exact;
        if reading.winner.is_none() {
            reading = referee.read(nudged(point, is_before_wall, NUDGE));
        }
        if reading.margin == 0.0 && !referee.has_steps {
            reading = referee.read(nudged(point, is_before_wall, LONG_NUDGE));
        }
        if reading.winner.is_some() {
            self.seen = self.seen.with(reading.winner);
        }
        if !is_on_frame(point) {
            self.seen = self.seen.with(exact.winner);
        }
        let id = self.vertices.len();
        self.vertices.push(Vertex {
            point,
            reading,
            next: [id; 2],
            is_before_wall,
        });
        id
    }

    pub fn winner(&self, vertex: usize) -> Option<u8> {
        self.vertices[vertex].reading.winner
    }

    pub fn at_corners(&self, tile: &Tile) -> Outcomes {
        let mut outcomes = Outcomes::default();
        for corner in tile.corners {
            outcomes = outcomes.with(self.winner(corner));
        }
        outcomes
    }

    /// At every vertex on an edge.
    pub fn along(&self, edge: Edge) -> Outcomes {
        let mut vertex = edge.from;
        let mut outcomes = Outcomes::default().with(self.winner(vertex));
        while vertex != edge.to {
            vertex = self.vertices[vertex].next[edge.axis];
            outcomes = outcomes.with(self.winner(vertex));
        }
        outcomes
    }

    /// An edge as a cell with no width.
    pub fn span(&self, edge: Edge) -> Cell {
        Cell::between(self.vertices[edge.from].point, self.vertices[edge.to].point)
    }
}

fn nudged(point: Point, is_before_wall: [bool; 2], length: f64) -> Point {
    [0, 1].map(|axis| {
        let direction = if is_before_wall[axis] { -1.0 } else { 1.0 };
        (point[axis] + direction * length * NUDGE_DIRECTION[axis]).clamp(0.0, 1.0)
    })
}
