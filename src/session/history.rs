//! What can be undone and redone on one document.

use super::shelf::Rewrite;
use crate::model::Document;
use std::collections::VecDeque;
use std::rc::Rc;

const MOST_STEPS: usize = 200;

/// Something that was done. Undoing it is another step, the other way.
pub enum Step {
    Document {
        before: Rc<Document>,
        after: Rc<Document>,
    },
    /// Builds were deleted, renamed or imported while this document was on screen.
    Shelf(Vec<Rewrite>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
}

impl History {
    /// Notes a new step, after which nothing can be redone.
    pub fn push(&mut self, step: Step) {
        if self.done.len() >= MOST_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(step);
        self.undone.clear();
    }

    pub fn can_go(&self, way: Way) -> bool {
        match way {
            Way::Back => !self.done.is_empty(),
            Way::Forward => !self.undone.is_empty(),
        }
    }

    /// The step to reverse in order to go that way.
    pub fn take(&mut self, way: Way) -> Option<Step> {
        match way {
            Way::Back => self.done.pop_back(),
            Way::Forward => self.undone.pop_back(),
        }
    }

    /// Notes the step by which it went that way, so that it can come back.
    pub fn went(&mut self, way: Way, step: Step) {
        match way {
            Way::Back => self.undone.push_back(step),
            Way::Forward => self.done.push_back(step),
        }
    }
}
