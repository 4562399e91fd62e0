//! What each action does to a session.

use super::action::{Action, BuildAction, CalculatorAction};
use super::document::{MergeOutcome, OpenDocument, Step, UndoDirection};
use super::edit::Edit;
use super::host::TabState;
use super::library::{backup, builds, calculators, link_drafts, replaced};
use super::navigation::{self, Arrival};
use super::notice::{CarriedOver, Notice};
use super::state::Session;
use super::storage::{BuildId, EntryChange, LinkCopy, SaveSlot};
use crate::fault::Result;
use crate::formats::fragment::checksum;
use crate::games::{self, custom};
use crate::model::{Document, GameId, ItemId, Scenario};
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
            Action::Edit(edit) => self.edit(&edit, fresh)?,
            Action::Type(entry, text) => documents.shown_mut().type_in(entry, text),
            Action::Drag(edit) => documents.shown_mut().drag(&edit, fresh)?,
            Action::Finish => documents.shown_mut().finish(),
            Action::DiscardPendingTexts => documents.shown_mut().discard_pending_texts(),
            Action::Undo => self.undo_or_redo(UndoDirection::Undo),
            Action::Redo => self.undo_or_redo(UndoDirection::Redo),
            Action::OpenTool(tool) => documents.shown_mut().tool = tool,
            Action::OpenGame(game) => self.open_game(&game)?,
            Action::OpenOwnWork => {
                let slot = calculators::slot_for(documents, documents.shown().document());
                documents.show_own(&slot.unwrap_or(SaveSlot::first(documents.shown().game_id())));
            }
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
            Action::Builds(action) => self.change_builds(action)?,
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
        }
        Ok(())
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
            self.documents.show_own(&SaveSlot::first(id));
        }
        Ok(())
    }

    fn undo_or_redo(&mut self, direction: UndoDirection) {
        let shown = self.documents.shown_mut();
        if direction == UndoDirection::Undo && shown.undo_refused_text() {
            return;
        }
        shown.discard_pending_texts();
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
                self.documents.store.apply(&reversed);
                self.documents
                    .shown_mut()
                    .history
                    .push_reversal(direction, Step::Storage(reversed));
                self.notice = Some(if direction == UndoDirection::Undo {
                    Notice::BuildsUndone
                } else {
                    Notice::BuildsRedone
                });
            }
        }
    }

    /// Makes a scenario the player's own work on its game, as one step that can be undone there.
    pub(super) fn adopt(&mut self, scenario: &Scenario) -> Result<()> {
        self.documents.sync();
        let Some(slot) = calculators::slot_for(&self.documents, &scenario.document) else {
            return self.documents.show_in_new_slot(scenario);
        };
        self.documents.show_own(&slot);
        self.replace(scenario)
    }

    fn replace(&mut self, scenario: &Scenario) -> Result<()> {
        self.documents.sync();
        self.edit(&Edit::Replace(scenario.document.clone()), ItemId::default())?;
        self.documents.shown_mut().tool = scenario.tool().id.clone();
        Ok(())
    }

    fn adopt_copy(&mut self) -> Result<()> {
        let Some(copy) = self.shown().copy().cloned() else {
            return Ok(());
        };
        let mut scenario = self.shown().scenario();
        // The player's own address leaves out a large inventory. Adopting it must not delete their items.
        let lacks_own_items = copy.is_own_address
            && copy.items_left_out > 0
            && scenario.document.inventory.items.is_empty();
        let slot =
            calculators::slot_for(&self.documents, &scenario.document).filter(|_| lacks_own_items);
        if let Some(own) = slot.and_then(|slot| self.documents.own(&slot)) {
            Rc::make_mut(&mut scenario.document).inventory = own.inventory.clone();
        }
        self.adopt(&scenario)?;
        link_drafts::remove_adopted(&mut self.documents, &copy.id);
        Ok(())
    }

    fn change_calculators(&mut self, action: CalculatorAction) -> Result<()> {
        let is_to_be_edited = matches!(action, CalculatorAction::New | CalculatorAction::Edit(_));
        match action {
            CalculatorAction::New => {
                let id = checksum(&self.documents.tab.fresh_id());
                let text = custom::new_text(&calculators::unused_title(&self.documents), &id);
                let document = Document::blank(&custom::game(&text)?.into()).into();
                self.documents.show_in_new_slot(&Scenario {
                    document,
                    view: None,
                })?;
            }
            CalculatorAction::Edit(document) => self.adopt(&Scenario {
                document: calculators::with_unused_title(&self.documents, &document).into(),
                view: None,
            })?,
            CalculatorAction::Read(text) => calculators::read(&mut self.documents, &text)?,
            CalculatorAction::UpdateFromCopy => self.update_from_copy()?,
            CalculatorAction::KeepBoth => {
                if let Some(copy) = self.shown().copy().cloned() {
                    self.documents.show_in_new_slot(&self.shown().scenario())?;
                    link_drafts::remove_adopted(&mut self.documents, &copy.id);
                }
            }
            CalculatorAction::Open(slot) => self.documents.show_own(&slot),
            CalculatorAction::Delete(slot) => {
                self.notice = calculators::delete(&mut self.documents, &slot)
            }
            CalculatorAction::ShowSource(is_shown) => {
                self.documents.shown_mut().is_source_shown = is_shown
            }
        }
        self.documents.shown_mut().is_source_shown |= is_to_be_edited;
        Ok(())
    }

    fn update_from_copy(&mut self) -> Result<()> {
        self.documents.sync();
        let text = self.shown().resolved.model.rules.source.clone();
        let Some((own, text)) = self.own_version().cloned().zip(text) else {
            return Ok(());
        };
        self.adopt(&Scenario {
            document: custom::with_version(&own, &text).into(),
            view: Some(self.shown().tool.clone()),
        })?;
        self.notice = Some(Notice::Updated(CarriedOver::between(
            &own,
            &self.shown().resolved,
        )));
        Ok(())
    }

    /// Opens a build with the present text of its calculator, so that opening one never reverts the calculator.
    fn open_build(&mut self, id: BuildId) -> Result<()> {
        let Some(build) = builds::find(&self.documents, &id) else {
            return Ok(());
        };
        let saved = &build.scenario;
        let Some(updated) = calculators::with_present_text(&self.documents, &saved.document) else {
            return self.adopt(saved);
        };
        self.adopt(&Scenario {
            document: updated.into(),
            view: saved.view.clone(),
        })?;
        let carried_over = CarriedOver::between(&saved.document, &self.shown().resolved);
        self.notice = Some(Notice::BuildUpdated { id, carried_over });
        Ok(())
    }

    fn change_builds(&mut self, action: BuildAction) -> Result<()> {
        let documents = &mut self.documents;
        documents.shown_mut().finish();
        documents.sync();
        match action {
            BuildAction::Save(name) => self.notice = builds::save(documents, &name)?,
            BuildAction::Open(id) => self.open_build(id)?,
            BuildAction::OpenAsSaved(id) => {
                if let Some(build) = builds::find(documents, &id) {
                    documents.show_as_copy(&build.scenario, LinkCopy::default())?;
                }
            }
            BuildAction::Rename(id, name) => builds::rename(documents, &id, &name),
            BuildAction::Duplicate(id) => builds::duplicate(documents, &id)?,
            BuildAction::Delete(id) => self.notice = builds::delete(documents, &id),
            BuildAction::Import(text) => {
                self.notice =
                    Some(backup::import(documents, &text).unwrap_or_else(Notice::ImportRefused));
            }
            BuildAction::DeleteUnreadableEntry(key) => {
                builds::delete_unreadable_entry(documents, &key)
            }
        }
        Ok(())
    }
}
