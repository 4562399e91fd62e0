//! Edited copies of links in storage. Each is saved apart from the player's own work, until they keep or discard it.

use crate::formats::saved::SavedCharacter;
use crate::model::Scenario;
use crate::session::document::{OpenDocument, Origin};
use crate::session::host::Tab;
use crate::session::storage::{CopyId, EntryKind, LinkCopy, SaveSlot, SavedStore, StorageKey};

#[derive(Clone, PartialEq)]
pub struct LinkDraft {
    pub copy: LinkCopy,
    pub scenario: Scenario,
}

pub fn key(id: &CopyId) -> StorageKey {
    EntryKind::Draft.key(&id.0)
}

pub fn stored(store: &SavedStore) -> impl DoubleEndedIterator<Item = LinkDraft> {
    store
        .of_kind(EntryKind::Draft)
        .map(|(key, content)| LinkDraft {
            copy: LinkCopy {
                id: CopyId(key.name().into()),
                is_edited: true,
                ..content.copy.clone().unwrap_or_default()
            },
            scenario: content.character.scenario.clone(),
        })
}

/// Saves an edited copy. If another tab has changed the same draft meanwhile, this one is saved under a new id.
pub fn save(open: &mut OpenDocument, store: &mut SavedStore, tab: &dyn Tab) {
    let draft = SavedCharacter::unnamed(open.scenario());
    let document = &draft.scenario.document;
    let Origin::Copy { copy, saved } = &mut open.origin else {
        return;
    };
    if !copy.is_edited || copy.is_embedded {
        return;
    }
    store.refresh_key(key(&copy.id));
    let in_storage = stored(store).find(|draft| draft.copy.id == copy.id);
    let last_saved = saved.replace(document.clone());
    if let Some(LinkDraft { scenario, .. }) = in_storage {
        if scenario.document == *document || last_saved.as_ref() == Some(document) {
            return;
        }
        if last_saved != Some(scenario.document) {
            copy.id = CopyId(tab.fresh_id());
        }
    }
    store.apply(&[store.change_to_write(key(&copy.id), &draft, Some(copy))]);
    store.suggest_last_slot(&SaveSlot::first(document.game_id()));
}
