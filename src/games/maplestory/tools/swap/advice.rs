//! Whether the other item beats the worn one.

use super::other_item::other_item;
use super::outfit::{OutfitChange, SetChange, SwapSide, outfit};
use super::problem::{SwapProblem, check_known};
use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer, has_piece};
use crate::games::maplestory::ids::{SWAP_ITEM, Tool};
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::exchange::{Advice, Caveat, Exchange, Subject};
use crate::message::{Message, ToMessage, message};
use crate::model::{GameTool, Inputs, Resolved, Value};

/// The parts, such as stars or a flame, that are entered for only one item. They count as none on the item `on`.
#[derive(Clone, Debug, PartialEq)]
pub struct Omission {
    pub on: SwapSide,
    pub parts: Vec<Message>,
}

pub struct SwapAdvice {
    pub advice: Advice,
    pub sets: Vec<SetChange>,
    pub omissions: Vec<Omission>,
    /// Whether just one of the two has a liberated weapon's final damage.
    pub counts_liberation: bool,
}

pub fn advice(work: &Resolved) -> Result<SwapAdvice, SwapProblem> {
    let inputs = &work.model.inputs;
    let (exchange, sets) = exchange(inputs)?;
    let other = other_item(inputs);
    let worn = Equip::worn(inputs, other.slot);
    Ok(SwapAdvice {
        advice: exchange
            .evaluate(work, &Tool::Swap.id())
            .map_err(SwapProblem::Fault)?,
        sets,
        omissions: omissions(&worn, &other),
        counts_liberation: worn.is_liberated() != other.is_liberated(),
    })
}

/// What the swap takes off and puts on, and the sets that it changes.
pub fn exchange(inputs: &Inputs) -> Result<(Exchange, Vec<SetChange>), SwapProblem> {
    let wearer = Wearer::of(inputs);
    let other = other_item(inputs);
    let worn = Equip::worn(inputs, other.slot);
    if other.cells.is_empty() {
        return Err(SwapProblem::NoOtherItem);
    }
    if worn.is_second_sword(wearer) {
        return Err(SwapProblem::SecondSword);
    }
    if let Some(which) = lacking(&worn, &other, |item| item.has(Part::Base)) {
        return Err(SwapProblem::NoBase(which));
    }
    check_known(&worn, SwapSide::Worn, wearer)?;
    check_known(&other, SwapSide::Other, wearer)?;
    let before = outfit(inputs, None);
    let after = outfit(inputs, Some(&other));
    if !after.contains(&other) {
        return Err(SwapProblem::UnderOverall);
    }
    let is_bare_bottom = |item: &Equip| item.slot.kind == Kind::Bottom && item.cells.is_empty();
    if before.len() != after.len() && before.iter().chain(&after).any(is_bare_bottom) {
        return Err(SwapProblem::NoBottom);
    }
    let OutfitChange { off, on, sets } =
        OutfitChange::between(&before, &after, wearer).map_err(SwapProblem::UnknownStars)?;

    // The two items change places, so that the player keeps the old one's description and can swap back.
    let records = Inputs::default()
        .with(&worn.slot.id, Value::record(other.cells.clone()))
        .with(&SWAP_ITEM, Value::record(worn.cells.clone()));
    let exchange = Exchange {
        subject: Subject::Item,
        off,
        on,
        is_for_damage_only: worn.is_for_damage_only(),
        records,
        caveats: caveats(&[&worn, &other], &after, &sets),
    };
    Ok((exchange, sets))
}

fn caveats(pair: &[&Equip], outfit: &[Equip], sets: &[SetChange]) -> Vec<Caveat> {
    let mut caveats = Vec::from_iter(
        pair.iter()
            .any(|item| item.has_ring_skill())
            .then_some(Caveat::RingSkill),
    );
    for SetChange { set, .. } in sets {
        let could_be_in = |item: &&Equip| {
            item.set().is_none() && item.name().is_empty() && has_piece(set, item.slot.kind)
        };
        let unknown = outfit
            .iter()
            .filter(could_be_in)
            .filter(|item| item.slot != pair[0].slot);
        let slots: Vec<Message> = unknown.map(|item| item.slot.name.clone()).collect();
        if !slots.is_empty() {
            caveats.push(Caveat::MaybeInSet {
                set: &set.name,
                slots,
            });
        }
    }
    caveats
}

/// The item for which `has` is false, if it is true for the other.
fn lacking(worn: &Equip, other: &Equip, has: impl Fn(&Equip) -> bool) -> Option<SwapSide> {
    match (has(worn), has(other)) {
        (false, true) => Some(SwapSide::Worn),
        (true, false) => Some(SwapSide::Other),
        _ => None,
    }
}

fn omissions(worn: &Equip, other: &Equip) -> Vec<Omission> {
    let mut omissions = Vec::from([SwapSide::Worn, SwapSide::Other].map(|on| Omission {
        on,
        parts: Vec::new(),
    }));
    let mut note = |part: Message, which: Option<SwapSide>| {
        if let Some(omission) = omissions.iter_mut().find(|own| Some(own.on) == which) {
            omission.parts.push(part);
        }
    };
    for part in [Part::Scrolls, Part::Stars, Part::Flame] {
        note(part.name(), lacking(worn, other, |item| item.has(part)));
    }
    for layer in PotentialLayer::BOTH {
        note(
            layer.name(),
            lacking(worn, other, |item| !item.potential(layer).is_blank()),
        );
    }
    omissions.retain(|own| !own.parts.is_empty());
    omissions
}

impl ToMessage for Omission {
    fn to_message(&self) -> Message {
        let parts = Message::and(self.parts.iter().map(Message::inline));
        match self.on {
            SwapSide::Worn => message!(
                "maplestory-swap-worn-omission",
                parts,
                nothing = Gain::NOTHING
            ),
            SwapSide::Other => message!("maplestory-swap-other-omission", parts),
        }
    }
}
