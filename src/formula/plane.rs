//! A plane that is proven to lie above a program in a box, and nearly touches it at a given point.
//!
//! The output starts with a weight of 1. Going backwards through the graph, each node hands its weight on to its
//! operands through a line from `lines.rs`: one above it if the weight is positive, and one below if not. What reaches the
//! inputs is the plane's slopes. Any point gives a true bound, and the gap shrinks with the square of a smooth box's size.
//!
//! Damage is mostly a product, which no plane fits. But its logarithm is a sum of concave terms, which a tangent fits
//! exactly. So a weight can also be on a node's logarithm, and is handed down in that form as far as the factors go.

use super::graph::{Id, Node};
use super::interval::Interval;
use super::lines::{self, Line, Place, Side};
use super::op::{Binary, Unary};
use super::slopes::Bounds;

/// A plane is raised by this share of the numbers that go into it, to cover their rounding errors.
const ROUNDING: f64 = 1e-13;

/// What a plane's height measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Plain,
    /// Such a plane says nothing of values that are not above zero.
    Logarithm,
}

impl Scale {
    pub fn height(self, value: f64) -> f64 {
        match self {
            Self::Plain => value,
            Self::Logarithm => value.max(0.0).ln(),
        }
    }

    pub fn value(self, height: f64) -> f64 {
        match self {
            Self::Plain => height,
            Self::Logarithm => height.exp(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Plane {
    pub slopes: Vec<f64>,
    pub offset: f64,
}

impl Plane {
    pub fn flat(dimensions: usize, offset: f64) -> Self {
        Self {
            slopes: vec![0.0; dimensions],
            offset,
        }
    }

    pub fn at(&self, point: &[f64]) -> f64 {
        let terms = self.slopes.iter().zip(point);
        terms.fold(self.offset, |sum, (slope, value)| sum + slope * value)
    }

    pub fn add(&mut self, weight: f64, other: &Self) {
        self.offset += weight * other.offset;
        for (own, slope) in self.slopes.iter_mut().zip(&other.slopes) {
            *own += weight * slope;
        }
    }

    /// Raises it by more than the error of adding up its height, in any order, at a point of the box.
    pub fn cover_rounding(&mut self, sides: &[Interval]) {
        let terms = self.slopes.iter().zip(sides);
        let size: f64 = terms
            .map(|(slope, side)| slope.abs() * side.size().high)
            .sum();
        self.offset += (size + self.offset.abs()) * ROUNDING;
    }
}

impl Bounds {
    /// For the box of the latest call of [`Self::range`]. It is flat if there is no better one, and then may be endless.
    pub fn plane(&mut self, point: &[f64], scale: Scale) -> Plane {
        self.program.evaluate(point);
        let output = self.program.outputs[0];
        let mut descent = Descent {
            bounds: self,
            weights: vec![Weight::default(); self.ranges.len()],
            plane: Plane::flat(point.len(), 0.0),
        };
        *descent.weights[output].on(scale) = 1.0;
        for id in (0..=output).rev() {
            descent.hand_down_logarithm(id);
            descent.hand_down(id);
        }
        let plane = descent.plane;
        if plane.at(point).is_finite() {
            return plane;
        }
        Plane::flat(point.len(), scale.height(self.ranges[output].high))
    }
}

#[derive(Clone, Copy, Default)]
struct Weight {
    plain: f64,
    /// Only a node that is above zero wherever the output is has any of this.
    logarithm: f64,
}

impl Weight {
    fn on(&mut self, scale: Scale) -> &mut f64 {
        match scale {
            Scale::Plain => &mut self.plain,
            Scale::Logarithm => &mut self.logarithm,
        }
    }
}

/// At every step, the output's height is at most the plane's plus the weighted nodes that are still to come.
struct Descent<'a> {
    bounds: &'a Bounds,
    weights: Vec<Weight>,
    plane: Plane,
}

impl Descent<'_> {
    fn place(&self, id: Id) -> Place {
        let range = self.bounds.ranges[id];
        let value = self.bounds.program.values[id];
        let at = if range.contains(value) {
            value
        } else {
            value.max(range.low).min(range.high)
        };
        Place { range, at }
    }

    /// The node's line, unless the end of its range is as near at the point.
    fn nearest_line(&self, id: Id, side: Side) -> Line {
        let node = &self.bounds.program.nodes[id];
        let range = self.bounds.ranges[id];
        let flat = Line::flat(side.end_of(range));
        let is_nearer = |line: &Line| {
            let terms = node.operands().zip(line.slopes);
            let rises = terms.filter(|&(_, slope)| slope != 0.0);
            let height = rises.fold(line.offset, |sum, (operand, slope)| {
                sum + slope * self.place(operand).at
            });
            // A line that only touches the end of the range still has a slope to offer.
            let allowance = height.abs() * ROUNDING;
            height.is_finite() && side.sign() * (height - flat.offset) <= allowance
        };
        if range.low == range.high {
            return flat;
        }
        let line = lines::of_node(node, &|operand| self.place(operand), side);
        line.filter(is_nearer).unwrap_or(flat)
    }

    fn hand_down(&mut self, id: Id) {
        let weight = self.weights[id].plain;
        if weight == 0.0 {
            return;
        }
        let size = self.bounds.ranges[id].size().high;
        if size.is_finite() {
            self.plane.offset += weight.abs() * size * ROUNDING;
        }
        if let Node::Input(index) = self.bounds.program.nodes[id] {
            self.plane.slopes[index] += weight;
            return;
        }
        let line = self.nearest_line(id, Side::for_weight(weight));
        self.follow(id, weight, line, Scale::Plain);
    }

    fn hand_down_logarithm(&mut self, id: Id) {
        let weight = self.weights[id].logarithm;
        if weight == 0.0 {
            return;
        }
        let side = Side::for_weight(weight);
        let place = self.place(id);
        self.plane.offset += weight.abs() * ROUNDING;
        if place.range.low == place.range.high {
            self.plane.offset += weight * place.at.ln();
        } else if let Node::Unary(Unary::Exp, exponent) = self.bounds.program.nodes[id] {
            self.weights[exponent].plain += weight;
        } else if let Some(line) = self.line_of_logarithms(id, side) {
            self.follow(id, weight, line, Scale::Logarithm);
        } else {
            let line = lines::of_logarithm(place, side);
            self.plane.offset += weight * line.offset;
            self.weights[id].plain += weight * line.slopes[0];
        }
    }

    /// A line on one side of a node's logarithm, in the logarithms of operands that are above zero wherever it is.
    fn line_of_logarithms(&self, id: Id, side: Side) -> Option<Line> {
        let node = &self.bounds.program.nodes[id];
        let range = |operand: Id| self.bounds.ranges[operand];
        match *node {
            Node::Binary(Binary::Multiply, left, right) => (range(left).low >= 0.0
                || range(right).low >= 0.0)
                .then(|| Line::new(1.0, 1.0, 0.0)),
            Node::Binary(Binary::Divide, _, right) => {
                (range(right).low > 0.0).then(|| Line::new(1.0, -1.0, 0.0))
            }
            Node::Binary(Binary::Power, base, power) => {
                let power = range(power);
                (range(base).low > 0.0 && power.low == power.high)
                    .then(|| Line::new(power.low, 0.0, 0.0))
            }
            Node::Binary(Binary::Min | Binary::Max, ..) | Node::Select(..) => {
                let line = self.nearest_line(id, side);
                let (passed, _) = node
                    .operands()
                    .zip(line.slopes)
                    .find(|&(_, slope)| slope == 1.0)?;
                let is_positive = side == Side::Above || range(passed).low > 0.0;
                (line.offset == 0.0 && is_positive).then_some(line)
            }
            // Rounding moves a value by at most the share that it moves the lowest.
            Node::Unary(op, operand) if op.jumps() && range(operand).low > 1.0 => {
                let line = self.nearest_line(id, side);
                let share = line.offset / range(operand).low;
                (line.slopes[0] == 1.0).then(|| Line::new(1.0, 0.0, share.ln_1p()))
            }
            _ => None,
        }
    }

    fn follow(&mut self, id: Id, weight: f64, line: Line, scale: Scale) {
        self.plane.offset += weight * line.offset;
        for (operand, slope) in self.bounds.program.nodes[id].operands().zip(line.slopes) {
            *self.weights[operand].on(scale) += weight * slope;
        }
    }
}
