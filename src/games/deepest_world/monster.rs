//! The monster in the form, which may be a copy of a listed one.

use super::ids::MONSTER_FIELDS;
use crate::model::Inputs;

/// Copies a row of the list of monsters into the form.
pub fn face(inputs: &mut Inputs, monster: &Inputs) {
    for id in &MONSTER_FIELDS {
        inputs.put(id, monster.get(id).cloned());
    }
}

pub fn is_faced(inputs: &Inputs, monster: &Inputs) -> bool {
    MONSTER_FIELDS
        .iter()
        .all(|id| inputs.get(id) == monster.get(id))
}
