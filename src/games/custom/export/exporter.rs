//! The calculator's source while it is being put together.

use super::choice_tables::ChoiceTable;
use crate::formula::language::Source;
use crate::model::{Amount, FieldId, Model, Resolved};

pub struct Exporter<'a> {
    pub work: &'a Resolved,
    pub model: &'a Model,
    pub choice_tables: Vec<ChoiceTable<'a>>,
    pub source: Source,
}

impl Exporter<'_> {
    /// `None` for a field that has no input in the text.
    pub fn input_index(&self, id: &FieldId) -> Option<usize> {
        self.source
            .inputs
            .iter()
            .position(|input| input.name == id.as_str())
    }

    /// Whether a number is an input only for gear or a limit, and is empty. It needs no typical value.
    pub fn is_empty_and_unread(&self, id: &FieldId) -> bool {
        let model = self.model;
        model.is_empty(id)
            && model
                .index(id)
                .is_ok_and(|index| !model.read_fields()[index])
    }

    /// The field that an amount adds to. `None` if it adds to several.
    pub fn field_of<'b>(&'b self, amount: &'b Amount) -> Option<&'b FieldId> {
        match self.model.line(&amount.field).map(|line| &line.fields[..]) {
            None => Some(&amount.field),
            Some([only]) => Some(only),
            Some(_) => None,
        }
    }
}
