//! Edits to the inventory, and to what is worn.

use crate::fault::Result;
use crate::model::{
    Amount, Document, Inputs, Inventory, Item, ItemId, Mark, ProvenanceKey, Resolved, SetName,
    SlotName, Source, StatColumn, Swap,
};
use crate::search::worn_pieces;
use std::rc::Rc;

/// How many of the game's stats a new table has columns for.
const FIRST_COLUMNS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum GearEdit {
    /// Adds an item in the slot and set of the last one.
    AddItem,
    /// The ids must be sorted. The stats of worn items come off the totals.
    RemoveItems(Vec<ItemId>),
    ReplaceAll(Rc<Inventory>),
    Append(Rc<Inventory>),
    /// Adds items that the player has typed, and removes the example's. The totals stay as they are.
    AddTyped(Rc<Inventory>),
    AddColumn(StatColumn),
    Name(ItemId, String),
    Slot(ItemId, SlotName),
    Set(ItemId, SetName),
    Stat(ItemId, StatColumn, f64),
    /// Marking an item as worn says that the totals include it already, so it leaves them alone.
    Mark(ItemId, Mark, bool),
    /// Puts an item on in place of the one in its slot. This and the next two edits change the totals.
    SwapIn(ItemId),
    TakeOff(ItemId),
    WearOnly(Vec<ItemId>),
}

impl GearEdit {
    pub(super) fn is_swap(&self) -> bool {
        matches!(self, Self::SwapIn(_) | Self::TakeOff(_) | Self::WearOnly(_))
    }

    pub fn removes_worn_items(&self, document: &Document) -> bool {
        let mut worn = document.inventory.marked(Mark::Worn);
        matches!(self, Self::RemoveItems(ids) if worn.any(|item| ids.binary_search(&item.id).is_ok()))
    }

    pub(super) fn change(
        &self,
        document: &mut Document,
        work: &Resolved,
        fresh: ItemId,
    ) -> Result<()> {
        if self.is_swap() {
            document.swaps.record(&self.swap(work)?);
        }
        // If the totals are too small to include the worn pieces, the pieces are removed and the totals stay.
        if self.removes_worn_items(document)
            && let Ok(swap) = self.swap(work)
        {
            document.swaps.record(&swap);
        }
        if matches!(self, Self::AddTyped(_)) {
            let items = &mut document.inventory_mut().items;
            items.retain(|item| !work.document.is_example_item(item));
            document.provenance.put(ProvenanceKey::Items, None);
        }
        if matches!(self, Self::ReplaceAll(_)) {
            document.provenance.put(ProvenanceKey::Items, None);
            document.provenance.put(ProvenanceKey::Worn, None);
        }
        self.change_items(document, fresh);
        Ok(())
    }

    /// What this edit takes off the totals and puts on them, set bonuses included.
    /// Stats that are set aside move too, so that their totals are right when they count again.
    fn swap(&self, work: &Resolved) -> Result<Swap> {
        let mut worn = Vec::new();
        for Amount { field, amount } in work.fitted.worn_sources() {
            worn.push(Source {
                field: work.model.index(&field)?,
                amount,
            });
        }
        work.model.without(&worn, &worn_pieces())?;
        let mut after = Document::clone(&work.document);
        self.change_items(&mut after, ItemId::default());
        Ok(Swap {
            off: work.document.worn_sources(),
            on: after.worn_sources(),
            records: Inputs::default(),
        })
    }

    fn change_items(&self, document: &mut Document, fresh: ItemId) {
        let rules = document.game.rules.clone();
        let layout = document.layout();
        let inventory = document.inventory_mut();
        let mut change = |id: &ItemId, change: &dyn Fn(&mut Item)| {
            if let Some(item) = inventory.item_mut(*id) {
                change(item);
            }
        };
        match self {
            Self::Name(id, name) => change(id, &|item| item.name.clone_from(name)),
            Self::Slot(id, slot) => change(id, &|item| item.slot = slot.clone()),
            Self::Set(id, set) => change(id, &|item| item.set = set.clone()),
            Self::Stat(id, column, amount) => {
                change(id, &|item| item.set_stat(column, *amount));
                inventory.add_column(column.clone());
            }
            Self::AddItem => {
                if inventory.columns.is_empty() {
                    let stats = rules.gear.iter().flat_map(|gear| &gear.stats);
                    inventory.columns = stats
                        .take(FIRST_COLUMNS)
                        .cloned()
                        .map(StatColumn::base)
                        .collect();
                }
                let first_slot = layout
                    .slot_specs
                    .first()
                    .map(|slot_spec| slot_spec.name.clone());
                let mut item = Item::new(fresh, first_slot.unwrap_or(SlotName::fixed("1")));
                if let Some(last) = inventory.items.last() {
                    item.slot = last.slot.clone();
                    item.set = last.set.clone();
                }
                inventory.push(item, fresh);
            }
            Self::RemoveItems(ids) => inventory
                .items
                .retain(|item| ids.binary_search(&item.id).is_err()),
            // The items get new ids, so that a late edit to an old item cannot change one of them.
            Self::ReplaceAll(other) => *inventory = other.numbered_from(inventory.next_id(fresh)),
            Self::Append(other) | Self::AddTyped(other) => inventory.append(other, fresh),
            Self::AddColumn(column) => inventory.add_column(column.clone()),
            Self::Mark(id, mark, is_on) => layout.mark(inventory, *id, *mark, *is_on),
            Self::SwapIn(id) => layout.mark(inventory, *id, Mark::Worn, true),
            Self::TakeOff(id) => layout.mark(inventory, *id, Mark::Worn, false),
            Self::WearOnly(ids) => {
                let is_wrong = |item: &&mut Rc<Item>| item.is(Mark::Worn) != ids.contains(&item.id);
                for item in inventory
                    .items
                    .iter_mut()
                    .filter(is_wrong)
                    .map(Rc::make_mut)
                {
                    item.set_mark(Mark::Worn, ids.contains(&item.id));
                }
            }
        }
    }
}
