//! What the picker lists: weapons, abilities and challengers.

use crate::games::neopets::ids::*;
use crate::games::neopets::rules::challenger;
use crate::games::neopets::rules::fighter::Fighter;
use crate::games::neopets::rules::legality::is_for_own_pet;
use crate::games::neopets::rules::tables::{
    ABILITIES, CHALLENGERS, ChallengerRow, ItemRow, WEAPONS,
};
use crate::message::{Message, message};
use crate::model::{FieldId, Inputs, PickerEntry};

pub fn picker_entries(inputs: &Inputs, field: &FieldId) -> Option<Vec<PickerEntry>> {
    let sides = Fighter::BOTH.map(Fighter::fields);
    let is_ability = sides.iter().any(|side| side.abilities.contains(field));
    let is_weapon = sides.iter().any(|side| side.weapons.contains(field));
    Some(match field {
        _ if is_ability => ABILITIES.iter().map(item_entry).collect(),
        _ if is_weapon => WEAPONS.iter().map(item_entry).collect(),
        _ if *field == WEAPON_TO_BUY => WEAPONS
            .iter()
            .filter(|row| is_for_own_pet(row, inputs))
            .map(item_entry)
            .collect(),
        _ if *field == CHALLENGER => CHALLENGERS
            .iter()
            .map(|row| challenger_entry(row, inputs))
            .collect(),
        _ => return None,
    })
}

fn item_entry(row: &ItemRow) -> PickerEntry {
    let detail = Message::dots([
        Some(Message::verbatim(&row.notation)),
        row.min_level
            .map(|level| message!("neopets-picker-level", level)),
        row.challengers_only
            .then(|| message!("neopets-picker-challengers-only")),
        row.species()
            .map(|species| message!("neopets-picker-species-only", species = species.name)),
    ]);
    PickerEntry::new(row.id.as_str(), Message::verbatim(&row.name), detail).doubted(row.doubts())
}

fn challenger_entry(row: &ChallengerRow, inputs: &Inputs) -> PickerEntry {
    let hit_points = challenger::hit_points(row, inputs);
    let weapons = row.weapons.len();
    let detail = Message::dots([
        row.arena.as_ref().map(Message::verbatim),
        hit_points.map(|count| message!("neopets-picker-hit-points", count)),
        (weapons > 0).then(|| message!("neopets-picker-weapons", count = weapons)),
    ]);
    let has_stats = challenger::stats(row, inputs)
        .iter()
        .all(|(_, stat)| stat.is_some());
    let doubt = match (has_stats, weapons) {
        (false, 0) => message!("neopets-picker-lacks-both"),
        (false, _) if row.classic_hit_points.is_some() => message!("neopets-picker-classic-stats"),
        (false, _) => message!("neopets-picker-lacks-stats"),
        (true, 0) => message!("neopets-picker-lacks-weapons"),
        (true, _) => Message::default(),
    };
    PickerEntry::new(row.id.as_str(), Message::verbatim(&row.name), detail).doubted(doubt)
}
