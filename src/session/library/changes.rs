//! Changes to storage that the rest of the library is built from.

use crate::fault::Result;
use crate::formats::saved::{self, Label, SavedCharacter};
use crate::model::{Document, ItemId, Scenario};
use crate::session::document::Step;
use crate::session::storage::{EntryChange, SaveSlot};
use crate::session::tab::OpenDocuments;
use std::rc::Rc;

/// Whether two documents differ in no more than their items' ids.
pub fn are_equivalent(first: &Document, second: &Document) -> bool {
    let without_items = |document: &Document| Document {
        inventory: Rc::default(),
        ..document.clone()
    };
    let items = |document: &Document| document.inventory.numbered_from(ItemId::default());
    without_items(first) == without_items(second) && items(first) == items(second)
}

/// Makes the changes, as one undo step of the document that is on screen afterwards.
pub fn change_undoably(documents: &mut OpenDocuments, changes: Vec<EntryChange>) {
    documents.store.apply(&changes);
    documents.sync();
    documents.shown_mut().history.push(Step::Storage(changes));
}

/// Refuses if characters with these names would take the player over the limit.
pub fn check_room<'a>(
    documents: &'a OpenDocuments,
    names: impl Iterator<Item = &'a String>,
) -> Result<()> {
    let stored = documents.store.characters();
    saved::check_count(
        stored
            .map(|(_, character)| &character.label.name)
            .chain(names),
    )
}

/// Stores the character in a slot as it is now, under this label. If storage refuses, the change stays pending.
pub fn store_with_label(documents: &mut OpenDocuments, slot: &SaveSlot, label: Label) {
    let open = documents
        .all()
        .iter()
        .find(|open| open.save_slot() == Some(slot));
    let scenario: Option<Scenario> = open
        .map(|open| open.scenario())
        .or_else(|| documents.store.work(slot).cloned());
    let fresh_id = documents.tab.fresh_id();
    if let Some(scenario) = scenario
        && documents
            .store
            .put_unreadable_aside(slot, &fresh_id)
            .is_ok()
    {
        let change = documents
            .store
            .change_to_write_work(slot, &SavedCharacter { label, scenario });
        documents.store.apply(&[change]);
        documents.sync();
    }
}

/// Deletes characters and their replaced work, as one undo step.
pub fn delete_undoably(documents: &mut OpenDocuments, slots: &[SaveSlot]) {
    documents.save();
    let mut changes = Vec::new();
    for slot in slots {
        // A character that storage has refused is made a pending change, so that undo has something to bring back.
        if documents
            .all()
            .iter()
            .any(|open| open.save_slot() == Some(slot) && open.is_unsaved())
        {
            store_with_label(documents, slot, documents.label(slot));
        }
        if documents.store.character(slot).is_some() {
            changes.extend(documents.store.changes_to_remove_work(slot));
        }
    }
    change_undoably(documents, changes);
}
