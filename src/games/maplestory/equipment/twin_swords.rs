//! Zero's two swords share their potentials, stars and flame, so an edit of the weapon is copied to the second sword.

use super::columns::{self, Part};
use super::potential::PotentialLayer;
use super::slots::{Kind, Slot};
use crate::games::maplestory::ids::SECONDARY_ITEM;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::model::{FieldId, Inputs, Value};

pub fn follow(changed: &FieldId, inputs: &mut Inputs) {
    let is_weapon = Slot::with_id(changed.as_str()).is_some_and(|slot| slot.kind == Kind::Weapon);
    let mut second = inputs.record(&SECONDARY_ITEM).clone();
    if !is_weapon
        || second.is_empty()
        || inputs.record(changed).is_empty()
        || !Wearer::of(inputs).has_twin_swords
    {
        return;
    }
    let mut shared = vec![columns::STARS];
    for layer in PotentialLayer::BOTH {
        shared.push(layer.tier_column());
        shared.extend(layer.line_columns());
    }
    shared.extend(Part::Flame.stats().map(|stat| Part::Flame.column(stat)));
    for column in &shared {
        if let Some(value) = inputs.record(changed).get(column) {
            second.set(column, value.clone());
        }
    }
    inputs.set(&SECONDARY_ITEM, Value::record(second));
}
