//! Whether to keep an item's lines, or take the ones that a cube offers.

use super::ids::CUBING;
use super::potential::{self, HELD_NAME, Item, Potential};
use crate::analysis::{Basis, Comparison, Winner};
use crate::fault::{Fault, Result};
use crate::model::{Amount, Change, Field, Inputs, Model, Resolved, Side, Swap, Warning};

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// No offered line is picked, as is so again once they are taken.
    NothingToCompare,
    Fault(Fault),
    Verdict(Verdict),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub decision: Decision,
    pub gain: Gain,
    /// Takes the offered lines: they become the item's, and nothing is on offer.
    pub swap: Swap,
    /// The present lines off and the offered ones on, to compare with no change.
    pub change: Change,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Keep,
    Take,
    Equal,
    Undefined,
}

impl Decision {
    /// A is no change, and B the offered lines.
    pub fn of(winner: Winner) -> Self {
        match winner {
            Winner::A => Self::Keep,
            Winner::Side(_) => Self::Take,
            Winner::Tie => Self::Equal,
            Winner::Undefined => Self::Undefined,
        }
    }
}

/// What the offered lines do to the player's result.
#[derive(Clone, Debug, PartialEq)]
pub enum Gain {
    Percent(f64),
    /// There is no present result to measure against, for these reasons.
    Immeasurable(Vec<Warning>),
}

/// The fields to pick lines in, offering only what the cubed item can have.
pub struct Menus {
    pub present: Vec<Field>,
    pub offered: Vec<Field>,
}

pub fn menus(model: &Model) -> Menus {
    let item = Item::cubed(&model.inputs);
    Menus {
        present: potential::present_menus(item),
        offered: potential::offered_menus(item.possible_lines()),
    }
}

pub fn state(work: &Resolved) -> State {
    let item = Item::cubed(&work.model.inputs);
    let offered = item.offered(&work.model.inputs);
    if offered.is_empty() {
        return State::NothingToCompare;
    }
    verdict(work, item, offered).map_or_else(State::Fault, State::Verdict)
}

fn verdict(work: &Resolved, item: &Item, offered: Potential) -> Result<Verdict> {
    let model = &work.model;
    let present = item.present(&model.inputs);
    let off = model.sources(&present.amounts())?;
    let on = model.sources(&offered.amounts())?;
    model.without(&off, HELD_NAME)?;

    let change = reroll(present, offered);
    let options = [Vec::new(), model.sources(&change)?];
    let comparison = Comparison::at(model, work.output(), &model.values, &options);
    let gain = match comparison.gains[Side::B.index()] {
        Some(percent) => Gain::Percent(percent),
        None => Gain::Immeasurable(work.warnings()),
    };

    let mut records = Inputs::default();
    offered.record(&item.line_fields(), &mut records);
    Potential::default().record(&potential::offered_fields(), &mut records);
    Ok(Verdict {
        decision: Decision::of(comparison.winner),
        gain,
        swap: Swap::new(model, &off, &on, records),
        change,
        basis: Basis::new(work, &CUBING).for_options(model, work.output(), &options),
    })
}

fn reroll(present: Potential, offered: Potential) -> Change {
    let removal = |line: Amount| Amount::new(line.field, -line.amount);
    let removals = present.amounts().into_iter().map(removal);
    removals.chain(offered.amounts()).collect()
}
