//! What one cell of an item table, or one column of cells, says.

use super::vocabulary::{Author, Column, Vocabulary};
use crate::fault::{Counted, GearFault, Result, TableFault, at_most};
use crate::formats::number::{self, Decimal};
use crate::model::{Field, Gear, Inventory, Rules, SlotName, Socket};
use crate::text::{name_key, narrow};

pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// Whether a cell is the label of a row that sums up the others.
pub fn is_total(cell: &str) -> bool {
    const LABELS: [&str; 12] = [
        "total",
        "totals",
        "grand total",
        "subtotal",
        "sum",
        "average",
        "summe",
        "gesamt",
        "Итого",
        "합계",
        "合計",
        "合计",
    ];
    let bare = cell.trim_end_matches(':');
    LABELS.iter().any(|label| label.eq_ignore_ascii_case(bare))
}

pub fn mark(cell: &str) -> Result<bool> {
    let plain: String = cell.chars().map(narrow).collect();
    match plain.to_ascii_lowercase().as_str() {
        "yes" | "y" | "x" | "1" | "1.0" | "true" | "✓" | "✔" | "✅" | "○" => Ok(true),
        "no" | "n" | "0" | "0.0" | "false" => Ok(false),
        _ => Err(TableFault::NotAMark { typed: cell.into() }.into()),
    }
}

/// The slot that `typed` means: one of the game's, or where it has none, one `in_use` or a new one.
pub fn slot_name(typed: &str, gear: &Gear, in_use: &[&SlotName]) -> Result<SlotName> {
    // A spreadsheet turns slot 1 into `1.0` or `01`.
    let numbers = Decimal::BOTH
        .into_iter()
        .find_map(|decimal| number::sources(typed, decimal));
    let name = match numbers.as_deref() {
        Some([only]) if !typed.contains(char::is_alphabetic) => only.to_string(),
        _ => typed.trim().to_owned(),
    };
    if name.is_empty() {
        return Err(GearFault::NoSlot.into());
    }
    if let Some(places) = Socket::places(&gear.slots, &name) {
        let names = Vec::from_iter(
            places
                .into_iter()
                .map(|place| gear.slots[place].name.as_str()),
        );
        return Ok(SlotName::new(&names.join(" + ")));
    }
    let key = name_key(&name);
    if let Some(&slot) = in_use.iter().find(|slot| name_key(slot.as_str()) == key) {
        return Ok(slot.clone());
    }
    if gear.slots.is_empty() {
        at_most(in_use.len() + 1, Inventory::MOST_SLOTS, Counted::Slots)?;
        return Ok(SlotName::new(&name));
    }
    Err(Socket::unknown(&gear.slots, typed))
}

/// Reads cells of one column, all under the decimal mark that makes the most sense of them.
pub fn sources(cells: &[&str], field: &Field) -> Vec<Result<f64>> {
    let fitness = |decimal: Decimal| {
        let read: Vec<Vec<f64>> = cells
            .iter()
            .filter_map(|cell| number::sources(cell, decimal))
            .collect();
        let allowed: Vec<f64> = read
            .iter()
            .filter_map(|sources| number::settle_source(sources, field).ok())
            .collect();
        let is_whole_as_it_should_be =
            field.is_whole && allowed.iter().all(|value| value.fract() == 0.0);
        (read.len(), allowed.len(), is_whole_as_it_should_be)
    };
    let prefers_comma = fitness(Decimal::Comma) > fitness(Decimal::Point);
    let decimal = if prefers_comma {
        Decimal::Comma
    } else {
        Decimal::Point
    };
    let is_number = |cell: &str| {
        Decimal::BOTH
            .iter()
            .any(|&other| number::sources(cell, other).is_some())
    };
    let source = |&cell: &&str| match number::sources(cell, decimal) {
        Some(sources) => number::settle_source(&sources, field),
        None if is_number(cell) => Err(TableFault::MixedDecimals { typed: cell.into() }.into()),
        None => Err(number::not_a_number(cell)),
    };
    cells.iter().map(source).collect()
}

/// The inventory with each column of notes that these rules have a stat for made into that stat, if it is all numbers.
/// `None` if there is no such column.
pub fn adopt_notes(inventory: &Inventory, rules: &Rules) -> Option<Inventory> {
    let vocabulary = Vocabulary::new(rules.gear.as_ref()?, rules, Author::Player);
    let mut adopted: Option<Inventory> = None;
    // From the right, so that a removal moves no column that is still to come.
    for (at, header) in inventory.note_headers.iter().enumerate().rev() {
        let Column::Stat(column) = vocabulary.column(header) else {
            continue;
        };
        let notes = inventory.items.iter().map(|item| item.notes[at].as_str());
        let cells: Vec<&str> = notes
            .map(|note| if is_blank(note) { "0" } else { note })
            .collect();
        let amounts: Result<Vec<f64>> = sources(&cells, rules.field(&column.field).ok()?)
            .into_iter()
            .collect();
        let is_new = !adopted
            .as_ref()
            .unwrap_or(inventory)
            .columns
            .contains(&column);
        let Some(amounts) = amounts.ok().filter(|_| is_new) else {
            continue;
        };
        let adopted = adopted.get_or_insert_with(|| inventory.clone());
        adopted.note_headers.remove(at);
        adopted
            .columns
            .insert(inventory.columns.len(), column.clone());
        for (item, amount) in adopted.items_mut().zip(amounts) {
            item.notes.remove(at);
            item.set_stat(&column, amount);
        }
    }
    adopted
}
