//! The monster in the form. A listed monster is selected when the form holds a copy of it.

use super::ids::*;
use crate::message::{Message, message};
use crate::model::Inputs;

/// Copies a row of the list of monsters into the form.
pub fn select(inputs: &mut Inputs, monster: &Inputs) {
    for id in &MONSTER_FIELDS {
        inputs.put(id, monster.get(id).cloned());
    }
}

pub fn is_selected(inputs: &Inputs, monster: &Inputs) -> bool {
    MONSTER_FIELDS
        .iter()
        .all(|id| inputs.get(id) == monster.get(id))
}

/// A listed monster's own name, or else its `number` in the list.
pub fn name(monster: &Inputs, number: usize) -> Message {
    match monster.text(&NAME) {
        "" => message!("deepest_world-numbered-monster", number),
        name => Message::verbatim(name),
    }
}

/// `level 16, 900 HP, 1 skull, boss`, without whatever is not given.
pub fn details(monster: &Inputs) -> Message {
    let skulls = monster.number(&SKULLS).filter(|&count| count > 0.0);
    let numbers = [
        monster
            .number(&MONSTER_LEVEL)
            .map(|level| message!("deepest_world-monster-level", level)),
        monster
            .number(&MONSTER_HP)
            .map(|hp| message!("deepest_world-monster-hp", hp)),
        monster
            .number(&MONSTER_DAMAGE)
            .map(|damage| message!("deepest_world-monster-damage", damage)),
        skulls.map(|count| message!("deepest_world-skull-count", count)),
    ];
    let traits = MONSTER_TRAITS.into_iter().filter(|id| monster.is_on(id));
    let traits = traits.map(|id| Message::keyed("deepest_world-field", id.as_str()).inline());
    Message::commas(numbers.into_iter().flatten().chain(traits))
}
