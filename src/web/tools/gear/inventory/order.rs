//! Which pieces the inventory lists, and in which order.

use crate::message::{Message, message};
use crate::model::{Inventory, Item, ItemId, Mark, Resolved, SlotName};
use crate::session::ItemCell;
use crate::text::slug;
use crate::wording::control_labels;
use std::cmp::Ordering;
use std::rc::Rc;

/// A part of the inventory that another card has asked it to list.
#[derive(Clone, Default, PartialEq)]
pub enum Narrowing {
    #[default]
    All,
    Slot(SlotName),
    Discards,
}

impl Narrowing {
    pub fn slot(&self) -> Option<&SlotName> {
        match self {
            Self::Slot(slot) => Some(slot),
            Self::All | Self::Discards => None,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum SortKey {
    #[default]
    Added,
    Cell(ItemCell),
    Mark(Mark),
}

impl SortKey {
    pub fn all(inventory: &Inventory) -> Vec<Self> {
        let stats = inventory.columns.iter().cloned().map(ItemCell::Stat);
        let cells = [ItemCell::Slot, ItemCell::Set, ItemCell::Name]
            .into_iter()
            .chain(stats);
        let mut keys = vec![Self::Added];
        keys.extend(cells.map(Self::Cell));
        keys.extend(Mark::ALL.map(Self::Mark));
        keys
    }

    pub fn title(&self, work: &Resolved) -> Message {
        match self {
            Self::Added => message!("inventory-sort-added"),
            Self::Cell(cell) => control_labels::item_cell(cell, work),
            Self::Mark(mark) => control_labels::mark(*mark),
        }
    }

    /// The highest stats and the marked pieces come first.
    fn compare(&self, first: &Item, second: &Item) -> Ordering {
        match self {
            Self::Added => first.id.cmp(&second.id),
            Self::Mark(mark) => second.is(*mark).cmp(&first.is(*mark)),
            Self::Cell(ItemCell::Slot) => first.slot.cmp(&second.slot),
            Self::Cell(ItemCell::Set) => first.set.cmp(&second.set),
            Self::Cell(ItemCell::Name) => first.name.cmp(&second.name),
            Self::Cell(ItemCell::Stat(column)) => {
                second.stat(column).total_cmp(&first.stat(column))
            }
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Sort {
    pub key: SortKey,
    pub is_reversed: bool,
}

/// The inputs that the row order is memoised on. Items' contents are left out, so that rows do not move while they are
/// edited.
#[derive(PartialEq)]
pub struct RowOrderInputs {
    pub items: Vec<ItemId>,
    pub sort: Sort,
    pub filter: String,
    pub narrowing: Narrowing,
    /// The items that are safe to discard, in order of id.
    pub discards: Option<Rc<[ItemId]>>,
}

impl RowOrderInputs {
    /// The positions in the inventory of the pieces to list.
    pub fn order(&self, inventory: &Inventory) -> Vec<usize> {
        let wanted = slug(&self.filter);
        let marks = Mark::ALL.map(|mark| (mark, control_labels::mark(mark).to_string()));
        let matches_filter = |item: &Item| {
            let mut words = vec![item.slot.as_str(), item.set.as_str(), &item.name];
            words.extend(
                marks
                    .iter()
                    .filter(|(mark, _)| item.is(*mark))
                    .map(|(_, word)| &**word),
            );
            let words = slug(&words.join(" "));
            wanted.split('_').all(|word| words.contains(word))
        };
        let is_in_narrowing = |item: &Item| match (&self.narrowing, &self.discards) {
            (Narrowing::All, _) => true,
            (Narrowing::Slot(slot), _) => item.slot == *slot,
            (Narrowing::Discards, Some(ids)) => ids.binary_search(&item.id).is_ok(),
            (Narrowing::Discards, None) => false,
        };
        let items = &inventory.items;
        let is_listed = |&at: &usize| {
            is_in_narrowing(&items[at]) && (wanted.is_empty() || matches_filter(&items[at]))
        };
        let mut order = Vec::from_iter((0..items.len()).filter(is_listed));
        order.sort_by(|&first, &second| self.sort.key.compare(&items[first], &items[second]));
        if self.sort.is_reversed {
            order.reverse();
        }
        order
    }
}
