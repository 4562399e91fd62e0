//! Finds a slot for each item.

use super::cells::{slot_cell, slot_label};
use crate::formats::pictures::{Cell, Doubt, PanelValues};
use crate::games::maplestory::equipment::{Equip, Kind, SLOTS, Slot, samples};
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::SLOT;
use crate::message::message;
use crate::model::{Choice, ChoiceId, Inputs};
use crate::text::slug;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Worn(&'static Slot),
    /// It goes into the swap tool, against the item in this slot.
    Compared(&'static Slot),
    Skipped,
}

impl Placement {
    fn choice(self, inputs: &Inputs) -> Choice {
        let label = match self {
            Self::Worn(slot) if holds_own_item(inputs, slot) => slot_label(slot, inputs),
            Self::Worn(slot) => slot.name.clone(),
            Self::Compared(slot) => message!(
                "maplestory-pictures-compare-with",
                item = Equip::worn(inputs, slot).title()
            ),
            Self::Skipped => message!("maplestory-pictures-skip"),
        };
        Choice::labelled(self.id(), label)
    }

    fn id(self) -> ChoiceId {
        match self {
            Self::Worn(slot) => ChoiceId::new(slot.id.as_str()),
            Self::Compared(slot) => ChoiceId::new(&format!("compare_{}", slot.id)),
            Self::Skipped => ChoiceId::fixed("skip"),
        }
    }

    /// Whether two items cannot both have these places. The swap tool holds one item.
    fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Worn(own), Self::Worn(other)) => own == other,
            (Self::Compared(_), Self::Compared(_)) => true,
            _ => false,
        }
    }
}

pub fn holds_own_item(inputs: &Inputs, slot: &Slot) -> bool {
    !samples::has_nothing_else(inputs.record(&slot.id))
}

/// Whether the slot holds an item of this name, under either the game's name for it or the catalogue's.
pub fn holds_item_named(inputs: &Inputs, slot: &'static Slot, item: &ItemIdentity) -> bool {
    let worn = slug(Equip::worn(inputs, slot).name());
    [item.name, item.stored_name()]
        .into_iter()
        .flatten()
        .any(|name| slug(name) == worn)
}

/// The slots that the item fits, which are all of them if its kind is not known.
fn slots_for(item: &ItemIdentity) -> Vec<&'static Slot> {
    let fits = |slot: &&Slot| {
        item.kind
            .map_or(slot.kind != Kind::Unplaced, |kind| slot.kind == kind)
    };
    SLOTS.iter().filter(fits).collect()
}

fn options(item: &ItemIdentity) -> Vec<Placement> {
    let slots = slots_for(item);
    let compared = slots
        .iter()
        .filter(|_| item.kind.is_some())
        .map(|slot| Placement::Compared(slot));
    slots
        .iter()
        .map(|slot| Placement::Worn(slot))
        .chain(compared)
        .chain([Placement::Skipped])
        .collect()
}

/// The place of each item. It is `None` where only the player can say.
///
/// The player's choices come first, then items that are worn already, and then the rest in order. So a new ring never
/// takes the slot of one that is read after it.
pub fn place(items: &[&PanelValues], inputs: &Inputs) -> Vec<Option<Placement>> {
    let mut placements: Vec<Option<Placement>> = vec![None; items.len()];
    let is_taken = |placements: &[Option<Placement>], wanted: Placement| {
        placements
            .iter()
            .flatten()
            .any(|other| other.clashes_with(wanted))
    };
    for wishes_of in [chosen, same_item, vacancies] {
        for (at, values) in items.iter().enumerate() {
            if placements[at].is_none() {
                let mut wishes = wishes_of(items, at, inputs).into_iter();
                let is_allowed =
                    |wish: &Placement| values.text(&SLOT).is_none_or(|id| id == wish.id().as_str());
                placements[at] =
                    wishes.find(|wish| is_allowed(wish) && !is_taken(&placements, *wish));
            }
        }
    }
    placements
}

fn chosen(items: &[&PanelValues], at: usize, _: &Inputs) -> Vec<Placement> {
    match items[at].text(&SLOT) {
        Some(_) => options(&ItemIdentity::of(items[at])),
        None => Vec::new(),
    }
}

fn same_item(items: &[&PanelValues], at: usize, inputs: &Inputs) -> Vec<Placement> {
    let item = ItemIdentity::of(items[at]);
    let slots = slots_for(&item).into_iter();
    slots
        .filter(|slot| holds_item_named(inputs, slot, &item))
        .map(Placement::Worn)
        .collect()
}

/// An item takes the only slot of its kind, or else one that has nothing of the player's.
fn vacancies(items: &[&PanelValues], at: usize, inputs: &Inputs) -> Vec<Placement> {
    let item = ItemIdentity::of(items[at]);
    // A second ring of one name is more often a spare, or the same ring after an upgrade, than one that is worn too.
    let is_namesake =
        |other: &&PanelValues| item.name.is_some() && ItemIdentity::of(other).name == item.name;
    if item.kind.is_none() || items[..at].iter().any(is_namesake) {
        return Vec::new();
    }
    let mut slots = slots_for(&item);
    if slots.len() > 1 {
        slots.retain(|slot| !holds_own_item(inputs, slot));
    }
    slots.into_iter().map(Placement::Worn).collect()
}

pub fn menu(item: &ItemIdentity, placement: Option<Placement>, inputs: &Inputs) -> Cell {
    let choices = options(item)
        .into_iter()
        .map(|option| option.choice(inputs));
    let reason = match item.kind {
        Some(_) => message!("maplestory-pictures-slot-taken"),
        None => message!("maplestory-pictures-slot-unread"),
    };
    let doubt = Doubt {
        reason,
        suggestion: None,
    };
    slot_cell(
        message!("maplestory-pictures-slot"),
        choices.collect(),
        placement.map(Placement::id),
        doubt,
    )
}
