//! Writes a program's result as a product of factors, so that the factors which two results share can cancel.
//!
//! A factor that both terms of a sum have is taken out of the sum.

use super::interval::Interval;
use super::slopes::Bounds;
use crate::formula::expr::{Builder, Expr};
use crate::formula::graph::{Id, Node};
use crate::formula::op::{Binary, Unary};
use crate::formula::program::Program;

/// A longer product is kept as one factor, so that the work stays linear in the size of the program.
const MOST_FACTORS: usize = 64;

#[derive(Clone, Copy)]
pub struct Factor<'g> {
    pub base: Expr<'g>,
    pub exponent: f64,
    /// The range of the base.
    pub range: Interval,
}

impl<'g> Factor<'g> {
    pub fn is_never_negative(&self) -> bool {
        self.range.low >= 0.0
    }

    /// Interval arithmetic overestimates a base that has branches or reads an input twice. If that leaves its sign open,
    /// this searches the box of `inputs` for a better lower bound.
    pub fn tighten_sign(&mut self, inputs: &[Interval]) {
        const MOST_SPLITS: usize = 8;
        if self.range.low < 0.0
            && self.range.high > 0.0
            && inputs.iter().all(|side| side.is_finite())
        {
            let program = Program::new(&[self.base]);
            self.range = self.range.narrowed(program.range_by_branches(inputs));
            if self.is_never_negative() {
                return;
            }
            let mut bounds = Bounds::new(program);
            let lowest = bounds.lowest(&[inputs.to_vec()], MOST_SPLITS, |lowest| {
                lowest.bound > 0.0 || lowest.found <= 0.0
            });
            self.range.low = lowest.bound.clamp(self.range.low, self.range.high);
        }
    }

    /// `product` times `base` to the power of `exponent`.
    pub fn multiply(product: Expr<'g>, base: Expr<'g>, exponent: f64) -> Expr<'g> {
        match exponent {
            1.0 => product * base,
            -1.0 => product / base,
            _ => product * base.pow(exponent),
        }
    }

    pub fn product(builder: &'g Builder, factors: &[Self]) -> Expr<'g> {
        let times = |product, factor: &Self| Self::multiply(product, factor.base, factor.exponent);
        factors.iter().fold(builder.constant(1.0), times)
    }

    fn raised(self, exponent: f64) -> Self {
        Self {
            exponent: self.exponent * exponent,
            ..self
        }
    }
}

impl Program {
    /// Copies the first output into `builder` as factors. Their product equals it wherever it is defined in the box
    /// of `inputs`.
    pub fn factors<'g>(&self, builder: &'g Builder, inputs: &[Interval]) -> Vec<Factor<'g>> {
        let mut bounds = Bounds::new(self.clone());
        bounds.range(inputs);
        let copies = self.copy_into(builder);
        let mut all: Vec<Vec<Factor>> = Vec::with_capacity(self.nodes.len());
        for (id, node) in self.nodes.iter().enumerate() {
            let whole = Factor {
                base: copies[id],
                exponent: 1.0,
                range: bounds.ranges[id],
            };
            let factors = self
                .factors_of(node, &all)
                .filter(|factors| factors.len() <= MOST_FACTORS);
            all.push(factors.unwrap_or_else(|| vec![whole]));
        }
        all.swap_remove(self.outputs[0])
    }

    /// A node's factors, given those of the nodes before it. `None` if it has none but itself.
    fn factors_of<'g>(&self, node: &Node, earlier: &[Vec<Factor<'g>>]) -> Option<Vec<Factor<'g>>> {
        let power = |base: Id, exponent: f64| {
            let factors = earlier[base].iter();
            let is_valid = factors.clone().all(Factor::is_never_negative);
            is_valid.then(|| factors.map(|factor| factor.raised(exponent)).collect())
        };
        match *node {
            Node::Binary(Binary::Multiply, left, right) => {
                Some(times(&earlier[left], &earlier[right], 1.0))
            }
            Node::Binary(Binary::Divide, left, right) => {
                Some(times(&earlier[left], &earlier[right], -1.0))
            }
            Node::Unary(Unary::Sqrt, operand) => power(operand, 0.5),
            Node::Binary(Binary::Power, base, exponent) => match self.nodes[exponent] {
                Node::Constant(exponent) if exponent > 0.0 => power(base, exponent),
                _ => None,
            },
            Node::Binary(
                op @ (Binary::Add | Binary::Subtract | Binary::Min | Binary::Max),
                left,
                right,
            ) => with_common_factors_out(op, &earlier[left], &earlier[right]),
            _ => None,
        }
    }
}

/// The factors of `left` times `right` to the power of `sign`.
fn times<'g>(left: &[Factor<'g>], right: &[Factor<'g>], sign: f64) -> Vec<Factor<'g>> {
    let mut factors = left.to_vec();
    for factor in right.iter().map(|factor| factor.raised(sign)) {
        match factors.iter_mut().find(|own| own.base.id == factor.base.id) {
            Some(own) => own.exponent += factor.exponent,
            None => factors.push(factor),
        }
    }
    factors.retain(|factor| factor.exponent != 0.0);
    factors
}

/// Rewrites `c × a + c × b` as `c × (a + b)`, and the same for a difference, a minimum or a maximum.
fn with_common_factors_out<'g>(
    op: Binary,
    left: &[Factor<'g>],
    right: &[Factor<'g>],
) -> Option<Vec<Factor<'g>>> {
    let is_common = |factor: &&Factor| {
        let is_same =
            |other: &Factor| other.base.id == factor.base.id && other.exponent == factor.exponent;
        factor.is_never_negative() && right.iter().any(is_same)
    };
    let mut factors: Vec<Factor> = left.iter().filter(is_common).copied().collect();
    let builder = factors.first()?.base.builder;
    let [left, right] = [left, right].map(|own| times(own, &factors, -1.0));
    let range = |factors: &[Factor]| {
        let times = |product: Interval, factor: &Factor| {
            product
                * factor
                    .range
                    .binary(Binary::Power, Interval::point(factor.exponent))
        };
        match factors.iter().any(|factor| factor.range.is_empty()) {
            true => Interval::EMPTY,
            false => factors.iter().fold(Interval::point(1.0), times),
        }
    };
    factors.push(Factor {
        base: Factor::product(builder, &left).binary(op, Factor::product(builder, &right)),
        exponent: 1.0,
        range: range(&left).binary(op, range(&right)),
    });
    Some(factors)
}
