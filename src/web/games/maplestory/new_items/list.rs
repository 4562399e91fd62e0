//! Every offer, best first by gain for each meso.

use super::wording;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::new_items::offer::Offer;
use crate::games::maplestory::tools::upgrades::new_items::query::NewItemsReport;
use crate::games::maplestory::tools::upgrades::new_items::uncosted::Uncosted;
use crate::message::{Message, message};
use crate::model::Model;
use crate::web::design::{Card, Fold, badge, gain, icon, icons, note};
use crate::web::games::maplestory::gain_text::gain_text;
use std::rc::Rc;
use yew::prelude::*;

/// This many offers are shown before the rest are folded away. Those in the plan are always shown.
const FIRST_ROWS: usize = 5;

#[derive(PartialEq, Properties)]
pub struct OfferListProps {
    pub model: Rc<Model>,
    pub report: Rc<NewItemsReport>,
    pub onopen: Callback<String>,
}

#[component]
pub fn OfferList(props: &OfferListProps) -> Html {
    let (mut first, mut more, mut rare) = (Vec::new(), Vec::new(), Vec::new());
    for offer in &props.report.offers {
        if !offer.is_obtainable() {
            rare.push(offer);
        } else if offer.is_available() || first.len() < FIRST_ROWS {
            first.push(offer);
        } else {
            more.push(offer);
        }
    }
    let title = message!("maplestory-new-items-list");
    let more_title = message!("maplestory-new-items-more", count = more.len());
    let rare_title = message!("maplestory-new-items-rare", count = rare.len());
    html! {
        <Card title={&title} icon={icons::LuShirt}>
            if !first.is_empty() {
                { rows(props, &title, &first) }
            }
            if !more.is_empty() {
                <Fold title={&more_title}>{ rows(props, &more_title, &more) }</Fold>
            }
            if !rare.is_empty() {
                <Fold title={&rare_title}>
                    { note(message!("maplestory-new-items-rare-why")) }
                    { rows(props, &rare_title, &rare) }
                </Fold>
            }
        </Card>
    }
}

fn rows(
    OfferListProps { model, onopen, .. }: &OfferListProps,
    label: &Message,
    offers: &[&Offer],
) -> Html {
    let change = |offer: &&Offer| {
        offer
            .best_stop()
            .map(|stop| offer.stats.change_at(stop.stars))
            .unwrap_or_default()
    };
    let gains = EstimatedGain::of_changes(model, &Vec::from_iter(offers.iter().map(change)));
    html! {
        <ul class="offer-list" aria-label={label}>
            for (offer, estimate) in offers.iter().zip(&gains) {
                { row(offer, gain_text(model, estimate), onopen) }
            }
        </ul>
    }
}

fn row(offer: &Offer, gain_text: String, onopen: &Callback<String>) -> Html {
    let id = offer.id.clone();
    let stop = offer.best_stop();
    let is_hammered = offer
        .pieces
        .iter()
        .any(|piece| piece.hammered_stars.is_some());
    let lacks_cubes = [Uncosted::UnpricedCubes, Uncosted::Lines]
        .iter()
        .any(|part| offer.uncosted.contains(part));
    let remarks = Message::dots([
        Some(wording::break_even(offer)),
        is_hammered.then(|| message!("maplestory-offer-by-hammer")),
        stop.filter(|_| lacks_cubes)
            .map(|_| message!("maplestory-offer-without-cubes")),
        stop.filter(|stop| stop.lacks_spares)
            .map(|_| message!("maplestory-offer-needs-spares")),
    ]);
    html! {
        <li key={offer.id.as_str()}>
            <button type="button" class="quiet" aria-haspopup="dialog" onclick={onopen.reform(move |_| id.clone())}>
                <span class="offer-title">
                    <span>{ stop.map_or_else(|| offer.name.clone(), |stop| wording::at_stop(offer, stop)) }</span>{ " " }
                    <small>
                        if wording::is_in_plan(offer) {
                            { badge("plain", message!("maplestory-offer-in-plan")) }{ " " }
                        }
                        { remarks }
                    </small>
                </span>{ " " }
                if let Some(stop) = stop {
                    <span class="offer-figures">{ gain(gain_text, Some(stop.gain)) }{ " " }<span>{ meso(offer.cost(stop)) }</span></span>
                }
                { icon(icons::LuChevronRight) }
            </button>
        </li>
    }
}
