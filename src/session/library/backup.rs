//! A backup: one file with all of a player's characters, on every game and calculator.

use super::changes::{are_equivalent, change_undoably, check_room};
use super::{calculators, link_drafts, roster};
use crate::fault::Result;
use crate::formats::fragment::checksum;
use crate::formats::saved::{self, GroupId, Label, SavedCharacter};
use crate::games;
use crate::message::{Message, message};
use crate::model::Scenario;
use crate::session::document::OpenDocument;
use crate::session::notice::Notice;
use crate::session::storage::SaveSlot;
use crate::session::tab::OpenDocuments;

/// The character in a slot. An open document is used in place of its saved version, since storage may have refused it.
pub fn character(documents: &OpenDocuments, slot: &SaveSlot) -> Option<SavedCharacter> {
    let open = documents
        .all()
        .iter()
        .find(|open| open.save_slot() == Some(slot));
    let scenario = open
        .map(OpenDocument::scenario)
        .or_else(|| documents.store.work(slot).cloned())?;
    Some(SavedCharacter {
        label: documents.label(slot),
        scenario,
    })
}

fn all_characters(documents: &OpenDocuments) -> Vec<SavedCharacter> {
    let mut slots: Vec<SaveSlot> = games::IDS
        .iter()
        .flat_map(|game| documents.slots(game))
        .collect();
    slots.sort();
    slots
        .iter()
        .filter_map(|slot| character(documents, slot))
        .collect()
}

/// What a backup holds: every character, and the copies of links.
pub fn everything(documents: &OpenDocuments) -> Vec<SavedCharacter> {
    let shown_copy = documents
        .shown()
        .copy()
        .map(|_| documents.shown().scenario());
    let drafts = link_drafts::hidden(documents)
        .into_iter()
        .map(|draft| draft.scenario);
    let named = |scenario: Scenario| SavedCharacter {
        label: Label::named(message!("character-name-link").to_string()),
        scenario,
    };
    let mut characters = all_characters(documents);
    characters.extend(shown_copy.into_iter().chain(drafts).map(named));
    characters
}

/// Whether the player has this character already. An unnamed entry matches an equal character of any name.
fn is_known(entry: &SavedCharacter, known: &[SavedCharacter]) -> bool {
    let name = &entry.label.name;
    known.iter().any(|own| {
        (name.is_empty() || *name == own.label.name)
            && are_equivalent(&own.scenario.document, &entry.scenario.document)
    })
}

/// Imports a file of characters or a backup. It replaces nothing, and skips what the player already has.
pub fn import(documents: &mut OpenDocuments, text: &str) -> Result<Notice> {
    let mut entries = saved::read(text, games::find)?;
    let count = entries.len();
    let known = all_characters(documents);
    entries.retain(|entry| !is_known(entry, &known));
    let batch = documents.tab.fresh_id();
    let mut filled: Vec<SaveSlot> = Vec::new();
    let (mut filling, mut adding) = (Vec::new(), Vec::new());
    let mut game_names: Vec<Message> = Vec::new();
    for (number, entry) in entries.iter_mut().enumerate() {
        let SavedCharacter { label, scenario } = entry;
        let document = scenario.document.clone();
        if !game_names.contains(&document.game.rules.name) {
            game_names.push(document.game.rules.name.clone());
        }
        // The file's groups stay apart from the player's, whose pieces may have changed since it was written.
        label.group = label
            .group
            .take()
            .map(|GroupId(id)| GroupId(format!("{batch}-{}", checksum(&id))));
        let own_slot = calculators::slot_for(documents, &document);
        if label.name.is_empty()
            && own_slot.is_some_and(|slot| {
                documents.own(&slot).is_some() && !roster::is_vacant(documents, &slot)
            })
        {
            label.name = message!("character-name-backup").to_string();
        }
        let first = SaveSlot::first(document.game_id());
        if label.name.is_empty() && !filled.contains(&first) && roster::is_vacant(documents, &first)
        {
            filling.push(documents.store.change_to_write_work(&first, entry));
            filled.push(first);
        } else {
            let slot = SaveSlot::further(document.game_id(), &format!("{batch}-{number:04}"));
            adding.push(documents.store.change_to_write_work(&slot, entry));
        }
    }
    check_room(documents, entries.iter().map(|entry| &entry.label.name))?;
    let pending_before = documents.store.pending().len();
    documents.store.apply(&filling);
    documents.sync();
    if !adding.is_empty() {
        change_undoably(documents, adding);
    }
    Ok(Notice::Imported {
        games: game_names,
        added: entries.len(),
        known: count - entries.len(),
        unsaved: documents
            .store
            .pending()
            .len()
            .saturating_sub(pending_before),
    })
}
