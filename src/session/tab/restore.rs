//! Writes a tab's memory and address, and restores its documents from that memory.

use super::memory::{RememberedDocument, TabMemory};
use super::old_memory;
use super::open_documents::OpenDocuments;
use crate::formats::fragment::{checksum, cleaned};
use crate::formats::json;
use crate::formats::stored::Stored;
use crate::games;
use crate::model::Scenario;
use crate::session::document::{OpenDocument, Origin};
use crate::session::host::{Storage, Tab};
use crate::session::share;
use crate::session::storage::SavedStore;
use std::rc::Rc;

/// What a bookmark of the player's own work is recognised by.
pub fn address_checksum(fragment: &str) -> String {
    checksum(&cleaned(fragment))
}

fn read(stored: Stored) -> Option<Scenario> {
    stored.into_scenario(games::find).ok()
}

impl OpenDocuments {
    /// Opens the documents in the tab's latest memory, or else the work that was last saved.
    pub fn load(storage: Rc<dyn Storage>, tab: Rc<dyn Tab>, memory_text: Option<&str>) -> Self {
        let memory: TabMemory = memory_text
            .and_then(|text| json::read_own(text).ok())
            .unwrap_or_default();
        let store = SavedStore::new(storage, memory.pending_changes, memory.pending_blocks);
        let remembered = match memory.documents.is_empty() {
            true => memory_text
                .and_then(|text| old_memory::convert(text, &store))
                .unwrap_or_default(),
            false => memory.documents,
        };
        let mut documents = Self {
            tab,
            store,
            open: Vec::new(),
            has_conflict: false,
        };
        for document in remembered {
            documents.restore(document);
        }
        if documents.open.is_empty() {
            documents.show_last_saved();
        }
        documents
    }

    /// Shows what was on screen at a history entry, given that entry's memory. Returns whether it could.
    pub fn return_to(&mut self, memory_text: &str) -> bool {
        let remembered = match json::read_own::<TabMemory>(memory_text) {
            Ok(memory) => Some(memory.documents),
            Err(_) => old_memory::convert(memory_text, &self.store),
        };
        match remembered.and_then(|mut documents| documents.pop()) {
            None => false,
            // The entry's version of the player's own work may be out of date, so the present version is shown.
            Some(RememberedDocument::Unsaved { slot, .. })
                if games::find(&slot.game(), None).is_ok() =>
            {
                self.show_own(&slot);
                true
            }
            Some(shown) => self.restore(shown).is_some(),
        }
    }

    /// Shows a remembered document. `None` if it cannot be read.
    fn restore(&mut self, remembered: RememberedDocument) -> Option<()> {
        match remembered {
            RememberedDocument::Saved { slot, tool } => {
                games::find(&slot.game(), None).ok()?;
                if !slot.is_first() && self.store.was_deleted(&slot) {
                    return None;
                }
                self.show_own(&slot);
                self.shown_mut().tool = tool;
            }
            RememberedDocument::Unsaved {
                slot,
                scenario,
                saved,
            } => {
                let origin = Origin::Own {
                    slot,
                    saved: read(*saved)?.document,
                    is_refused: true,
                };
                self.show(OpenDocument::new(&read(scenario)?, origin).ok()?);
            }
            RememberedDocument::Copy { scenario, copy } => {
                if !self.show_copy(&copy.id) {
                    self.show(OpenDocument::new(&read(scenario)?, copy.into()).ok()?);
                }
            }
        }
        Some(())
    }

    /// The fragment that the address bar shows for what is on screen.
    pub fn address(&self) -> String {
        let shown = self.shown();
        let left_out = shown.copy().map_or(0, |copy| copy.items_left_out);
        share::address(&shown.resolved, shown.tool(), left_out)
    }

    /// Writes the tab's memory, and its address too if `updates_address`.
    pub fn remember(&self, updates_address: bool) {
        if self.shown().is_embedded() {
            return;
        }
        let memory = TabMemory {
            documents: self.open.iter().map(RememberedDocument::new).collect(),
            pending_changes: self.store.pending().to_vec(),
            pending_blocks: self.store.pending_blocks(),
        };
        let address = updates_address.then(|| self.address());
        if let Some(address) = address.as_ref().filter(|_| self.shown().copy().is_none()) {
            self.store.note_own_address(&address_checksum(address));
        }
        self.tab.remember(&json::write(&memory), address.as_deref());
    }
}
