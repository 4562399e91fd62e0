//! Ranks every perk that fits an item by the damage that it would add.

use crate::analysis::gain;
use crate::games::new_world::ids::*;
use crate::games::new_world::page::descriptions;
use crate::games::new_world::rules::attack::Attack;
use crate::games::new_world::rules::conditions::satisfy;
use crate::games::new_world::rules::equipped_perks::EquippedPerk;
use crate::games::new_world::rules::formula::compared_damage;
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::items::GearItem;
use crate::games::new_world::tables::perks::Perk;
use crate::message::{Message, message};
use crate::model::{Inputs, Model, Patch};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedPerk {
    pub name: Message,
    /// What it does on the item.
    pub detail: Message,
    /// The perks on the item that would have to go.
    pub replaces: Vec<Message>,
    /// Whether it is a charm, and the item is not ticked as having a socket for one.
    pub lacks_socket: bool,
    /// In percent, with the conditions as the player has set them.
    pub gain: Option<f64>,
    /// The gain while the perk's own conditions hold. `None` if they always do.
    pub gain_while_up: Option<f64>,
    /// Puts it on the item.
    pub patch: Patch,
}

impl RankedPerk {
    /// Says what it replaces or needs. It is empty for a perk that can simply be added.
    pub fn requirement(&self) -> Message {
        match self.replaces[..] {
            [] if self.lacks_socket => message!("new_world-ranked-needs-socket"),
            [] => Message::default(),
            _ => message!(
                "new_world-ranked-replaces",
                others = Message::and(&self.replaces)
            ),
        }
    }
}

/// The best first. Perks that are already on the item are left out.
pub fn rank_perks(model: &Model, item: &GearItem) -> Vec<RankedPerk> {
    let attack = Attack::main(&model.inputs);
    let mut on_item = EquippedPerk::all(&model.inputs);
    on_item.retain(|equipped| equipped.item == item);
    let mut ranked: Vec<RankedPerk> = Perk::all()
        .iter()
        .filter(|perk| perk.fits(item, &attack.weapon.id, attack.style))
        .filter(|&perk| on_item.iter().all(|equipped| equipped.perk != Some(perk)))
        .map(|perk| evaluate_perk(model, item, perk, &on_item))
        .collect();
    let gains = |perk: &RankedPerk| [perk.gain, perk.gain_while_up].map(|gain| gain.unwrap_or(0.0));
    ranked.sort_by(|one, other| {
        gains(other)
            .partial_cmp(&gains(one))
            .unwrap_or(Ordering::Equal)
    });
    ranked
}

fn evaluate_perk(
    model: &Model,
    item: &GearItem,
    perk: &Perk,
    on_item: &[EquippedPerk],
) -> RankedPerk {
    let is_excluded =
        |equipped: &&EquippedPerk| equipped.perk.is_some_and(|other| other.excludes(perk));
    let replaced: Vec<&EquippedPerk> = on_item.iter().filter(is_excluded).collect();
    let with_perk = |inputs: &Inputs| swap_perks(inputs, &replaced, &[(item, perk)]);
    let damage_with = |inputs: &Inputs| compared_damage(&model.with(inputs));
    let mut while_up = model.inputs.clone();
    for condition in perk.bonuses().flat_map(|bonus| &bonus.conditions) {
        satisfy(condition, &mut while_up);
    }
    let changed = with_perk(&model.inputs);
    RankedPerk {
        name: perk.label(),
        detail: descriptions::perk(perk, item, &model.inputs),
        replaces: replaced.iter().map(|equipped| equipped.label()).collect(),
        lacks_socket: perk.is_charm() && !model.inputs.is_on(&item.socket_field()),
        gain: gain(compared_damage(model), damage_with(&changed)),
        gain_while_up: (while_up != model.inputs)
            .then(|| gain(damage_with(&while_up), damage_with(&with_perk(&while_up))))
            .flatten(),
        patch: Patch::between(&model.inputs, &changed),
    }
}

/// The inputs with some rows taken out of the list of perks, and others added.
pub fn swap_perks(
    inputs: &Inputs,
    removed: &[&EquippedPerk],
    added: &[(&GearItem, &Perk)],
) -> Inputs {
    let is_kept = |(position, _): &(usize, &Inputs)| {
        removed
            .iter()
            .all(|equipped| equipped.position != *position)
    };
    let kept = inputs
        .list(&PERKS)
        .iter()
        .enumerate()
        .filter(is_kept)
        .map(|(_, cells)| cells.clone());
    let new = added
        .iter()
        .map(|(item, perk)| item.new_perk_row().with(&PERK, perk.id().clone()));
    inputs
        .clone()
        .with(&PERKS, kept.chain(new).collect::<Vec<_>>())
}
