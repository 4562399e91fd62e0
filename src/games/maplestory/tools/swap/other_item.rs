//! The slot and the item that the player is comparing with the worn one.

use crate::games::maplestory::equipment::{Equip, SLOTS, Slot, columns};
use crate::games::maplestory::ids::{SWAP_ITEM, SWAP_SLOT};
use crate::model::{Field, Inputs, Patch};

pub fn fields() -> Vec<Field> {
    vec![
        Slot::menu(SWAP_SLOT, SLOTS.iter()),
        Field::record(SWAP_ITEM, columns::all()),
    ]
}

/// The item that the player is comparing with the worn one. Its cells may still be empty.
pub fn other_item(inputs: &Inputs) -> Equip {
    Equip {
        slot: Slot::chosen(inputs.text(&SWAP_SLOT)),
        cells: inputs.record(&SWAP_ITEM).clone(),
    }
}

/// Whether the other item also fits this slot, as a ring fits any ring's.
pub fn keeps_other_item(inputs: &Inputs, slot: &Slot) -> bool {
    Slot::chosen(inputs.text(&SWAP_SLOT)).kind == slot.kind
}

/// Weighs a swap in this slot instead. It drops the other item unless that fits there too.
pub fn choose_slot(inputs: &Inputs, slot: &Slot) -> Patch {
    let mut before = Inputs::default();
    if !keeps_other_item(inputs, slot) {
        before.put(&SWAP_ITEM, inputs.get(&SWAP_ITEM).cloned());
    }
    Patch::between(
        &before,
        &Inputs::default().with(&SWAP_SLOT, slot.id.as_str()),
    )
}
