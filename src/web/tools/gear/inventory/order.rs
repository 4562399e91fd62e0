//! The table's columns, and which rows it shows in which order.

use crate::model::{Inventory, Item, ItemId, Mark, Resolved};
use crate::session::ItemCell;
use crate::text::slug;
use crate::wording::control_labels;
use std::cmp::Ordering;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub enum Column {
    Row,
    Cell(ItemCell),
    Mark(Mark),
}

impl Column {
    pub fn all(inventory: &Inventory) -> Vec<Self> {
        let mut columns = vec![
            Self::Row,
            Self::Cell(ItemCell::Name),
            Self::Cell(ItemCell::Slot),
            Self::Cell(ItemCell::Set),
        ];
        columns.extend(
            inventory
                .columns
                .iter()
                .cloned()
                .map(ItemCell::Stat)
                .map(Self::Cell),
        );
        columns.extend([Mark::Locked, Mark::Excluded, Mark::Worn].map(Self::Mark));
        columns
    }

    /// For the columns that stay in view while the rest scroll.
    pub fn class(&self) -> Option<&'static str> {
        match self {
            Self::Cell(ItemCell::Name) => Some("row-name"),
            Self::Mark(Mark::Worn) => Some("row-worn"),
            _ => None,
        }
    }

    pub fn title(&self, work: &Resolved) -> String {
        match self {
            Self::Row => "Row".into(),
            Self::Cell(cell) => control_labels::item_cell(cell, work).to_string(),
            Self::Mark(mark) => control_labels::mark(*mark).to_string(),
        }
    }

    fn compare(&self, first: &Item, second: &Item) -> Ordering {
        match self {
            Self::Row => first.id.cmp(&second.id),
            Self::Mark(mark) => first.is(*mark).cmp(&second.is(*mark)),
            Self::Cell(ItemCell::Slot) => first.slot.cmp(&second.slot),
            Self::Cell(ItemCell::Set) => first.set.cmp(&second.set),
            Self::Cell(ItemCell::Name) => first.name.cmp(&second.name),
            Self::Cell(ItemCell::Stat(column)) => {
                first.stat(column).total_cmp(&second.stat(column))
            }
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Sort {
    pub column: Column,
    pub is_descending: bool,
}

impl Sort {
    /// The sort after a click on a column's heading. Numbers and marks start in descending order, and a second click
    /// reverses it.
    pub fn after_press(present: Option<&Self>, column: Column) -> Self {
        let starts_descending = matches!(column, Column::Mark(_) | Column::Cell(ItemCell::Stat(_)));
        let same = present.filter(|sort| sort.column == column);
        Self {
            is_descending: same.map_or(starts_descending, |sort| !sort.is_descending),
            column,
        }
    }
}

/// The inputs that the row order is memoised on. Items' contents are left out, so that rows do not move while they are
/// edited.
#[derive(PartialEq)]
pub struct RowOrderInputs {
    pub items: Vec<ItemId>,
    pub sort: Option<Sort>,
    pub filter: String,
    /// In order of id.
    pub only: Option<Rc<[ItemId]>>,
}

impl RowOrderInputs {
    pub fn order(&self, inventory: &Inventory) -> Vec<ItemId> {
        let wanted = slug(&self.filter);
        let matches_filter = |item: &Item| {
            let marks = Mark::ALL
                .map(|mark| if item.is(mark) { mark.header() } else { "" })
                .join(" ");
            let words = slug(&format!("{} {} {} {marks}", item.slot, item.set, item.name));
            wanted.split('_').all(|word| words.contains(word))
        };
        let is_listed = |item: &Item| {
            self.only
                .as_ref()
                .is_none_or(|only| only.binary_search(&item.id).is_ok())
        };
        let mut items: Vec<&Item> = inventory.items.iter().map(|item| &**item).collect();
        items.retain(|item| is_listed(item) && (wanted.is_empty() || matches_filter(item)));
        if let Some(Sort {
            column,
            is_descending,
        }) = &self.sort
        {
            items.sort_by(|first, second| match is_descending {
                true => column.compare(second, first),
                false => column.compare(first, second),
            });
        }
        items.iter().map(|item| item.id).collect()
    }
}
