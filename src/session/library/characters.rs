//! Adding, renaming and deleting characters.

use super::changes::{check_room, delete_undoably, store_with_label};
use super::roster;
use crate::fault::Result;
use crate::formats::saved::{GroupId, Label, SavedCharacter};
use crate::games::custom;
use crate::message::{Message, message};
use crate::model::{Document, Inventory, ProvenanceKey, Question, Scenario, ToolId, example};
use crate::session::notice::Notice;
use crate::session::storage::SaveSlot;
use crate::session::tab::{OpenDocuments, with_marks_of};
use crate::text;

const LONGEST_NAME: usize = 200;

/// Shows a character, and makes it the one that a new tab opens on.
fn open(documents: &mut OpenDocuments, slot: &SaveSlot) {
    documents.show_own(slot);
    documents.store.set_last_slot(slot);
}

/// Like [`open`], but the tool on screen stays open, so that a player can put one question to each character in turn.
pub fn switch_to(documents: &mut OpenDocuments, slot: &SaveSlot) {
    let shown = documents.shown();
    let tool = (*shown.game_id() == slot.game()).then(|| shown.tool.clone());
    open(documents, slot);
    if let Some(tool) = tool {
        documents.shown_mut().tool = tool;
    }
}

/// Adds a character and shows it. This is not an undo step, so that an undo meant for an edit can never delete one.
pub fn add(documents: &mut OpenDocuments, character: &SavedCharacter) -> Result<()> {
    check_room(documents, [&character.label.name].into_iter())?;
    let slot = SaveSlot::further(
        character.scenario.document.game_id(),
        &documents.tab.fresh_id(),
    );
    let change = documents.store.change_to_write_work(&slot, character);
    documents.store.apply(&[change]);
    open(documents, &slot);
    Ok(())
}

/// `name`, with a number after it if a character of the same game as `document` has that name.
pub fn unused_name(documents: &OpenDocuments, document: &Document, name: &Message) -> String {
    let taken = roster::of(documents, document);
    let numbered = (2_usize..).map(|number| message!("character-name-numbered", name, number));
    let mut names = [name.clone()]
        .into_iter()
        .chain(numbered)
        .map(|name| name.to_string());
    names
        .find(|name| taken.iter().all(|own| own.label.name != *name))
        .unwrap_or_default()
}

/// Stores the character in a slot with a group that another can join. A game without an inventory has no groups.
fn store_in_group(
    documents: &mut OpenDocuments,
    slot: &SaveSlot,
    document: &Document,
) -> Option<GroupId> {
    let mut label = documents.label(slot);
    if document.game.rules.gear.is_some() {
        label
            .group
            .get_or_insert_with(|| GroupId(documents.tab.fresh_id()));
    }
    store_with_label(documents, slot, label.clone());
    label.group
}

/// Adds a blank character, which shares the pieces of the one in `beside`. If the player has entered nothing in that
/// one and it is still the example, the new character takes its place.
pub fn add_blank(documents: &mut OpenDocuments, beside: &SaveSlot) -> Result<()> {
    documents.show_own(beside);
    let source = documents.shown().document().clone();
    let mut document = Document {
        inventory: with_marks_of(&Inventory::default(), &source.inventory).into(),
        question: Question::default(),
        ..Document::clone(&source)
    };
    document.provenance.put(ProvenanceKey::Limits, None);
    document.provenance.put(ProvenanceKey::Worn, None);
    example::clear_fields(&mut document);
    let scenario = Scenario {
        document: document.into(),
        view: Some(ToolId::CHARACTER),
    };
    if source.is_all_example() && roster::is_vacant(documents, beside) {
        let change = documents
            .store
            .change_to_write_work(beside, &SavedCharacter::unnamed(scenario));
        documents.store.apply(&[change]);
        documents.sync();
        open(documents, beside);
        documents.shown_mut().tool = ToolId::CHARACTER;
        return Ok(());
    }
    let group = store_in_group(documents, beside, &source);
    add(
        documents,
        &SavedCharacter {
            label: Label {
                name: String::new(),
                group,
            },
            scenario,
        },
    )
}

/// Adds a copy of a character, which shares its pieces. The copy opens in the tool that is on screen.
pub fn duplicate(documents: &mut OpenDocuments, slot: &SaveSlot) -> Result<Option<Notice>> {
    let Some(original) = roster::find(documents, slot) else {
        return Ok(None);
    };
    let document = original.document.clone();
    let name = unused_name(
        documents,
        &document,
        &message!("character-name-copy", name = original.title()),
    );
    let group = store_in_group(documents, slot, &document);
    let view = Some(documents.shown().tool.clone());
    let label = Label {
        name: name.clone(),
        group,
    };
    add(
        documents,
        &SavedCharacter {
            label,
            scenario: Scenario { document, view },
        },
    )?;
    Ok(Some(Notice::Added {
        name: Message::verbatim(name),
    }))
}

/// Gives the old name if it has changed. A blank name takes the name away.
pub fn rename(
    documents: &mut OpenDocuments,
    slot: &SaveSlot,
    name: &str,
) -> Result<Option<String>> {
    let name = String::from(text::start(name.trim(), LONGEST_NAME));
    let Label {
        name: old_name,
        mut group,
    } = documents.label(slot);
    if name == old_name || documents.own(slot).is_none() {
        return Ok(None);
    }
    if name.is_empty() != old_name.is_empty() {
        check_room(documents, [&name].into_iter())?;
    }
    // Without a group, a named character of a typed formula would no longer be listed as a calculator of its own.
    if old_name.is_empty() && slot.game() == custom::ID {
        group.get_or_insert_with(|| GroupId(documents.tab.fresh_id()));
    }
    store_with_label(documents, slot, Label { name, group });
    Ok(Some(old_name))
}

/// Deletes a character, as one undo step. If it is on screen, another of its roster takes its place.
pub fn delete(documents: &mut OpenDocuments, slot: &SaveSlot) -> Option<Notice> {
    let character = roster::find(documents, slot)?;
    if documents.shown().save_slot() == Some(slot) {
        let is_next = |other: &SaveSlot| {
            other != slot
                && documents
                    .own(other)
                    .is_some_and(|own| own.is_comparable_with(&character.document))
        };
        if let Some(next) = documents.slots(&slot.game()).into_iter().find(is_next) {
            switch_to(documents, &next);
        }
    }
    delete_undoably(documents, std::slice::from_ref(slot));
    Some(Notice::Deleted {
        name: character.title(),
    })
}
