//! Keeps track of the cells of an item that were guessed, until the player changes or accepts them.

use super::columns::{Guess, SAMPLE_STAGE, SAMPLES};
use super::slots::{SLOTS, Slot};
use crate::games::maplestory::ids::SWAP_ITEM;
use crate::message::{Message, message};
use crate::model::{FieldId, Inputs, Value};

const MOST_NAMED_SLOTS: usize = 3;

/// Whether any cell of this part is a sample.
pub fn is_guessed(cells: &Inputs, guess: Guess) -> bool {
    cells.get(&SAMPLES).is_some() && guess.columns().iter().any(|column| cells.is_sample(column))
}

/// The parts that have a sample in them.
pub fn guesses(cells: &Inputs) -> Vec<Guess> {
    let parts = Guess::ALL.into_iter();
    parts.filter(|&guess| is_guessed(cells, guess)).collect()
}

pub fn has_any(cells: &Inputs) -> bool {
    let mut guessed = cells.record(&SAMPLES).iter();
    guessed.any(|(column, _)| cells.is_sample(column))
}

/// Whether the player has entered nothing in this item. That is also so for an empty one.
pub fn has_nothing_else(cells: &Inputs) -> bool {
    cells
        .iter()
        .all(|(column, _)| *column == SAMPLES || cells.is_sample(column))
}

/// Marks the present values of this part as samples.
pub fn mark(cells: &mut Inputs, guess: Guess) {
    let mut guessed = cells.record(&SAMPLES).clone();
    for column in guess.columns() {
        guessed.put(&column, cells.get(&column).cloned());
    }
    cells.put(
        &SAMPLES,
        (!guessed.is_empty()).then(|| Value::record(guessed)),
    );
}

/// Forgets the guesses that the player has replaced, so that typing one of them again makes it theirs.
pub fn forget_replaced(cells: &mut Inputs) {
    let mut guessed = cells.record(&SAMPLES).clone();
    for (column, _) in cells.record(&SAMPLES).iter() {
        if *column != SAMPLE_STAGE && !cells.is_sample(column) {
            guessed.put(column, None);
        }
    }
    let kept = has_any(cells).then(|| Value::record(guessed));
    cells.put(&SAMPLES, kept);
}

/// The item with the samples of these parts taken as the player's own.
pub fn accepted(cells: &Inputs, parts: &[Guess]) -> Inputs {
    let mut guessed = cells.record(&SAMPLES).clone();
    for column in parts.iter().flat_map(|guess| guess.columns()) {
        guessed.put(&column, None);
    }
    let mut own = cells.clone().with(&SAMPLES, Value::record(guessed));
    forget_replaced(&mut own);
    own
}

/// Takes every sample in the worn items as the player's own.
pub fn accept_all(inputs: &mut Inputs) {
    for slot in &SLOTS {
        replace_record(inputs, &slot.id, |cells| accepted(cells, &Guess::ALL));
    }
}

/// Removes the samples from the worn items and from the new item of a swap.
pub fn clear_all(inputs: &mut Inputs) {
    for id in SLOTS.iter().map(|slot| &slot.id).chain([&SWAP_ITEM]) {
        replace_record(inputs, id, cleared);
    }
}

fn replace_record(inputs: &mut Inputs, id: &FieldId, change: fn(&Inputs) -> Inputs) {
    let cells = change(inputs.record(id));
    inputs.put(id, (!cells.is_empty()).then(|| Value::record(cells)));
}

/// The item with only what the player has entered. It keeps a guessed name if anything else is left.
fn cleared(cells: &Inputs) -> Inputs {
    if has_nothing_else(cells) {
        return Inputs::default();
    }
    let mut own = cells.clone();
    let upgrades = Guess::ALL.into_iter().filter(|guess| *guess != Guess::Name);
    for column in upgrades.flat_map(Guess::columns) {
        if cells.is_sample(&column) {
            own.put(&column, None);
        }
    }
    forget_replaced(&mut own);
    own
}

/// Names those of the slots in which one of these parts is a sample. `None` if there is no such slot.
pub fn remark(
    inputs: &Inputs,
    slots: impl IntoIterator<Item = &'static Slot>,
    parts: &[Guess],
) -> Option<Message> {
    let has_sample = |slot: &&Slot| {
        parts
            .iter()
            .any(|&guess| is_guessed(inputs.record(&slot.id), guess))
    };
    let names = Vec::from_iter(
        slots
            .into_iter()
            .filter(has_sample)
            .map(|slot| slot.name.inline()),
    );
    (!names.is_empty()).then(|| {
        message!(
            "maplestory-sample-gear-used",
            slots = Message::and_at_most(names, MOST_NAMED_SLOTS)
        )
    })
}
