//! Everything that is worn together, and what changes when some of it is replaced.

use crate::games::maplestory::equipment::{EQUIP_SETS, Equip, EquipSet, Kind, SLOTS, pieces};
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, ToMessage, message};
use crate::model::Inputs;

/// The worn items, with `others` in place of those in their slots. The bottom is left out if the top is an overall.
pub fn outfit<'a>(inputs: &Inputs, others: impl IntoIterator<Item = &'a Equip>) -> Vec<Equip> {
    let others = Vec::from_iter(others);
    let item = |slot| match others.iter().find(|other| other.slot == slot) {
        Some(&other) => other.clone(),
        None => Equip::worn(inputs, slot),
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
