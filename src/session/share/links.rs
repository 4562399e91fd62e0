//! The links to a document: for a friend, and for the address bar.

use super::excerpts::{map_alone, question_alone, question_tool};
use crate::analysis::shown_axes;
use crate::fault::Result;
use crate::formats::link::{self, LinkOptions};
use crate::formats::request::Request;
use crate::model::{Document, ItemId, MapKind, Mark, Resolved, ToolId, ToolInfo};
use std::rc::Rc;

/// An inventory with more pieces than this cannot fit the address bar, so it is not even tried.
const MOST_PIECES_IN_ADDRESS: usize = 400;
const LONGEST_ADDRESS: usize = 7900;

/// The document with the options and axes on screen stored in it, so that it opens the same if the presets change.
fn with_explicit_presets(work: &Resolved, tool: &ToolInfo) -> Document {
    let mut document = Document::clone(&work.fitted);
    document.question.options = Some(work.options());
    document.question.publication.closed.clear();
    for kind in [MapKind::Comparison].into_iter().chain(tool.map) {
        document
            .question
            .maps
            .extend(shown_axes(work, kind).map(|axes| (kind, axes)));
    }
    document
}

fn write(document: Document, tool: &ToolId, items_left_out: usize) -> Result<String> {
    let options = LinkOptions {
        items_left_out,
        ..LinkOptions::default()
    };
    link::write(&Resolved::new(document)?, Some(tool.clone()), options)
}

/// The document with explicit presets, and without the fields that are private to other tools.
fn shareable(work: &Resolved, tool: &ToolInfo) -> Document {
    let mut document = with_explicit_presets(work, tool);
    work.page_setup()
        .remove_private_fields(&mut document.inputs, &tool.id);
    document
}

/// What is on screen, as an API request.
pub fn request(work: &Resolved, tool: &ToolInfo) -> Result<Request> {
    Ok(Request::new(
        &Resolved::new(shareable(work, tool))?,
        Some(tool.id.clone()),
    ))
}

/// What a link for someone else holds. If the tool is about a map for everyone, that is the map alone.
fn for_others(work: &Resolved, tool: &ToolInfo) -> Result<Document> {
    let settings = work.fitted.question.publication.of(tool.chart);
    match tool.main_map() {
        Some(kind) if settings.is_for_everyone => map_alone(work, kind),
        _ => Ok(shareable(work, tool)),
    }
}

/// The fragment of a link to all of the document. A map for everyone goes without the author's character.
pub fn whole_link(work: &Resolved, tool: &ToolInfo) -> Result<String> {
    write(for_others(work, tool)?, &tool.id, 0)
}

/// The fragment of a link that asks the question of its reader's own character.
pub fn question_link(work: &Resolved, tool: &ToolInfo) -> Result<String> {
    let options = LinkOptions {
        is_for_reader: true,
        ..LinkOptions::default()
    };
    let question = Resolved::new(question_alone(work, tool))?;
    link::write(&question, Some(question_tool(work, tool)), options)
}

/// The fragment of a link to a calculator, with none of the player's numbers.
pub fn calculator_link(work: &Resolved) -> Result<String> {
    write(Document::blank(work.game()), &ToolId::COMPARE, 0)
}

/// The fragment of a link to the chart alone. It has no items, except the worn ones if the formula counts set pieces.
pub fn embed_link(work: &Resolved, tool: &ToolInfo) -> Result<String> {
    let mut options = LinkOptions {
        is_embedded: true,
        ..LinkOptions::default()
    };
    let settings = work.fitted.question.publication.of(tool.chart);
    if let Some(kind) = tool.chart.map().filter(|_| settings.is_for_everyone) {
        let map = Resolved::new(map_alone(work, kind)?)?;
        return link::write(&map, Some(tool.id.clone()), options);
    }
    let mut document = shareable(work, tool);
    if work.model.rules.set_counts().is_empty() {
        document.inventory = Rc::default();
    } else {
        document
            .inventory_mut()
            .items
            .retain(|item| item.is(Mark::Worn));
    }
    options.items_left_out = work.document.inventory.items.len() - document.inventory.items.len();
    link::write(&Resolved::new(document)?, Some(tool.id.clone()), options)
}

/// The whole link with only the items that are worn, locked or among `wanted`.
pub fn link_with_few_items(work: &Resolved, tool: &ToolInfo, wanted: &[ItemId]) -> Result<String> {
    let mut document = for_others(work, tool)?;
    let items = &mut document.inventory_mut().items;
    let count = items.len();
    items.retain(|item| item.is(Mark::Worn) || item.is(Mark::Locked) || wanted.contains(&item.id));
    let left_out = count - items.len();
    write(document, &tool.id, left_out)
}

/// The whole link without the fields that the game says its totals already include.
pub fn link_without_omittable_fields(work: &Resolved, tool: &ToolInfo) -> Result<String> {
    let mut document = for_others(work, tool)?;
    for id in work
        .page_setup()
        .omittable_fields
        .iter()
        .flat_map(|omittable_fields| (omittable_fields.fields)())
    {
        document.inputs.put(&id, None);
    }
    write(document, &tool.id, 0)
}

/// The fragment for the address bar. The inventory is left out if it makes the link too long, and the fragment is
/// empty if the link is too long even then.
///
/// For a copy, `left_out` is the number of items that its own link lacked.
pub fn address(work: &Resolved, tool: &ToolInfo, left_out: usize) -> String {
    let document = with_explicit_presets(work, tool);
    let count = document.inventory.items.len();
    let fitting = |document, left_out| {
        write(document, &tool.id, left_out)
            .ok()
            .filter(|link| link.len() <= LONGEST_ADDRESS)
    };
    let whole = if count <= MOST_PIECES_IN_ADDRESS {
        fitting(document.clone(), left_out)
    } else {
        None
    };
    let without_items = || {
        fitting(
            Document {
                inventory: Rc::default(),
                ..document
            },
            left_out.saturating_add(count),
        )
    };
    whole.or_else(without_items).unwrap_or_default()
}
