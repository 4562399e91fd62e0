//! Moves a document onto a typed formula: from a built-in game, or from the formula before an edit.

use super::rules::{EXAMPLES, game};
use crate::fault::Result;
use crate::formats::table;
use crate::formula::{Declaration, print_source};
use crate::model::{
    Axes, Document, Extra, Field, FieldId, Inputs, MapKind, Model, Question, Resolved, Rules,
    Standing,
};
use std::rc::Rc;

/// A built-in game's document as a typed formula with the same main output, and whatever of the question still applies.
pub fn from_game(work: &Resolved) -> Result<Document> {
    let fitted = &work.fitted;
    let mut maps = fitted.question.maps.clone();
    maps.extend(
        work.axes(MapKind::Comparison)
            .map(|axes| (MapKind::Comparison, axes.clone())),
    );
    for axes in maps.values_mut() {
        without_the_games_own(axes, &work.model);
    }
    let moved = Document {
        inventory: fitted.inventory.clone(),
        sets: fitted.defined_sets(),
        question: Question {
            options: Some(work.options()),
            maps,
            output: None,
            ..fitted.question.clone()
        },
        provenance: fitted.provenance.clone(),
        ..Document::blank(&game(&text_of(work))?.into())
    };
    // The built-in game keeps its own document, so what the text has no input for can go.
    Ok(Document::clone(&Resolved::new(moved)?.fitted))
}

/// A typed formula has no sums or variations. An axis that is a sum becomes the field that it moves.
fn without_the_games_own(axes: &mut Axes, model: &Model) {
    for axis in [&mut axes.x, &mut axes.y] {
        if let Some(sum) = model.rules.sum(&axis.input) {
            let held: f64 = sum.plus.iter().map(|id| model.value(id)).sum();
            axis.input = sum.field.clone();
            axis.from -= held;
            axis.to -= held;
        }
    }
    if let Extra::Preset(_) = axes.extra {
        axes.extra = Extra::None;
    }
}

/// The game's present formula and values as text.
fn text_of(work: &Resolved) -> String {
    let model = &work.model;
    let declare = |(field, &value): (&Field, &f64)| Declaration {
        name: field.id.to_string(),
        value,
        label: Some(model.title(&field.id)),
        range: (field.min..=field.max)
            .contains(&value)
            .then_some((field.min, field.max)),
        stacking: field.stacking,
    };
    let inputs: Vec<Declaration> = model
        .rules
        .fields
        .iter()
        .zip(&model.values)
        .map(declare)
        .collect();
    let needed = gear_stats(&work.fitted);
    let also_declared: Vec<usize> = needed
        .filter_map(|id| model.index_if_set(id).ok())
        .collect();
    let mut text = format!("# {}, with your choices and values.\n", model.rules.name);
    for sentence in work.game().outside_formula.split_inclusive(". ") {
        text += &format!("# {}\n", sentence.trim_end());
    }
    text + &print_source(&model.graph, model.main_output(), &inputs, &also_declared)
}

/// The stats that have a limit or that items give, which need an input even if the formula does not read them.
fn gear_stats(document: &Document) -> impl Iterator<Item = &FieldId> {
    let given = document
        .inventory
        .columns
        .iter()
        .map(|column| &column.field);
    document.question.limits.fields().chain(given)
}

/// The document after an edit to its formula. Nothing is dropped: text that does not parse is kept beside the last
/// that did, and whatever the new formula has no place for waits until it has one again.
pub fn with_formula(document: &Document, text: &str) -> Document {
    let mut edited = document.clone();
    let Ok(game) = game(text) else {
        edited.unfinished_formula = Some(text.into());
        return edited;
    };
    edited.unfinished_formula = None;
    edited.game = game.into();
    for Renaming { old, new } in renamings(&document.game.rules, &edited.game.clone().rules) {
        if !edited.mentions(&new) {
            edited.rename_field(&old, &new);
        }
    }
    carry_provenance(&mut edited, &document.game.rules);
    if let Some(adopted) = table::adopt_notes(&edited.inventory, &edited.game.rules) {
        edited.inventory = adopted.into();
    }
    edited
}

/// An input whose value the player writes into the formula is theirs. One of an example formula is not.
fn carry_provenance(document: &mut Document, before: &Rules) {
    let game = document.game.clone();
    let neutral = |rules: &Rules, id: &FieldId| rules.field(id).ok().map(|field| field.neutral);
    document.provenance.retain_fields(|id| {
        let now = neutral(&game.rules, id);
        now.is_some() && now == neutral(before, id)
    });
    if game.example.is_in_neutrals && *game.rules != *before {
        for field in &game.rules.fields {
            if !document.has_given(&field.id) {
                document
                    .provenance
                    .put_field(&field.id, Some(Standing::Example));
            }
        }
    }
}

/// Whether the document holds a formula that is none of the examples.
pub fn has_own_formula(document: &Document) -> bool {
    let text = document
        .unfinished_formula
        .as_ref()
        .or(document.game.rules.source.as_ref());
    text.is_some_and(|text| EXAMPLES.iter().all(|example| example.text != text))
}

struct Renaming {
    old: FieldId,
    new: FieldId,
}

/// The inputs that have a new name, with the same place and value. It takes more than that to tell a renaming from
/// another formula: either the sums are all the same, or no other input has come or gone.
fn renamings(before: &Rc<Rules>, after: &Rc<Rules>) -> Vec<Renaming> {
    let is_replaced = |(old, new): &(&Field, &Field)| {
        after.field(&old.id).is_err() && before.field(&new.id).is_err()
    };
    let mut renamed: Vec<(&Field, &Field)> = before
        .fields
        .iter()
        .zip(&after.fields)
        .filter(is_replaced)
        .collect();
    let is_lone = renamed.len() == 1 && before.fields.len() == after.fields.len();
    renamed.retain(|(old, new)| old.neutral == new.neutral);
    let graph = |rules| Model::new(rules, &Inputs::default()).graph;
    let is_sure = !renamed.is_empty() && (is_lone || graph(before) == graph(after));
    let renaming = |(old, new): (&Field, &Field)| Renaming {
        old: old.id.clone(),
        new: new.id.clone(),
    };
    renamed
        .into_iter()
        .filter(|_| is_sure)
        .map(renaming)
        .collect()
}
