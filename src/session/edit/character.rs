//! Edits to a character's fields and lists.

use crate::fault::Result;
use crate::model::{
    Document, Field, FieldId, Inputs, Patch, Resolved, RowId, Rows, Swap, Value, ValueOrigin,
    WhenEmpty,
};

pub fn set(
    document: &mut Document,
    work: &Resolved,
    id: &FieldId,
    value: Option<&Value>,
) -> Result<()> {
    let rules = &work.model.rules;
    let field = rules.field(id)?;
    if let Some(value) = value {
        field
            .check(value)
            .map_err(|fault| fault.at_label(work.model.title(id)))?;
    }
    let before = document.inputs.get(id).cloned();
    field.store(&mut document.inputs, value.cloned());
    document.swaps.settle(id, &work.model);
    document.provenance.put_field(id, None);
    if value.is_some() {
        settle_related_samples(document, id);
        // A neutral choice is not stored, so the origin records that the player made it.
        if field.when_empty == WhenEmpty::AnyChoice && document.inputs.get(id).is_none() {
            let origin = Some(ValueOrigin::Confirmed);
            document.provenance.put_field(id, origin);
        }
    } else if field.when_empty == WhenEmpty::AnyChoice || rules.source.is_some() {
        // A neutral choice and a typed formula's default are not stored either, so the origin says that none is given.
        document
            .provenance
            .put_field(id, Some(ValueOrigin::Starter));
    }
    if document.inputs.get(id) != before.as_ref() {
        apply_dependent_changes(document, work, &|inputs| rules.mechanics.follow(id, inputs));
    }
    Ok(())
}

/// A total that the player gives replaces the samples of its parts, and a choice accepts the values that waited for it.
fn settle_related_samples(document: &mut Document, given: &FieldId) {
    let rules = document.game.rules.clone();
    let totals = rules.totals.iter().filter(|total| total.field == *given);
    for part in totals.flat_map(|total| &total.parts) {
        if document.is_prefilled(part) {
            document.inputs.put(part, None);
            document.provenance.put_field(part, None);
        }
    }
    for field in &rules.fields {
        if field.requires.as_ref() == Some(given) && document.is_prefilled(&field.id) {
            document.provenance.put_field(&field.id, None);
        }
    }
}

/// Makes the changes that the game derives from an edit.
///
/// A field that they empty, or change in the form, is no longer the example's. A field outside the form keeps its origin.
fn apply_dependent_changes(document: &mut Document, work: &Resolved, change: &dyn Fn(&mut Inputs)) {
    let before = document.inputs.clone();
    change(&mut document.inputs);
    for (id, value) in Patch::between(&before, &document.inputs).iter() {
        if value.is_none() || work.page_setup().is_in_form(id) {
            document.provenance.put_field(id, None);
        }
    }
}

pub fn swap(document: &mut Document, work: &Resolved, swap: &Swap) -> Result<()> {
    let model = &work.model;
    let recorded = Field::without_neutrals(&model.rules.fields, &swap.records);
    let is_already_made = swap
        .records
        .iter()
        .all(|(id, _)| model.inputs.get(id) == recorded.get(id));
    if is_already_made {
        return Ok(());
    }
    let was_example = document.is_all_example();
    for (id, value) in work.game().adviser.kept_before_swap(model).iter() {
        set(document, work, id, Some(value))?;
        if was_example {
            document
                .provenance
                .put_field(id, Some(ValueOrigin::Example));
        }
    }
    for (id, number) in swap.parts_for_totals(model)? {
        set(document, work, &id, number.map(Value::from).as_ref())?;
    }
    document.swaps.record(swap);
    for (id, value) in swap.records.iter() {
        set(document, work, id, Some(value))?;
        // Trying an upgrade on the example leaves it the example.
        if was_example && document.inputs.number(id).is_some() {
            document
                .provenance
                .put_field(id, Some(ValueOrigin::Example));
        }
    }
    Ok(())
}

/// The edited document with the starter values that the game now finds fitting. `None` if there are none to set.
pub fn with_fitting_starters(before: &Resolved, edited: &Resolved) -> Option<Document> {
    if edited.document.is_all_example() {
        return None;
    }
    let adviser = &edited.game().adviser;
    let starters = adviser.fitting_starters(&before.model, &edited.model);
    let mut document = None;
    for (id, value) in starters.iter() {
        if edited.document.is_prefilled(id) {
            let document = document.get_or_insert_with(|| Document::clone(&edited.document));
            document.inputs.set(id, value.clone());
            document
                .provenance
                .put_field(id, Some(ValueOrigin::Starter));
        }
    }
    document
}

/// `change` is given the rows, and the list's columns.
pub fn change_list(
    document: &mut Document,
    list: &FieldId,
    change: impl FnOnce(&mut Rows<Inputs>, &[Field]) -> Result<()>,
) -> Result<()> {
    let field = document.game.rules.field(list)?;
    let mut rows = document.inputs.rows(list).cloned().unwrap_or_default();
    change(&mut rows, field.columns())?;
    let has_example_rows = rows.iter().any(|row| document.is_example_row(list, row));
    field.store(&mut document.inputs, Some(Value::List(rows)));
    if !has_example_rows {
        document.provenance.put_field(list, None);
    }
    Ok(())
}

pub fn remove_row(
    document: &mut Document,
    work: &Resolved,
    list: &FieldId,
    row: RowId,
) -> Result<()> {
    let mut removed = None;
    change_list(document, list, |rows, _| {
        removed = rows.row_mut(row).cloned();
        rows.remove(row);
        Ok(())
    })?;
    if let Some(cells) = removed {
        apply_dependent_changes(document, work, &|inputs| {
            work.model
                .rules
                .mechanics
                .follow_removal(list, &cells, inputs)
        });
    }
    Ok(())
}

pub fn set_cell(
    document: &mut Document,
    work: &Resolved,
    list: &FieldId,
    row: RowId,
    column: &FieldId,
    value: Option<&Value>,
) -> Result<()> {
    let field = work.model.rules.field(list)?;
    let mechanics = &work.model.rules.mechanics;
    if field.is_record {
        let mut cells = document.inputs.record(list).clone();
        Field::find(field.columns(), column)?.store(&mut cells, value.cloned());
        if cells != *document.inputs.record(list) {
            field.store(&mut document.inputs, Some(Value::record(cells)));
            apply_dependent_changes(document, work, &|inputs| mechanics.follow(list, inputs));
        }
        return Ok(());
    }
    let mut rows = document.inputs.rows(list).cloned().unwrap_or_default();
    let Some(cells) = rows.row_mut(row) else {
        return Ok(());
    };
    let before = cells.clone();
    Field::find(field.columns(), column)?.store(cells, value.cloned());
    apply_dependent_changes(document, work, &|inputs| {
        mechanics.follow_row(list, &before, cells, inputs)
    });
    change_list(document, list, |stored, _| {
        *stored = rows;
        Ok(())
    })
}
