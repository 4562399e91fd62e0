//! The offer to get next, with its map.

use super::star_map::star_map;
use super::wording;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::new_items::query::NewItemsReport;
use crate::message::{Message, message};
use crate::model::{GameTool, Model};
use crate::session::Action;
use crate::web::design::{Button, gain, note};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::upgrades::unknowns;
use crate::web::tools::Verdict;
use yew::prelude::*;

pub fn answer(model: &Model, report: &NewItemsReport, onopen: &Callback<String>) -> Html {
    let best = report
        .best()
        .and_then(|offer| Some((offer, offer.first_gain()?, offer.best_stop()?)));
    let Some((offer, first, stop)) = best else {
        return nothing_to_get(report);
    };
    let changes = [first, stop].map(|stop| offer.stats.change_at(stop.stars));
    let gains = EstimatedGain::of_changes(model, &changes);
    // The break-even is only claimed if it gains for every value of the empty stats.
    if let Some(field) = gains.iter().find_map(EstimatedGain::field_to_ask) {
        return unknowns::stat_request(model, field);
    }
    let detail = Message::sentences([
        message!("maplestory-offer-costs", cost = meso(offer.cost(stop))),
        message!(
            "maplestory-offer-sentence",
            text = wording::break_even(offer)
        ),
    ]);
    let id = offer.id.clone();
    html! {
        <div class="stack">
            <Verdict headline={message!("maplestory-new-items-next", offer = wording::at_stop(offer, stop))}
                gain={gain(gain_text(model, &gains[1]), Some(stop.gain))} {detail} preface="">
                <div class="row new-items-action">
                    <Button text={message!("maplestory-new-items-open")} class="primary" onpress={onopen.reform(move |()| id.clone())} />
                    { note(wording::uncosted(offer, stop)) }
                </div>
            </Verdict>
            { star_map(model, offer, stop.stars) }
        </div>
    }
}

fn nothing_to_get(report: &NewItemsReport) -> Html {
    html! {
        if report.offers.is_empty() && !report.left_out.is_empty() {
            <Verdict headline={message!("maplestory-new-items-needs-gear")} detail={&report.left_out[0]}>
                <div class="row new-items-action">
                    <Button text={message!("maplestory-new-items-add-gear")} class="primary" action={Action::OpenTool(Tool::Equipment.id())} />
                </div>
            </Verdict>
        } else if report.offers.iter().any(|offer| offer.break_even.is_some()) {
            <Verdict headline={message!("maplestory-new-items-keep")} detail={message!("maplestory-new-items-only-rare")} />
        } else {
            <Verdict headline={message!("maplestory-new-items-keep")} detail={message!("maplestory-new-items-none")} />
        }
    }
}
