//! The documents that a tab has open, and which of them is on screen.

use crate::fault::Result;
use crate::formats::saved::Label;
use crate::games;
use crate::model::{Document, GameId, Scenario};
use crate::session::document::{OpenDocument, Origin};
use crate::session::host::Tab;
use crate::session::storage::{CopyId, LinkCopy, SaveSlot, SavedStore};
use std::collections::BTreeSet;
use std::rc::Rc;

/// `restore.rs` makes one, and `saving.rs` keeps it in step with storage.
pub struct OpenDocuments {
    pub tab: Rc<dyn Tab>,
    pub store: SavedStore,
    /// In the order they were last shown. There is always one, and the last is on screen.
    pub(super) open: Vec<OpenDocument>,
    /// Whether a change here has overridden another tab's since [`Self::take_conflict`].
    pub(super) has_conflict: bool,
}

/// For typed formulas, this is the first example's, whatever formula the player has now.
pub(super) fn example(game: &GameId) -> Rc<Document> {
    let game = games::find(game, None).expect("a document's game exists");
    Document::example(&game).into()
}

impl OpenDocuments {
    pub fn shown(&self) -> &OpenDocument {
        self.open.last().expect("a tab always has a document open")
    }

    pub fn shown_mut(&mut self) -> &mut OpenDocument {
        self.open
            .last_mut()
            .expect("a tab always has a document open")
    }

    pub fn all(&self) -> &[OpenDocument] {
        &self.open
    }

    /// The player's own document in a slot, whether it is open or only in storage.
    pub fn own(&self, slot: &SaveSlot) -> Option<&Rc<Document>> {
        let open = self.open.iter().find(|open| open.save_slot() == Some(slot));
        open.map(OpenDocument::document)
            .or_else(|| self.store.work(slot).map(|stored| &stored.document))
    }

    pub fn label(&self, slot: &SaveSlot) -> Label {
        let stored = self.store.character(slot).map(|stored| &stored.label);
        let open = || self.open.iter().find(|open| open.save_slot() == Some(slot));
        stored
            .or_else(|| open().map(|open| &open.label))
            .cloned()
            .unwrap_or_default()
    }

    /// The slots that hold a character of a game: the open ones, most recently shown first, and then the others.
    /// An example that has only been looked at is not among them.
    pub fn slots(&self, game: &GameId) -> Vec<SaveSlot> {
        let open = self.open.iter().rev().filter_map(|open| {
            let holds_character =
                |slot: &&SaveSlot| open.is_unsaved() || self.store.character(slot).is_some();
            open.save_slot().filter(holds_character).cloned()
        });
        let stored = self.store.characters().map(|(slot, _)| slot);
        let mut seen = BTreeSet::new();
        open.chain(stored)
            .filter(|slot| slot.game() == *game && seen.insert(slot.clone()))
            .collect()
    }

    /// The slot of the character that the player last used in a game, or the first slot if they have none.
    pub fn current_slot(&self, game: &GameId) -> SaveSlot {
        let slots = self.slots(game);
        let is_open =
            |slot: &&SaveSlot| self.open.iter().any(|open| open.save_slot() == Some(slot));
        let last = self.store.last_slot_of(game);
        let current = slots
            .first()
            .filter(is_open)
            .or_else(|| slots.iter().find(|slot| **slot == last));
        current
            .or(slots.first())
            .cloned()
            .unwrap_or_else(|| SaveSlot::first(game))
    }

    /// Puts a document on screen. Unedited copies are closed, since their links can open them again.
    pub fn show(&mut self, document: OpenDocument) {
        if let Some(shown) = self.open.last_mut() {
            shown.finish();
        }
        self.open.retain(|other| {
            other
                .copy()
                .is_none_or(|copy| copy.is_edited && !copy.is_embedded)
        });
        self.open.push(document);
    }

    /// Shows the most recently shown document that is wanted. Returns whether there was one.
    pub fn show_open(&mut self, is_wanted: impl Fn(&OpenDocument) -> bool) -> bool {
        let Some(at) = self.open.iter().rposition(is_wanted) else {
            return false;
        };
        let document = self.open.remove(at);
        self.show(document);
        true
    }

    pub fn show_copy(&mut self, id: &CopyId) -> bool {
        self.show_open(|open| open.copy().is_some_and(|copy| copy.id == *id))
    }

    /// Shows the character in a slot. An empty slot shows its game's example.
    pub fn show_own(&mut self, slot: &SaveSlot) {
        if self.show_open(|open| open.save_slot() == Some(slot)) {
            return;
        }
        self.store.refresh_work(slot);
        let example = || Scenario {
            document: example(&slot.game()),
            view: None,
        };
        let scenario = self.store.work(slot).cloned().unwrap_or_else(example);
        let origin = Origin::Own {
            slot: slot.clone(),
            saved: scenario.document.clone(),
            is_refused: false,
        };
        self.show(
            OpenDocument::new(&scenario, origin)
                .expect("examples and saved documents have passed the check"),
        );
        self.shown_mut().label = self.label(slot);
    }

    /// Shows the character that the player last used, or else the front page.
    pub fn show_last_saved(&mut self) {
        let last = self.store.last_slot().map(|slot| slot.game());
        let game = last.filter(|game| games::find(game, None).is_ok());
        self.show_own(&self.current_slot(&game.unwrap_or(games::FRONT)));
    }

    /// Shows a scenario as the player's own work, in a slot of its own.
    pub fn show_in_new_slot(&mut self, scenario: &Scenario) -> Result<()> {
        let game = scenario.document.game_id();
        let origin = Origin::Own {
            slot: SaveSlot::further(game, &self.tab.fresh_id()),
            saved: example(game),
            is_refused: false,
        };
        self.show(OpenDocument::new(scenario, origin)?);
        Ok(())
    }

    /// Shows a scenario as a copy with a new id.
    pub fn show_as_copy(&mut self, scenario: &Scenario, copy: LinkCopy) -> Result<()> {
        let id = CopyId(self.tab.fresh_id());
        self.show(OpenDocument::new(scenario, LinkCopy { id, ..copy }.into())?);
        Ok(())
    }

    /// Closes a copy, unless it is on screen.
    pub fn close_copy(&mut self, id: &CopyId) {
        let hidden = &self.open[..self.open.len() - 1];
        if let Some(at) = hidden
            .iter()
            .position(|open| open.copy().is_some_and(|copy| copy.id == *id))
        {
            self.open.remove(at);
        }
    }
}
