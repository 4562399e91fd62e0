//! Turns a question about a model into a function of a map's two axes.

use super::Point;
use super::axis_scale::AxisScale;
use super::option_results::OptionResults;
use crate::analysis::compare::lead;
use crate::fault::{QuestionFault, Result};
use crate::formula::{Builder, Expr, Interval, Program, Step};
use crate::model::{Axes, Model, Source, Variant};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// Two to six options. With two, the map's value is B's lead over A. With more, it is the winner's index, or
    /// `TIED`.
    Options(Vec<Vec<Source>>),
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
    pub scales: [AxisScale; 2],
    /// The fields' values where the axes do not set them.
    pub values: Vec<f64>,
}

impl<'a> Surface<'a> {
    pub fn new(model: &'a Model, output: &'a Step, subject: Subject, axes: &Axes) -> Result<Self> {
        let scales = [
            AxisScale::new(model, &axes.x)?,
            AxisScale::new(model, &axes.y)?,
        ];
        let [x, y] = &scales;
        if x.overlaps(y) {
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

    /// The same map over other axes. `None` if they are not valid.
    pub fn over(&self, axes: &Axes) -> Option<Self> {
        Self::new(self.model, self.output, self.subject.clone(), axes).ok()
    }

    /// The same map with some fields at other values.
    pub fn varied(&self, variant: &Variant) -> Self {
        let values = self
            .model
            .values_with(variant.values.iter().map(|(id, value)| (id, *value)));
        let mut varied = Self {
            values,
            ..self.clone()
        };
        for scale in &mut varied.scales {
            scale.offset = scale.offset_for(&varied.values);
        }
        varied
    }

    /// Where the player stands. Fields that they have not given count at their typical values.
    pub fn player(&self) -> Point {
        self.position_for(&self.values)
    }

    /// For each axis along which the player's position is uncertain, the shares between which it lies.
    pub fn player_ranges(&self) -> [Option<Interval>; 2] {
        self.scales.each_ref().map(|scale| {
            let range = scale.unknown_range(self.model)?;
            Some(Interval::new(
                scale.share_of(range.low),
                scale.share_of(range.high),
            ))
        })
    }

    /// Where another player of the same game stands.
    pub fn position_of(&self, model: &Model) -> Point {
        self.position_for(&model.values)
    }

    fn position_for(&self, values: &[f64]) -> Point {
        let scales = self.scales.each_ref();
        scales.map(|scale| scale.share_of(scale.value_for(values)))
    }

    pub fn values_at(&self, point: Point) -> Vec<f64> {
        let mut values = self.values.clone();
        for (scale, share) in self.scales.iter().zip(point) {
            scale.move_to(scale.value_at(share), &mut values);
        }
        values
    }

    /// The number of possible winners. A map of a sign has two: not above zero, and above zero.
    pub(super) fn option_count(&self) -> usize {
        match &self.subject {
            Subject::Options(options) => options.len(),
            Subject::Sign | Subject::Value => 2,
        }
    }

    /// What the map colours, as a function of a point. Everything but the two axes is folded into constants.
    pub fn program(&self) -> Program {
        let builder = Builder::default();
        let results = self.results(&builder, self.corner());
        Program::new(&[match results.options[..] {
            [] => results.present,
            [a, b] => lead(results.present, a, b),
            _ => results.ranking().winner(),
        }])
    }

    /// With two sides, a function that changes sign on the line. With more, the best option's lead and its index.
    pub(super) fn line_program(&self) -> Program {
        let builder = Builder::default();
        let results = self.results(&builder, self.corner());
        if let Some(lead) = results.signed_lead() {
            return Program::new(&[lead]);
        }
        let ranking = results.ranking();
        Program::new(&[ranking.lead, ranking.best])
    }

    /// A function that changes sign where the player's answer changes. Its input is an offset from the player, so that
    /// rounding cannot move a player who is exactly on a step off it.
    ///
    /// With three or more options, it is the lead of the player's best option over the best of the rest.
    pub fn line_program_from_player(&self) -> Program {
        let builder = Builder::default();
        let origin = self.scales.each_ref().map(|scale| self.values[scale.field]);
        let results = self.results(&builder, origin);
        let lead = results.signed_lead().unwrap_or_else(|| {
            let best = Program::new(&[results.ranking().best]).evaluate(&[0.0; 2]);
            results.lead_of(best as usize)
        });
        Program::new(&[lead])
    }

    /// The output as a function of these fields' totals.
    pub(super) fn program_of_fields(&self, fields: &[usize]) -> Program {
        let builder = Builder::default();
        let mut inputs = self.totals(&builder, self.corner());
        for (index, &field) in fields.iter().enumerate() {
            inputs[field] = builder.input(index);
        }
        Program::new(&[builder.inline(&self.model.graph, self.output, &inputs)])
    }

    /// The values of the axes' fields at the lower left.
    pub(super) fn corner(&self) -> [f64; 2] {
        self.scales
            .each_ref()
            .map(|scale| scale.from - scale.offset)
    }

    /// A field's total as a function of a point. `origin` holds the values of the axes' fields at the point (0, 0).
    pub(super) fn total<'g>(
        &self,
        builder: &'g Builder,
        field: usize,
        origin: [f64; 2],
    ) -> Expr<'g> {
        for (axis, scale) in self.scales.iter().enumerate() {
            if scale.moved().any(|moved| moved == field) {
                let start = origin[axis] + (self.values[field] - self.values[scale.field]);
                return builder.input(axis) * (scale.to - scale.from) + start;
            }
        }
        builder.constant(self.values[field])
    }

    fn totals<'g>(&self, builder: &'g Builder, origin: [f64; 2]) -> Vec<Expr<'g>> {
        (0..self.values.len())
            .map(|field| self.total(builder, field, origin))
            .collect()
    }

    fn results<'g>(&self, builder: &'g Builder, origin: [f64; 2]) -> OptionResults<'g> {
        let totals = self.totals(builder, origin);
        let result = |sources: &[Source]| {
            let mut inputs = totals.clone();
            for &Source { field, amount } in sources {
                let stacking = self.model.field(field).stacking;
                inputs[field] = stacking.add_to(inputs[field], amount);
            }
            builder.inline(&self.model.graph, self.output, &inputs)
        };
        OptionResults {
            present: result(&[]),
            options: match &self.subject {
                Subject::Options(options) => {
                    options.iter().map(|sources| result(sources)).collect()
                }
                Subject::Sign | Subject::Value => Vec::new(),
            },
        }
    }
}
