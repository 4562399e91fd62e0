//! Listing, opening and discarding the edited copies of links.

use super::changes::change_undoably;
use crate::fault::Result;
use crate::session::document::{OpenDocument, Origin};
use crate::session::storage::CopyId;
use crate::session::tab::OpenDocuments;
use crate::session::tab::saved_drafts::{LinkDraft, key, stored};

/// The drafts that are not on screen, newest first. Those that this tab has open come before the others.
pub fn hidden(documents: &OpenDocuments) -> Vec<LinkDraft> {
    let open = documents.all().iter().rev().filter_map(|work| {
        Some(LinkDraft {
            copy: work.copy()?.clone(),
            scenario: work.scenario(),
        })
    });
    let mut drafts: Vec<LinkDraft> = open.collect();
    for draft in stored(&documents.store).rev() {
        if drafts.iter().all(|open| open.copy.id != draft.copy.id) {
            drafts.push(draft);
        }
    }
    drafts.split_off(usize::from(documents.shown().copy().is_some()))
}

pub fn open(documents: &mut OpenDocuments, id: &CopyId) -> Result<()> {
    if documents.show_copy(id) {
        return Ok(());
    }
    let draft = stored(&documents.store).find(|draft| draft.copy.id == *id);
    if let Some(LinkDraft { copy, scenario }) = draft {
        let saved = Some(scenario.document.clone());
        documents.show(OpenDocument::new(&scenario, Origin::Copy { copy, saved })?);
    }
    Ok(())
}

/// Removes a draft that is not on screen, as a step that can be undone.
pub fn discard(documents: &mut OpenDocuments, id: &CopyId) {
    documents.save();
    documents.close_copy(id);
    change_undoably(documents, vec![documents.store.change_to_remove(key(id))]);
}

/// Removes the draft of a copy that has become the player's own work, unless storage has refused something.
pub fn remove_adopted(documents: &mut OpenDocuments, id: &CopyId) {
    documents.close_copy(id);
    documents.save();
    if documents.is_saved() {
        documents
            .store
            .apply(&[documents.store.change_to_remove(key(id))]);
    }
}
