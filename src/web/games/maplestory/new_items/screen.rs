//! Asks the worker for the offers, and lays them out.

use super::answer::answer;
use super::list::OfferList;
use super::offer_dialog::OfferDialog;
use crate::games::maplestory::tools::upgrades::new_items::query::{NewItemsQuery, NewItemsReport};
use crate::message::message;
use crate::web::context::{ScreenProps, use_answer_context};
use crate::web::design::{Card, Fold, HowCalculated, Labelled, note};
use crate::web::forms::{Menu, MenuOption};
use crate::web::games::maplestory::calculators::market::MarketForm;
use crate::web::tools::{StaleAnswer, Verdict, WORKING, greyed_if, use_query_if};
use yew::prelude::*;

#[component]
pub fn NewItems(ScreenProps { screen }: &ScreenProps) -> Html {
    let model = &screen.work.model;
    let may_ask = !use_answer_context().assumptions.lacks_required_input();
    let opened = use_state_eq(|| None::<String>);
    // An offer that is only listed because of its marks must stay while the player clears them.
    let also = use_state_eq(|| None::<String>);
    let query = NewItemsQuery {
        also: (*also).clone(),
    };
    let offers = use_query_if(may_ask, &screen.work.document, query);
    let report = offers
        .latest()
        .filter(|_| may_ask && offers.failure().is_none());
    let is_waiting = may_ask && !offers.is_current();

    let onopen = {
        let (opened, also, report) = (opened.setter(), also.setter(), report.cloned());
        Callback::from(move |id: String| {
            let is_usual = |report: &NewItemsReport| {
                report.offer(&id).is_some() && !report.unusual.contains(&id)
            };
            if !report.as_deref().is_some_and(is_usual) {
                also.set(Some(id.clone()));
            }
            opened.set(Some(id));
        })
    };
    let onclose = use_callback((opened.setter(), also.setter()), |(), (opened, also)| {
        opened.set(None);
        also.set(None);
    });
    let headline = match (offers.failure().filter(|_| may_ask), report) {
        (Some(reason), _) => html! { <Verdict headline={reason} /> },
        (None, Some(report)) => greyed_if(is_waiting, answer(model, report, &onopen)),
        (None, None) => html! { <Verdict headline={WORKING} /> },
    };
    let shown = report
        .zip(opened.as_ref())
        .and_then(|(report, id)| report.offer(id));
    html! {
        <>
            <div class="split new-items">
                <Card><StaleAnswer {is_waiting}>{ headline }</StaleAnswer></Card>
                <div class="stack">
                    if let Some(report) = report.filter(|report| !report.offers.is_empty()) {
                        <StaleAnswer {is_waiting}>
                            { greyed_if(is_waiting, html! { <OfferList model={model.clone()} report={report.clone()} onopen={onopen.clone()} /> }) }
                        </StaleAnswer>
                    }
                </div>
            </div>
            <Card class="new-items-settings">
                <MarketForm screen={screen.clone()} />
                if let Some(report) = report {
                    { other_items(report, &onopen) }
                    if !report.left_out.is_empty() {
                        <Fold title={message!("maplestory-new-items-not-compared")}>{ for report.left_out.iter().map(note) }</Fold>
                    }
                }
            </Card>
            <HowCalculated>
                { note(message!("maplestory-new-items-how-gain")) }
                { note(message!("maplestory-new-items-how-cost")) }
                { note(message!("maplestory-new-items-how-path")) }
            </HowCalculated>
            if let Some(offer) = shown {
                <OfferDialog screen={screen.clone()} offer={offer.clone()} {is_waiting} {onclose} />
            }
        </>
    }
}

/// A menu of the items that do not come next, for a player who has one anyway.
fn other_items(report: &NewItemsReport, onopen: &Callback<String>) -> Html {
    let prompt = message!("maplestory-new-items-pick").to_string();
    let names = report.others.iter().map(|(_, name)| name.clone());
    let options = Vec::from_iter(
        [prompt.clone()]
            .into_iter()
            .chain(names)
            .map(MenuOption::plain),
    );
    let ids = Vec::from_iter(report.others.iter().map(|(id, _)| id.clone()));
    let onpick = onopen.filter_reform(move |at: usize| ids.get(at.checked_sub(1)?).cloned());
    let title = message!("maplestory-new-items-other");
    html! {
        if !report.others.is_empty() {
            <div class="row">
                <Labelled title={&title}>
                    <Menu name="new_items.other" label={&title} {options} chosen={prompt} onpick={move |at| { onpick.emit(at); }} />
                </Labelled>
            </div>
        }
    }
}
