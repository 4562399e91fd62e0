//! Which perk next: every perk that fits an item, by what it would add.

use super::conditions::grant;
use super::formula::damage;
use super::gear::{Item, Perk, Worn};
use super::ids::*;
use super::offers::perk_on;
use super::wielded::Weapon;
use crate::analysis::gain;
use crate::model::{Inputs, Model, Patch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedPerk {
    pub name: String,
    /// What it does on the item.
    pub detail: String,
    /// Those on the item that it cannot be with.
    pub in_place_of: Vec<String>,
    /// Whether it is a charm, and the item is not ticked as having a socket for one.
    pub lacks_socket: bool,
    /// In percent, with the conditions as the player has set them.
    pub gain: Option<f64>,
    /// The same while its own conditions hold, if that is not always.
    pub gain_while_up: Option<f64>,
    pub patch: Patch,
}

/// The best first.
pub fn rank_perks(model: &Model, item: &'static Item) -> Vec<RankedPerk> {
    let weapon = Weapon::main(&model.inputs);
    let on_item: Vec<Worn> = Worn::all(&model.inputs)
        .into_iter()
        .filter(|worn| worn.item == item)
        .collect();
    let is_new = |perk: &Perk| on_item.iter().all(|worn| worn.perk != Some(*perk));
    let fitting = Perk::all()
        .filter(|perk| perk.fits(item, &weapon))
        .filter(is_new);
    let mut ranked: Vec<RankedPerk> = fitting
        .map(|perk| tried(model, item, perk, &on_item))
        .collect();
    let key = |perk: &RankedPerk| [perk.gain, perk.gain_while_up].map(|gain| gain.unwrap_or(0.0));
    ranked.sort_by(|one, other| {
        key(other)
            .partial_cmp(&key(one))
            .unwrap_or(std::cmp::Ordering::Equal)
    });
    ranked
}

fn tried(model: &Model, item: &Item, perk: Perk, on_item: &[Worn]) -> RankedPerk {
    let ousted: Vec<&Worn> = on_item
        .iter()
        .filter(|worn| worn.perk.is_some_and(|other| other.excludes(perk)))
        .collect();
    let with_perk = |inputs: &Inputs| with_perks(inputs, &ousted, &[(item, perk)]);
    let damage_of = |inputs: &Inputs| {
        let model = model.with(inputs);
        damage(&model, &model.values)
    };
    let mut granted = model.inputs.clone();
    perk.0
        .iter()
        .flat_map(|row| row.list("condition"))
        .for_each(|word| grant(word, &mut granted));
    let changed = with_perk(&model.inputs);
    RankedPerk {
        name: perk.name().into(),
        detail: perk_on(perk, item, &model.inputs).detail,
        in_place_of: ousted.iter().map(|worn| worn.name.clone()).collect(),
        lacks_socket: perk.is_charm() && !model.inputs.is_on(&item.socket_field()),
        gain: gain(damage(model, &model.values), damage_of(&changed)),
        gain_while_up: (granted != model.inputs)
            .then(|| gain(damage_of(&granted), damage_of(&with_perk(&granted))))
            .flatten(),
        patch: Patch::between(&model.inputs, &changed),
    }
}

/// The inputs with some rows taken out of the list of perks, and others added.
pub fn with_perks(inputs: &Inputs, removed: &[&Worn], added: &[(&Item, Perk)]) -> Inputs {
    let is_kept =
        |(position, _): &(usize, &Inputs)| removed.iter().all(|worn| worn.position != *position);
    let kept = inputs
        .list(&PERKS)
        .iter()
        .enumerate()
        .filter(is_kept)
        .map(|(_, cells)| cells.clone());
    let new = added
        .iter()
        .map(|(item, perk)| item.blank_row().with(&PERK, perk.row().id.clone()));
    inputs
        .clone()
        .with(&PERKS, kept.chain(new).collect::<Vec<_>>())
}
