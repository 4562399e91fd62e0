//! What each box that a player types in is called.

use crate::formats::table::Column;
use crate::model::{Direction, End, Field, Resolved, RowId, SetName, Side, StatColumn};
use crate::session::{Entry, ItemCell};
use crate::text::mid_sentence;

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::X => "Across",
        Direction::Y => "Up",
    }
}

pub fn end(end: End) -> &'static str {
    match end {
        End::From => "from",
        End::To => "to",
    }
}

pub fn stat_column(column: &StatColumn, work: &Resolved) -> String {
    column.part.header(&work.model.title(&column.field))
}

/// `Piece (slot)`.
fn in_own_words(usual: &str, own: Option<&str>) -> String {
    own.map_or(usual.into(), |own| {
        format!("{own} ({})", mid_sentence(usual))
    })
}

pub fn table_column(column: &Column, work: &Resolved) -> String {
    match column {
        Column::Note => "Not counted".into(),
        Column::Name => item_cell(&ItemCell::Name, work),
        Column::Slot => item_cell(&ItemCell::Slot, work),
        Column::Set => item_cell(&ItemCell::Set, work),
        Column::Stat(column) => stat_column(column, work),
        Column::Mark(mark) => mark.header().into(),
    }
}

pub fn item_cell(cell: &ItemCell, work: &Resolved) -> String {
    match cell {
        ItemCell::Name => "Name".into(),
        ItemCell::Slot => in_own_words(
            "Slot",
            work.model.rules.gear_words().map(|words| words.slot),
        ),
        ItemCell::Set => in_own_words("Set", work.model.rules.gear_words().map(|words| words.set)),
        ItemCell::Stat(column) => stat_column(column, work),
    }
}

/// Rows count from 1.
pub fn in_row(title: &str, index: usize) -> String {
    format!("{title}, row {}", index + 1)
}

/// `Hat: stars`.
pub fn in_record(record: &Field, column: &Field) -> String {
    format!("{}: {}", record.label, mid_sentence(&column.title()))
}

pub fn bonus(set: &SetName, index: usize, part: &str) -> String {
    format!("{set}, bonus {}, {part}", index + 1)
}

/// `None` if the document has no such box.
pub fn label(entry: &Entry, work: &Resolved) -> Option<String> {
    let document = &work.document;
    let tier = |set: &SetName, row: RowId| document.defined_sets().named(set)?.tiers.position(row);
    let letter = |option| Side::at(work.options().position(option)?).map(Side::letter);
    Some(match entry {
        Entry::Field(id) => work.model.title(id),
        Entry::Cell { list, row, column } => {
            let field = work.model.rules.field(list).ok()?;
            let column = Field::find(field.columns(), column).ok()?;
            if field.is_record {
                return Some(in_record(field, column));
            }
            in_row(&column.title(), document.inputs.rows(list)?.position(*row)?)
        }
        Entry::Amount { option, row } => {
            let index = work.options().row(*option)?.change.position(*row)?;
            format!("{}, amount {}", letter(*option)?, index + 1)
        }
        Entry::OptionName(option) => format!("{}, name", letter(*option)?),
        Entry::Title => "Title of the chart".into(),
        Entry::Assumed(id) => format!("Assumed {}", mid_sentence(&work.model.title(id))),
        Entry::AxisEnd(_, along, at) => format!("{}, {}", direction(*along), end(*at)),
        Entry::ExtraValues(_) => "Values for extra lines".into(),
        Entry::Limit(bound, id) => format!("{}, {}", work.model.title(id), bound.id()),
        Entry::Item(id, cell) => in_row(&item_cell(cell, work), document.inventory.position(*id)?),
        Entry::TierCount(set, row) => bonus(set, tier(set, *row)?, "pieces"),
        Entry::TierAmount(set, row) => bonus(set, tier(set, *row)?, "amount"),
        Entry::Formula => "Formula".into(),
    })
}
