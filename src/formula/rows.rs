//! Evaluates a program of two inputs along a row: many values of the first, one of the second.
//!
//! A node is run again only when an operand has changed. So over a grid, what depends on the first input alone is
//! computed once, and a row that a step function of the second makes the same as the last costs nothing.

use super::graph::{Id, Node};
use super::op::select;
use super::{Program, simd};

/// The most values to hold, over all nodes. A long program takes its rows in several chunks instead.
const MOST_VALUES: usize = 1 << 20;

pub struct Rows {
    program: Program,
    /// Nodes that depend on the first input, each with its operands.
    varying: Vec<(Id, [Id; 3])>,
    /// Nodes that are computed once a row, each with whether it is needed in every lane.
    per_row: Vec<(Id, bool)>,
    scalars: Vec<f64>,
    /// `width` values for each node.
    lanes: Vec<f64>,
    width: usize,
    /// The first input's values that the lanes were last computed for.
    xs: Vec<f64>,
    has_changed: Vec<bool>,
}

impl Rows {
    /// Quickest for rows of at most `width` values.
    pub fn new(program: Program, width: usize) -> Self {
        let count = program.nodes.len();
        let width = width
            .min(MOST_VALUES / count)
            .max(1)
            .next_multiple_of(simd::BLOCK);
        let (mut varies, mut is_spread, mut varying) =
            (vec![false; count], vec![false; count], Vec::new());
        program.outputs.iter().for_each(|&id| is_spread[id] = true);
        for (id, node) in program.nodes.iter().enumerate() {
            varies[id] = *node == Node::Input(0) || node.operands().any(|operand| varies[operand]);
            if varies[id] {
                let mut operands = [id; 3];
                for (slot, operand) in operands.iter_mut().zip(node.operands()) {
                    (*slot, is_spread[operand]) = (operand, true);
                }
                varying.push((id, operands));
            }
        }
        let (mut per_row, mut scalars, mut lanes) =
            (Vec::new(), vec![0.0; count], vec![0.0; count * width]);
        for id in (0..count).filter(|&id| !varies[id]) {
            if let Node::Constant(value) = program.nodes[id] {
                scalars[id] = value;
                simd::fill(&mut lanes[id * width..][..width], value);
            } else {
                per_row.push((id, is_spread[id]));
            }
        }
        Self {
            program,
            varying,
            per_row,
            scalars,
            lanes,
            width,
            xs: Vec::new(),
            has_changed: varies,
        }
    }

    /// Moves to the row at `y`, and says whether it can differ from the last one that was evaluated.
    pub fn move_to(&mut self, y: f64) -> bool {
        for &(id, is_spread) in &self.per_row {
            let value = self.program.nodes[id].value(&self.scalars, &[f64::NAN, y]);
            if value.to_bits() != std::mem::replace(&mut self.scalars[id], value).to_bits()
                && is_spread
            {
                simd::fill(&mut self.lanes[id * self.width..][..self.width], value);
                self.has_changed[id] = true;
            }
        }
        self.has_changed.contains(&true)
    }

    /// Appends the program's outputs at each `(x, y)` to `outputs`, one list an output.
    pub fn evaluate(&mut self, xs: &[f64], y: f64, outputs: &mut [&mut Vec<f64>]) {
        self.move_to(y);
        for chunk in xs.chunks(self.width) {
            self.update(chunk);
            for (output, &id) in outputs.iter_mut().zip(&self.program.outputs) {
                output.extend_from_slice(&self.lanes[id * self.width..][..chunk.len()]);
            }
        }
    }

    fn update(&mut self, xs: &[f64]) {
        let has_moved = self.xs.len() != xs.len()
            || self
                .xs
                .iter()
                .zip(xs)
                .any(|(a, b)| a.to_bits() != b.to_bits());
        if has_moved {
            xs.clone_into(&mut self.xs);
        }
        for &(id, [first, second, third]) in &self.varying {
            if has_moved
                || self.has_changed[first]
                || self.has_changed[second]
                || self.has_changed[third]
            {
                let (earlier, rest) = self.lanes.split_at_mut(id * self.width);
                let lanes = |id: Id| earlier.get(id * self.width..).unwrap_or_default();
                evaluate_lanes(
                    &self.program.nodes[id],
                    [lanes(first), lanes(second), lanes(third)],
                    xs,
                    rest,
                );
                self.has_changed[id] = true;
            }
        }
        self.has_changed.fill(false);
    }
}

/// The slices start with the lanes of the operands and of the node, and may go on past them.
fn evaluate_lanes(node: &Node, operands: [&[f64]; 3], xs: &[f64], lanes: &mut [f64]) {
    if simd::evaluate(
        node,
        operands,
        &mut lanes[..xs.len().next_multiple_of(simd::BLOCK)],
    ) {
        return;
    }
    let lanes = &mut lanes[..xs.len()];
    let [first, second, third] = operands;
    match *node {
        Node::Constant(value) => lanes.fill(value),
        Node::Input(_) => lanes.copy_from_slice(xs),
        Node::Unary(op, _) => fill_each(lanes, |at| op.apply(first[at])),
        Node::Binary(op, ..) => fill_each(lanes, |at| op.apply(first[at], second[at])),
        Node::Select(..) => fill_each(lanes, |at| select(first[at], second[at], third[at])),
        Node::Table(ref table, _) => table.look_up_all(first, lanes),
        Node::Step(..) => lanes.copy_from_slice(&first[..xs.len()]),
    }
}

fn fill_each(lanes: &mut [f64], value: impl Fn(usize) -> f64) {
    for (at, lane) in lanes.iter_mut().enumerate() {
        *lane = value(at);
    }
}
