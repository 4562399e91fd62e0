//! The question that stands in place of an answer.

use super::field_names::{MOST_NAMED, unbroken_title};
use crate::analysis::SupposedValues;
use crate::message::{Message, message};
use crate::model::{FieldId, Model};

/// What stands in place of an answer that depends on something that the player has not given.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenQuestion {
    /// The field that would settle it.
    pub field: Option<FieldId>,
    pub headline: Message,
    pub detail: Message,
}

impl OpenQuestion {
    /// `detail` is given the condition under which the answer changes, such as `above 11% attack`.
    pub fn new(
        model: &Model,
        supposed: &SupposedValues,
        detail: impl FnOnce(Message) -> Message,
    ) -> Self {
        const DIGITS: i32 = 3;
        let values = || supposed.values.numbers();
        let phrases =
            values().map(|(id, value)| model.phrase(id, Message::significant(value, DIGITS)));
        let amount = Message::and_at_most(phrases, MOST_NAMED);
        let condition = match supposed.is_above {
            Some(is_above) => message!("flip-past", amount, is_above),
            None => message!("depends-with", amounts = amount),
        };
        let names = values().map(|(id, _)| unbroken_title(model, id));
        let names = Message::and_at_most(names, MOST_NAMED);
        // A box that shows a sample looks filled in, so the headline must say that it is not.
        let headline = match values().all(|(id, _)| model.is_sample(id)) {
            true => message!("depends-on-samples", names),
            false => message!("depends-on", names),
        };
        Self {
            field: values().next().map(|(id, _)| id.clone()),
            headline,
            detail: detail(condition),
        }
    }
}
