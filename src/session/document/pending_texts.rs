//! Text in a box that is not the value in the document, because it is still being typed or was refused.

use super::control_id::ControlId;
use crate::fault::{Fault, Result};
use crate::model::{ItemId, Resolved};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct PendingText {
    pub control_id: ControlId,
    pub text: String,
    /// Why the text is not in the document.
    pub fault: Option<Fault>,
}

impl PendingText {
    /// Enters the text into `work` if that can be done, and otherwise notes why not.
    fn try_on(&mut self, work: &mut Rc<Resolved>) {
        let entered = || -> Result<Option<Resolved>> {
            let edit = self.control_id.read(&self.text, work)?;
            // Typing adds no item, so it needs no new id.
            edit.map(|edit| edit.apply(work, ItemId::default()))
                .transpose()
        };
        match entered() {
            Ok(edited) => {
                self.fault = None;
                if let Some(edited) = edited {
                    *work = edited.into();
                }
            }
            Err(fault) => self.fault = Some(fault.cause().clone()),
        }
    }
}

/// At most one for each box.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PendingTexts(Vec<PendingText>);

impl PendingTexts {
    pub fn of(&self, control_id: &ControlId) -> Option<&PendingText> {
        self.0
            .iter()
            .find(|pending| pending.control_id == *control_id)
    }

    pub fn refused(&self) -> impl Iterator<Item = &PendingText> {
        self.0.iter().filter(|pending| pending.fault.is_some())
    }

    /// Makes this the newest pending text. [`Self::try_on`] then enters it.
    pub(super) fn put(&mut self, control_id: ControlId, text: String) {
        self.retain(|pending| pending.control_id != control_id);
        self.0.push(PendingText {
            control_id,
            text,
            fault: None,
        });
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&PendingText) -> bool) {
        self.0.retain(keep);
    }

    /// `work` with every valid pending text entered, newest first.
    ///
    /// One pending text can make an older one valid: a new end of an axis may allow a start that was refused.
    pub(super) fn try_on(&mut self, mut work: Rc<Resolved>) -> Rc<Resolved> {
        for pending in self.0.iter_mut().rev() {
            pending.try_on(&mut work);
        }
        work
    }
}
