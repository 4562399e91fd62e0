//! Whether to swap a worn item for another, counting the set effects that are gained and lost.

use super::exchange::{Advice, Caveat, Exchange, Subject};
use crate::fault::Fault;
use crate::games::maplestory::equipment::columns;
use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::equipment::{
    EQUIP_SETS, Equip, EquipSet, Kind, PotentialLayer, SLOTS, Slot, has_piece, pieces,
};
use crate::games::maplestory::ids::{SWAP_ITEM, SWAP_SLOT, Tool};
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, ToMessage, message};
use crate::model::{Field, GameTool, Inputs, Patch, Resolved, Value};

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

/// The worn items, with `other` in place of the one in its slot. The bottom is left out if the top is an overall.
pub fn outfit(inputs: &Inputs, other: Option<&Equip>) -> Vec<Equip> {
    let item = |slot| {
        other
            .filter(|other| other.slot == slot)
            .cloned()
            .unwrap_or_else(|| Equip::worn(inputs, slot))
    };
    let mut items: Vec<Equip> = SLOTS.iter().map(item).collect();
    if items.iter().any(Equip::is_overall) {
        items.retain(|item| item.slot.kind != Kind::Bottom);
    }
    items
}

/// A set whose effects the swap changes.
#[derive(Clone, Debug, PartialEq)]
pub struct SetChange {
    pub set: &'static EquipSet,
    pub before: usize,
    pub after: usize,
    /// What is gained or lost.
    pub gains: Vec<Gain>,
}

/// Which of the two items is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapSide {
    Worn,
    Other,
}

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq)]
pub enum SwapProblem {
    NoOtherItem,
    /// This item has no base stats while the other has, so the answer would be far off.
    NoBase(SwapSide),
    UnknownAttack(SwapSide),
    UnknownStars(SwapSide),
    UnknownLine(SwapSide),
    /// This item always comes with a potential, which the player has not entered.
    NoFixedLines(SwapSide),
    SecondSword,
    /// An overall goes on or comes off, and nothing is known of the bottom.
    NoBottom,
    UnderOverall,
    Fault(Fault),
}

/// The parts, such as stars or a flame, that are entered for only one item. They count as none on the item `on`.
#[derive(Clone, Debug, PartialEq)]
pub struct Omission {
    pub on: SwapSide,
    pub parts: Vec<Message>,
}

/// What comes off the totals and what goes on, when one outfit replaces another.
pub struct OutfitChange {
    pub off: Vec<Gain>,
    pub on: Vec<Gain>,
    pub sets: Vec<SetChange>,
}

impl OutfitChange {
    /// The error says which outfit has an item whose stats are not all known.
    pub fn between(before: &[Equip], after: &[Equip], wearer: Wearer) -> Result<Self, SwapSide> {
        let only_in = |own: &[Equip], others: &[Equip], which| {
            let items = own
                .iter()
                .filter(|item| !others.contains(item) && !item.is_second_sword(wearer));
            let gains: Option<Vec<Vec<Gain>>> = items.map(|item| item.gains(wearer)).collect();
            Ok(gains.ok_or(which)?.concat())
        };
        let mut off = only_in(before, after, SwapSide::Worn)?;
        let mut on = only_in(after, before, SwapSide::Other)?;
        let sets = set_changes(before, after, wearer);
        for change in &sets {
            let side = if change.after > change.before {
                &mut on
            } else {
                &mut off
            };
            side.extend(&change.gains);
        }
        Ok(Self { off, on, sets })
    }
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
    for (item, which) in [(&worn, SwapSide::Worn), (&other, SwapSide::Other)] {
        if item.has_unknown_base(wearer) {
            return Err(SwapProblem::UnknownAttack(which));
        }
        if item.is_fixed() && item.potential(PotentialLayer::Main).is_blank() {
            return Err(SwapProblem::NoFixedLines(which));
        }
        if item.has_unknown_line() {
            return Err(SwapProblem::UnknownLine(which));
        }
    }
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

fn set_changes(before: &[Equip], after: &[Equip], wearer: Wearer) -> Vec<SetChange> {
    let mut changes = Vec::new();
    for set in EQUIP_SETS.iter() {
        let before = pieces(before, set);
        let after = pieces(after, set);
        let mut gains = set.gains_between(before.min(after), before.max(after), wearer.class);
        gains.retain(|gain| gain.stat.is_useful_to(wearer));
        if before != after {
            changes.push(SetChange {
                set,
                before,
                after,
                gains,
            });
        }
    }
    changes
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

impl SwapProblem {
    /// Says how to mend it, where its own message does not.
    pub fn next_step(&self) -> Message {
        match self {
            Self::NoOtherItem => message!("maplestory-swap-next-other-item"),
            Self::NoBase(_) => message!("maplestory-swap-next-base"),
            Self::UnknownAttack(_) => message!("maplestory-swap-next-attack"),
            Self::UnknownStars(_) => message!("maplestory-swap-next-stars"),
            _ => Message::default(),
        }
    }
}

impl ToMessage for SwapProblem {
    fn to_message(&self) -> Message {
        let is_worn = |side: &SwapSide| *side == SwapSide::Worn;
        match self {
            Self::NoOtherItem => message!("maplestory-swap-no-other-item"),
            Self::NoBase(side) => message!("maplestory-swap-no-base", is_worn = is_worn(side)),
            Self::UnknownAttack(side) => {
                message!("maplestory-swap-unknown-attack", is_worn = is_worn(side))
            }
            Self::UnknownStars(side) => {
                message!("maplestory-swap-unknown-stars", is_worn = is_worn(side))
            }
            Self::UnknownLine(side) => {
                message!("maplestory-swap-unknown-line", is_worn = is_worn(side))
            }
            Self::NoFixedLines(side) => {
                message!("maplestory-swap-no-fixed-lines", is_worn = is_worn(side))
            }
            Self::SecondSword => message!("maplestory-swap-second-sword"),
            Self::NoBottom => message!("maplestory-swap-no-bottom"),
            Self::UnderOverall => message!("maplestory-swap-under-overall"),
            Self::Fault(fault) => fault.to_message(),
        }
    }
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

impl ToMessage for SetChange {
    fn to_message(&self) -> Message {
        let (set, before) = (&self.set.name, self.before);
        let after = message!("item-count", count = self.after);
        let gains = Message::commas(&self.gains);
        match self.after > self.before {
            _ if gains.is_empty() => message!("maplestory-swap-set-unchanged", set, before, after),
            true => message!("maplestory-swap-set-gain", set, before, after, gains),
            false => message!("maplestory-swap-set-loss", set, before, after, gains),
        }
    }
}
