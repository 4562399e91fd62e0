//! Accepts the example's values as the player's own, or clears them.

use super::document::Document;
use crate::model::gear::inventory::Inventory;
use crate::model::ids::FieldId;
use crate::model::inputs::Value;
use crate::model::provenance::{ProvenanceKey, ValueOrigin};
use crate::model::question::Limits;
use crate::model::when_empty::WhenEmpty;

pub fn accept(document: &mut Document, key: &ProvenanceKey) {
    let is_prefilled = matches!(
        document.provenance.of(key),
        Some(ValueOrigin::Example | ValueOrigin::Starter)
    );
    // An accepted example or starter value counts as typed, so it needs no origin. An empty field is marked as
    // confirmed, since it would otherwise look as if the player had skipped it.
    let needs_no_origin = is_prefilled
        && match key {
            ProvenanceKey::Field(id) => document.inputs.get(id).is_some(),
            ProvenanceKey::Items | ProvenanceKey::Limits | ProvenanceKey::Worn => true,
        };
    let origin = (!needs_no_origin).then_some(ValueOrigin::Confirmed);
    document.provenance.put(key.clone(), origin);
}

/// Whether the player has entered nothing of their own: the document is the example or a blank character, with at most
/// a preset question. A typed formula always counts as the player's work.
pub fn is_only_browsed(document: &Document) -> bool {
    let mut unasked = document.clone();
    let mut new = Document::example(&document.game);
    unasked.question.options = new.question.options.clone();
    unasked.question.maps = new.question.maps.clone();
    if !document.is_all_example() {
        clear_example(&mut new);
    }
    document.game.rules.source.is_none()
        && !document.question.has_elaborate_options()
        && unasked == new
}

/// Removes the example's values, keeps the player's own, and fills empty fields with starter values.
pub fn clear_example(document: &mut Document) {
    let keys = document.example_keys();
    // A typed formula's field goes back to its author's value, to which the player's own gear still adds.
    let keeps_swaps = document.game.rules.source.is_some() && !keys.contains(&ProvenanceKey::Items);
    for key in keys {
        match &key {
            ProvenanceKey::Field(id) => {
                clear_field(document, id);
                if !keeps_swaps {
                    document.swaps.0.remove(id);
                }
            }
            ProvenanceKey::Items => clear_items(document),
            ProvenanceKey::Limits => document.question.limits = Limits::default(),
            ProvenanceKey::Worn => {}
        }
        document.provenance.put(key, None);
    }
    apply_starter_values(document);
}

pub fn clear_fields(document: &mut Document) {
    document.inputs = Default::default();
    document.swaps = Default::default();
    document.provenance.retain_fields(|_| false);
    clear_example(document);
}

/// Keeps the example's cells of a record samples, after an edit that only added or removed others.
pub fn keep_sample_cells(document: &mut Document, before: &Document) {
    let records = before.game.example.extras.iter();
    for id in records.filter(|id| before.example_cells(id).is_some()) {
        let origin = document.provenance.of_field(id);
        document
            .provenance
            .put_field(id, Some(ValueOrigin::Example));
        if document.example_cells(id).is_none() {
            document.provenance.put_field(id, origin);
        }
    }
}

fn clear_field(document: &mut Document, id: &FieldId) {
    if let Some(samples) = document.example_cells(id) {
        let mut cells = document.inputs.record(id).clone();
        for (column, _) in samples.iter() {
            cells.put(column, None);
        }
        let left = (!cells.is_empty()).then(|| Value::record(cells));
        return document.inputs.put(id, left);
    }
    let mut own_rows = document.inputs.rows(id).cloned().unwrap_or_default();
    own_rows.retain(|row| !document.is_example_row(id, row));
    let left = (!own_rows.is_empty()).then_some(Value::List(own_rows));
    document.inputs.put(id, left);
}

fn clear_items(document: &mut Document) {
    let mut inventory = Inventory::clone(&document.inventory);
    inventory
        .items
        .retain(|item| !document.is_example_item(item));
    if inventory.items.is_empty() {
        inventory = Inventory::default();
    }
    document.inventory = inventory.into();
}

/// Fills empty fields with the game's starter values. In a typed formula, every default that the author wrote counts as
/// one. A choice that must be made is marked as a starter too, which says that it is not made yet.
fn apply_starter_values(document: &mut Document) {
    let game = document.game.clone();
    for field in game.rules.entered_fields() {
        let value = game.starter.get(&field.id);
        let is_starter = value.is_some()
            || game.rules.source.is_some()
            || field.when_empty == WhenEmpty::AnyChoice;
        if is_starter && !document.has_given(&field.id) {
            field.store(&mut document.inputs, value.cloned());
            document
                .provenance
                .put_field(&field.id, Some(ValueOrigin::Starter));
        }
    }
}

/// Clears the example's extras once any of its stats, or its class, is no longer the example's.
pub fn clear_outdated_extras(document: &mut Document) {
    let game = document.game.clone();
    let is_example = |id: &FieldId| document.provenance.of_field(id) == Some(ValueOrigin::Example);
    let extras = game
        .example
        .extras
        .iter()
        .chain(&game.example.linked_extras);
    let extras = Vec::from_iter(extras.filter(|id| is_example(id)));
    let mut stats = game.rules.fields.iter().filter(|field| {
        field.when_empty != WhenEmpty::Default && game.example.inputs.get(&field.id).is_some()
    });
    if extras.is_empty() || stats.all(|field| is_example(&field.id)) {
        return;
    }
    for id in extras {
        clear_field(document, id);
        document.provenance.put_field(id, None);
    }
}

/// Removes the example's extras if there are some and all are untouched, and returns whether it did.
pub fn take_untouched_extras(document: &mut Document) -> bool {
    let game = document.game.clone();
    let extras = &game.example.extras;
    let is_untouched = |id: &FieldId| {
        document.provenance.of_field(id) == Some(ValueOrigin::Example)
            && document.inputs.get(id) == game.example.inputs.get(id)
    };
    if extras.is_empty() || !extras.iter().all(is_untouched) {
        return false;
    }
    for id in extras {
        document.inputs.put(id, None);
        document.provenance.put_field(id, None);
    }
    true
}

/// The reverse of [`take_untouched_extras`].
pub fn restore_extras(document: &mut Document) {
    let game = document.game.clone();
    for id in &game.example.extras {
        if !document.has_given(id) {
            document
                .inputs
                .put(id, game.example.inputs.get(id).cloned());
            document
                .provenance
                .put_field(id, Some(ValueOrigin::Example));
        }
    }
}
