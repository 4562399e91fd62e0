//! A character in a few words, such as "Hero 275 · Heroic".

use crate::games::maplestory::ids::{CLASS, LEVEL};
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::world::World;
use crate::message::{Message, ToMessage, message};
use crate::model::{Model, Provenance, ValueOrigin};

/// It names only what the player has given, or the example's values while no number is the player's.
pub fn of(model: &Model, provenance: &Provenance) -> Message {
    let inputs = &model.inputs;
    let class = (!model.is_unknown(&CLASS)).then(|| Class::of(inputs));
    let level = inputs.number(&LEVEL).filter(|_| !model.is_unknown(&LEVEL));
    let is_example = level.is_some() && provenance.of_field(&LEVEL) == Some(ValueOrigin::Example);
    let world = World::given(inputs, provenance).or_else(|| is_example.then(|| World::of(inputs)));
    let who = match (class, level) {
        (Some(class), Some(level)) => message!("maplestory-summary-class-level", class, level),
        (None, Some(level)) => message!("maplestory-summary-level", level),
        (class, None) => class.to_message(),
    };
    Message::dots([who, world.to_message()])
}
