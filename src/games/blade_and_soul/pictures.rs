//! From the soul shields that were read in pictures to the player's inventory.

use super::gear::ITEM_STATS;
use super::ids::{ACCURACY, ATTACK_POWER, CRIT_DAMAGE_RATING, CRIT_RATING, HP};
use crate::formats::pictures::{
    Batch, Card, Cell, Changes, Doubt, Entry, PanelResponse, PanelValues, PictureRules, Relation,
    Review, Wanted,
};
use crate::message::{Message, message};
use crate::model::{
    Choice, ChoiceId, Document, Field, FieldId, Inventory, Item, ItemId, Resolved, Rules, SetName,
    SlotName, StatColumn, Value,
};
use crate::text::slug;
use pictures::reading::{Panel, Value as Read};
use serde_json::{Map, json};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

const NAME: FieldId = FieldId::fixed("name");
const SLOT: FieldId = FieldId::fixed("slot");
const SET: FieldId = FieldId::fixed("set");
/// The stat of a row that the calculator does not count.
const OTHER: ChoiceId = ChoiceId::fixed("other");

const SLOTS: RangeInclusive<u8> = 1..=8;
/// A shield has HP and up to five other rows. This leaves room for those of a Psyche.
const MOST_ROWS: usize = 12;
/// These are about twenty times the best rolls that are known.
const MOST_HP: f64 = 100_000.0;
const MOST_RATING: f64 = 3000.0;
/// The stats of the API's `values`. The rest are among its `details`.
const MAIN_STATS: [FieldId; 5] = [HP, ATTACK_POWER, CRIT_RATING, CRIT_DAMAGE_RATING, ACCURACY];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SoulShieldPictures;

/// The only kind of panel that is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoulShieldPanel;

/// The ids of each row's stat and amount.
fn row_ids() -> impl Iterator<Item = [FieldId; 2]> {
    (1..=MOST_ROWS).map(|row| ["stat", "amount"].map(|part| FieldId::new(&format!("{part}_{row}"))))
}

fn shown_rows(values: &PanelValues) -> impl Iterator<Item = [FieldId; 2]> {
    row_ids().filter(|[stat, _]| !values.is_absent(stat))
}

/// What the sure rows give of each stat, which can be on several of them.
fn totals(values: &PanelValues) -> BTreeMap<FieldId, f64> {
    let mut totals = BTreeMap::new();
    for [stat, amount] in shown_rows(values) {
        let stat = values
            .text(&stat)
            .map(FieldId::new)
            .filter(|stat| ITEM_STATS.contains(stat));
        if let Some((stat, amount)) = stat.zip(values.number(&amount)) {
            *totals.entry(stat).or_default() += amount;
        }
    }
    totals
}

fn has_doubtful_row(values: &PanelValues) -> bool {
    row_ids().flatten().any(|id| values.is_doubtful(&id))
}

impl PictureRules for SoulShieldPictures {
    type Kind = SoulShieldPanel;

    fn values(panel: &Panel) -> Option<(SoulShieldPanel, PanelValues)> {
        let Panel::BladeAndSoul(shield) = panel else {
            return None;
        };
        let mut values = PanelValues::default();
        values.put_text(&NAME, &shield.name);
        values.put_text(&SET, &shield.set);
        let slot = match shield.slot {
            Read::Sure(slot) if SLOTS.contains(&slot) => Read::Sure(slot.to_string()),
            _ => Read::Doubtful,
        };
        values.put_text(&SLOT, &slot);
        // Every shield has a row, so none means that they were not found.
        let unread = [Read::Doubtful];
        let rows = if shield.stats.is_empty() {
            &unread[..]
        } else {
            &shield.stats
        };
        for ([stat_id, amount_id], row) in row_ids().zip(rows) {
            let (stat, amount) = match row {
                Read::Sure(row) if ITEM_STATS.contains(&FieldId::new(&row.id)) => {
                    (Read::Sure(row.id.clone()), Read::Sure(row.amount))
                }
                Read::Sure(row) => (Read::Sure(OTHER.to_string()), Read::Sure(row.amount)),
                _ => (Read::Doubtful, Read::Doubtful),
            };
            values.put_text(&stat_id, &stat);
            values.put_number(&amount_id, amount);
        }
        Some((SoulShieldPanel, values))
    }

    fn check(_: SoulShieldPanel, values: &mut PanelValues) {
        values.reject_out_of_range(&[Field::text(NAME), Field::text(SET)]);
        for [stat, amount] in row_ids() {
            let most = match values.text(&stat) {
                Some(id) if id == HP.as_str() => MOST_HP,
                Some(id) if id != OTHER.as_str() => MOST_RATING,
                _ => continue,
            };
            if values
                .number(&amount)
                .is_some_and(|amount| !(1.0..=most).contains(&amount))
            {
                values.reject(
                    &amount,
                    &message!("blade_and_soul-pictures-impossible-amount"),
                );
            }
        }
    }

    /// Two shields may differ in one number alone, so a disagreement is a misreading only if the tooltip has not moved.
    fn relation(earlier: &Entry<SoulShieldPanel>, later: &Entry<SoulShieldPanel>) -> Relation {
        let (old, new) = (&earlier.values, &later.values);
        let is_misread = earlier.has_not_moved(later) && old.disagreements(new) <= 1;
        if is_misread || old.covers(new) || new.covers(old) {
            Relation::SamePanel
        } else {
            Relation::Unrelated
        }
    }

    fn review(batch: &Batch<Self>, work: &Resolved) -> Review<SoulShieldPanel> {
        let document = &work.document;
        let owned = document
            .inventory
            .items
            .iter()
            .filter(|item| !document.is_example_item(item));
        let owned = Vec::from_iter(owned.cloned());
        let mut new_items = Inventory::default();
        let mut cards = Vec::new();
        for entry in batch.entries() {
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

    fn response(_: SoulShieldPanel, values: &PanelValues) -> PanelResponse {
        let mut response = PanelResponse::new("soul_shield", values);
        response.add_value("slot", values, &SLOT);
        response.add_value("set", values, &SET);
        response.add_detail("name", values, &NAME);
        let [mut main, mut others] = [Map::new(), Map::new()];
        for (stat, amount) in totals(values) {
            let stats = if MAIN_STATS.contains(&stat) {
                &mut main
            } else {
                &mut others
            };
            stats.insert(stat.to_string(), json!(amount as u64));
        }
        response
            .values
            .extend((!main.is_empty()).then(|| ("stats".into(), main.into())));
        response
            .details
            .extend((!others.is_empty()).then(|| ("stats".into(), others.into())));
        response
            .doubtful
            .extend(has_doubtful_row(values).then(|| "stats".into()));
        response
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
