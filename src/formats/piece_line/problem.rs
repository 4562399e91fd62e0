//! What was not understood in a line, and the lines that the player may have meant.

use crate::message::{Message, message};
use crate::text::capitalised;
use std::ops::Range;

pub struct LineProblem {
    pub message: Message,
    pub fixes: Vec<LineFix>,
}

pub struct LineFix {
    pub label: Message,
    /// The whole line, as it would then be.
    pub line: String,
}

/// A part of a line that a problem is about, with the text on either side of it.
pub struct Excerpt<'a> {
    before: &'a str,
    typed: &'a str,
    after: &'a str,
}

impl<'a> Excerpt<'a> {
    pub fn new(line: &'a str, span: &Range<usize>) -> Self {
        Self {
            before: &line[..span.start],
            typed: &line[span.clone()],
            after: &line[span.end..],
        }
    }

    pub fn typed(&self) -> &'a str {
        self.typed
    }

    /// It could stand for any of these names.
    pub fn unclear<'s>(&self, spellings: impl Iterator<Item = &'s str>) -> LineProblem {
        LineProblem {
            message: message!("line-unclear", typed = self.typed),
            fixes: spellings.map(|spelling| self.respelled(spelling)).collect(),
        }
    }

    pub fn lone_number(&self, may_be_slot: bool) -> LineProblem {
        LineProblem {
            message: message!("line-lone-number", typed = self.typed),
            fixes: Vec::from_iter(may_be_slot.then(|| self.as_new_slot())),
        }
    }

    pub fn unknown(&self, nearest: Option<String>, may_be_slot: bool) -> LineProblem {
        let name = capitalised(self.typed);
        let fixes = [
            nearest.map(|nearest| self.respelled(&nearest)),
            may_be_slot.then(|| self.as_new_slot()),
            Some(self.fix(message!("line-as-set", name), &format!("set \"{name}\""))),
            Some(self.fix(message!("line-as-name", name), &format!("\"{name}\""))),
        ];
        LineProblem {
            message: message!("line-unknown", typed = self.typed),
            fixes: fixes.into_iter().flatten().collect(),
        }
    }

    fn as_new_slot(&self) -> LineFix {
        let name = capitalised(self.typed);
        self.fix(message!("line-as-slot", name), &format!("slot \"{name}\""))
    }

    fn respelled(&self, spelling: &str) -> LineFix {
        self.fix(Message::verbatim(spelling), spelling)
    }

    fn fix(&self, label: Message, replacement: &str) -> LineFix {
        let line = [self.before, replacement, self.after].concat();
        LineFix { label, line }
    }
}
