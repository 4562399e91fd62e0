//! The Best gear tool: search results, limits, the inventory and sets.

use super::inventory::InventoryTable;
use super::limits::Limits;
use super::sets::SetsEditor;
use crate::model::{ItemId, Resolved};
use crate::query::{FarmAdvice, GearSearch, SearchStatus};
use crate::session::{Action, GearEdit};
use crate::text;
use crate::web::browser::dom;
use crate::web::context::{Screen, ScreenProps, use_answer_context};
use crate::web::design::{Button, Fold, Table, cells, headings, note, warning};
use crate::web::import::ItemImport;
use crate::web::text::count;
use crate::web::tools::maps::axes::Measure;
use crate::web::tools::maps::document_map::MapMarker;
use crate::web::tools::maps::result_and_outcome::ResultMap;
use crate::web::tools::on_demand;
use crate::web::tools::queries::search::{Search, use_search};
use crate::web::tools::queries::stale_answer::StaleAnswer;
use crate::web::tools::search_results::list::{SearchResults, TopMenu};
use crate::web::tools::verdict::SCREEN_ID;
use std::rc::Rc;
use yew::prelude::*;

const MOST_MARKERS: usize = 20;
const MOST_LISTED_ROWS: usize = 60;

/// The tool has a lot of code, so that is fetched when it is first opened.
pub fn gear_tool(screen: &Screen) -> Html {
    on_demand!(general_tools, best_gear: Screen = |screen| html! { <BestGear screen={screen.clone()} /> }).show(screen)
}

#[component]
fn BestGear(ScreenProps { screen }: &ScreenProps) -> Html {
    let search = use_search(&screen.work.document, GearSearch);
    let shows_discards = use_state(|| false);
    let work = &screen.work;
    let has_items = !work.document.inventory.items.is_empty();
    let assumptions = use_answer_context().assumptions;
    let has_answer = !assumptions.lacks_required_input();
    let discards = safe_to_discard(&search).filter(|_| has_answer);
    let only = shows_discards.then(|| Rc::<[ItemId]>::from(discards.unwrap_or_default()));
    let show_discards = use_callback(shows_discards.setter(), |is_on, setter| setter.set(is_on));
    let show_all = use_callback(show_discards.clone(), |(), show| show.emit(false));
    let markers = search
        .leading_builds()
        .take(MOST_MARKERS)
        .zip(1..)
        .map(|(build, rank)| MapMarker {
            name: format!("#{rank}"),
            model: work
                .model
                .with(&build.totals_patch.applied_to(&work.model.inputs))
                .into(),
        });
    html! {
        <>
            if has_items {
                <SearchResults search={search.clone()} verb="Wear this" />
            } else {
                { note("Add or import the pieces you own, and the best build shows here.") }
            }
            if has_answer {
                <Fold title="What to farm">{ to_farm(&search) }</Fold>
            }
            <h3>{ "What to search for" }</h3>
            <div class="row"><Measure {work} /><TopMenu {work} /></div>
            <Limits screen={screen.clone()} />
            <ItemImport {work} onimport={show_all.reform(|()| dom::go_to(SCREEN_ID))}>
                <InventoryTable screen={screen.clone()} {only} onshowall={&show_all} />
            </ItemImport>
            <StaleAnswer is_waiting={search.is_waiting()}>
                if let Some(items) = discards.filter(|_| search.is_current) {
                    { to_discard(work, items, &show_discards) }
                } else if has_answer && assumptions.rests_on_unknowns(&work.model) {
                    { note("Type the rest of your numbers to see which pieces are safe to discard.") }
                }
            </StaleAnswer>
            <Fold title="Sets"><SetsEditor screen={screen.clone()} /></Fold>
            if has_answer {
                <h3>{ "The builds on the map" }</h3>
                { note("A build is placed by the two stats on the axes. The colours are for your other stats as they are now.") }
                <ResultMap screen={screen.clone()} markers={markers.collect::<Vec<_>>()} />
            }
        </>
    }
}

/// The items that the latest search found safe to discard, if it finished.
fn safe_to_discard(search: &Search) -> Option<&[ItemId]> {
    match &search.report.as_ref()?.status {
        SearchStatus::Proven {
            safe_to_discard, ..
        } => safe_to_discard.as_deref(),
        _ => None,
    }
}

fn to_farm(search: &Search) -> Html {
    const METHOD: &str = "Each row is the best build with one piece replaced by a very lucky drop. That has the stats \
        that help most, in amounts that you have seen together in that slot.";
    const NONE: &str = "Nothing to list. A slot is listed once the search is proven, if it has three pieces or more, \
        and their rolls could make a better one.";
    let rows = match search.status() {
        Some(SearchStatus::Proven { to_farm, .. }) => &to_farm[..],
        _ => &[],
    };
    html! {
        <>
            if !rows.is_empty() {
                <Table label="What to farm" class="build" headings={headings(["", "Could add", "Look for"])}>
                    for FarmAdvice { slot, gain, piece } in rows {
                        <tr>{ cells(slot.to_string(), [text::gain(Some(*gain)), piece.to_string()]) }</tr>
                    }
                </Table>
            }
            { note(if rows.is_empty() { NONE } else { METHOD }) }
        </>
    }
}

/// The section on items that are safe to discard. `show` turns the table's filter for those items on or off.
fn to_discard(work: &Resolved, items: &[ItemId], show: &Callback<bool>) -> Html {
    html! {
        <>
            <h3>{ format!("Safe to discard: {}", count(items.len(), "piece")) }</h3>
            if !items.is_empty() {
                { note(discard_reason(work, items)) }
                if !work.document.inventory.note_headers.is_empty() {
                    { warning("Some of your columns do not count. A piece that is good in those may be listed here.") }
                }
                <div class="row">
                    <Button text="Show them in the table" class="link" onpress={show.reform(|()| true)} />
                    <Button text="Remove them" class="link" onpress={show.reform(|()| false)}
                        action={Action::from(GearEdit::RemoveItems(items.to_vec()))} />
                </div>
            }
        </>
    }
}

fn discard_reason(work: &Resolved, items: &[ItemId]) -> String {
    let positions = items
        .iter()
        .take(MOST_LISTED_ROWS)
        .filter_map(|&id| work.document.inventory.position(id));
    let rows: Vec<String> = positions.map(|index| (index + 1).to_string()).collect();
    let more = if items.len() > MOST_LISTED_ROWS {
        " and more"
    } else {
        ""
    };
    format!(
        "Another piece of the same slot and set is at least as good in every stat that counts for this search. \
         Rows {}{more}.",
        rows.join(", "),
    )
}
