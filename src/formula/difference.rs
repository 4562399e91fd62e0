//! The difference that a change of inputs makes, written so that intervals can bound it.
//!
//! Two nearly equal results subtracted have a range as wide as both of theirs. So the difference is carried through
//! each operation instead, as a derivative would be but exactly, and what the two results share drops out.

use super::expr::{Builder, Expr};
use super::graph::Node;
use super::op::{Binary, Unary};
use super::program::Program;

/// Keeps 0 / 0 out of the difference of two square roots. The root of any positive number is larger.
const LEAST_ROOT: f64 = 1e-170;

/// One value before and after a change.
#[derive(Clone, Copy)]
pub struct Changed<'g> {
    pub before: Expr<'g>,
    pub after: Expr<'g>,
    /// `after - before`, but for rounding, wherever both are defined. `None` if they are the same expression.
    pub difference: Option<Expr<'g>>,
}

impl<'g> Changed<'g> {
    pub fn same(value: Expr<'g>) -> Self {
        Self {
            before: value,
            after: value,
            difference: None,
        }
    }

    /// The difference, even if there is none.
    pub fn gap(self) -> Expr<'g> {
        self.difference
            .unwrap_or_else(|| self.before.builder.constant(0.0))
    }

    fn negated(self) -> Self {
        Self {
            before: -self.before,
            after: -self.after,
            difference: self.difference.map(|difference| -difference),
        }
    }
}

impl Program {
    /// The first output, copied into `builder` and fed by `inputs`.
    pub fn changed<'g>(&self, builder: &'g Builder, inputs: &[Changed<'g>]) -> Changed<'g> {
        let mut all: Vec<Changed> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            all.push(match *node {
                Node::Input(index) => inputs[index],
                _ => copy(builder, node, &all),
            });
        }
        all[self.outputs[0]]
    }
}

fn copy<'g>(builder: &'g Builder, node: &Node, earlier: &[Changed<'g>]) -> Changed<'g> {
    let before = builder.push(node.with_operands(&mut |id| earlier[id].before.id));
    if node.operands().all(|id| earlier[id].difference.is_none()) {
        return Changed::same(before);
    }
    let after = builder.push(node.with_operands(&mut |id| earlier[id].after.id));
    let plain = Changed {
        before,
        after,
        difference: Some(after - before),
    };
    let difference = match *node {
        Node::Unary(op, operand) => of_unary(op, earlier[operand], plain),
        Node::Binary(op, left, right) => of_binary(op, earlier[left], earlier[right], plain),
        Node::Select(test, then, otherwise) => {
            of_select(earlier[test], earlier[then], earlier[otherwise])
        }
        Node::Table(_, key) => earlier[key].gap().select(plain.gap(), 0.0),
        Node::Constant(_) | Node::Input(_) | Node::Step(..) => plain.gap(),
    };
    Changed {
        difference: Some(difference),
        ..plain
    }
}

fn of_unary<'g>(op: Unary, operand: Changed<'g>, result: Changed<'g>) -> Expr<'g> {
    let gap = operand.gap();
    match op {
        Unary::Negate => -gap,
        Unary::Abs => -of_min(operand, operand.negated()),
        Unary::Sqrt => gap / (result.before + result.after).max(LEAST_ROOT),
        Unary::Ln => (1.0 + gap / operand.before).unary(Unary::Ln),
        Unary::Exp => when_small(gap, result.before * (gap.exp() - 1.0), result),
        // The clamp changes no value, but narrows the range over a box that holds many steps.
        Unary::Floor | Unary::Ceil => result.gap().clamp(gap.floor(), gap.ceil()),
        _ => gap.select(result.gap(), 0.0),
    }
}

fn of_binary<'g>(
    op: Binary,
    left: Changed<'g>,
    right: Changed<'g>,
    result: Changed<'g>,
) -> Expr<'g> {
    match (op, left.difference, right.difference) {
        (Binary::Add, ..) => left.gap() + right.gap(),
        (Binary::Subtract, ..) => left.gap() - right.gap(),
        (Binary::Multiply, Some(gap), None) => gap * right.after,
        (Binary::Multiply, None, Some(gap)) => left.before * gap,
        (Binary::Multiply, ..) => left.gap() * right.after + left.before * right.gap(),
        (Binary::Divide, Some(gap), None) => gap / right.after,
        (Binary::Divide, ..) => {
            let cross = left.gap() * right.before - left.before * right.gap();
            cross / right.before / right.after
        }
        (Binary::Power, Some(gap), None) => {
            let growth = gap / left.before;
            let factor = (1.0 + growth).pow(right.before);
            let is_near = gap.abs().is_below(left.before.abs() / 2.0);
            is_near.select(result.before * (factor - 1.0), result.gap())
        }
        (Binary::Power, None, Some(gap)) => {
            let difference = result.before * (left.before.pow(gap) - 1.0);
            left.before.exceeds(0.0).select(difference, result.gap())
        }
        (Binary::Power, ..) => result.gap(),
        (Binary::Min, ..) => of_min(left, right),
        (Binary::Max, ..) => -of_min(left.negated(), right.negated()),
        // A comparison holds still if both its sides move alike.
        _ => (left.gap() - right.gap()).select(result.gap(), 0.0),
    }
}

/// `difference` while an exponent's `gap` is too small to make it overflow, and else a plain subtraction.
fn when_small<'g>(gap: Expr<'g>, difference: Expr<'g>, result: Changed<'g>) -> Expr<'g> {
    const LARGEST_GAP: f64 = 10.0;
    let is_small = gap.abs().is_below(LARGEST_GAP);
    is_small.select(difference, result.gap())
}

/// Each operand ends its own difference, plus its excess over the other, above the old minimum.
/// Unlike a choice between cases this is continuous, so it has slopes at a cap.
fn of_min<'g>(left: Changed<'g>, right: Changed<'g>) -> Expr<'g> {
    let excess = left.before - right.before;
    (left.gap() + excess.max(0.0)).min(right.gap() + (-excess).max(0.0))
}

fn of_select<'g>(test: Changed<'g>, then: Changed<'g>, otherwise: Changed<'g>) -> Expr<'g> {
    if test.difference.is_none() {
        return test.before.select(then.gap(), otherwise.gap());
    }
    let from_then = test.after.select(then.gap(), otherwise.after - then.before);
    let from_otherwise = test
        .after
        .select(then.after - otherwise.before, otherwise.gap());
    test.before.select(from_then, from_otherwise)
}
