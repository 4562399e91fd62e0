//! What each action does to a session.

use super::action::Action;
use super::document::{MergeOutcome, OpenDocument, Step, UndoDirection};
use super::edit::Edit;
use super::host::TabState;
use super::library::{calculators, changes, characters, link_drafts, replaced, roster};
use super::navigation::{self, Arrival};
use super::notice::Notice;
use super::state::Session;
use super::storage::EntryChange;
use super::tab::with_marks_of;
use crate::fault::Result;
use crate::games;
use crate::model::{Document, GameId, Inventory, ItemId};
use std::rc::Rc;

impl Session {
    pub fn apply(&mut self, action: Action) {
        let shown = self.shown().scenario();
        let is_player_action = !matches!(
            action,
            Action::Pause | Action::Leave | Action::Finish | Action::Sync
        );
        if is_player_action {
            self.notice.take_if(|notice| !notice.outlasts_edits());
        }
        let changes_tab =
            is_player_action && !matches!(action, Action::Notify(_) | Action::Navigate);
        if let Err(fault) = self.perform(action) {
            self.notice = Some(Notice::EditRefused(fault));
        }
        let slot = self.documents.shown().save_slot();
        self.notice
            .take_if(|notice| notice.slot().is_some_and(|about| Some(about) != slot));
        self.is_tab_stale |= changes_tab || !Rc::ptr_eq(&shown.document, self.shown().document());
        self.notify_of_conflict();
    }

    pub(super) fn notify_of_conflict(&mut self) {
        if self.documents.take_conflict() {
            self.notice = Some(Notice::Conflict);
        }
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let documents = &mut self.documents;
        let fresh = ItemId::first_at(documents.tab.now());
        match action {
            Action::Edit(Edit::ResetToExample) => self.reset_to_example()?,
            Action::Edit(edit) => {
                self.edit(&edit, fresh)?;
                if matches!(edit, Edit::RestoreQuestion(_)) {
                    self.notice = None;
                }
            }
            Action::Type(entry, text) => documents.shown_mut().type_in(entry, text),
            Action::Drag(edit) => documents.shown_mut().drag(&edit, fresh)?,
            Action::Finish => documents.shown_mut().finish(),
            Action::DiscardPendingTexts => documents.shown_mut().discard_pending_texts(),
            Action::Undo => self.undo_or_redo(UndoDirection::Undo)?,
            Action::Redo => self.undo_or_redo(UndoDirection::Redo)?,
            Action::OpenTool(tool) => documents.shown_mut().tool = tool,
            Action::OpenGame(game) => self.open_game(&game)?,
            Action::OpenOwnWork => documents.show_own(&calculators::own_slot(documents)),
            Action::AskOfOwnWork => self.ask_of_own_work()?,
            Action::OpenCopy(id) => link_drafts::open(documents, &id)?,
            Action::DiscardCopy(id) => {
                link_drafts::discard(documents, &id);
                self.notice = Some(Notice::DraftDiscarded);
            }
            Action::AdoptCopy => self.adopt_copy()?,
            Action::RestoreReplaced(key) => {
                if let Some(replaced) = self.replaced().into_iter().find(|own| own.key == key) {
                    self.replace(&replaced.scenario)?;
                }
            }
            Action::Calculators(action) => self.change_calculators(action)?,
            Action::Characters(action) => self.change_characters(action)?,
            Action::DeleteUnreadableEntry(key) => {
                let change = documents.store.change_to_remove(key);
                changes::change_undoably(documents, vec![change]);
            }
            Action::Notify(notice) => self.notice = notice,
            Action::Pause => self.save(true),
            Action::Leave => self.save(false),
            Action::Navigate => {
                // Save first: the new link may be an embedded chart, and nothing is saved while one is open.
                documents.save();
                let tab_state = documents.tab.state();
                self.arrive(&tab_state);
            }
            Action::Sync => documents.sync(),
        }
        Ok(())
    }

    /// Edits the document on screen. Work that the edit replaces is saved separately, since undo ends at a reload.
    pub(super) fn edit(&mut self, edit: &Edit, fresh: ItemId) -> Result<()> {
        let before = self.shown().scenario();
        self.documents.shown_mut().edit(edit, fresh)?;
        if edit.replaces_work_in(&before.document) && before.document != *self.shown().document() {
            self.notice = Some(Notice::Replaced);
            if let Some(slot) = self.shown().save_slot().cloned() {
                replaced::keep(&mut self.documents, &slot, before);
            }
        } else if matches!(edit, Edit::Gear(edit) if edit.removes_worn_items(&before.document))
            && before.document.swaps != self.shown().document().swaps
        {
            self.notice = Some(Notice::WornRemoved);
        } else if matches!(edit, Edit::EnterPictures(_))
            && before.document != *self.shown().document()
        {
            self.notice = Some(Notice::PicturesEntered);
        }
        Ok(())
    }

    /// Pieces that are shared with other characters are kept, since a reset would take them from those too.
    fn reset_to_example(&mut self) -> Result<()> {
        let shown = self.shown();
        let mut edit = Edit::ResetToExample;
        if shown
            .save_slot()
            .is_some_and(|slot| roster::shares_pieces(&self.documents, slot))
        {
            let own = shown.document();
            let mut example = Document::example(&own.game);
            example.inventory = with_marks_of(&Inventory::default(), &own.inventory).into();
            example.sets = own.sets.clone();
            edit = Edit::Replace(example.into());
        }
        self.edit(&edit, ItemId::default())
    }

    fn save(&mut self, updates_address: bool) {
        let before = self.shown().document().clone();
        let was_saved = self.documents.is_saved();
        self.documents.save();
        self.is_tab_stale |=
            was_saved != self.documents.is_saved() || !Rc::ptr_eq(&before, self.shown().document());
        if self.is_tab_stale {
            self.documents.remember(updates_address);
            self.is_tab_stale = !updates_address;
        }
    }

    /// Shows what the address stands for. Returns whether there was anything.
    pub(super) fn arrive(&mut self, tab_state: &TabState) -> bool {
        let outcome = navigation::arrive(&mut self.documents, tab_state);
        self.notice = outcome.clone().err().map(Notice::LinkRefused);
        if outcome == Ok(Arrival::QuestionForReader)
            && let Err(fault) = self.ask_of_own_work()
        {
            self.notice = Some(Notice::EditRefused(fault));
        }
        let has_moved = outcome.is_ok_and(|arrival| arrival != Arrival::Nothing);
        self.is_tab_stale |= has_moved;
        has_moved
    }

    fn open_game(&mut self, id: &GameId) -> Result<()> {
        games::find(id, None)?;
        let has_work_in_it = |open: &OpenDocument| open.copy().is_none_or(|copy| copy.is_edited);
        if !self
            .documents
            .show_open(|open| open.game_id() == id && has_work_in_it(open))
        {
            self.documents.show_own(&self.documents.current_slot(id));
        }
        Ok(())
    }

    fn undo_or_redo(&mut self, direction: UndoDirection) -> Result<()> {
        let shown = self.documents.shown_mut();
        if direction == UndoDirection::Undo && shown.undo_refused_text() {
            return Ok(());
        }
        shown.discard_pending_texts();
        // An undo may bring the player's own question back, which this notice offers to do.
        self.notice
            .take_if(|notice| matches!(notice, Notice::QuestionBorrowed { .. }));
        match shown.history.take(direction) {
            None => {}
            Some(Step::Document { before, after }) => {
                if shown.reverse(direction, &before, &after) == MergeOutcome::Conflict {
                    self.notice = Some(Notice::ChangedElsewhere);
                }
            }
            Some(Step::Storage(changes)) => {
                let reversed: Vec<EntryChange> =
                    changes.into_iter().map(EntryChange::reversed).collect();
                self.documents.save();
                self.documents.store.apply(&reversed);
                self.documents.sync();
                self.record_reversal(direction, Step::Storage(reversed));
            }
            Some(Step::Renamed { slot, old_name }) => {
                self.documents.save();
                if let Some(old_name) = characters::rename(&mut self.documents, &slot, &old_name)? {
                    self.record_reversal(direction, Step::Renamed { slot, old_name });
                }
            }
        }
        Ok(())
    }

    /// The player is told of an undo that changes storage, since the screen may not show it.
    fn record_reversal(&mut self, direction: UndoDirection, step: Step) {
        self.documents
            .shown_mut()
            .history
            .push_reversal(direction, step);
        self.notice = Some(match direction {
            UndoDirection::Undo => Notice::LibraryUndone,
            UndoDirection::Redo => Notice::LibraryRedone,
        });
    }
}
