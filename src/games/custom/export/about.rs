//! The text's introduction.

use super::exporter::Exporter;
use crate::message::{Message, message};
use crate::model::Field;

impl Exporter<'_> {
    /// The paragraphs that say how the text differs from the game.
    pub fn about(&self, in_form: &[&Field]) -> Vec<String> {
        let names = |fields: Vec<&Field>| {
            let titles = fields
                .into_iter()
                .map(|field| self.model.title(&field.id).inline());
            Some(Message::and(titles)).filter(|names| !names.is_empty())
        };
        let (numbers, others): (Vec<&Field>, Vec<&Field>) = in_form
            .iter()
            .filter(|field| self.input_index(&field.id).is_none())
            .filter(|field| field.is_number() || !self.model.is_unknown(&field.id))
            .partition(|field| field.is_number());
        let partial = self
            .choice_tables
            .iter()
            .filter(|choices| choices.is_partial)
            .map(|choices| choices.field)
            .collect();
        let is_written = |field: &Field| {
            self.input_index(&field.id).is_some()
                || !field.is_number() && self.work.page_setup().is_in_form(&field.id)
        };
        let fields = self.model.rules.fields.iter();
        let typical = fields
            .filter(|field| self.model.is_unknown(&field.id) && is_written(field))
            .filter(|field| !self.is_empty_and_unread(&field.id))
            .collect();
        let outside_formula = self.work.game().outside_formula.clone();
        let paragraphs = [
            Some(Message::sentences([
                message!("custom-export-about"),
                outside_formula,
            ])),
            names(typical).map(|names| message!("custom-export-typical", names)),
            names(others).map(|names| message!("custom-export-fixed", names)),
            names(partial).map(|names| message!("custom-export-partial-choices", names)),
            names(numbers).map(|names| message!("custom-export-left-out", names)),
        ];
        paragraphs
            .iter()
            .flatten()
            .map(Message::to_string)
            .collect()
    }
}
