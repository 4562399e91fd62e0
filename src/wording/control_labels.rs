//! The label of each box that a player types in.

use crate::formats::table::Column;
use crate::message::{Message, message};
use crate::model::{
    Bound, Direction, End, Field, Mark, Resolved, RowId, SetName, Side, StatColumn,
};
use crate::session::{ControlId, ItemCell};

pub fn direction(direction: Direction) -> Message {
    match direction {
        Direction::X => message!("axis-across"),
        Direction::Y => message!("axis-up"),
    }
}

pub fn end(end: End) -> Message {
    match end {
        End::From => message!("axis-from"),
        End::To => message!("axis-to"),
    }
}

pub fn mark(mark: Mark) -> Message {
    match mark {
        Mark::Worn => message!("column-worn"),
        Mark::Locked => message!("column-locked"),
        Mark::Excluded => message!("column-excluded"),
    }
}

pub fn stat_column(column: &StatColumn, work: &Resolved) -> Message {
    column.part.label(work.model.title(&column.field))
}

pub fn table_column(column: &Column, work: &Resolved) -> Message {
    match column {
        Column::Note => message!("column-not-counted"),
        Column::Name => item_cell(&ItemCell::Name, work),
        Column::Slot => item_cell(&ItemCell::Slot, work),
        Column::Set => item_cell(&ItemCell::Set, work),
        Column::Stat(column) => stat_column(column, work),
        Column::Mark(own) => mark(*own),
    }
}

pub fn item_cell(cell: &ItemCell, work: &Resolved) -> Message {
    match (cell, work.model.rules.gear_words()) {
        (ItemCell::Name, _) => message!("column-name"),
        (ItemCell::Slot, None) => message!("column-slot"),
        (ItemCell::Slot, Some(words)) => message!("column-slot-renamed", word = words.slot),
        (ItemCell::Set, None) => message!("column-set"),
        (ItemCell::Set, Some(words)) => message!("column-set-renamed", word = words.set),
        (ItemCell::Stat(column), _) => stat_column(column, work),
    }
}

/// `index` counts from 0, and the label from 1.
pub fn in_row(title: &Message, index: usize) -> Message {
    message!("box-in-row", title, row = (index + 1).to_string())
}

/// `Hat: stars`.
pub fn in_record(record: &Field, column: &Field) -> Message {
    message!(
        "box-in-record",
        record = record.label,
        title = column.title()
    )
}

/// `None` if the document has no such box.
pub fn label(control_id: &ControlId, work: &Resolved) -> Option<Message> {
    let document = &work.document;
    let bonus = |set: &SetName, row: RowId| {
        Some(document.defined_sets().named(set)?.tiers.position(row)? + 1)
    };
    let letter = |option| Side::at(work.options().position(option)?).map(Side::letter);
    Some(match control_id {
        ControlId::Field(id) => work.model.title(id),
        ControlId::Cell { list, row, column } => {
            let field = work.model.rules.field(list).ok()?;
            let column = Field::find(field.columns(), column).ok()?;
            if field.is_record {
                return Some(in_record(field, column));
            }
            in_row(&column.title(), document.inputs.rows(list)?.position(*row)?)
        }
        ControlId::Amount { option, row } => {
            let index = work.options().row(*option)?.change.position(*row)?;
            message!(
                "box-option-amount",
                letter = letter(*option)?,
                number = index + 1
            )
        }
        ControlId::OptionName(option) => message!("box-option-name", letter = letter(*option)?),
        ControlId::Title(_) => message!("box-title"),
        ControlId::Assumed(_, id) => message!("box-assumed", title = work.model.title(id)),
        ControlId::AxisEnd(_, along, at) => Message::commas([direction(*along), end(*at)]),
        ControlId::ExtraValues(_) => message!("box-extra-values"),
        ControlId::Limit(Bound::Minimum, id) => {
            message!("box-minimum", title = work.model.title(id))
        }
        ControlId::Limit(Bound::Maximum, id) => {
            message!("box-maximum", title = work.model.title(id))
        }
        ControlId::Item(id, cell) => {
            in_row(&item_cell(cell, work), document.inventory.position(*id)?)
        }
        ControlId::TierCount(set, row) => {
            message!("box-bonus-pieces", set, number = bonus(set, *row)?)
        }
        ControlId::TierAmount(set, row) => {
            message!("box-bonus-amount", set, number = bonus(set, *row)?)
        }
        ControlId::Formula => message!("box-formula"),
    })
}
