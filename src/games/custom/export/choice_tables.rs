//! Finds the choices and switches of a built-in game that can be exported as tables.
//!
//! A game builds its formula for one set of choices. So each choice is tried at every value. Where the formula keeps its
//! shape, the constants that changed make one row of a table.

use crate::formula::{Leaf, Step};
use crate::message::message;
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs, Kind, Model, Value};

/// The most rows and numbers in all tables together. More could take the text past its length limit.
const MOST_CELLS: usize = 900;

pub struct ChoiceTable<'a> {
    pub field: &'a Field,
    /// At least two, including the present value.
    pub rows: Vec<ChoiceRow>,
    pub chosen_row: usize,
    /// Whether some of the field's values have no row.
    pub is_partial: bool,
    /// The numbers in the formula that differ between rows.
    pub leaves: Vec<Leaf>,
}

pub struct ChoiceRow {
    pub choice: Choice,
    value: Value,
    pub model: Model,
}

impl ChoiceRow {
    pub fn at(&self, leaf: &Leaf) -> f64 {
        self.model.displayed[leaf.node]
    }
}

fn values_of(field: &Field) -> Vec<(Choice, Value)> {
    match &field.kind {
        Kind::Choice(choices) => choices
            .iter()
            .map(|choice| (choice.clone(), choice.id.clone().into()))
            .collect(),
        Kind::Switch { .. } => [
            ("off", message!("custom-export-off"), false),
            ("on", message!("custom-export-on"), true),
        ]
        .map(|(id, label, is_on)| (Choice::labelled(ChoiceId::fixed(id), label), is_on.into()))
        .into(),
        _ => Vec::new(),
    }
}

/// The model for other inputs. `None` if the game refuses them, or if its formula for them has another shape.
fn with_same_shape(model: &Model, inputs: &Inputs) -> Option<Model> {
    let other = model
        .rules
        .mechanics
        .check(&Field::without_neutrals(&model.rules.fields, inputs))
        .ok()
        .map(|()| model.with(inputs))?;
    other.graph.has_shape_of(&model.graph).then_some(other)
}

impl<'a> ChoiceTable<'a> {
    fn new(model: &Model, field: &'a Field, leaves: &[Leaf]) -> Option<Self> {
        let values = values_of(field);
        let count = values.len();
        let row = |(choice, value): (Choice, Value)| {
            let other =
                with_same_shape(model, &model.inputs.clone().with(&field.id, value.clone()))?;
            let row = ChoiceRow {
                choice,
                value,
                model: other,
            };
            leaves
                .iter()
                .all(|leaf| row.at(leaf).is_finite())
                .then_some(row)
        };
        let rows: Vec<ChoiceRow> = values.into_iter().filter_map(row).collect();
        let differs = |leaf: &&Leaf| {
            rows.iter()
                .any(|row| row.at(leaf) != model.displayed[leaf.node])
        };
        let leaves: Vec<Leaf> = leaves.iter().filter(differs).copied().collect();
        let chosen_row = rows
            .iter()
            .position(|row| row.model.inputs == model.inputs)?;
        (!leaves.is_empty()).then_some(Self {
            field,
            is_partial: rows.len() < count,
            rows,
            chosen_row,
            leaves,
        })
    }
}

/// Whether each table still gives its own numbers, and changes no others, when all the choices change at once.
fn are_independent(model: &Model, tables: &[ChoiceTable], leaves: &[Leaf]) -> bool {
    let rounds = tables
        .iter()
        .map(|table| table.rows.len())
        .max()
        .unwrap_or(0);
    (0..rounds).all(|round| {
        let mut inputs = model.inputs.clone();
        let mut expected = model.displayed.clone();
        for table in tables {
            let row = &table.rows[round % table.rows.len()];
            inputs.set(&table.field.id, row.value.clone());
            for leaf in &table.leaves {
                expected[leaf.node] = row.at(leaf);
            }
        }
        with_same_shape(model, &inputs).is_some_and(|changed| {
            leaves
                .iter()
                .all(|leaf| changed.displayed[leaf.node] == expected[leaf.node])
        })
    })
}

/// Tables for as many of `fields` as can have one together. No table may replace an input that is `kept`.
pub fn choice_tables<'a>(
    model: &'a Model,
    fields: &[&'a Field],
    results: &[&Step],
    kept: &[FieldId],
) -> Vec<ChoiceTable<'a>> {
    let leaves = model.graph.leaves(results);
    let mut tables: Vec<ChoiceTable> = Vec::new();
    for table in fields
        .iter()
        .filter_map(|field| ChoiceTable::new(model, field, &leaves))
    {
        let is_taken = |leaf: &Leaf| {
            let mut taken = tables.iter().flat_map(|other| &other.leaves);
            taken.any(|other| other.node == leaf.node)
                || leaf
                    .input
                    .is_some_and(|input| kept.contains(&model.field(input).id))
        };
        if table.leaves.iter().any(is_taken) {
            continue;
        }
        tables.push(table);
        let cells: usize = tables
            .iter()
            .map(|table| table.rows.len() * (table.leaves.len() + 1))
            .sum();
        if cells > MOST_CELLS || !are_independent(model, &tables, &leaves) {
            tables.pop();
        }
    }
    tables
}
