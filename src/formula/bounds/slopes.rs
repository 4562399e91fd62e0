//! Evaluates a program over a box of inputs: its range, and how steeply it can change along each input.
//!
//! Slopes are found by the chain rule, from the inputs forwards, with a range in place of each derivative.

use super::interval::Interval;
use crate::formula::graph::{Id, Node};
use crate::formula::op::{Binary, Unary};
use crate::formula::program::Program;

const ZERO: Interval = Interval::ZERO;
const ONE: Interval = Interval::point(1.0);
/// The slope with respect to an operand that is selected in only part of the box.
const EITHER: Interval = Interval::new(0.0, 1.0);
/// The slope of a step upwards.
const RISES: Interval = Interval::new(0.0, f64::INFINITY);

pub struct Bounds {
    pub program: Program,
    /// The range of each node.
    pub(super) ranges: Vec<Interval>,
    /// The slope of each node with respect to each input, stored node by node.
    slopes: Vec<Interval>,
}

impl Bounds {
    pub fn new(program: Program) -> Self {
        let count = program.nodes.len();
        Self {
            program,
            ranges: vec![Interval::EMPTY; count],
            slopes: Vec::new(),
        }
    }

    /// A range that holds every defined value of the first output in the box.
    pub fn range(&mut self, inputs: &[Interval]) -> Interval {
        let ranges = &mut self.ranges;
        for (id, node) in self.program.nodes.iter().enumerate() {
            ranges[id] = range_of(node, ranges, inputs);
        }
        ranges[self.program.outputs[0]]
    }

    /// The range of any output in the box that was evaluated last.
    pub fn output_range(&self, index: usize) -> Interval {
        self.ranges[self.program.outputs[index]]
    }

    /// The first output's range, and a bound on its slope along each input. The bound holds between any two points of
    /// the box that differ only in that input. A jump counts as an infinite slope in the direction of the jump.
    ///
    /// There are no slopes when the output may be undefined somewhere in the box.
    pub fn slopes(&mut self, inputs: &[Interval]) -> (Interval, Option<&[Interval]>) {
        self.slopes_in_columns(inputs, inputs.len(), Some)
    }

    /// The same along only the `wanted` inputs, in their order.
    pub fn slopes_along(
        &mut self,
        inputs: &[Interval],
        wanted: &[usize],
    ) -> (Interval, Option<&[Interval]>) {
        let column_of = |input| wanted.iter().position(|&own| own == input);
        self.slopes_in_columns(inputs, wanted.len(), column_of)
    }

    /// Finds `count` slopes. `column_of` says which of them an input has, if any.
    fn slopes_in_columns(
        &mut self,
        inputs: &[Interval],
        count: usize,
        column_of: impl Fn(usize) -> Option<usize>,
    ) -> (Interval, Option<&[Interval]>) {
        let range = self.range(inputs);
        self.slopes.clear();
        self.slopes
            .resize(self.ranges.len() * count, Interval::ZERO);
        let mut is_defined = vec![false; self.ranges.len()];
        let mut varies = vec![false; self.ranges.len()];
        for (id, node) in self.program.nodes.iter().enumerate() {
            if !self.ranges[id].is_finite() {
                continue;
            }
            let Some(partials) = partials(node, self.ranges[id], &self.ranges) else {
                continue;
            };
            is_defined[id] = true;
            if let Node::Input(index) = *node
                && let Some(column) = column_of(index)
            {
                self.slopes[id * count + column] = Interval::point(1.0);
                varies[id] = true;
            }
            for (operand, partial) in node.operands().zip(partials) {
                is_defined[id] &= is_defined[operand] || is_untaken_branch(node, operand, partial);
                if !varies[operand] {
                    continue;
                }
                varies[id] = true;
                let (earlier, own) = self.slopes.split_at_mut(id * count);
                for (slope, &through) in own.iter_mut().zip(&earlier[operand * count..][..count]) {
                    if through.low != 0.0 || through.high != 0.0 {
                        *slope = *slope + partial * through;
                    }
                }
            }
        }
        let output: Id = self.program.outputs[0];
        (
            range,
            is_defined[output].then(|| &self.slopes[output * count..][..count]),
        )
    }
}

/// A node's range, given those of the nodes before it.
#[inline(always)]
pub(super) fn range_of(node: &Node, ranges: &[Interval], inputs: &[Interval]) -> Interval {
    match *node {
        Node::Constant(value) => Interval::point(value),
        Node::Input(index) => inputs[index],
        Node::Unary(op, operand) => ranges[operand].unary(op),
        Node::Binary(op, left, right) => ranges[left].binary(op, ranges[right]),
        Node::Select(test, then, otherwise) => ranges[test].select(ranges[then], ranges[otherwise]),
        Node::Table(ref table, key) => ranges[key].look_up(table),
        Node::Step(_, operand) => ranges[operand],
    }
}

/// Whether `operand` is a branch of an `if` that is never taken in the box. `partial` is the node's slope with respect
/// to it.
pub(super) fn is_untaken_branch(node: &Node, operand: Id, partial: Interval) -> bool {
    matches!(node, Node::Select(test, ..) if *test != operand) && partial == ZERO
}

/// The node's partial derivative with respect to each operand, or `None` if the operation may be undefined.
pub(super) fn partials(node: &Node, range: Interval, ranges: &[Interval]) -> Option<[Interval; 3]> {
    // A step function that is constant over the box has a slope of zero.
    let stepping = |slope: Interval| if range.low == range.high { ZERO } else { slope };
    Some(match *node {
        Node::Constant(_) | Node::Input(_) => [ZERO; 3],
        Node::Step(..) => [ONE, ZERO, ZERO],
        Node::Unary(op, operand) => {
            let operand = ranges[operand];
            let slope = match op {
                Unary::Negate => -ONE,
                Unary::Abs => Interval::new(
                    if operand.low >= 0.0 { 1.0 } else { -1.0 },
                    if operand.high < 0.0 { -1.0 } else { 1.0 },
                ),
                Unary::Sqrt | Unary::Ln if operand.low < 0.0 => return None,
                Unary::Sqrt if operand.low == 0.0 => RISES,
                Unary::Sqrt => Interval::point(0.5) / range,
                Unary::Ln => ONE / operand,
                Unary::Exp => range,
                _ => stepping(RISES),
            };
            [slope, ZERO, ZERO]
        }
        Node::Binary(op, left, right) => {
            let (left, right) = (ranges[left], ranges[right]);
            let [by_left, by_right] = match op {
                Binary::Add => [ONE, ONE],
                Binary::Subtract => [ONE, -ONE],
                Binary::Multiply => [right, left],
                Binary::Divide if right.contains(0.0) => return None,
                Binary::Divide => [ONE / right, -range / right],
                Binary::Power if left.low > 0.0 => [
                    right * left.binary(op, right - ONE),
                    range * left.unary(Unary::Ln),
                ],
                Binary::Power if right.whole().is_some() => {
                    [right * left.binary(op, right - ONE), Interval::ALL]
                }
                Binary::Power if left.low == 0.0 && right.low > 0.0 => [RISES, Interval::ALL],
                Binary::Power => return None,
                Binary::Min => lower_of(left, right),
                Binary::Max => lower_of(-left, -right),
                Binary::Less | Binary::LessOrEqual => [stepping(-RISES), stepping(RISES)],
                Binary::Greater | Binary::GreaterOrEqual | Binary::Exceeds => {
                    [stepping(RISES), stepping(-RISES)]
                }
                Binary::Equal | Binary::NotEqual => [stepping(Interval::ALL); 2],
            };
            [by_left, by_right, ZERO]
        }
        Node::Select(test, then, otherwise) => match ranges[test] {
            ZERO => [ZERO, ZERO, ONE],
            test if !test.contains(0.0) => [ZERO, ONE, ZERO],
            test if test.low == 0.0 => [RISES * (ranges[then] - ranges[otherwise]), EITHER, EITHER],
            _ => [Interval::ALL, EITHER, EITHER],
        },
        Node::Table(ref table, key) => {
            let crossed = table.tier(ranges[key].low)..table.tier(ranges[key].high);
            let rise = |tier| RISES * Interval::point(table.value(tier + 1) - table.value(tier));
            [
                crossed.fold(ZERO, |slope, tier| slope.hull(rise(tier))),
                ZERO,
                ZERO,
            ]
        }
    })
}

/// The partial derivatives of `min(first, second)`.
fn lower_of(first: Interval, second: Interval) -> [Interval; 2] {
    if first.high <= second.low {
        [ONE, ZERO]
    } else if second.high <= first.low {
        [ZERO, ONE]
    } else {
        [EITHER, EITHER]
    }
}
