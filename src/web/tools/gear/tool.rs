//! The Best gear tool: the answer beside the inventory, and the search's settings and further advice below them.

use super::advice::{SafeToDiscard, WhatToFarm, safe_to_discard};
use super::extras::{GearExtras, GearPicture};
use super::inventory::{InventoryCard, LINE_NAME, Narrowing};
use super::limits::Limits;
use super::sets::SetsEditor;
use crate::message::message;
use crate::model::{ItemId, Resolved, SlotName};
use crate::query::{BuildChange, GearSearch};
use crate::web::browser::dom;
use crate::web::context::{Screen, use_answer_context};
use crate::web::design::{Button, Card, Fold, HowCalculated, Invitation, icons, note};
use crate::web::import::PictureButton;
use crate::web::tools::maps::axes::Measure;
use crate::web::tools::maps::document_map::MapMarker;
use crate::web::tools::maps::result_and_outcome::ResultMap;
use crate::web::tools::on_demand;
use crate::web::tools::queries::search::{Search, use_search};
use crate::web::tools::search_results::list::{SearchResults, TopMenu};
use std::rc::Rc;
use yew::prelude::*;

const MOST_MARKERS: usize = 20;

pub fn gear_tool(screen: &Screen) -> Html {
    gear_tool_with(screen, None)
}

/// The tool has a lot of code, so that is fetched when it is first opened.
pub fn gear_tool_with(screen: &Screen, extras: Option<&'static GearExtras>) -> Html {
    let screen = screen.clone();
    on_demand!(general_tools, best_gear: BestGearProps = |props| html! { <BestGear ..props.clone() /> })
        .show(&BestGearProps { screen, extras })
}

#[derive(Clone, PartialEq, Properties)]
struct BestGearProps {
    screen: Screen,
    extras: Option<&'static GearExtras>,
}

#[component]
fn BestGear(BestGearProps { screen, extras }: &BestGearProps) -> Html {
    let work = &screen.work;
    let search = use_search(&work.document, GearSearch);
    let narrowing = use_state_eq(Narrowing::default);
    let onnarrow = use_callback(narrowing.setter(), |chosen, setter| setter.set(chosen));
    let onslot = use_callback(onnarrow.clone(), |slot: Option<SlotName>, onnarrow| {
        onnarrow.emit(slot.map_or(Narrowing::All, Narrowing::Slot))
    });
    let has_items = !work.document.inventory.items.is_empty();
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let has_answer = has_items && !is_lacking;
    let best = best_items(&search).filter(|_| has_answer);
    let discards =
        safe_to_discard(&search).filter(|_| has_answer && *narrowing == Narrowing::Discards);
    let picture = extras.map(|extras| {
        (extras.picture)(&GearPicture {
            work: work.clone(),
            best: best.clone(),
            slot: narrowing.slot().cloned(),
            onslot,
        })
    });
    html! {
        <div class="stack">
            <div class="gear-columns">
                if has_items {
                    <SearchResults search={search.clone()} verb={message!("gear-wear")} {picture} />
                } else {
                    <Invitation icon={icons::LuBackpack} title={message!("gear-invitation")} text={message!("gear-invitation-text")}>
                        if extras.is_some() {
                            <PictureButton class="primary" />
                        }
                        <Button text={message!("gear-invitation-button")} class={extras.is_none().then_some("primary")} onpress={|()| dom::focus_control(LINE_NAME)} />
                    </Invitation>
                }
                <InventoryCard screen={screen.clone()} {best} narrowing={(*narrowing).clone()} onnarrow={&onnarrow}
                    discards={discards.map(Rc::<[ItemId]>::from)} extras={*extras} />
            </div>
            <div class="gear-columns">
                <div class="stack">
                    <Card title={message!("gear-search")} icon={icons::LuSlidersHorizontal}>
                        <div class="lines"><Measure {work} /><TopMenu {work} /></div>
                        <Limits screen={screen.clone()} />
                        <Fold title={message!("gear-sets")}><SetsEditor screen={screen.clone()} /></Fold>
                    </Card>
                    if has_answer {
                        <WhatToFarm search={search.clone()} />
                        <SafeToDiscard {work} search={search.clone()} {onnarrow} />
                    }
                </div>
                if has_answer {
                    <Card title={message!("gear-map")} icon={icons::LuMap}>
                        <ResultMap screen={screen.clone()} markers={markers(work, &search)} />
                    </Card>
                }
            </div>
            <HowCalculated>
                { note(message!("gear-how-search")) }
                { note(message!("gear-how-names")) }
                { note(message!("gear-how-farm")) }
                { note(message!("gear-how-discard")) }
                { note(message!("gear-how-map")) }
            </HowCalculated>
        </div>
    }
}

/// The items of the best build in the latest report, even if a newer one is on its way.
fn best_items(search: &Search) -> Option<Rc<[ItemId]>> {
    let report = search
        .report
        .as_ref()
        .filter(|_| search.failure.is_none())?;
    match &report.results.first()?.builds.first()?.to_take {
        BuildChange::Wear(items) => Some(items[..].into()),
        BuildChange::Swap(_) => None,
    }
}

fn markers(work: &Resolved, search: &Search) -> Vec<MapMarker> {
    let builds = search.leading_builds().take(MOST_MARKERS).zip(1_usize..);
    let markers = builds.map(|(build, rank)| MapMarker {
        name: message!("gear-marker", rank).to_string(),
        model: work
            .model
            .with(&build.totals_patch.applied_to(&work.model.inputs))
            .into(),
    });
    markers.collect()
}
