//! Tables that a player picks one row of.

use crate::model::{Choice, ChoiceId, FieldId, Inputs};

pub struct Entry<T> {
    pub id: ChoiceId,
    pub label: &'static str,
    pub value: T,
}

pub const fn entry<T>(id: ChoiceId, label: &'static str, value: T) -> Entry<T> {
    Entry { id, label, value }
}

/// Short enough for a table.
pub const fn id(id: &'static str) -> ChoiceId {
    ChoiceId::fixed(id)
}

pub fn choices<T>(table: &[Entry<T>]) -> Vec<Choice> {
    let choice = |entry: &Entry<T>| Choice::new(entry.id.clone(), entry.label);
    table.iter().map(choice).collect()
}

/// The table's choices, after a neutral one that is not in it.
pub fn choices_after<T>(neutral: Choice, table: &[Entry<T>]) -> Vec<Choice> {
    let mut choices = choices(table);
    choices.insert(0, neutral);
    choices
}

/// The row that `field` holds. `None` for the neutral choice.
pub fn held<'t, T>(
    table: &'t [Entry<T>],
    inputs: &Inputs,
    field: &FieldId,
) -> Option<&'t Entry<T>> {
    let id = inputs.text(field);
    table.iter().find(|entry| entry.id.as_str() == id)
}

/// The row that `field` holds, in a table whose first row is the neutral one.
pub fn chosen<'t, T>(table: &'t [Entry<T>], inputs: &Inputs, field: &FieldId) -> &'t Entry<T> {
    held(table, inputs, field).unwrap_or(&table[0])
}
