//! What each common line is worth.

use super::root::sign_change;
use super::{describe, gain};
use crate::formula::{Builder, Program, Step};
use crate::model::{Change, Guide, Model};
use crate::order::ranking;

pub struct Worth {
    pub line: String,
    pub gain: Option<f64>,
    /// For each of the guide's yardsticks, how much of it gives the same gain, if any amount does.
    pub equivalents: Vec<Option<f64>>,
}

/// The guide's common lines, best first.
pub fn worth(model: &Model, output: &Step, guide: &Guide) -> Vec<Worth> {
    let present = model.smooth(output, &model.values);
    let mut yardsticks: Vec<_> = guide
        .yardsticks
        .iter()
        .map(|id| Yardstick::new(model, output, id))
        .collect();
    let measure = |line: &Change| {
        let result = model.smooth(
            output,
            &model.stacked(&model.values, &model.sources(line).ok()?),
        );
        let equivalents = yardsticks
            .iter_mut()
            .map(|yardstick| yardstick.as_mut()?.amount_for(result))
            .collect();
        Some(Some(Worth {
            line: describe(model, line),
            gain: gain(present, result),
            equivalents,
        }))
    };
    let mut rows: Vec<Option<Worth>> = guide.common_lines.iter().filter_map(measure).collect();
    let losses: Vec<f64> = rows
        .iter()
        .flatten()
        .map(|row| -row.gain.unwrap_or(0.0))
        .collect();
    ranking(&losses)
        .into_iter()
        .filter_map(|index| rows[index].take())
        .collect()
}

/// The output as a function of an amount added to one field or line, which must stack by adding.
struct Yardstick {
    program: Program,
    largest: f64,
}

impl Yardstick {
    fn new(model: &Model, output: &Step, id: &str) -> Option<Self> {
        let builder = Builder::default();
        let mut inputs: Vec<_> = model
            .values
            .iter()
            .map(|&value| builder.constant(value))
            .collect();
        for source in model.sources(&vec![(id.into(), 0.0)]).ok()? {
            inputs[source.field] = inputs[source.field] + builder.input(0);
        }
        let program = Program::new(&[builder.inline(&model.graph, output, &inputs)]);
        Some(Self {
            program,
            largest: model.described(id).ok()?.max,
        })
    }

    fn amount_for(&mut self, result: f64) -> Option<f64> {
        let largest = self.largest;
        let mut excess = |share: f64| self.program.evaluate(&[share * largest]) - result;
        match [excess(0.0), excess(1.0)] {
            [none, all] if none.abs() <= result.abs() * 1e-12 && all > 0.0 => Some(0.0),
            [none, all] if none < 0.0 && all > 0.0 => {
                Some(sign_change(&mut excess, [none, all], 1e-13)? * largest)
            }
            _ => None,
        }
    }
}
