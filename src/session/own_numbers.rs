//! Takes the question of a link to the player's own work.

use super::edit::Edit;
use super::library::calculators;
use super::notice::Notice;
use super::share;
use super::state::Session;
use crate::fault::Result;
use crate::model::{ItemId, Scenario};

impl Session {
    /// Asks the question on screen of the player's own work on that game, as one undo step. Without such work, it
    /// starts a blank character. Numbers that they typed into the link's copy come along.
    pub(super) fn ask_of_own_work(&mut self) -> Result<()> {
        self.documents.sync();
        let shown = self.shown();
        let tool = share::question_tool(&shown.resolved, shown.tool());
        let mut asker = share::question_alone(&shown.resolved, shown.tool());
        if shown.copy().is_some_and(|copy| copy.came_blank) {
            for (id, number) in shown.document().inputs.numbers() {
                asker.inputs.set(id, number);
                asker.provenance.put_field(id, None);
            }
        }
        let blank = Scenario {
            document: asker.into(),
            view: Some(tool.clone()),
        };
        let slot = calculators::slot_for(&self.documents, &blank.document);
        let own = slot.as_ref().and_then(|slot| self.documents.own(slot));
        let Some((slot, own)) = slot.as_ref().zip(own) else {
            return self.adopt(&blank);
        };
        // A formula with no title would otherwise take the place of another that the player has used.
        if own.game != blank.document.game && self.own_version().is_none() {
            return self.documents.show_in_new_slot(&blank);
        }
        self.documents.show_own(slot);
        self.documents.shown_mut().tool = tool;
        let before = self.shown().document().clone();
        self.edit(&Edit::Ask(blank.document), ItemId::default())?;
        let work = &self.shown().resolved;
        let after = &work.document;
        let has_lost_options = before.question.has_elaborate_options()
            && before.question.options != after.question.options;
        let is_overwritten = |id| {
            before.has_given(id)
                && !before.is_prefilled(id)
                && before.inputs.get(id) != after.inputs.get(id)
        };
        let is_own_question_gone =
            has_lost_options || work.page_setup().question_fields.iter().any(is_overwritten);
        self.notice = is_own_question_gone.then(|| Notice::QuestionBorrowed {
            slot: slot.clone(),
            before,
        });
        Ok(())
    }
}
