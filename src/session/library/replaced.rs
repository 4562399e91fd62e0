//! Work that a button has replaced all at once. It is kept in storage, since undo ends at a reload.

use super::changes::are_equivalent;
use crate::formats::saved::SavedCharacter;
use crate::model::Scenario;
use crate::model::example::is_only_browsed;
use crate::session::storage::{EntryKind, SaveSlot, StorageKey};
use crate::session::tab::OpenDocuments;

/// For each character.
const MOST_KEPT: usize = 20;

#[derive(Clone, PartialEq)]
pub struct ReplacedWork {
    pub key: StorageKey,
    pub scenario: Scenario,
}

/// The newest first.
pub fn all(documents: &OpenDocuments, slot: &SaveSlot) -> Vec<ReplacedWork> {
    let stored = documents.store.of_kind(EntryKind::Replaced).rev();
    stored
        .filter(|(key, _)| key.save_slot() == *slot)
        .map(|(key, content)| ReplacedWork {
            key: key.clone(),
            scenario: content.character.scenario.clone(),
        })
        .collect()
}

/// Saves replaced work, unless the player entered nothing in it. The oldest beyond the limit goes.
pub fn keep(documents: &mut OpenDocuments, slot: &SaveSlot, scenario: Scenario) {
    let document = &scenario.document;
    if is_only_browsed(document) {
        return;
    }
    let (repeats, others): (Vec<_>, Vec<_>) = all(documents, slot)
        .into_iter()
        .partition(|kept| are_equivalent(&kept.scenario.document, document));
    let dropped = repeats
        .into_iter()
        .chain(others.into_iter().skip(MOST_KEPT - 1));
    let key = StorageKey::replaced_work(slot, &documents.tab.fresh_id());
    let mut changes =
        vec![
            documents
                .store
                .change_to_write(key, &SavedCharacter::unnamed(scenario), None),
        ];
    changes.extend(dropped.map(|kept| documents.store.change_to_remove(kept.key)));
    documents.store.apply(&changes);
}
