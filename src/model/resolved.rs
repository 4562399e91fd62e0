//! A game's formula for one player's inputs.

use super::sheet::Reading;
use super::{Change, Field, Game, Inputs, Sheet, Value};
use crate::error::Result;
use crate::formula::{Graph, Rounding, Step};
use crate::text::{quoted, suggestion};
use std::rc::Rc;

/// An amount to stack onto the field of that number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub field: usize,
    pub amount: f64,
}

pub struct Model {
    pub game: Rc<dyn Game>,
    pub inputs: Inputs,
    /// Its inputs are the game's fields, by position.
    pub graph: Graph,
    /// Each field's present number: NaN for one that is unset or is not a number.
    pub values: Vec<f64>,
    /// Each node's value as the game would show it.
    pub displayed: Vec<f64>,
    readings: Vec<Reading>,
}

impl Model {
    pub fn new(game: &Rc<dyn Game>, inputs: &Inputs) -> Self {
        let sheet = Sheet::new(game.fields(), inputs);
        game.formula(&sheet);
        let (graph, readings) = sheet.into_parts();
        let value = |reading: &Reading| match *reading {
            Reading::Own(value) | Reading::Derived(value) => value,
            Reading::Unset => f64::NAN,
        };
        let values: Vec<f64> = readings.iter().map(value).collect();
        let displayed = graph.evaluate(&values, Rounding::AsDisplayed);
        Self {
            game: game.clone(),
            inputs: inputs.clone(),
            graph,
            values,
            displayed,
            readings,
        }
    }

    /// The same game with other inputs.
    pub fn with(&self, inputs: &Inputs) -> Self {
        Self::new(&self.game, inputs)
    }

    pub fn field(&self, index: usize) -> &Field {
        &self.game.fields()[index]
    }

    /// The position of a numeric field.
    pub fn index(&self, id: &str) -> Result<usize> {
        let refuse = || {
            Field::find(self.game.fields(), id)
                .and_then(|_| bail!("The field “{id}” is not a number."))
        };
        self.position(id).map_or_else(refuse, Ok)
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.game
            .fields()
            .iter()
            .position(|field| field.id == id && field.is_number())
    }

    /// The position of a numeric field that has a value to change.
    pub fn index_if_set(&self, id: &str) -> Result<usize> {
        let index = self.index(id)?;
        if self.values[index].is_nan() {
            bail!(
                "{} ({id}) is not set, so it cannot be changed. Give it a value first.",
                self.field(index).label
            );
        }
        Ok(index)
    }

    /// A numeric field's present value. NaN if it has none.
    pub fn value(&self, id: &str) -> f64 {
        self.position(id)
            .map_or(f64::NAN, |index| self.values[index])
    }

    /// A field with the label that it has for these inputs.
    pub fn relabelled(&self, field: &Field) -> Field {
        let mut field = field.clone();
        self.game
            .label(&field.id, &self.inputs)
            .into_iter()
            .for_each(|label| field.label = label);
        field
    }

    /// The field, line or sum of that id, as a field with the label that it has now.
    pub fn described(&self, id: &str) -> Result<Field> {
        let fields = self.game.fields();
        let renamed = |like: &str, label: String| {
            Ok(Field {
                id: id.into(),
                label,
                ..Field::find(fields, like)?.clone()
            })
        };
        if let Some(field) = fields.iter().find(|field| field.id == id) {
            return Ok(self.relabelled(field));
        }
        if let Some(sum) = self.game.sums().iter().find(|sum| sum.id == id) {
            return renamed(sum.field, sum.label.into());
        }
        match self
            .game
            .lines(&self.inputs)
            .into_iter()
            .find(|line| line.id == id)
        {
            Some(line) => renamed(line.fields[0], line.label),
            None => Field::find(fields, id).cloned(),
        }
    }

    /// The label and unit of a field, line or sum.
    pub fn title(&self, id: &str) -> String {
        self.described(id)
            .map_or_else(|_| id.into(), |field| field.title())
    }

    /// The output of that id, or the main one.
    pub fn output(&self, id: Option<&str>) -> Result<&Step> {
        let id = id.unwrap_or(self.game.main_output());
        self.graph.output(id).ok_or_else(|| {
            error!(
                "There is no output {}.{}",
                quoted(id),
                suggestion(id, &mut self.graph.outputs().map(|step| step.id.as_str()))
            )
        })
    }

    /// An output as the game would show it. NaN if the formula has no such output for these inputs.
    pub fn shown(&self, id: &str) -> f64 {
        self.graph
            .output(id)
            .map_or(f64::NAN, |step| self.displayed[step.node])
    }

    /// A step of the working, by its label. NaN if there is no such step for these inputs.
    pub fn step(&self, label: &str) -> f64 {
        self.graph
            .steps
            .iter()
            .find(|step| step.label == label)
            .map_or(f64::NAN, |step| self.displayed[step.node])
    }

    /// An output for other field values, without rounding to whole points.
    pub fn smooth(&self, output: &Step, values: &[f64]) -> f64 {
        self.graph.smooth(output, values)
    }

    /// What a change stacks onto which fields.
    pub fn sources(&self, change: &Change) -> Result<Vec<Source>> {
        let (mut sources, lines) = (Vec::new(), self.game.lines(&self.inputs));
        for (id, amount) in change {
            let line = lines.iter().find(|line| line.id == id);
            for member in line.map_or(&[id.as_str()][..], |line| &line.fields) {
                let field = self.index_if_set(member)?;
                self.field(field)
                    .check_amount(*amount)
                    .map_err(|error| error.at(id))?;
                sources.push(Source {
                    field,
                    amount: self.field(field).stacking.source_of(*amount),
                });
            }
        }
        Ok(sources)
    }

    /// `values` with the sources stacked on.
    pub fn stacked(&self, values: &[f64], sources: &[Source]) -> Vec<f64> {
        let mut values = values.to_vec();
        for &Source { field, amount } in sources {
            values[field] = self.field(field).stacking.add(values[field], amount);
        }
        values
    }

    /// The first field whose value is below its range, as it is when more is taken off than a player has.
    pub fn first_shortfall(&self, values: &[f64]) -> Option<usize> {
        (0..values.len()).find(|&index| values[index] < self.field(index).min - 1e-9)
    }

    /// The inputs that give the fields these values, or the nearest that their ranges allow.
    pub fn inputs_for(&self, values: &[f64]) -> Inputs {
        let mut inputs = self.inputs.clone();
        for (index, &value) in values
            .iter()
            .enumerate()
            .filter(|(index, value)| value.is_finite() && **value != self.values[*index])
        {
            let field = self.field(index);
            let value = ((value * 1e9).round() / 1e9).clamp(field.min, field.max);
            match self.readings[index] {
                Reading::Derived(_) => self.game.write_derived(&mut inputs, &field.id, value),
                _ => field.store(&mut inputs, Some(Value::Number(value))),
            }
        }
        inputs
    }

    /// `inputs` with every value of `records` entered.
    pub fn recording<'a>(
        &self,
        mut inputs: Inputs,
        records: impl IntoIterator<Item = &'a Inputs>,
    ) -> Inputs {
        for (id, value) in records.into_iter().flat_map(Inputs::iter) {
            Field::find(self.game.fields(), id)
                .into_iter()
                .for_each(|field| field.store(&mut inputs, Some(value.clone())));
        }
        inputs
    }

    pub fn warnings(&self) -> Vec<String> {
        self.game.warnings(self)
    }
}
