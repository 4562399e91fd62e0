//! The calculators that a player keeps. A calculator is a group of characters that share one text.

use super::changes::delete_undoably;
use crate::fault::Result;
use crate::formats::saved::GroupId;
use crate::formula::SyntaxProblem;
use crate::games::custom::{self, Relation};
use crate::message::{Message, message};
use crate::model::{Document, GameTool, Scenario};
use crate::session::notice::Notice;
use crate::session::storage::{LinkCopy, SaveSlot};
use crate::session::tab::OpenDocuments;
use std::collections::BTreeMap;

#[derive(Clone, PartialEq)]
pub struct Calculator {
    /// The slot of its most recently shown character.
    pub slot: SaveSlot,
    pub name: Message,
}

/// A guest is a character that was imported alone, from a link, a file or an earlier release's builds. It keeps the text
/// that it was saved with. It is listed under the player's calculator of the same title, but never changes that.
fn is_guest(documents: &OpenDocuments, slot: &SaveSlot) -> bool {
    let label = documents.label(slot);
    !label.name.is_empty() && label.group.is_none()
}

/// The slots of every character of a typed formula, most recently shown first. The example counts while it is on screen.
fn slots(documents: &OpenDocuments) -> Vec<SaveSlot> {
    let mut slots = documents.slots(&custom::ID);
    let shown = documents.shown().save_slot();
    if let Some(shown) = shown.filter(|slot| slot.game() == custom::ID && !slots.contains(slot)) {
        slots.insert(0, shown.clone());
    }
    slots
}

/// One slot for each calculator, from the oldest. A guest stands for a calculator only if no other has its title.
fn listed_slots(documents: &OpenDocuments) -> Vec<SaveSlot> {
    let (guests, own): (Vec<SaveSlot>, Vec<SaveSlot>) = slots(documents)
        .into_iter()
        .partition(|slot| is_guest(documents, slot));
    // Each pair holds a calculator's oldest slot and its most recently shown one.
    let mut listed: Vec<(SaveSlot, SaveSlot)> = Vec::new();
    let mut places: BTreeMap<GroupId, usize> = BTreeMap::new();
    for slot in own {
        let place = documents
            .label(&slot)
            .group
            .map(|group| *places.entry(group).or_insert(listed.len()));
        match place.and_then(|place| listed.get_mut(place)) {
            Some((oldest, _)) => *oldest = slot.min(oldest.clone()),
            None => listed.push((slot.clone(), slot)),
        }
    }
    let title = |slot: &SaveSlot| documents.own(slot).map(|own| &own.game.rules.name);
    for slot in guests {
        if listed.iter().all(|(other, _)| title(other) != title(&slot)) {
            listed.push((slot.clone(), slot));
        }
    }
    listed.sort();
    listed.into_iter().map(|(_, slot)| slot).collect()
}

/// The oldest first. Those that repeat an earlier one's title get a number.
pub fn all(documents: &OpenDocuments) -> Vec<Calculator> {
    let mut titles: Vec<&Message> = Vec::new();
    let calculator = |slot: SaveSlot| {
        let title = &documents.own(&slot)?.game.rules.name;
        titles.push(title);
        let name = match titles.iter().filter(|own| **own == title).count() {
            1 => title.clone(),
            number => message!("calculator-repeated-title", title, number),
        };
        Some(Calculator { slot, name })
    };
    listed_slots(documents)
        .into_iter()
        .filter_map(calculator)
        .collect()
}

/// The slot of the character that the player last used on this document's game or calculator.
/// `None` for a calculator that is new to them.
pub fn slot_for(documents: &OpenDocuments, document: &Document) -> Option<SaveSlot> {
    if *document.game_id() != custom::ID {
        return Some(documents.current_slot(document.game_id()));
    }
    let rules = &document.game.rules;
    let own = slots(documents)
        .into_iter()
        .rev()
        .filter(|slot| !is_guest(documents, slot));
    let related = own.filter_map(|slot| {
        let relation = custom::relation(&documents.own(&slot)?.game.rules, rules);
        (relation != Relation::Unrelated).then_some((relation, slot))
    });
    let closest = related.max_by_key(|(relation, _)| *relation);
    // A formula with no title can take the place of one of our examples, but not of the player's own.
    let first = SaveSlot::first(&custom::ID);
    let is_first_free = || {
        custom::title(rules).is_none()
            && documents.own(&first).is_none_or(|own| {
                custom::title(&own.game.rules).is_none() && !custom::has_own_formula(own)
            })
    };
    closest
        .map(|(_, slot)| slot)
        .or_else(|| is_first_free().then(|| first.clone()))
}

/// The slot of the character on screen. For a link's copy, that of the player's own character for its game.
pub fn own_slot(documents: &OpenDocuments) -> SaveSlot {
    let shown = documents.shown();
    let slot = shown
        .save_slot()
        .cloned()
        .or_else(|| slot_for(documents, shown.document()));
    slot.unwrap_or_else(|| documents.current_slot(shown.game_id()))
}

/// The player's own work on the same calculator, if it has a title.
pub fn own_version<'a>(documents: &'a OpenDocuments, document: &Document) -> Option<&'a Document> {
    custom::title(&document.game.rules)?;
    documents
        .own(&slot_for(documents, document)?)
        .map(|own| &**own)
}

/// The present text of the player's calculator, if the character on screen is a guest with another version of it.
pub fn present_text(documents: &OpenDocuments) -> Option<String> {
    let shown = documents.shown();
    shown
        .save_slot()
        .filter(|slot| slot.game() == custom::ID && is_guest(documents, slot))?;
    let own = documents.own(&slot_for(documents, shown.document())?)?;
    let is_other_version = own.game != shown.document().game && custom::has_own_formula(own);
    own.game
        .rules
        .source
        .as_deref()
        .filter(|_| is_other_version)
        .map(String::from)
}

/// Opens the calculator that has this text. A text with an error opens in the editor, as a calculator of its own.
/// Another version of one that the player has opens as a copy with their numbers, for them to keep or not.
pub fn read(documents: &mut OpenDocuments, text: &str) -> Result<()> {
    let document = match custom::game(text) {
        Ok(game) => Document::example(&game.into()),
        Err(error) if matches!(error.problem, SyntaxProblem::TooLong { .. }) => {
            return Err(error.into());
        }
        Err(_) => custom::with_formula(&Document::blank(&custom::first_example().into()), text),
    };
    documents.sync();
    let has_error = document.unfinished_formula.is_some();
    open_without_numbers(
        documents,
        Scenario {
            document: document.into(),
            view: has_error.then(|| custom::Tool::Formula.id()),
        },
    )
}

/// Like [`read`], for a scenario that has a calculator and no numbers of a player.
pub fn open_without_numbers(documents: &mut OpenDocuments, mut scenario: Scenario) -> Result<()> {
    let game = scenario.document.game.clone();
    let own = own_version(documents, &scenario.document);
    let Some((own, slot)) = own.zip(slot_for(documents, &scenario.document)) else {
        return documents.show_in_new_slot(&scenario);
    };
    if own.game == game {
        documents.show_own(&slot);
        return Ok(());
    }
    let text = game.rules.source.as_deref().unwrap_or_default();
    scenario.document = custom::with_version(own, text).into();
    let copy = LinkCopy {
        has_own_numbers: true,
        ..LinkCopy::default()
    };
    documents.show_as_copy(&scenario, copy)
}

/// Adds a number to the title if needed, so that exporting a game as a formula never replaces an earlier export.
pub fn with_unused_title(documents: &OpenDocuments, document: &Document) -> Document {
    let title = &document.game.rules.name;
    let numbered_title = |number| message!("calculator-numbered-title", title, number).to_string();
    let numbered = (2_usize..).map(|number| custom::retitled(document, &numbered_title(number)));
    let is_free =
        |new: &Document| own_version(documents, new).is_none_or(|own| own.game == new.game);
    let mut versions = [document.clone()].into_iter().chain(numbered);
    versions.find(is_free).unwrap_or_else(|| document.clone())
}

pub fn unused_title(documents: &OpenDocuments) -> String {
    let taken = all(documents);
    let mut titles = (1_usize..).map(|number| message!("calculator-new-title", number).to_string());
    titles
        .find(|title| {
            taken
                .iter()
                .all(|own| own.name.as_verbatim() != Some(title))
        })
        .unwrap_or_default()
}

/// Deletes a calculator with the characters of its group, unless one of them is on screen.
pub fn delete(documents: &mut OpenDocuments, slot: &SaveSlot) -> Option<Notice> {
    let name = documents.own(slot)?.game.rules.name.clone();
    let group = documents.label(slot).group;
    let mut members = slots(documents);
    members
        .retain(|other| other == slot || group.is_some() && documents.label(other).group == group);
    if documents
        .shown()
        .save_slot()
        .is_some_and(|shown| members.contains(shown))
    {
        return None;
    }
    delete_undoably(documents, &members);
    Some(Notice::Deleted { name })
}
