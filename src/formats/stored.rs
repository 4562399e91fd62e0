//! Format 2: a document exactly as it is, with its swaps, its items' ids and parts, and any values that do not fit its formula.

use super::json::{self, Number};
use super::migrate;
use super::request::FindGame;
use crate::fault::{Counted, Result, TableFault, at_most};
use crate::model::{
    Document, FieldId, GameId, Inputs, Inventory, Item, ItemId, Mark, Memo, Part, Provenance,
    Question, Scenario, SetName, Sets, SlotName, StatColumn, Swaps, ToolId, exact_integer,
    whole_number,
};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::rc::Rc;

pub const FORMAT: u32 = 2;

/// `I` holds the items: the JSON of [`Items`], or `()` where they are sent separately.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stored<I = Rc<RawValue>> {
    game: GameId,
    #[serde(skip_serializing_if = "Option::is_none")]
    formula: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    formula_draft: Option<String>,
    inputs: Inputs,
    swaps: Swaps,
    question: Question,
    sets: Sets,
    #[serde(default)]
    provenance: Provenance,
    view: Option<ToolId>,
    items: I,
}

thread_local! {
    static WRITTEN_ITEMS: Memo<Inventory, Rc<RawValue>> = const { Memo::new() };
}

/// An inventory by columns, which is about as short as its table. Every column has an entry for each item.
#[derive(Serialize, Deserialize)]
pub struct Items {
    /// Each id minus the one before it, which is mostly 1.
    id_steps: Vec<IdStep>,
    names: Vec<String>,
    slots: Vec<SlotName>,
    sets: Vec<SetName>,
    stats: Vec<Stats>,
    notes: Vec<Notes>,
    /// The rows, from 0, that have each mark.
    worn: Vec<Row>,
    locked: Vec<Row>,
    excluded: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
struct Row(#[serde(deserialize_with = "whole_number")] usize);

#[derive(Serialize, Deserialize)]
struct IdStep(#[serde(serialize_with = "exact_integer", deserialize_with = "any_number")] u64);

/// Ids exceed the integers that an `f64` holds exactly, so this goes through `f64` only for a number such as `1.0`.
fn any_number<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<u64, D::Error> {
    let number = serde_json::Number::deserialize(deserializer)?;
    let inexact = || number.as_f64().unwrap_or_default() as u64;
    Ok(number.as_u64().unwrap_or_else(inexact))
}

#[derive(Serialize, Deserialize)]
struct Stats {
    field: FieldId,
    part: Part,
    amounts: Vec<Number>,
}

#[derive(Serialize, Deserialize)]
struct Notes {
    header: String,
    cells: Vec<String>,
}

impl Stored {
    pub fn new(scenario: &Scenario) -> Self {
        let items =
            WRITTEN_ITEMS.with(|memo| memo.get(&scenario.document.inventory, Items::written));
        Self::holding(scenario, items)
    }

    /// For the worker, which keeps the items of an earlier message until they change.
    pub fn without_items(scenario: &Scenario) -> Stored<()> {
        Stored::holding(scenario, ())
    }

    /// The caller must still check the document.
    pub fn into_scenario(self, find_game: FindGame) -> Result<Scenario> {
        let items = json::read_own(self.items.get()).map_err(|fault| fault.at_path("items"))?;
        self.assemble(items, find_game)
    }
}

impl Stored<()> {
    /// The caller must still check the document.
    pub fn with_items(self, items: Items, find_game: FindGame) -> Result<Scenario> {
        self.assemble(items, find_game)
    }
}

impl<I> Stored<I> {
    fn holding(Scenario { document, view }: &Scenario, items: I) -> Self {
        Self {
            game: document.game_id().clone(),
            formula: document.game.rules.source.clone(),
            formula_draft: document.unfinished_formula.clone(),
            inputs: document.inputs.clone(),
            swaps: document.swaps.clone(),
            question: document.question.clone(),
            sets: document.sets.clone(),
            provenance: document.provenance.clone(),
            view: view.clone(),
            items,
        }
    }

    fn assemble(mut self, items: Items, find_game: FindGame) -> Result<Scenario> {
        migrate::comma_in_number(&mut self.formula, &mut self.formula_draft);
        let game = find_game(&self.game, self.formula.as_deref())?;
        // One bad value must not make a save unreadable. It stays, and the document's check sets it aside.
        game.rules
            .mechanics
            .migrate(&mut self.inputs, &self.provenance)
            .ok();
        let document = Document {
            game,
            unfinished_formula: self.formula_draft,
            inputs: self.inputs,
            swaps: self.swaps,
            inventory: items.into_inventory()?.into(),
            sets: self.sets,
            question: self.question,
            provenance: self.provenance,
        };
        Ok(Scenario {
            document: document.into(),
            view: self.view,
        })
    }
}

impl Items {
    fn written(inventory: &Inventory) -> Rc<RawValue> {
        let json = to_raw_value(&Self::new(inventory));
        json.expect("columns of text and numbers are JSON").into()
    }

    pub fn new(inventory: &Inventory) -> Self {
        let items = || inventory.items.iter();
        let marked = |mark| {
            (0..items().len())
                .filter(|&row| inventory.items[row].is(mark))
                .map(Row)
                .collect()
        };
        let stats = |column: &StatColumn| Stats {
            field: column.field.clone(),
            part: column.part,
            amounts: items().map(|item| Number(item.stat(column))).collect(),
        };
        let notes = |(at, header): (usize, &String)| Notes {
            header: header.clone(),
            cells: items().map(|item| item.notes[at].clone()).collect(),
        };
        Self {
            id_steps: items()
                .scan(0, |last, item| {
                    Some(IdStep(item.id.0 - std::mem::replace(last, item.id.0)))
                })
                .collect(),
            names: items().map(|item| item.name.clone()).collect(),
            slots: items().map(|item| item.slot.clone()).collect(),
            sets: items().map(|item| item.set.clone()).collect(),
            stats: inventory.columns.iter().map(stats).collect(),
            notes: inventory
                .note_headers
                .iter()
                .enumerate()
                .map(notes)
                .collect(),
            worn: marked(Mark::Worn),
            locked: marked(Mark::Locked),
            excluded: marked(Mark::Excluded),
        }
    }

    pub(super) fn into_inventory(self) -> Result<Inventory> {
        let mut lengths = vec![self.names.len(), self.slots.len(), self.sets.len()];
        lengths.extend(self.stats.iter().map(|column| column.amounts.len()));
        lengths.extend(self.notes.iter().map(|column| column.cells.len()));
        if lengths.iter().any(|&length| length != self.id_steps.len()) {
            return Err(TableFault::UnevenColumns.into());
        }
        let column = |stats: &Stats| StatColumn {
            field: stats.field.clone(),
            part: stats.part,
        };
        let columns: Vec<StatColumn> = self.stats.iter().map(column).collect();
        let mut inventory = Inventory {
            columns: Vec::new(),
            note_headers: self
                .notes
                .iter()
                .map(|notes| notes.header.clone())
                .collect(),
            items: Vec::new(),
        };
        at_most(columns.len(), Inventory::MOST_COLUMNS, Counted::Columns)?;
        for column in &columns {
            inventory.add_column(column.clone());
        }
        let mut id = ItemId::default();
        for (row, step) in self.id_steps.iter().enumerate() {
            id = ItemId(id.0.saturating_add(step.0));
            let mut item = Item::new(id, self.slots[row].clone());
            item.name = self.names[row].clone();
            item.set = self.sets[row].clone();
            item.notes = self
                .notes
                .iter()
                .map(|notes| notes.cells[row].clone())
                .collect();
            for (column, stats) in columns.iter().zip(&self.stats) {
                item.set_stat(column, stats.amounts[row].0);
            }
            inventory.items.push(item.into());
        }
        for (mark, rows) in [
            (Mark::Worn, self.worn),
            (Mark::Locked, self.locked),
            (Mark::Excluded, self.excluded),
        ] {
            for Row(row) in rows {
                let item = inventory
                    .items
                    .get_mut(row)
                    .ok_or(TableFault::UnevenColumns)?;
                Rc::make_mut(item).set_mark(mark, true);
            }
        }
        Ok(inventory)
    }
}
