//! The list of a player's characters for the game or calculator on screen, and what each is called.

use crate::formats::saved::Label;
use crate::message::{Message, message};
use crate::model::example::is_only_browsed;
use crate::model::{Document, Resolved};
use crate::session::storage::SaveSlot;
use crate::session::tab::OpenDocuments;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct Character {
    pub slot: SaveSlot,
    pub label: Label,
    /// Its place in the roster, from 1.
    pub number: usize,
    pub document: Rc<Document>,
}

impl Character {
    /// The name that the player gave it, or else a description. `work` is its resolved document.
    pub fn title_given(&self, work: &Resolved) -> Message {
        if !self.label.name.is_empty() {
            return Message::verbatim(&self.label.name);
        }
        if self.document.is_all_example() {
            return message!("character-example");
        }
        let summary = work
            .game()
            .adviser
            .summary(&work.model, &self.document.provenance);
        match summary.is_empty() {
            true => message!("character-numbered", number = self.number),
            false => summary,
        }
    }

    /// Like [`Self::title_given`]. It resolves the document if the character has no name.
    pub fn title(&self) -> Message {
        let work = self
            .label
            .name
            .is_empty()
            .then(|| Resolved::new(self.document.clone()));
        match work {
            Some(Ok(work)) => self.title_given(&work),
            _ => Message::verbatim(&self.label.name),
        }
    }
}

/// The characters of the same game or calculator as `document`, from the oldest. The one on screen always counts.
pub fn of(documents: &OpenDocuments, document: &Document) -> Vec<Character> {
    let mut slots = documents.slots(document.game_id());
    slots.extend(documents.shown().save_slot().cloned());
    slots.sort();
    slots.dedup();
    let own = slots
        .into_iter()
        .filter_map(|slot| Some((documents.own(&slot)?.clone(), slot)));
    own.filter(|(own, _)| own.is_comparable_with(document))
        .zip(1..)
        .map(|((document, slot), number)| Character {
            label: documents.label(&slot),
            slot,
            number,
            document,
        })
        .collect()
}

pub fn find(documents: &OpenDocuments, slot: &SaveSlot) -> Option<Character> {
    of(documents, documents.own(slot)?)
        .into_iter()
        .find(|character| character.slot == *slot)
}

/// Whether writing to a slot would lose nothing that the player has entered.
pub fn is_vacant(documents: &OpenDocuments, slot: &SaveSlot) -> bool {
    let is_stored = documents.store.character(slot).is_some();
    let is_unreadable = documents.store.is_filled(slot) && !is_stored;
    let is_untouched =
        |own: &Rc<Document>| is_only_browsed(own) || !documents.slots(own.game_id()).contains(slot);
    !is_unreadable
        && documents.label(slot) == Label::default()
        && documents.own(slot).is_none_or(is_untouched)
}

/// Whether another character has the same pieces as the one in this slot, and follows each change to them.
pub fn shares_pieces(documents: &OpenDocuments, slot: &SaveSlot) -> bool {
    let group = documents.label(slot).group;
    group.is_some()
        && documents
            .store
            .characters()
            .any(|(other, stored)| other != *slot && stored.label.group == group)
}
