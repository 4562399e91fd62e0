//! Asks for what an answer cannot do without.

use super::field_names::{is_choice, unbroken_title};
use crate::analysis::{Assumptions, Reason};
use crate::message::{Message, message};
use crate::model::{FieldId, Model};

/// The most names in a headline.
const MOST_REQUESTED: usize = 3;

/// `Add strength and your weapons to finish.`, if there is no answer until then.
pub fn request(assumptions: &Assumptions, model: &Model) -> Option<Message> {
    let mut names = Vec::new();
    let mut sentences = Vec::new();
    for assumption in &assumptions.list {
        match &assumption.reason {
            Reason::Required(id) => names.push(unbroken_title(model, id)),
            Reason::Missing { name } | Reason::NothingHeld { name } => names.push(name.clone()),
            Reason::NotAllowed { request } => sentences.push(request.clone()),
            _ => {}
        }
    }
    if !names.is_empty() {
        sentences.insert(
            0,
            message!(
                "assumption-enter",
                names = Message::and_at_most(names, MOST_REQUESTED)
            ),
        );
    }
    (!sentences.is_empty()).then(|| Message::sentences(sentences))
}

/// Whether there is a request, and it is for nothing but empty fields, which get boxes of their own.
pub fn requests_only_boxes(assumptions: &Assumptions) -> bool {
    let reasons = || assumptions.list.iter().map(|assumption| &assumption.reason);
    let has_no_box = |reason: &Reason| {
        matches!(
            reason,
            Reason::Missing { .. } | Reason::NothingHeld { .. } | Reason::NotAllowed { .. }
        )
    };
    assumptions.lacks_required_input() && !reasons().any(has_no_box)
}

/// The title over the boxes for these empty fields.
pub fn title_of_boxes(model: &Model, ids: &[FieldId]) -> Message {
    match ids {
        [only] if is_choice(model, only) => {
            message!("asked-choice", name = unbroken_title(model, only))
        }
        [only] => message!("asked-one", name = unbroken_title(model, only)),
        _ => message!("asked-several"),
    }
}
