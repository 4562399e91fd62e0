//! Moves a document from one text of its calculator to another.

use super::examples::is_ours;
use super::rules::game;
use crate::formats::table;
use crate::model::{Document, Field, FieldId, Inputs, Model, Rules, Standing};
use std::rc::Rc;

/// What shows that an input with a new name is the old one.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    /// Its label is the same, or all the sums are.
    Strict,
    /// That, or no other input has come or gone, which is enough while the player watches.
    Likely,
}

/// The document after an edit to its formula. Nothing is dropped: text that does not parse is kept beside the last
/// that did, and whatever the new formula has no place for waits until it has one again.
pub fn with_formula(document: &Document, text: &str) -> Document {
    moved(document, text, Proof::Likely)
}

/// The same, for a new version that someone else has written.
pub fn with_version(document: &Document, text: &str) -> Document {
    as_example(moved(document, text, Proof::Strict))
}

/// The same calculator under another title.
pub fn retitled(document: &Document, title: &str) -> Document {
    let rules = &document.game.rules;
    let text = rules.source.as_deref().unwrap_or_default();
    with_formula(document, &text.replacen(&rules.name, title, 1))
}

/// With the author's values marked as an example wherever the player has not given their own.
fn as_example(mut document: Document) -> Document {
    for field in document.game.clone().rules.entered_fields() {
        if !document.has_given(&field.id) {
            document
                .provenance
                .put_field(&field.id, Some(Standing::Example));
        }
    }
    document
}

fn moved(document: &Document, text: &str, proof: Proof) -> Document {
    let mut edited = document.clone();
    let Ok(game) = game(text) else {
        edited.unfinished_formula = Some(text.into());
        return edited;
    };
    edited.unfinished_formula = None;
    edited.game = game.into();
    for Renaming { old, new } in renamings(&document.game.rules, &edited.game.clone().rules, proof)
    {
        if !edited.mentions(&new) {
            edited.rename_field(&old, &new);
        }
    }
    forget_rewritten_values(&mut edited, &document.game.rules);
    if is_ours(text) && edited.game != document.game {
        edited = as_example(edited);
    }
    if let Some(adopted) = table::adopt_notes(&edited.inventory, &edited.game.rules) {
        edited.inventory = adopted.into();
    }
    edited
}

/// An input whose value the player writes into the formula is theirs.
fn forget_rewritten_values(document: &mut Document, before: &Rules) {
    let game = document.game.clone();
    let neutral = |rules: &Rules, id: &FieldId| rules.field(id).ok().map(|field| field.neutral);
    document.provenance.retain_fields(|id| {
        let now = neutral(&game.rules, id);
        now.is_some() && now == neutral(before, id)
    });
}

/// Whether the document holds a formula that is none of the examples.
pub fn has_own_formula(document: &Document) -> bool {
    let text = document
        .unfinished_formula
        .as_ref()
        .or(document.game.rules.source.as_ref());
    text.is_some_and(|text| !is_ours(text))
}

struct Renaming {
    old: FieldId,
    new: FieldId,
}

/// The inputs that have a new name, with the same place and value.
fn renamings(before: &Rc<Rules>, after: &Rc<Rules>, proof: Proof) -> Vec<Renaming> {
    let is_replaced = |(old, new): &(&Field, &Field)| {
        after.field(&old.id).is_err() && before.field(&new.id).is_err()
    };
    let mut renamed: Vec<(&Field, &Field)> = before
        .fields
        .iter()
        .zip(&after.fields)
        .filter(is_replaced)
        .collect();
    let is_lone =
        proof == Proof::Likely && renamed.len() == 1 && before.fields.len() == after.fields.len();
    renamed.retain(|(old, new)| old.neutral == new.neutral);
    let graph = |rules| Model::new(rules, &Inputs::default()).graph;
    let is_sure = !renamed.is_empty() && (is_lone || graph(before) == graph(after));
    let renaming = |(old, new): (&Field, &Field)| Renaming {
        old: old.id.clone(),
        new: new.id.clone(),
    };
    renamed
        .into_iter()
        .filter(|(old, new)| is_sure || old.label == new.label)
        .map(renaming)
        .collect()
}
