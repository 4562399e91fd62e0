//! What a tab shows when it arrives at an address.

use super::host::TabState;
use super::library::calculators::{open_without_numbers, slot_for};
use super::share;
use super::storage::{LinkCopy, SaveSlot};
use super::tab::{OpenDocuments, address_checksum};
use crate::fault::Result;
use crate::formats::link::{self, Link, LinkOptions};
use crate::games::{self, custom};
use crate::model::{Document, Question, Resolved, Scenario};

/// What an address stood for.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    Nothing,
    Document,
    /// A copy is on screen, whose question is to be asked of the player's own work.
    QuestionForReader,
}

/// Shows what the history entry was showing, or else the link that it was opened with.
pub fn arrive(documents: &mut OpenDocuments, tab_state: &TabState) -> Result<Arrival> {
    let fragment = &tab_state.fragment;
    let link = (!fragment.is_empty()).then(|| link::read(fragment, games::find));
    // A frame shares its tab's memory, but an embedded chart is never remembered there, so it ignores the memory.
    let is_embedded = matches!(&link, Some(Ok(link)) if link.options.is_embedded);
    let memory = tab_state.entry.as_deref().filter(|_| !is_embedded);
    if memory.is_some_and(|memory| documents.return_to(memory)) {
        return Ok(Arrival::Document);
    }
    let Some(link) = link else {
        return Ok(Arrival::Nothing);
    };
    let link = link?;
    if link.options.is_for_reader && !is_embedded {
        documents.show_as_copy(&link.scenario, LinkCopy::default())?;
        return Ok(Arrival::QuestionForReader);
    }
    open_link(documents, link, fragment)?;
    Ok(Arrival::Document)
}

fn open_link(
    documents: &mut OpenDocuments,
    Link {
        mut scenario,
        options,
    }: Link,
    fragment: &str,
) -> Result<()> {
    let is_own_address = documents.store.is_own_address(&address_checksum(fragment));
    if is_own_address && let Some(slot) = bookmarked_slot(documents, &scenario, options) {
        documents.show_own(&slot);
        documents.shown_mut().tool = scenario.tool().id.clone();
        return Ok(());
    }
    if !options.is_embedded && is_calculator_alone(&scenario)? {
        scenario.document = Document::example(&scenario.document.game).into();
        return open_without_numbers(documents, scenario);
    }
    let copy = LinkCopy {
        is_own_address,
        items_left_out: options.items_left_out,
        is_embedded: options.is_embedded,
        came_blank: scenario.document.inputs.numbers().next().is_none(),
        ..LinkCopy::default()
    };
    documents.show_as_copy(&scenario, copy)
}

/// The character whose present address equals this link. So a bookmark of an unchanged character opens that character,
/// and not a copy.
fn bookmarked_slot(
    documents: &OpenDocuments,
    scenario: &Scenario,
    options: LinkOptions,
) -> Option<SaveSlot> {
    // The bookmark may be in an older format, so it is written again before it is compared.
    let work = Resolved::new(scenario.document.clone()).ok()?;
    let bookmark = link::write(&work, scenario.view.clone(), options).ok()?;
    let document = |slot: &SaveSlot| {
        let example = || Document::example(&scenario.document.game).into();
        documents.own(slot).cloned().unwrap_or_else(example)
    };
    // Writing an address is slow, so other characters are tried only if they have the same numbers.
    let has_same_numbers = |slot: &SaveSlot| {
        document(slot)
            .inputs
            .numbers()
            .eq(scenario.document.inputs.numbers())
    };
    let others = documents
        .slots(scenario.document.game_id())
        .into_iter()
        .filter(has_same_numbers);
    slot_for(documents, &scenario.document)
        .into_iter()
        .chain(others)
        .find(|slot| {
            Resolved::new(document(slot))
                .is_ok_and(|own| share::address(&own, scenario.tool(), 0) == bookmark)
        })
}

/// Whether a link has a calculator with a title, and no numbers, gear or question of a player's.
fn is_calculator_alone(Scenario { document, .. }: &Scenario) -> Result<bool> {
    if custom::title(&document.game.rules).is_none() {
        return Ok(false);
    }
    let plain = Resolved::new(Document::blank(&document.game))?;
    // A link always stores the options and axes that were on screen, so default ones do not count as a question.
    let asked = Question {
        options: document
            .question
            .options
            .clone()
            .filter(|own| *own != plain.options()),
        maps: Default::default(),
        ..document.question.clone()
    };
    Ok(Document {
        question: asked,
        provenance: Default::default(),
        ..Document::clone(document)
    } == *plain.document)
}
