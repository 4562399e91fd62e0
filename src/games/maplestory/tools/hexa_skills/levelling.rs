//! The edits that change a player's levels.

use super::cores::Core;
use super::costs::Cost;
use super::fields::{ERDA, FRAGMENTS, HELD, LEVELS, SHARES};
use super::matrix::{Step, total_gain};
use super::shares;
use crate::games::maplestory::tools::history::{self, Entry, Kind};
use crate::model::{Inputs, Model, Swap, Value};
use strum::IntoEnumIterator;

/// Records steps that the player has taken: it sets the levels, pays for them from what is held, brings the measured
/// shares up to date, and adds to the history. Each step must start from its core's present level.
pub fn swap(model: &Model, steps: &[Step], date: &str) -> Swap {
    let inputs = &model.inputs;
    let mut levels = inputs.record(&LEVELS).clone();
    for step in steps {
        levels.set(&step.core.column(), step.to as f64);
    }
    let cost: Cost = steps.iter().map(Step::cost).sum();
    let mut held = inputs.record(&HELD).clone();
    for (column, price) in [(FRAGMENTS, cost.fragments), (ERDA, cost.erda)] {
        let left = held
            .number(&column)
            .map(|amount| (amount - price as f64).max(0.0));
        held.put(&column, left.map(Value::from));
    }
    let rise = |core| {
        steps
            .iter()
            .find(|step| step.core == core)
            .map_or(0, |step| step.to - step.from)
    };
    let entry = |step: &Step| Entry {
        level: Some(step.to),
        fragments: step.cost().fragments as f64,
        ..Entry::new(date, Kind::HexaSkill, step.core.id(), step.gain)
    };
    let records = Inputs::default()
        .with(&LEVELS, Value::record(levels))
        .with(&HELD, Value::record(held))
        .with(
            &SHARES,
            shares::after_levelling(model, rise, total_gain(steps)),
        )
        .with(
            &history::HISTORY,
            history::extended(inputs, steps.iter().map(entry)),
        );
    Swap {
        off: Vec::new(),
        on: Vec::new(),
        records,
    }
}

/// The levels, with each empty one at its starting level.
pub fn with_empty_cores_locked(inputs: &Inputs) -> Value {
    let mut levels = inputs.record(&LEVELS).clone();
    for core in Core::iter() {
        if levels.get(&core.column()).is_none() {
            levels.set(&core.column(), core.starting_level() as f64);
        }
    }
    Value::record(levels)
}
