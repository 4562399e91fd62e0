//! The text's inputs, with their sections and the tables of their choices.

use super::exporter::Exporter;
use crate::formula::Leaf;
use crate::formula::language::{
    Declaration, Heading, InputAmount, InputKind, Lookup, NumberInput, Position, Reads, Table,
    TableRow, as_name,
};
use crate::message::{Message, message};
use crate::model::{Field, FieldId};
use crate::text::slug;

impl Exporter<'_> {
    /// Adds the inputs in the form's sections, and then any that the form does not show.
    pub fn add_inputs(&mut self, leaves: &[Leaf], kept: &[FieldId]) {
        let model = self.model;
        let is_in_table = |leaf: &&Leaf| {
            self.choice_tables
                .iter()
                .flat_map(|choices| &choices.leaves)
                .any(|own| own.node == leaf.node)
        };
        let read = leaves
            .iter()
            .filter(|leaf| !is_in_table(leaf))
            .filter_map(|leaf| leaf.input);
        let mut wanted: Vec<FieldId> = read.map(|input| model.field(input).id.clone()).collect();
        wanted.extend(
            kept.iter()
                .filter(|id| model.index_if_set(id).is_ok())
                .cloned(),
        );
        wanted.extend(
            self.choice_tables
                .iter()
                .map(|choices| choices.field.id.clone()),
        );
        for section in &self.work.page_setup().form {
            self.add_section(
                &section.title,
                section.is_folded,
                section.ids().filter(|id| wanted.contains(id)).collect(),
            );
        }
        self.add_section(
            &message!("custom-export-other-section"),
            true,
            wanted.iter().collect(),
        );
    }

    fn add_section(&mut self, title: &Message, is_folded: bool, ids: Vec<&FieldId>) {
        let title = title.to_string();
        let first = self.source.inputs.len();
        for id in ids {
            if self.input_index(id).is_none() {
                let kind = self.choice(id).unwrap_or_else(|| self.number(id));
                self.source.inputs.push(Declaration {
                    name: id.to_string(),
                    label: Some(self.label(id).to_string()),
                    kind,
                });
            }
        }
        let inputs: Vec<usize> = (first..self.source.inputs.len()).collect();
        match self
            .source
            .sections
            .iter_mut()
            .find(|section| section.title == title)
        {
            Some(existing) => existing.inputs.extend(inputs),
            None if inputs.is_empty() => {}
            None => self.source.sections.push(Heading {
                title,
                is_folded: is_folded && first > 0,
                note: None,
                inputs,
            }),
        }
    }

    /// A game can change a label to suit a choice, and a text cannot. Such an input gets its field's general label.
    fn label(&self, id: &FieldId) -> Message {
        let present = self.model.title(id);
        let mut rows = self.choice_tables.iter().flat_map(|choices| &choices.rows);
        let follows = rows.any(|row| row.model.title(id) != present);
        self.model
            .rules
            .field(id)
            .ok()
            .filter(|_| follows)
            .map_or(present, Field::title)
    }

    fn number(&self, id: &FieldId) -> InputKind {
        let value = if self.is_empty_and_unread(id) {
            0.0
        } else {
            self.model.value(id)
        };
        let mut input = NumberInput::new(value);
        if let Ok(field) = self.model.rules.field(id) {
            let mut lines = self.work.page_setup().common_lines.iter();
            let line = lines.find(|line| self.field_of(line) == Some(id));
            input.range = (field.min..=field.max)
                .contains(&value)
                .then_some([field.min, field.max]);
            input.stacking = field.stacking;
            input.is_whole = field.is_whole;
            input.per = line.map(|line| InputAmount {
                input: self.source.inputs.len(),
                amount: line.amount,
                at: Position::START,
            });
        }
        InputKind::Number(input)
    }

    /// Adds the table of a choice, and the lookups into it. `None` for a field that has no table.
    fn choice(&mut self, id: &FieldId) -> Option<InputKind> {
        let choices = self
            .choice_tables
            .iter()
            .find(|choices| choices.field.id == *id)?;
        let mut table = Table {
            name: format!("{id}_table"),
            columns: Vec::new(),
            rows: Vec::new(),
        };
        let mut columns: Vec<Vec<f64>> = Vec::new();
        for leaf in &choices.leaves {
            let cells: Vec<f64> = choices.rows.iter().map(|row| row.at(leaf)).collect();
            let column = columns
                .iter()
                .position(|known| *known == cells)
                .unwrap_or_else(|| {
                    let step = || {
                        self.model
                            .graph
                            .first_step_from(leaf.node)
                            .map(|step| slug(&step.label.to_string()))
                    };
                    let name = leaf
                        .input
                        .map(|input| self.model.field(input).id.to_string())
                        .or_else(step);
                    table
                        .columns
                        .push(as_name(&name.unwrap_or_default(), &table.columns));
                    columns.push(cells);
                    columns.len() - 1
                });
            self.source.lookups.push(Lookup {
                node: leaf.node,
                input: self.source.inputs.len(),
                reads: Reads::Column(column),
            });
        }
        let mut names: Vec<String> = Vec::new();
        for (at, row) in choices.rows.iter().enumerate() {
            names.push(as_name(row.choice.id.as_str(), &names));
            let cells = columns.iter().map(|column| column[at]).collect();
            table.rows.push(TableRow {
                name: names[at].clone(),
                label: Some(row.choice.label.to_string()),
                cells,
            });
        }
        self.source.tables.push(table);
        Some(InputKind::Choice {
            table: self.source.tables.len() - 1,
            row: choices.chosen_row,
        })
    }
}
