//! A card for each soul shield, and the items that accepting them adds.

use super::values::{MOST_HP, NAME, OTHER, SET, SLOT, SLOTS, has_doubtful_row, shown_rows, totals};
use crate::formats::pictures::{Card, Cell, Changes, Doubt, Entry, PanelValues, Review, Wanted};
use crate::games::blade_and_soul::gear::ITEM_STATS;
use crate::message::{Message, message};
use crate::model::{
    Choice, ChoiceId, Document, Field, FieldId, Inventory, Item, ItemId, Mark, Resolved, Rules,
    SetName, SlotName, StatColumn, Value,
};
use crate::text::slug;
use std::rc::Rc;

const WORN: FieldId = FieldId::fixed("worn");

pub fn review<Kind: Copy>(entries: &[Entry<Kind>], work: &Resolved) -> Review<Kind> {
    let document = &work.document;
    let owned = document
        .inventory
        .items
        .iter()
        .filter(|item| !document.is_example_item(item));
    let owned = Vec::from_iter(owned.cloned());
    // The player's items and then the new ones, so that wearing one takes off any other in its slot.
    let mut all = Inventory {
        items: owned.clone(),
        ..Inventory::default()
    };
    let mut cards = Vec::new();
    for entry in entries {
        let set = set_cell(&entry.values, document);
        let mut is_worn = entry.values.get(&WORN) == Some(&true.into());
        let mut note = Some(message!("blade_and_soul-pictures-left-out"));
        if let Some(item) = item(&entry.values, &set) {
            let known = all
                .items
                .iter()
                .find(|other| is_same(other, &item))
                .cloned();
            note = known
                .as_ref()
                .map(|_| message!("blade_and_soul-pictures-owned"));
            let id = known
                .as_ref()
                .map_or_else(|| all.next_id(ItemId::default()), |item| item.id);
            if known.is_none() {
                all.push(item, id);
            }
            if entry.values.is_typed(&WORN) {
                work.model
                    .rules
                    .layout(&all)
                    .mark(&mut all, id, Mark::Worn, is_worn);
            }
            is_worn = all.item(id).is_some_and(|item| item.is(Mark::Worn));
        }
        let mut cells = cells(&entry.values, set, &work.model.rules);
        cells.push(Cell {
            field: Field::switch(WORN, false).labelled(message!("column-worn")),
            value: Some(is_worn.into()),
            doubt: None,
        });
        let title = entry
            .values
            .text(&NAME)
            .map_or_else(|| message!("blade_and_soul-gear-set"), Message::verbatim);
        cards.push(Card::new(entry, title, cells, Vec::from_iter(note)));
    }
    let wanted = |slot: u8| Wanted {
        name: slot_name(slot),
        is_read: all
            .items
            .iter()
            .any(|item| item.slot.as_str() == slot.to_string()),
    };
    let checklist = SLOTS.map(wanted).collect();
    let changes = Some(changes(&owned, &all)).filter(|changes| *changes != Changes::default());
    let changes = changes
        .map(Rc::new)
        .ok_or(message!("pictures-nothing-to-add"));
    Review {
        questions: Vec::new(),
        cards,
        checklist,
        changes,
    }
}

/// What turns the `owned` items into `all`, which starts with them.
fn changes(owned: &[Rc<Item>], all: &Inventory) -> Changes {
    let (kept, added) = all.items.split_at(owned.len());
    let mut new_items = Inventory {
        items: added.to_vec(),
        ..Inventory::default()
    };
    for stat in added.iter().flat_map(|item| item.stats()) {
        new_items.add_column(stat.column.clone());
    }
    let remarked = kept.iter().zip(owned).filter(|(now, before)| now != before);
    Changes {
        worn_marks: remarked
            .map(|(item, _)| (item.id, item.is(Mark::Worn)))
            .collect(),
        new_items: new_items.into(),
        ..Changes::default()
    }
}

fn slot_name(number: u8) -> Message {
    message!("blade_and_soul-gear-numbered-slot", number)
}

/// The set under the name that the document has for it. Players call a set after its shields, as `Profane` for a
/// Profane Soul Shield, and the tooltip may print another name for it.
fn set_cell(values: &PanelValues, document: &Document) -> Cell {
    let field = Field::text(SET).labelled(message!("blade_and_soul-pictures-set"));
    let mut cell = Cell::of(&field, values);
    if values.is_typed(&SET) {
        return cell;
    }
    let printed = values.text(&SET).map(|name| SetName::new(name).key());
    let name = values.text(&NAME).map(slug);
    let is_its_set = |set: &SetName| {
        let start = format!("{}_soul_shield", slug(set.as_str()));
        printed == Some(set.key()) || name.as_ref().is_some_and(|name| name.starts_with(&start))
    };
    if let Some(set) = document
        .all_sets()
        .into_iter()
        .map(|set| set.name)
        .find(is_its_set)
    {
        (cell.value, cell.doubt) = (Some(set.as_str().into()), None);
    } else if name.is_none() && cell.doubt.is_none() {
        let reason = message!("blade_and_soul-pictures-unknown-set");
        cell.doubt = Some(Doubt {
            reason,
            suggestion: cell.value.take(),
        });
    }
    cell
}

fn cells(values: &PanelValues, set: Cell, rules: &Rules) -> Vec<Cell> {
    let slots =
        SLOTS.map(|slot| Choice::labelled(ChoiceId::new(&slot.to_string()), slot_name(slot)));
    let slot = Field::choice(SLOT, slots.collect()).labelled(message!("blade_and_soul-gear-slot"));
    let counted = rules
        .fields
        .iter()
        .filter(|field| ITEM_STATS.contains(&field.id));
    let mut stats = Vec::from_iter(
        counted
            .map(|field| Choice::labelled(ChoiceId::new(field.id.as_str()), field.label.clone())),
    );
    stats.push(Choice::labelled(
        OTHER,
        message!("blade_and_soul-pictures-other-stat"),
    ));
    let mut cells = vec![Cell::of(&slot, values), set];
    for ([stat, amount], number) in shown_rows(values).zip(1_usize..) {
        let chosen = stats
            .iter()
            .find(|choice| Some(choice.id.as_str()) == values.text(&stat));
        // A row whose stat was read needs no menu.
        let label = match chosen.filter(|_| !values.is_typed(&stat)) {
            Some(choice) => choice.label.clone(),
            None => {
                let menu = Field::choice(stat, stats.clone())
                    .labelled(message!("blade_and_soul-pictures-stat", number));
                cells.push(Cell::of(&menu, values));
                message!("blade_and_soul-pictures-amount", number)
            }
        };
        cells.push(Cell::of(
            &Field::whole(amount, 0.0, MOST_HP)
                .optional()
                .labelled(label),
            values,
        ));
    }
    cells
}

/// `None` while any of its values is in doubt, since an item table has no place for a gap.
fn item(values: &PanelValues, set: &Cell) -> Option<Item> {
    if has_doubtful_row(values) || set.doubt.is_some() {
        return None;
    }
    let mut item = Item::new(ItemId::default(), SlotName::new(values.text(&SLOT)?));
    if let Some(Value::Text(name)) = &set.value {
        item.set = SetName::new(name.trim());
    }
    for (stat, amount) in totals(values) {
        item.set_stat(&StatColumn::base(stat), amount);
    }
    Some(item)
}

fn is_same(own: &Item, other: &Item) -> bool {
    own.slot == other.slot && own.set.key() == other.set.key() && own.stats() == other.stats()
}
