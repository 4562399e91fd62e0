//! Keeps a tab's open documents in step with storage, which other tabs write to as well.

use super::group::Change;
use super::open_documents::{OpenDocuments, example};
use super::saved_drafts;
use crate::formats::saved::{Label, SavedCharacter};
use crate::session::document::{MergeOutcome, OpenDocument, Origin};
use crate::session::storage::SavedStore;

impl OpenDocuments {
    /// Merges in what other tabs have saved, and closes the characters that have been deleted.
    pub fn sync(&mut self) {
        self.store.refresh();
        let game = self.shown().game_id().clone();
        let was_shown_deleted = is_deleted(self.shown(), &self.store);
        self.open.retain(|open| !is_deleted(open, &self.store));
        for open in &mut self.open {
            self.has_conflict |= merge_saved_version(open, &self.store) == MergeOutcome::Conflict;
        }
        if was_shown_deleted {
            self.show_own(&self.current_slot(&game));
        }
    }

    /// Saves each document that has unsaved changes, after merging in what another tab has saved of it.
    pub fn save(&mut self) {
        if self.shown().is_embedded() {
            return;
        }
        let had_pending = !self.store.pending().is_empty();
        self.store.retry_pending();
        // If storage was full, it will also have refused the note of which character was used last.
        if let Some(slot) = self.shown().save_slot().filter(|_| had_pending) {
            self.store.set_last_slot(slot);
        }
        let mut has_changed_others = false;
        for open in &mut self.open {
            let Some(slot) = open.save_slot().cloned() else {
                saved_drafts::save(open, &mut self.store, &*self.tab);
                continue;
            };
            if open.is_unsaved() {
                self.store.refresh_work(&slot);
                self.has_conflict |=
                    merge_saved_version(open, &self.store) == MergeOutcome::Conflict;
            }
            let document = open.document().clone();
            let mut has_failed = false;
            if open.is_unsaved() {
                let before = self.store.work(&slot).map(|stored| stored.document.clone());
                let character = SavedCharacter {
                    label: open.label.clone(),
                    scenario: open.scenario(),
                };
                has_failed = self
                    .store
                    .save_work(&slot, character, &self.tab.fresh_id())
                    .is_err();
                if let (Some(before), Some(group), false) = (&before, &open.label.group, has_failed)
                {
                    let change = Change {
                        slot: &slot,
                        before,
                        after: &document,
                    };
                    if change.affects_group() {
                        change.pass_on(group, &mut self.store);
                        has_changed_others = true;
                    }
                }
            }
            if let Origin::Own {
                saved, is_refused, ..
            } = &mut open.origin
            {
                *is_refused = has_failed;
                if !has_failed {
                    *saved = document;
                }
            }
        }
        if has_changed_others {
            self.sync();
        }
    }

    /// False while storage has refused something.
    pub fn is_saved(&self) -> bool {
        let is_refused = |open: &OpenDocument| {
            matches!(
                open.origin,
                Origin::Own {
                    is_refused: true,
                    ..
                }
            )
        };
        self.store.pending().is_empty() && !self.open.iter().any(is_refused)
    }

    pub fn take_conflict(&mut self) -> bool {
        std::mem::take(&mut self.has_conflict)
    }
}

/// A first slot is never closed, since it shows the example once it is empty. Unsaved changes keep any character open.
fn is_deleted(open: &OpenDocument, store: &SavedStore) -> bool {
    open.save_slot()
        .is_some_and(|slot| !slot.is_first() && store.was_deleted(slot))
        && !open.is_unsaved()
}

fn merge_saved_version(open: &mut OpenDocument, store: &SavedStore) -> MergeOutcome {
    let example = example(open.game_id());
    let is_unsaved = open.is_unsaved();
    let Origin::Own { slot, saved, .. } = &mut open.origin else {
        return MergeOutcome::Clean;
    };
    let theirs = match store.character(slot) {
        Some(stored) => {
            open.label.clone_from(&stored.label);
            stored.scenario.document.clone()
        }
        None if !is_unsaved && store.was_deleted(slot) => {
            open.label = Label::default();
            example
        }
        // If storage was cleared, the document stays as it is and counts as unsaved again.
        None => {
            *saved = example;
            return MergeOutcome::Clean;
        }
    };
    let base = std::mem::replace(saved, theirs.clone());
    match theirs == base {
        true => MergeOutcome::Clean,
        false => open.merge_from(&base, &theirs),
    }
}
