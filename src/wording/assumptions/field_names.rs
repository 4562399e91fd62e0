//! How a sentence about assumptions names a field.

use crate::message::{Message, message};
use crate::model::{FieldId, Kind, Model, describe};

/// The most names in one sentence. The form marks them all.
pub const MOST_NAMED: usize = 4;

/// A field's title inside a headline, where its unit must not wrap onto a line of its own.
pub fn unbroken_title(model: &Model, id: &FieldId) -> Message {
    match model.described(id) {
        Ok(field) if field.is_percent => message!("title-percent-unbroken", label = field.label),
        _ => model.title(id).inline(),
    }
}

pub fn is_choice(model: &Model, id: &FieldId) -> bool {
    let field = model.rules.field(id);
    field.is_ok_and(|field| matches!(field.kind, Kind::Choice(_)))
}

/// `boss Lucid`, or `0% attack`.
pub fn with_value(model: &Model, id: &FieldId) -> Message {
    match model.described(id) {
        Ok(field) if !field.is_number() => {
            message!(
                "assumption-choice",
                label = field.label,
                value = describe::value(&field, &model.inputs)
            )
        }
        _ => model.phrase(id, Message::precise(model.value(id))),
    }
}
