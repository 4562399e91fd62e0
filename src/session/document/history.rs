//! What can be undone and redone on one document.

use crate::model::Document;
use crate::session::storage::{EntryChange, SaveSlot};
use std::collections::VecDeque;
use std::rc::Rc;

const MOST_STEPS: usize = 200;

/// One undoable change. Undoing it is recorded as the opposite step, which redo then reverses.
pub enum Step {
    Document {
        before: Rc<Document>,
        after: Rc<Document>,
    },
    /// Characters or drafts were deleted or imported while this document was on screen.
    Storage(Vec<EntryChange>),
    Renamed {
        slot: SaveSlot,
        old_name: String,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
}

impl History {
    /// Records a new step, after which nothing can be redone.
    pub fn push(&mut self, step: Step) {
        if self.done.len() >= MOST_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(step);
        self.undone.clear();
    }

    pub fn has_step(&self, direction: UndoDirection) -> bool {
        match direction {
            UndoDirection::Undo => !self.done.is_empty(),
            UndoDirection::Redo => !self.undone.is_empty(),
        }
    }

    /// Removes and returns the step that an undo or a redo must reverse.
    pub fn take(&mut self, direction: UndoDirection) -> Option<Step> {
        match direction {
            UndoDirection::Undo => self.done.pop_back(),
            UndoDirection::Redo => self.undone.pop_back(),
        }
    }

    /// Records the step that an undo or a redo has just made, so that it can be reversed in turn.
    pub fn push_reversal(&mut self, direction: UndoDirection, step: Step) {
        match direction {
            UndoDirection::Undo => self.undone.push_back(step),
            UndoDirection::Redo => self.done.push_back(step),
        }
    }
}
