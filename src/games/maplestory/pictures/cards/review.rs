//! Puts the cards of a batch together, with the changes that accepting them makes.

use super::character::{Character, choice_of, own_class};
use super::item::{self, Owner};
use super::placing::{self, Placement, holds_own_item};
use super::roll::Roll;
use super::stats::StatPanels;
use crate::formats::pictures::{Changes, Entry, Review, Wanted};
use crate::games::maplestory::equipment::{Equip, Kind, SLOTS, Slot};
use crate::games::maplestory::ids::{CLASS, LEVEL, SWAP_ITEM, SWAP_SLOT};
use crate::games::maplestory::pictures::ids::PanelKind;
use crate::games::maplestory::rules::stats::is_in_tooltip;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::message;
use crate::model::{Document, FieldId, Inputs, Patch, Resolved, Value, example};
use std::rc::Rc;

type Entries = Vec<(FieldId, Option<Value>)>;

pub fn review(
    entries: &[Entry<PanelKind>],
    answers: &Inputs,
    work: &Resolved,
) -> Review<PanelKind> {
    let mut document = Document::clone(&work.document);
    example::clear_example(&mut document);
    let cleared = Resolved::new(document);
    let own = cleared.as_ref().unwrap_or(work);

    let stats = StatPanels::new(entries, own);
    let mut character = Character::new(
        stats.window.as_ref().map(|window| &window.values),
        answers,
        own,
    );
    let confirmed_inputs = character
        .new_world
        .map(|world| world.patch(&own.model.inputs))
        .unwrap_or_default();
    let mut new_inputs = character_inputs(&character, own);
    let present = applied(&new_inputs, &confirmed_inputs.applied_to(&own.model.inputs));
    let mut cards = stats.cards(character.class, &present);
    if let Some(window) = cards
        .iter_mut()
        .find(|card| card.kind == PanelKind::StatWindow)
    {
        window.notes.splice(..0, character.note.take());
    }

    let items = Vec::from_iter(entries.iter().filter(|entry| entry.kind == PanelKind::Item));
    let placements = placing::place(
        &Vec::from_iter(items.iter().map(|entry| &entry.values)),
        &present,
    );
    let placed = Vec::from_iter(items.into_iter().zip(placements));
    let owner = Owner {
        inputs: &present,
        wearer: character.class.map(|_| Wearer::of(&present)),
    };
    cards.extend(
        placed
            .iter()
            .map(|(entry, placement)| item::card(entry, *placement, &owner)),
    );
    new_inputs.extend(
        character
            .class
            .map(|class| stats.inputs(class, &present))
            .unwrap_or_default(),
    );
    new_inputs.extend(item_inputs(&placed, &present));

    let after = applied(&new_inputs, &present);
    let rolls = entries.iter().filter(|entry| entry.kind.is_roll());
    cards.extend(rolls.map(|entry| Roll::new(entry, &after).card()));
    cards.sort_by_key(|card| card.entry.0);

    let mut checklist = stats.checklist(character.class, &present);
    checklist.extend(wanted_slots(&after));
    // A roll is weighed on the numbers that the player has, so only a class could be missing.
    let has_only_rolls = entries.iter().all(|entry| entry.kind.is_roll());
    if has_only_rolls {
        character
            .questions
            .retain(|question| question.field.id == CLASS && work.model.has_unmade_choice());
    }
    let changes = match character.class {
        None if !character.questions.is_empty() => Err(message!("maplestory-pictures-pick-class")),
        _ if new_inputs.is_empty() => Err(message!("pictures-nothing-to-add")),
        _ => Ok(Rc::new(Changes {
            inputs: new_inputs.into_iter().collect(),
            confirmed_inputs,
            ..Changes::default()
        })),
    };
    Review {
        questions: character.questions,
        cards,
        checklist,
        changes,
    }
}

fn applied(entries: &Entries, inputs: &Inputs) -> Inputs {
    Patch::from_iter(entries.iter().cloned()).applied_to(inputs)
}

/// The class and the level, where those are new. Another class's stats are of no use to this one.
fn character_inputs(character: &Character, own: &Resolved) -> Entries {
    let present = own_class(own);
    let mut entries = Entries::new();
    if let Some(class) = character.class.filter(|class| Some(*class) != present) {
        entries.push((CLASS, Some(choice_of(class).into())));
        if present.is_some_and(|present| present.stats != class.stats) {
            let ids = own
                .model
                .inputs
                .iter()
                .map(|(id, _)| id)
                .filter(|id| is_in_tooltip(id));
            entries.extend(ids.map(|id| (id.clone(), None)));
        }
    }
    entries.extend(
        character
            .new_level
            .clone()
            .map(|level| (LEVEL, Some(level))),
    );
    entries
}

fn item_inputs(placed: &[(&Entry<PanelKind>, Option<Placement>)], present: &Inputs) -> Entries {
    let mut entries = Entries::new();
    for (entry, placement) in placed {
        let record = |slot| item::record(&entry.values, slot, present);
        match *placement {
            Some(Placement::Worn(slot)) => entries.push((slot.id.clone(), record(slot))),
            Some(Placement::Compared(slot)) => {
                entries.extend([
                    (SWAP_SLOT, Some(slot.id.as_str().into())),
                    (SWAP_ITEM, record(slot)),
                ]);
            }
            Some(Placement::Skipped) | None => {}
        }
    }
    // A ready-made bottom cannot be right under the player's own overall.
    let after = applied(&entries, present);
    let bottoms = Slot::of_kind(Kind::Bottom)
        .filter(|slot| after.get(&slot.id).is_some() && !holds_own_item(&after, slot));
    entries.extend(
        bottoms
            .filter(|_| wears_overall(&after))
            .map(|slot| (slot.id.clone(), None)),
    );
    entries
}

fn wears_overall(inputs: &Inputs) -> bool {
    Slot::of_kind(Kind::Top)
        .any(|slot| holds_own_item(inputs, slot) && Equip::worn(inputs, slot).is_overall())
}

/// A slot is done once an item has been read for it, or if the player has given it one before.
fn wanted_slots(after: &Inputs) -> Vec<Wanted> {
    let is_wanted = |slot: &&Slot| {
        slot.kind != Kind::Unplaced && (slot.kind != Kind::Bottom || !wears_overall(after))
    };
    let wanted = |slot: &'static Slot| Wanted {
        name: slot.name.clone(),
        is_read: holds_own_item(after, slot),
    };
    SLOTS.iter().filter(is_wanted).map(wanted).collect()
}
