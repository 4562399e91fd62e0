//! One open document, with its undo history and the text that is being typed into it.

use super::control_id::ControlId;
use super::history::{History, Step, UndoDirection};
use super::merge::merge;
use super::pending_texts::PendingTexts;
use crate::fault::Result;
use crate::formats::saved::Label;
use crate::model::{Document, GameId, ItemId, Resolved, Scenario, ToolId, ToolInfo};
use crate::session::edit::Edit;
use crate::session::storage::{LinkCopy, SaveSlot};
use std::rc::Rc;

pub struct OpenDocument {
    pub resolved: Rc<Resolved>,
    pub pending_texts: Rc<PendingTexts>,
    /// Always one of the game's tools.
    pub(in crate::session) tool: ToolId,
    pub(in crate::session) origin: Origin,
    /// The character's label as storage last had it, so that it can be saved again if storage is cleared.
    pub(in crate::session) label: Label,
    pub(in crate::session) history: History,
    gesture: Option<Gesture>,
}

pub enum Origin {
    /// One of the player's own characters, which every tab shares.
    Own {
        slot: SaveSlot,
        /// The document as storage last had it, or the example if it has had none.
        saved: Rc<Document>,
        /// Whether storage refused the last try at saving it.
        is_refused: bool,
    },
    Copy {
        copy: LinkCopy,
        /// The document as this tab last saved it as a draft.
        saved: Option<Rc<Document>>,
    },
}

impl From<LinkCopy> for Origin {
    fn from(copy: LinkCopy) -> Self {
        Self::Copy { copy, saved: None }
    }
}

/// Typing in one box, or one drag. It becomes an undo step when it ends.
struct Gesture {
    /// `None` for a drag.
    control_id: Option<ControlId>,
    before: Rc<Resolved>,
}

/// Whether a change could be made without overriding another.
#[derive(PartialEq)]
#[must_use]
pub enum MergeOutcome {
    Clean,
    Conflict,
}

impl OpenDocument {
    pub(in crate::session) fn new(scenario: &Scenario, origin: Origin) -> Result<Self> {
        Ok(Self {
            resolved: Resolved::new(scenario.document.clone())?.into(),
            pending_texts: Rc::default(),
            tool: scenario.tool().id.clone(),
            origin,
            label: Label::default(),
            history: History::default(),
            gesture: None,
        })
    }

    pub fn document(&self) -> &Rc<Document> {
        &self.resolved.document
    }

    pub fn game_id(&self) -> &GameId {
        self.document().game_id()
    }

    pub fn scenario(&self) -> Scenario {
        Scenario {
            document: self.document().clone(),
            view: Some(self.tool.clone()),
        }
    }

    pub fn tool(&self) -> &ToolInfo {
        let tools = &self.resolved.game().tools;
        tools
            .iter()
            .find(|tool| tool.id == self.tool)
            .unwrap_or(&tools[0])
    }

    pub fn copy(&self) -> Option<&LinkCopy> {
        match &self.origin {
            Origin::Copy { copy, .. } => Some(copy),
            Origin::Own { .. } => None,
        }
    }

    /// The last saved version of the player's own document. `None` if there are no unsaved changes.
    pub(in crate::session) fn last_saved(&self) -> Option<&Rc<Document>> {
        match &self.origin {
            Origin::Own { saved, .. } if saved != self.document() => Some(saved),
            _ => None,
        }
    }

    pub(in crate::session) fn is_unsaved(&self) -> bool {
        self.last_saved().is_some()
    }

    /// `None` for a copy.
    pub fn save_slot(&self) -> Option<&SaveSlot> {
        match &self.origin {
            Origin::Own { slot, .. } => Some(slot),
            Origin::Copy { .. } => None,
        }
    }

    pub fn is_embedded(&self) -> bool {
        self.copy().is_some_and(|copy| copy.is_embedded)
    }

    pub fn can_undo(&self) -> bool {
        self.has_gesture_changed()
            || self.history.has_step(UndoDirection::Undo)
            || self.pending_texts.refused().next().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.has_gesture_changed() && self.history.has_step(UndoDirection::Redo)
    }

    fn has_gesture_changed(&self) -> bool {
        self.gesture
            .as_ref()
            .is_some_and(|gesture| gesture.before.document != *self.document())
    }

    fn set_resolved(&mut self, resolved: Rc<Resolved>) {
        if resolved.document == *self.document() {
            return;
        }
        self.resolved = resolved;
        if let Origin::Copy { copy, .. } = &mut self.origin {
            copy.is_edited = true;
        }
    }

    pub(in crate::session) fn discard_pending_texts(&mut self) {
        self.finish();
        self.pending_texts = Rc::default();
    }

    /// Continues the gesture in this box, or starts a new one. Returns the document from before the gesture.
    fn continue_gesture(&mut self, control_id: Option<&ControlId>) -> Rc<Resolved> {
        if self
            .gesture
            .as_ref()
            .is_some_and(|gesture| gesture.control_id.as_ref() != control_id)
        {
            self.finish();
        }
        let before = self.resolved.clone();
        self.gesture
            .get_or_insert_with(|| Gesture {
                control_id: control_id.cloned(),
                before,
            })
            .before
            .clone()
    }

    /// Ends the gesture, which becomes an undo step. Refused text stays in its box.
    pub(in crate::session) fn finish(&mut self) {
        let has_changed = self.has_gesture_changed();
        if let Some(gesture) = self.gesture.take()
            && has_changed
        {
            self.history.push(Step::Document {
                before: gesture.before.document.clone(),
                after: self.document().clone(),
            });
        }
        Rc::make_mut(&mut self.pending_texts).retain(|pending| pending.fault.is_some());
    }

    /// Each keystroke is applied to the document as it was before the typing began. So if `12x` is refused, the `12`
    /// that was valid a keystroke earlier does not stay in the document.
    pub(in crate::session) fn type_in(&mut self, control_id: ControlId, text: String) {
        let before = self.continue_gesture(Some(&control_id));
        if control_id.text(&before).is_none() {
            return;
        }
        // A formula is never refused, and while it is unfinished the last one that parsed stays in force.
        let start = if control_id == ControlId::Formula {
            self.resolved.clone()
        } else {
            before
        };
        let pending_texts = Rc::make_mut(&mut self.pending_texts);
        pending_texts.put(control_id, text);
        let typed = pending_texts.try_on(start);
        pending_texts
            .retain(|pending| pending.fault.is_none() || pending.control_id.text(&typed).is_some());
        self.set_resolved(typed);
    }

    pub(in crate::session) fn drag(&mut self, edit: &Edit, fresh: ItemId) -> Result<()> {
        self.continue_gesture(None);
        let edited = edit.apply(&self.resolved, fresh)?;
        self.drop_drafts(&edited, |control_id| control_id.is_overwritten_by(edit));
        let pending_texts = Rc::make_mut(&mut self.pending_texts);
        let edited = pending_texts.try_on(edited.into());
        pending_texts.retain(|pending| pending.fault.is_some());
        self.set_resolved(edited);
        Ok(())
    }

    pub(in crate::session) fn edit(&mut self, edit: &Edit, fresh: ItemId) -> Result<()> {
        self.finish();
        if edit.is_swap() {
            self.check_totals_are_typed()?;
        }
        let outcome = self.drag(edit, fresh);
        self.finish();
        outcome
    }

    /// Refuses a swap while a field has refused text, since the swap would change a number that the player was replacing.
    fn check_totals_are_typed(&self) -> Result<()> {
        for pending in self.pending_texts.refused() {
            if let (ControlId::Field(id), Some(fault)) = (&pending.control_id, &pending.fault) {
                return Err(fault.clone().at_label(self.resolved.model.title(id)));
            }
        }
        Ok(())
    }

    /// Drops the refused text of each box that is stale, or that `after` removes or gives a new value.
    fn drop_drafts(&mut self, after: &Resolved, is_stale: impl Fn(&ControlId) -> bool) {
        let before = &self.resolved;
        Rc::make_mut(&mut self.pending_texts).retain(|pending| {
            !is_stale(&pending.control_id)
                && pending.control_id.text(before) == pending.control_id.text(after)
        });
    }

    /// Merges in the changes from `base` to `theirs`. In a conflict this document's change wins, and undo gives theirs.
    pub(in crate::session) fn merge_from(
        &mut self,
        base: &Document,
        theirs: &Rc<Document>,
    ) -> MergeOutcome {
        self.finish();
        let own = self.document().clone();
        let merged = merge(base, &own, theirs);
        let (resolved, alternative) = match Resolved::new(merged.document) {
            Ok(resolved) if !merged.has_conflict => (Rc::new(resolved), None),
            Ok(resolved) => (
                Rc::new(resolved),
                Some(merge(base, theirs, &own).document.into()),
            ),
            Err(_) => (self.resolved.clone(), Some(theirs.clone())),
        };
        let before = self.resolved.clone();
        self.drop_drafts(&resolved, |control_id| {
            control_id.is_in_changed_list(&before, &resolved)
        });
        self.set_resolved(resolved);
        let Some(alternative) = alternative else {
            return MergeOutcome::Clean;
        };
        self.history.push(Step::Document {
            before: alternative,
            after: self.document().clone(),
        });
        MergeOutcome::Conflict
    }

    /// Takes refused text out of the box that is being typed in, and says whether there was any.
    pub(in crate::session) fn undo_refused_text(&mut self) -> bool {
        let typed_in = self
            .gesture
            .as_ref()
            .and_then(|gesture| gesture.control_id.clone());
        let is_refused = self
            .pending_texts
            .refused()
            .any(|pending| Some(&pending.control_id) == typed_in.as_ref());
        if is_refused {
            Rc::make_mut(&mut self.pending_texts)
                .retain(|pending| Some(&pending.control_id) != typed_in.as_ref());
        }
        is_refused
    }

    /// Reverses the step from `before` to `after`, apart from whatever has changed again since.
    pub(in crate::session) fn reverse(
        &mut self,
        direction: UndoDirection,
        before: &Document,
        after: &Document,
    ) -> MergeOutcome {
        let present = self.document().clone();
        let merged = merge(after, &present, before);
        let Ok(reversed) = Resolved::new(merged.document) else {
            return MergeOutcome::Conflict;
        };
        self.set_resolved(reversed.into());
        self.history.push_reversal(
            direction,
            Step::Document {
                before: present,
                after: self.document().clone(),
            },
        );
        if merged.has_conflict {
            MergeOutcome::Conflict
        } else {
            MergeOutcome::Clean
        }
    }
}
