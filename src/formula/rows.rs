//! Evaluates a program of two inputs along a row: many values of the first, one of the second.

use super::graph::{Id, Node};
use super::op::select;
use super::{Program, simd};

/// Values worked on at once. Enough to pay for choosing an operation, few enough to stay in the cache.
const LANES: usize = 128;

pub struct Rows {
    program: Program,
    /// Nodes that depend on the first input. The rest are computed once a row.
    varying: Vec<Id>,
    per_row: Vec<Id>,
    scalars: Vec<f64>,
    lanes: Vec<[f64; LANES]>,
}

impl Rows {
    pub fn new(program: Program) -> Self {
        let (mut varying, mut per_row) = (Vec::new(), Vec::new());
        let (mut varies, mut scalars) = (Vec::new(), vec![0.0; program.nodes.len()]);
        for (id, node) in program.nodes.iter().enumerate() {
            varies.push(*node == Node::Input(0) || node.operands().any(|operand| varies[operand]));
            match node {
                Node::Constant(value) => scalars[id] = *value,
                _ if varies[id] => varying.push(id),
                _ => per_row.push(id),
            }
        }
        let lanes = scalars.iter().map(|&value| [value; LANES]).collect();
        Self { program, varying, per_row, scalars, lanes }
    }

    /// Appends the program's outputs at each `(x, y)` to `outputs`, one list an output.
    pub fn evaluate(&mut self, xs: &[f64], y: f64, outputs: &mut [&mut Vec<f64>]) {
        for &id in &self.per_row {
            let value = self.program.nodes[id].value(&self.scalars, &[f64::NAN, y]);
            if value.to_bits() != self.scalars[id].to_bits() {
                self.scalars[id] = value;
                simd::fill(&mut self.lanes[id], value);
            }
        }
        for chunk in xs.chunks(LANES) {
            for &id in &self.varying {
                let (earlier, rest) = self.lanes.split_at_mut(id);
                evaluate_lanes(&self.program.nodes[id], earlier, chunk, &mut rest[0]);
            }
            for (output, &id) in outputs.iter_mut().zip(&self.program.outputs) {
                output.extend_from_slice(&self.lanes[id][..chunk.len()]);
            }
        }
    }
}

fn evaluate_lanes(node: &Node, earlier: &[[f64; LANES]], xs: &[f64], lanes: &mut [f64; LANES]) {
    if simd::evaluate(node, earlier, &mut lanes[..xs.len().next_multiple_of(simd::BLOCK)]) {
        return;
    }
    let lanes = &mut lanes[..xs.len()];
    let mut each = |value: &dyn Fn(usize) -> f64| lanes.iter_mut().enumerate().for_each(|(at, lane)| *lane = value(at));
    match *node {
        Node::Constant(value) => lanes.fill(value),
        Node::Input(_) => lanes.copy_from_slice(xs),
        Node::Unary(op, operand) => each(&|at| op.apply(earlier[operand][at])),
        Node::Binary(op, left, right) => each(&|at| op.apply(earlier[left][at], earlier[right][at])),
        Node::Select(test, then, otherwise) => {
            each(&|at| select(earlier[test][at], earlier[then][at], earlier[otherwise][at]));
        }
        Node::Table(ref table, key) => table.look_up_all(&earlier[key], lanes),
        Node::Step(_, operand) => each(&|at| earlier[operand][at]),
    }
}
