//! From a table's rows to items.

use super::cells;
use super::header::{Column, Header, Vocabulary};
use crate::fault::{Counted, Fault, GearFault, Place, Result, TableFault, at_most};
use crate::formats::size::TEXT;
use crate::formats::{csv, number};
use crate::model::{Field, Gear, Inventory, Item, ItemId, Rules, SetName, SlotName, StatColumn};
use crate::text::slug;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Reads a whole table or none of it. Rows count from 1 after the header, without the blank ones.
pub fn read(text: &str, rules: &Rules) -> Result<Inventory> {
    TEXT.check(text)?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Ok(Inventory::default());
    }
    let gear = rules.gear.as_ref().ok_or(GearFault::NoGear)?;
    let header = Header::find(text, &Vocabulary::new(gear, rules))?;
    let mut reader = Reader {
        header: &header,
        rules,
        gear,
        has_open_quote: text.matches('"').count() % 2 == 1,
        items: Vec::new(),
        undecided: vec![Vec::new(); header.columns.len()],
        slots: Vec::new(),
        slot_spellings: FxHashMap::default(),
        sets: gear
            .sets
            .iter()
            .map(|set| (set.name.key(), set.name.clone()))
            .collect(),
    };
    let mut rows_seen = 0;
    let mut outcome = Ok(());
    csv::read(text, header.delimiter, &mut |cells| {
        rows_seen += 1;
        let is_below_header = rows_seen > header.rows_above + 1;
        let is_blank = cells.iter().all(|cell| cell.is_empty());
        if is_below_header && !is_blank && cells != header.names {
            outcome = reader.row(cells);
        }
        outcome.is_ok()
    });
    outcome?;
    reader.finish()
}

struct Reader<'a> {
    header: &'a Header,
    rules: &'a Rules,
    gear: &'a Gear,
    has_open_quote: bool,
    items: Vec<Item>,
    /// For each column: the cells with a comma or a point, which wait for the rest of the column.
    undecided: Vec<Vec<Undecided>>,
    slots: Vec<SlotName>,
    slot_spellings: FxHashMap<String, SlotName>,
    /// The spelling to use for each set, by its key.
    sets: FxHashMap<String, SetName>,
}

#[derive(Clone)]
struct Undecided {
    row: usize,
    cell: String,
}

impl Reader<'_> {
    fn in_cell(&self, row: usize, column: usize, fault: Fault) -> Fault {
        fault.at(Place::Cell {
            row: row + 1,
            column: column + 1,
            header: self.header.names.get(column).cloned().unwrap_or_default(),
        })
    }

    fn row(&mut self, cells: &[&str]) -> Result<()> {
        let row = self.items.len();
        let width = self.header.columns.len();
        at_most(row + 1, Inventory::MOST_ITEMS, Counted::Items)?;
        // Short rows under a wide header cost more memory than their text does. This stops at twice the limit
        // on stats and notes, which is checked exactly at the end.
        at_most(row * width / 2, Inventory::MOST_CELLS, Counted::Cells)?;
        let runs_on = |cell: &&str| self.has_open_quote && cell.contains(['\n', '\r']);
        if let Some(column) = cells.iter().position(runs_on) {
            return Err(self.in_cell(row, column, TableFault::OpenQuote.into()));
        }
        if let Some(column) = (width..cells.len()).find(|&column| !cells[column].is_empty()) {
            return Err(self.in_cell(row, column, TableFault::TooManyCells.into()));
        }
        let mut item = Item::new(ItemId(row as u64), SlotName::default());
        for column in 0..width {
            let cell = cells.get(column).copied().unwrap_or_default();
            self.cell(&mut item, column, cell)
                .map_err(|fault| self.in_cell(row, column, fault))?;
        }
        self.items.push(item);
        Ok(())
    }

    fn cell(&mut self, item: &mut Item, column: usize, cell: &str) -> Result<()> {
        match &self.header.columns[column] {
            Column::Slot => item.slot = self.slot(cell)?,
            Column::Name => item.name = format!("{} {cell}", item.name).trim().into(),
            Column::Note => item.notes.push(cell.into()),
            _ if cells::is_blank(cell) => {}
            Column::Set => {
                item.set = self
                    .sets
                    .entry(slug(cell))
                    .or_insert_with(|| SetName::new(cell))
                    .clone()
            }
            Column::Mark(mark) => item.set_mark(*mark, cells::mark(cell)?),
            Column::Stat(_) if cell.contains([',', '.', '，', '．']) => {
                let row = self.items.len();
                self.undecided[column].push(Undecided {
                    row,
                    cell: cell.into(),
                });
            }
            Column::Stat(stat) => {
                let field = self.rules.field(&stat.field)?;
                let source = match cell.parse::<i32>() {
                    Ok(plain) => number::settle_source(&[plain.into()], field)?,
                    Err(_) => number::read_source(cell, field)?,
                };
                stack(item, stat, source, field)?;
            }
        }
        Ok(())
    }

    fn slot(&mut self, cell: &str) -> Result<SlotName> {
        if let Some(known) = self.slot_spellings.get(cell) {
            return Ok(known.clone());
        }
        let slot = cells::slot_name(cell, self.gear, &self.slots.iter().collect::<Vec<_>>())?;
        if !self.slots.contains(&slot) {
            self.slots.push(slot.clone());
        }
        self.slot_spellings.insert(cell.into(), slot.clone());
        Ok(slot)
    }

    fn settle(&mut self, column: usize, stat: &StatColumn) -> Result<()> {
        let field = self.rules.field(&stat.field)?;
        let waiting = std::mem::take(&mut self.undecided[column]);
        let texts: Vec<&str> = waiting
            .iter()
            .map(|undecided| undecided.cell.as_str())
            .collect();
        for (&Undecided { row, .. }, source) in waiting.iter().zip(cells::sources(&texts, field)) {
            let stacked =
                source.and_then(|source| stack(&mut self.items[row], stat, source, field));
            stacked.map_err(|fault| self.in_cell(row, column, fault))?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Inventory> {
        let header = self.header;
        let mut inventory = Inventory::default();
        for (index, (column, name)) in header.columns.iter().zip(&header.names).enumerate() {
            let next_note = inventory.note_headers.len();
            let is_leftover = |items: &[Item]| {
                name.is_empty() && items.iter().all(|item| item.notes[next_note].is_empty())
            };
            match column {
                Column::Stat(stat) => {
                    self.settle(index, stat)?;
                    inventory.add_column(stat.clone());
                }
                // Spreadsheets leave columns behind that have neither a header nor a cell.
                Column::Note if is_leftover(&self.items) => {
                    for item in &mut self.items {
                        item.notes.remove(next_note);
                    }
                }
                Column::Note => inventory.note_headers.push(name.clone()),
                _ => {}
            }
        }
        inventory.items = self.items.into_iter().map(Rc::new).collect();
        inventory.check_size()?;
        Ok(inventory)
    }
}

/// Two columns of one stat stack.
fn stack(item: &mut Item, column: &StatColumn, source: f64, field: &Field) -> Result<()> {
    let total = field.stacking.add(item.stat(column), source);
    item.set_stat(column, total);
    field.check_source(total)
}
