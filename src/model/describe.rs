//! What a player has entered, in words.

use super::evaluation::Model;
use super::field::{Field, Kind};
use super::ids::FieldId;
use super::inputs::{Inputs, Patch, Value};
use super::inventory::Inventory;
use super::item::{Item, StatColumn};
use super::options::Amount;
use crate::text;

/// What stands where there is no value.
pub const NONE: &str = "–";

/// A result, or a dash for one that is undefined.
pub fn result(value: f64) -> String {
    if value.is_finite() {
        text::result(value)
    } else {
        NONE.into()
    }
}

/// A field's value, in a list also those of its rows.
pub fn value(field: &Field, inputs: &Inputs) -> String {
    match &field.kind {
        Kind::Number => inputs
            .number(&field.id)
            .or(field.neutral)
            .map_or(NONE.into(), text::number),
        Kind::Switch { .. } => if field.is_on(inputs) { "on" } else { "off" }.into(),
        Kind::Choice(_) | Kind::Text(_) => {
            let typed = inputs.text(&field.id);
            field
                .chosen(inputs)
                .map_or(typed, |choice| &choice.label)
                .into()
        }
        Kind::List(columns) => {
            let rows: Vec<String> = inputs
                .list(&field.id)
                .iter()
                .map(|cells| row(columns, cells))
                .collect();
            rows.join("; ")
        }
    }
}

fn row(columns: &[Field], cells: &Inputs) -> String {
    let cell = |column: &Field| match column.kind {
        Kind::Switch { .. } => text::mid_sentence(&column.label),
        Kind::Number => column.phrase(&value(column, cells)),
        _ => value(column, cells),
    };
    let filled = columns
        .iter()
        .filter(|column| cells.get(&column.id).is_some());
    filled.map(cell).collect::<Vec<_>>().join(", ")
}

/// `flat LUK from 2,880 to 2,700, and arcane force from – to 220`.
pub fn patch(model: &Model, patch: &Patch) -> String {
    let change = |(id, new): (&FieldId, Option<&Value>)| {
        let field = model.described(id).ok()?;
        let mut after = Inputs::default();
        after.put(id, new.cloned());
        Some(format!(
            "{} from {} to {}",
            text::mid_sentence(&field.title()),
            value(&field, &model.inputs),
            value(&field, &after)
        ))
    };
    patch
        .iter()
        .filter_map(change)
        .collect::<Vec<_>>()
        .join(", and ")
}

/// `30% boss damage and 9% attack in place of 30% ignore defence`.
pub fn change(model: &Model, amounts: &[Amount]) -> String {
    const DIGITS: i32 = 5;
    let list = |sign: f64| {
        let phrase = |entry: &Amount| {
            model.phrase(&entry.field, &text::significant(entry.amount.abs(), DIGITS))
        };
        let listed = amounts.iter().filter(|entry| entry.amount * sign > 0.0);
        listed.map(phrase).collect::<Vec<_>>().join(" and ")
    };
    match (list(1.0).as_str(), list(-1.0).as_str()) {
        ("", "") => "no change".into(),
        (added, "") => added.into(),
        ("", removed) => format!("losing {removed}"),
        (added, removed) => format!("{added} in place of {removed}"),
    }
}

/// `Helm`, or `Soul shield 3`.
pub fn slot(name: &str, model: &Model) -> String {
    match model
        .rules
        .gear_words()
        .filter(|_| name.parse::<u8>().is_ok())
    {
        Some(words) => format!("{} {name}", words.numbered_slot),
        None => name.into(),
    }
}

/// `35 critical rate, 10 accuracy`.
pub fn item_stats(item: &Item, inventory: &Inventory, model: &Model) -> String {
    let stat = |column: &StatColumn| {
        let amount = text::rounded(item.stat(column), 2);
        column.part.header(&model.phrase(&column.field, &amount))
    };
    let given = inventory
        .columns
        .iter()
        .filter(|column| item.stat(column) != 0.0);
    given.map(stat).collect::<Vec<_>>().join(", ")
}

/// `Soul shield 3 · Kaari · 35 critical rate`.
pub fn item(item: &Item, inventory: &Inventory, model: &Model) -> String {
    let mut parts = vec![
        slot(item.slot.as_str(), model),
        item.name.clone(),
        item.set.to_string(),
        item_stats(item, inventory, model),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}
