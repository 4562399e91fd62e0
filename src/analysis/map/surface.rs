//! Turns a question about a model into a function of a map's two axes.

use super::Point;
use crate::analysis::compare::lead;
use crate::fault::{QuestionFault, Result};
use crate::formula::{Builder, Expr, Program, Step};
use crate::model::{Axes, Axis, Field, Model, Source, Variant};

/// Turns an output of exactly zero into a loss, and changes no other.
const JUST_BELOW_ZERO: f64 = 1e-300;

/// An axis, tied to the field that it moves.
#[derive(Clone, Debug)]
pub struct Scale {
    /// The label, unit and range of what the axis shows.
    pub shown: Field,
    pub field: usize,
    /// The other fields in the axis, which are held still, and what they add to it.
    held: Vec<usize>,
    pub offset: f64,
    pub from: f64,
    pub to: f64,
}

impl Scale {
    pub fn new(model: &Model, axis: &Axis) -> Result<Self> {
        axis.check()?;
        let sum = model.rules.sum(&axis.input);
        let field = model.index_if_set(sum.map_or(&axis.input, |sum| &sum.field))?;
        let others = sum.iter().flat_map(|sum| &sum.plus);
        let held: Vec<usize> = others.map(|id| model.index(id)).collect::<Result<_>>()?;
        let offset = held
            .iter()
            .fold(0.0, |offset, &field| offset + model.values[field]);
        Ok(Self {
            shown: model.described(&axis.input)?.into_owned(),
            field,
            held,
            offset,
            from: axis.from,
            to: axis.to,
        })
    }

    pub fn value_at(&self, share: f64) -> f64 {
        self.from + (self.to - self.from) * share
    }

    pub fn share_of(&self, value: f64) -> f64 {
        (value - self.from) / (self.to - self.from)
    }

    /// The lowest and highest values that the player could have.
    pub fn limits(&self) -> [f64; 2] {
        [self.shown.min + self.offset, self.shown.max + self.offset]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// How far B leads A.
    Contest([Vec<Source>; 2]),
    /// The output, with a line around where it is above zero.
    Sign,
    /// The output.
    Value,
}

#[derive(Clone)]
pub struct Surface<'a> {
    pub model: &'a Model,
    pub output: &'a Step,
    pub subject: Subject,
    pub scales: [Scale; 2],
    /// The fields' values where the axes do not set them.
    pub values: Vec<f64>,
}

impl<'a> Surface<'a> {
    pub fn new(model: &'a Model, output: &'a Step, subject: Subject, axes: &Axes) -> Result<Self> {
        let scales = [Scale::new(model, &axes.x)?, Scale::new(model, &axes.y)?];
        let [x, y] = &scales;
        if x.field == y.field || x.held.contains(&y.field) || y.held.contains(&x.field) {
            let [x, y] = scales.map(|scale| scale.shown.title());
            return Err(QuestionFault::SameAxes { x, y }.into());
        }
        Ok(Self {
            model,
            output,
            subject,
            scales,
            values: model.values.clone(),
        })
    }

    /// The same map with some fields at other values.
    pub fn varied(&self, variant: &Variant) -> Self {
        let mut values = self.values.clone();
        for (id, value) in &variant.values {
            if let Ok(field) = self.model.index(id) {
                values[field] = *value;
            }
        }
        let mut varied = Self {
            values,
            ..self.clone()
        };
        for scale in &mut varied.scales {
            scale.offset = scale
                .held
                .iter()
                .fold(0.0, |offset, &field| offset + varied.values[field]);
        }
        varied
    }

    pub fn player(&self) -> Point {
        self.position_of(self.model)
    }

    /// Where another player of the same game stands.
    pub fn position_of(&self, model: &Model) -> Point {
        self.scales.each_ref().map(|scale| {
            scale.share_of(
                scale
                    .held
                    .iter()
                    .chain([&scale.field])
                    .map(|&field| model.values[field])
                    .sum(),
            )
        })
    }

    pub fn values_at(&self, point: Point) -> Vec<f64> {
        let mut values = self.values.clone();
        for (scale, share) in self.scales.iter().zip(point) {
            values[scale.field] = scale.value_at(share) - scale.offset;
        }
        values
    }

    /// What the map colours, as a function of a point. Everything but the two axes is folded into constants.
    pub fn program(&self) -> Program {
        Program::new(&[self.expression(&Builder::default(), self.corner())])
    }

    /// A function that changes sign on the map's line.
    pub fn line_program(&self) -> Program {
        self.line_program_from(self.corner())
    }

    /// The same, of a point's offset from the player. No rounding can then move them off a step that they are just on.
    pub fn line_program_from_player(&self) -> Program {
        self.line_program_from(self.scales.each_ref().map(|scale| self.values[scale.field]))
    }

    /// The values of the axes' fields at the lower left.
    fn corner(&self) -> [f64; 2] {
        self.scales
            .each_ref()
            .map(|scale| scale.from - scale.offset)
    }

    fn line_program_from(&self, origin: [f64; 2]) -> Program {
        let builder = Builder::default();
        let value = self.expression(&builder, origin);
        // Zero is not a win, so the line runs along the edge of a stretch of draws.
        Program::new(&[if self.subject == Subject::Sign {
            value.is_above(0.0).select(value, value - JUST_BELOW_ZERO)
        } else {
            value
        }])
    }

    fn expression<'g>(&self, builder: &'g Builder, origin: [f64; 2]) -> Expr<'g> {
        let mut inputs: Vec<Expr> = self
            .values
            .iter()
            .map(|&value| builder.constant(value))
            .collect();
        for (index, scale) in self.scales.iter().enumerate() {
            inputs[scale.field] = builder.input(index) * (scale.to - scale.from) + origin[index];
        }
        let result = |sources: &[Source]| {
            let mut inputs = inputs.clone();
            for &Source { field, amount } in sources {
                inputs[field] = self
                    .model
                    .field(field)
                    .stacking
                    .add_to(inputs[field], amount);
            }
            builder.inline(&self.model.graph, self.output, &inputs)
        };
        match &self.subject {
            Subject::Contest([a, b]) => lead(result(&[]), result(a), result(b)),
            Subject::Sign | Subject::Value => result(&[]),
        }
    }
}
