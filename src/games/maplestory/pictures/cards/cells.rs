//! The cells that the cards of items and rolls share.

use crate::formats::pictures::{Cell, Doubt, PanelValues};
use crate::games::maplestory::equipment::columns;
use crate::games::maplestory::equipment::{Equip, Slot};
use crate::games::maplestory::pictures::ids::SLOT;
use crate::message::{Message, message};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs};

/// The cell for a column of an item's record.
pub fn column_cell(values: &PanelValues, column: &FieldId) -> Option<Cell> {
    Some(Cell::of(Field::find(&columns::all(), column).ok()?, values))
}

/// `Ring 2: Meister Ring`, or the slot's name alone if it holds no named item.
pub fn slot_label(slot: &'static Slot, inputs: &Inputs) -> Message {
    match Equip::worn(inputs, slot).name() {
        "" => slot.name.clone(),
        name => message!("maplestory-pictures-slot-with-item", slot = slot.name, name),
    }
}

/// A menu of slots, which has the `doubt` while nothing is `chosen`.
pub fn slot_cell(
    label: Message,
    choices: Vec<Choice>,
    chosen: Option<ChoiceId>,
    doubt: Doubt,
) -> Cell {
    Cell {
        field: Field::choice(SLOT, choices).labelled(label),
        doubt: chosen.is_none().then_some(doubt),
        value: chosen.map(Into::into),
    }
}
