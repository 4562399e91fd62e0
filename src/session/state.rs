//! One tab's session, and what the page can ask of it. `apply.rs` has what each action does.

use super::document::OpenDocument;
use super::host::{Storage, Tab};
use super::library::{
    Calculator, Character, ReplacedWork, backup, calculators, link_drafts, replaced, roster,
};
use super::notice::Notice;
use super::storage::{SaveSlot, UnreadableEntry};
use super::tab::{LinkDraft, OpenDocuments};
use crate::formats::link;
use crate::formats::saved::SavedCharacter;
use crate::games;
use crate::model::Document;
use std::rc::Rc;

pub struct Session {
    pub(super) documents: OpenDocuments,
    pub(super) notice: Option<Notice>,
    /// Whether the address and the tab's memory are older than what is on screen.
    pub(super) is_tab_stale: bool,
}

impl Session {
    /// Whether the games that have loaded are enough for [`Self::load`]. The front game is enough on a first visit, to
    /// the front page or to a link of that game.
    pub fn can_load(storage: &dyn Storage, tab: &dyn Tab) -> bool {
        let state = tab.state();
        let is_first_visit =
            storage.keys().is_empty() && state.entry.is_none() && state.latest.is_none();
        let can_open_address =
            || state.fragment.is_empty() || link::read(&state.fragment, games::find).is_ok();
        games::are_all_loaded() || (is_first_visit && can_open_address())
    }

    pub fn load(storage: Rc<dyn Storage>, tab: Rc<dyn Tab>) -> Self {
        let tab_state = tab.state();
        let latest = tab_state.latest.as_ref().or(tab_state.entry.as_ref());
        let mut session = Self {
            documents: OpenDocuments::load(storage, tab, latest.map(String::as_str)),
            notice: None,
            is_tab_stale: false,
        };
        session.documents.sync();
        if !session.arrive(&tab_state) {
            session.documents.show_last_saved();
        }
        session.documents.save();
        session.notify_of_conflict();
        session
    }

    /// What is on screen.
    pub fn shown(&self) -> &OpenDocument {
        self.documents.shown()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// False once storage has refused something, until it takes it.
    pub fn is_saved(&self) -> bool {
        self.documents.is_saved()
    }

    /// Whether a pause would have something to save.
    pub fn needs_saving(&self) -> bool {
        self.is_tab_stale
    }

    /// The player's characters for the game or calculator on screen, from the oldest.
    pub fn roster(&self) -> Vec<Character> {
        roster::of(&self.documents, self.shown().document())
    }

    /// False for an example that has only been looked at, since deleting it would bring it straight back.
    pub fn can_delete(&self, slot: &SaveSlot) -> bool {
        self.documents.slots(&slot.game()).contains(slot)
    }

    /// What the exported file of one character holds.
    pub fn saved_character(&self, slot: &SaveSlot) -> Option<SavedCharacter> {
        backup::character(&self.documents, slot)
    }

    /// What a backup holds.
    pub fn everything(&self) -> Vec<SavedCharacter> {
        backup::everything(&self.documents)
    }

    pub fn unreadable_entries(&self) -> Vec<UnreadableEntry> {
        self.documents.store.unreadable_entries()
    }

    /// The versions of this character that buttons have replaced, the newest first, apart from what is on screen.
    pub fn replaced(&self) -> Vec<ReplacedWork> {
        let shown = self.shown();
        let mut all = shown
            .save_slot()
            .map_or_else(Vec::new, |slot| replaced::all(&self.documents, slot));
        all.retain(|replaced| replaced.scenario.document != *shown.document());
        all
    }

    pub fn calculators(&self) -> Vec<Calculator> {
        calculators::all(&self.documents)
    }

    /// The player's own work on the calculator that is on screen.
    pub fn own_version(&self) -> Option<&Document> {
        calculators::own_version(&self.documents, self.shown().document())
    }

    /// The edited copies of links, for the game on screen, that are kept but not shown.
    pub fn hidden_drafts(&self) -> Vec<LinkDraft> {
        let mut drafts = link_drafts::hidden(&self.documents);
        drafts.retain(|draft| draft.scenario.document.game_id() == self.shown().game_id());
        drafts
    }
}
