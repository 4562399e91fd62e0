//! A card for each soul shield, and the items that accepting them adds.

use super::values::{MOST_HP, NAME, OTHER, SET, SLOT, SLOTS, has_doubtful_row, shown_rows, totals};
use crate::formats::pictures::{Card, Cell, Changes, Doubt, Entry, PanelValues, Review, Wanted};
use crate::games::blade_and_soul::gear::ITEM_STATS;
use crate::message::{Message, message};
use crate::model::{
    Choice, ChoiceId, Document, Field, Inventory, Item, ItemId, Resolved, Rules, SetName, SlotName,
    StatColumn, Value,
};
use crate::text::slug;
use std::rc::Rc;

pub fn review<Kind: Copy>(entries: &[Entry<Kind>], work: &Resolved) -> Review<Kind> {
    let document = &work.document;
    let owned = document
        .inventory
        .items
        .iter()
        .filter(|item| !document.is_example_item(item));
    let owned = Vec::from_iter(owned.cloned());
    let mut new_items = Inventory::default();
    let mut cards = Vec::new();
    for entry in entries {
        let set = set_cell(&entry.values, document);
        let note = match item(&entry.values, &set) {
            None => Some(message!("blade_and_soul-pictures-left-out")),
            Some(item)
                if owned
                    .iter()
                    .chain(&new_items.items)
                    .any(|other| is_same(other, &item)) =>
            {
                Some(message!("blade_and_soul-pictures-owned"))
            }
            Some(item) => {
                for stat in item.stats() {
                    new_items.add_column(stat.column.clone());
                }
                new_items.push(item, ItemId::default());
                None
            }
        };
        let title = entry
            .values
            .text(&NAME)
            .map_or_else(|| message!("blade_and_soul-gear-set"), Message::verbatim);
        cards.push(Card::new(
            entry,
            title,
            cells(&entry.values, set, &work.model.rules),
            Vec::from_iter(note),
        ));
    }
    let wanted = |slot: u8| Wanted {
        name: slot_name(slot),
        is_read: owned
            .iter()
            .chain(&new_items.items)
            .any(|item| item.slot.as_str() == slot.to_string()),
    };
    let checklist = SLOTS.map(wanted).collect();
    let changes = match new_items.items.is_empty() {
        true => Err(message!("pictures-nothing-to-add")),
        false => Ok(Rc::new(Changes {
            new_items: new_items.into(),
            ..Changes::default()
        })),
    };
    Review {
        questions: Vec::new(),
        cards,
        checklist,
        changes,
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
