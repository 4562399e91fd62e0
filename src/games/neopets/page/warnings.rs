//! Warnings about what is doubtful, not modelled or not allowed in a player's inputs.

use crate::games::neopets::ids::*;
use crate::games::neopets::rules::challenger;
use crate::games::neopets::rules::legality::illegal_move;
use crate::games::neopets::rules::loadout::{
    Loadout, LoadoutItem, Loadouts, is_classic, level_lacked,
};
use crate::games::neopets::rules::tables::CHALLENGERS;
use crate::games::neopets::rules::weapon::{Unmodelled, Weapon, did_you_mean};
use crate::message::{Message, message};
use crate::model::{Inputs, Model};

pub fn all(model: &Model) -> Vec<Message> {
    let inputs = &model.inputs;
    let loadouts = Loadouts::of(inputs);
    let to_buy = Weapon::read(inputs.text(&WEAPON_TO_BUY));
    let mut warnings: Vec<Message> = loadouts
        .items()
        .filter_map(|item| item.weapon.missing_figures())
        .collect();
    warnings.extend(illegal_move(inputs));
    warnings.extend(to_buy.as_ref().and_then(Weapon::missing_figures));
    warnings.extend(illegal_foe_stance(model, &loadouts.foe));
    for item in loadouts.items() {
        warnings.extend(unmodelled_effects(item));
        warnings.extend(doubtful_figures(&item.weapon));
    }
    warnings.extend(
        loadouts
            .own
            .items
            .iter()
            .filter_map(|item| above_pets_level(item, inputs)),
    );
    warnings.extend(left_out_of_mean_damage(&loadouts));
    warnings.extend(about_challenger(inputs));
    warnings.extend(to_buy.and_then(|weapon| only_for_one_species(&weapon, inputs)));
    warnings
}

/// The one warning that is likeliest to change the odds of the fight.
pub fn caveat(model: &Model) -> Option<Message> {
    let loadouts = Loadouts::of(&model.inputs);
    let about_item = |item| unmodelled_effects(item).or_else(|| doubtful_figures(&item.weapon));
    about_challenger(&model.inputs).or_else(|| loadouts.items().find_map(about_item))
}

/// Challengers may not follow the rules for pets, so these are only warnings and do not stop an answer.
fn illegal_foe_stance(model: &Model, foe: &Loadout) -> Vec<Message> {
    let Some(stance) = foe.stance() else {
        return Vec::new();
    };
    let level_lacked = stance
        .min_level
        .filter(|&level| model.value(&FOE_LEVEL) < level);
    let mut warnings = Vec::from_iter(
        level_lacked
            .map(|level| message!("neopets-warning-foe-level", level, stance = stance.name)),
    );
    if model.inputs.get(&FOE_ABILITY).is_some() {
        warnings.push(message!("neopets-warning-foe-stance-and-ability"));
    }
    warnings
}

fn unmodelled_effects(item: &LoadoutItem) -> Option<Message> {
    let has = |effect: Unmodelled| item.is_in_use && item.weapon.unmodelled.contains(&effect);
    let effects = match (has(Unmodelled::Heals), has(Unmodelled::Steals)) {
        (true, true) => "both",
        (true, false) => "heals",
        (false, true) => "steals",
        (false, false) => return None,
    };
    Some(message!(
        "neopets-warning-not-modelled",
        name = item.weapon.name,
        effects
    ))
}

fn doubtful_figures(weapon: &Weapon) -> Option<Message> {
    let row = weapon.row.filter(|row| row.caveat.is_some())?;
    Some(message!(
        "neopets-warning-doubtful",
        name = row.name,
        doubts = row.doubts()
    ))
}

fn above_pets_level(item: &LoadoutItem, inputs: &Inputs) -> Option<Message> {
    let level = level_lacked(item.min_level(), inputs)?;
    Some(message!(
        "neopets-warning-ability-level",
        name = item.weapon.name,
        level
    ))
}

fn left_out_of_mean_damage(loadouts: &Loadouts) -> Option<Message> {
    let items = loadouts
        .in_use()
        .filter(|item| item.weapon.needs_turn_by_turn());
    let names: Vec<&String> = items.map(|item| &item.weapon.name).collect();
    (!names.is_empty())
        .then(|| message!("neopets-warning-only-in-odds", names = Message::and(&names)))
}

fn about_challenger(inputs: &Inputs) -> Option<Message> {
    let typed = inputs.text(&CHALLENGER);
    Some(match challenger::chosen(inputs) {
        Some(row) if is_classic(inputs) => {
            message!("neopets-warning-classic-challenger", name = row.name)
        }
        Some(row) => Message::sentences([
            Some(message!(
                "neopets-warning-current-challenger",
                name = row.name
            )),
            (!row.weapons.is_empty()).then(|| message!("neopets-warning-old-weapons")),
        ]),
        None if typed.is_empty() => return None,
        None => Message::sentences([
            Some(message!("neopets-warning-unlisted-challenger", typed)),
            did_you_mean(typed, CHALLENGERS.iter().map(|row| row.name.as_str())),
        ]),
    })
}

/// Once the pet's species is given, the purchase is either legal or refused, and needs no warning.
fn only_for_one_species(to_buy: &Weapon, inputs: &Inputs) -> Option<Message> {
    let species = to_buy
        .row?
        .species()
        .filter(|_| inputs.get(&SPECIES).is_none())?;
    Some(message!(
        "neopets-warning-one-species",
        name = to_buy.name,
        species = species.name
    ))
}
