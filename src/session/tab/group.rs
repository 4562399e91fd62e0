//! Keeps the characters of one group in step. They share their pieces, their sets and the text of their calculator.
//!
//! Each character has its own numbers, question and marks, such as which pieces it wears. Each is stored with all the
//! pieces, so it can be exported alone, and deleting it takes nothing from the others.

use crate::formats::saved::{GroupId, SavedCharacter};
use crate::games::custom;
use crate::model::{Document, Inventory, Item, Mark, Resolved, Scenario};
use crate::session::document::merge;
use crate::session::storage::{SaveSlot, SavedStore};
use std::rc::Rc;

/// A change that one character of a group has just saved.
pub struct Change<'a> {
    pub slot: &'a SaveSlot,
    pub before: &'a Document,
    pub after: &'a Document,
}

impl Change<'_> {
    pub fn affects_group(&self) -> bool {
        let Self { before, after, .. } = self;
        self.changes_text() || before.sets != after.sets || before.inventory != after.inventory
    }

    fn changes_text(&self) -> bool {
        let Self { before, after, .. } = self;
        before.game != after.game || before.unfinished_formula != after.unfinished_formula
    }

    /// Saves the shared part of the change in the group's other characters.
    pub fn pass_on(&self, group: &GroupId, store: &mut SavedStore) {
        store.refresh();
        let mut changes = Vec::new();
        for (slot, member) in store.characters() {
            if member.label.group.as_ref() != Some(group) || slot == *self.slot {
                continue;
            }
            let document = Rc::new(self.applied_to(&member.scenario.document));
            // A member that the change would make invalid, for example by going over a limit, stays as it is.
            if document != member.scenario.document && Resolved::new(document.clone()).is_ok() {
                let view = member.scenario.view.clone();
                let changed = SavedCharacter {
                    label: member.label.clone(),
                    scenario: Scenario { document, view },
                };
                changes.push(store.change_to_write_work(&slot, &changed));
            }
        }
        store.apply(&changes);
    }

    fn applied_to(&self, member: &Document) -> Document {
        let member = self.with_new_text(member);
        let with_gear_of = |source: &Document| Document {
            inventory: with_marks_of(&member.inventory, &source.inventory).into(),
            sets: source.sets.clone(),
            ..member.clone()
        };
        let base = with_gear_of(&self.with_new_text(self.before));
        let mut merged = merge(&base, &with_gear_of(self.after), &member).document;
        keep_pieces_in_use(&member.inventory, merged.inventory_mut());
        merged
    }

    fn with_new_text(&self, document: &Document) -> Document {
        match &self.after.game.rules.source {
            Some(text) if self.changes_text() => Document {
                unfinished_formula: self.after.unfinished_formula.clone(),
                ..custom::with_version(document, text)
            },
            _ => document.clone(),
        }
    }
}

/// The items of `pieces`, each marked as it is in `marked`. An item that `marked` lacks has no marks.
pub fn with_marks_of(marked: &Inventory, pieces: &Inventory) -> Inventory {
    let mut result = pieces.clone();
    for item in &mut result.items {
        let marks = marked
            .item(item.id)
            .map(|own| own.marks)
            .unwrap_or_default();
        if item.marks != marks {
            Rc::make_mut(item).marks = marks;
        }
    }
    result
}

/// Puts back each piece that a character wears or has locked, if another character has removed it.
///
/// Importing a table again gives every piece a new id. So where an equal piece has just arrived, it takes the marks.
fn keep_pieces_in_use(before: &Inventory, after: &mut Inventory) {
    let is_in_use = |item: &&Rc<Item>| item.is(Mark::Worn) || item.is(Mark::Locked);
    for used in before.items.iter().filter(is_in_use) {
        if after.item(used.id).is_some() {
            continue;
        }
        let is_equal_and_new = |item: &&mut Rc<Item>| {
            (&item.slot, &item.set, item.stats()) == (&used.slot, &used.set, used.stats())
                && item.marks == Default::default()
                && before.item(item.id).is_none()
        };
        match after.items.iter_mut().find(is_equal_and_new) {
            Some(equal) => Rc::make_mut(equal).marks = used.marks,
            None => put_back(used, before, after),
        }
    }
}

fn put_back(item: &Rc<Item>, from: &Inventory, into: &mut Inventory) {
    let alone = Inventory {
        columns: item
            .stats()
            .iter()
            .map(|stat| stat.column.clone())
            .collect(),
        note_headers: from.note_headers.clone(),
        items: vec![item.clone()],
    };
    // Appending lines up the item's notes and columns, but gives it a new id. It needs its old one, so that it is not
    // doubled if the removal is undone.
    into.append(&alone, item.id);
    if let Some(appended) = into.items.last_mut() {
        Rc::make_mut(appended).id = item.id;
    }
    into.items.sort_by_key(|item| item.id);
}
