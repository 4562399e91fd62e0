//! One offer in detail. It is a dialog, since typing a price can move the offer in the list.

use super::star_map::star_map;
use super::wording;
use crate::games::maplestory::equipment::Slot;
use crate::games::maplestory::equipment::columns::REPLACING;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::new_items::marks::{self, NEW_ITEMS};
use crate::games::maplestory::tools::upgrades::new_items::offer::{Offer, OfferPiece};
use crate::games::maplestory::tools::upgrades::new_items::path::Origin;
use crate::games::maplestory::tools::upgrades::new_items::stops::Stop;
use crate::message::{Message, message};
use crate::model::Model;
use crate::web::context::Screen;
use crate::web::design::{Dialog, Figure, Table, badge, gain, headings, note};
use crate::web::forms::Cells;
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::tools::{StaleAnswer, greyed_if};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OfferDialogProps {
    pub screen: Screen,
    pub offer: Offer,
    /// Whether a newer offer is on its way.
    pub is_waiting: bool,
    pub onclose: Callback<()>,
}

#[component]
pub fn OfferDialog(
    OfferDialogProps {
        screen,
        offer,
        is_waiting,
        onclose,
    }: &OfferDialogProps,
) -> Html {
    let model = &screen.work.model;
    let details = html! {
        <div class="stack">
            if let Some(stop) = offer.best_stop() {
                { costs(offer, stop) }
                if offer.stats.has_choice_of_stars() {
                    { stops(model, offer, stop) }
                }
            }
            <div>
                { for offer.set_changes.iter().map(note) }
                if offer.settles {
                    { note(message!("maplestory-offer-settles")) }
                }
            </div>
            { star_map(model, offer, offer.best_stop().map_or(offer.stats.new.len() - 1, |stop| stop.stars)) }
        </div>
    };
    html! {
        <Dialog title={&offer.name} {onclose}>
            <div class="stack offer-details">
                <div role="status">
                    if let Some(stop) = offer.best_stop() {
                        <strong>{ summary(model, offer, stop) }</strong>
                    }
                    <p>{ wording::break_even(offer) }</p>
                </div>
                <div>
                    <div class="offer-pieces">
                        for piece in &offer.pieces {
                            { piece_row(screen, piece) }
                        }
                    </div>
                    { note(message!("maplestory-offer-marks-hint")) }
                </div>
                <StaleAnswer is_waiting={*is_waiting}>{ greyed_if(*is_waiting, details) }</StaleAnswer>
            </div>
        </Dialog>
    }
}

fn summary(model: &Model, offer: &Offer, stop: &Stop) -> Message {
    let estimate = EstimatedGain::of_change(model, &offer.stats.change_at(stop.stars));
    message!(
        "maplestory-offer-summary",
        gain = gain_text(model, &estimate),
        cost = meso(offer.cost(stop)),
        has_stars = offer.stats.has_choice_of_stars(),
        stars = stop.stars
    )
}

/// What a piece replaces, and the boxes for what the player knows of it.
fn piece_row(screen: &Screen, piece: &OfferPiece) -> Html {
    let cells = Cells::of_record(screen, &NEW_ITEMS);
    let [owned, price, spares] = marks::columns(&piece.id);
    let slot = Slot::chosen(piece.slot.as_str());
    let is_worn = screen.work.model.inputs.get(&slot.id).is_some();
    let worn = match piece.worn_name.as_str() {
        "" => slot.name.inline(),
        name => Message::verbatim(name),
    };
    let worn_cells = Cells::of_record(screen, &slot.id);
    // Its usual label would seem to be about the new item here.
    let replacing = worn_cells
        .column(&REPLACING)
        .clone()
        .labelled(message!("maplestory-offer-replacing"));
    let is_quest = piece.origin == Origin::Quest;
    let remarks = Message::sentences([
        Some(message!("maplestory-offer-replaces", worn)),
        piece
            .hammered_stars
            .map(|stars| message!("maplestory-offer-hammer", stars)),
        is_quest.then(|| message!("maplestory-offer-quest")),
    ]);
    html! {
        <div key={piece.id.as_str()} role="group" aria-label={piece.name.clone()}>
            <div><b>{ &piece.name }</b>{ note(remarks) }</div>
            <div class="row">
                <label class="field"><span>{ message!("maplestory-offer-owned") }</span>{ cells.control(&owned, None) }</label>
                if !is_quest {
                    <label class="field"><span>{ message!("maplestory-offer-price") }</span>{ cells.control(&price, None) }</label>
                }
                if piece.uses_spares {
                    <label class="field offer-spares"><span>{ message!("maplestory-offer-spares") }</span>{ cells.control(&spares, None) }</label>
                }
                if is_worn {
                    <label class="field"><span>{ &replacing.label }</span>{ worn_cells.control_for(&replacing, None) }</label>
                }
            </div>
        </div>
    }
}

fn costs(offer: &Offer, stop: &Stop) -> Html {
    let parts = [
        (message!("maplestory-offer-price"), offer.price),
        (
            message!("maplestory-offer-star-cost", stars = stop.stars),
            stop.star_cost,
        ),
        (message!("maplestory-offer-cube-cost"), offer.cube_cost),
        (message!("maplestory-offer-flame-cost"), offer.flame_cost),
    ];
    html! {
        <div class="lines">
            <div class="figures">
                <Figure label={message!("maplestory-offer-total")} value={meso(offer.cost(stop))} />
                for (label, cost) in parts.into_iter().filter(|(_, cost)| *cost > 0.0) {
                    <Figure {label} value={meso(cost)} />
                }
            </div>
            { note(wording::uncosted(offer, stop)) }
        </div>
    }
}

fn stops(model: &Model, offer: &Offer, best: &Stop) -> Html {
    let changes = Vec::from_iter(
        offer
            .stops
            .iter()
            .map(|stop| offer.stats.change_at(stop.stars)),
    );
    let gains = EstimatedGain::of_changes(model, &changes);
    let headings = headings([
        message!("maplestory-offer-column-stars"),
        message!("maplestory-offer-column-gain"),
        message!("maplestory-offer-total"),
        message!("maplestory-offer-column-booms"),
    ]);
    let row = |(stop, estimate): (&Stop, &EstimatedGain)| {
        let booms = Message::rounded(stop.spares, 1);
        html! {
            <tr>
                <th>
                    { message!("maplestory-offer-stars", stars = stop.stars) }{ " " }
                    if stop == best {
                        { badge("good", message!("maplestory-offer-best-value")) }
                    }
                </th>
                <td>{ gain(gain_text(model, estimate), Some(stop.gain)) }</td>
                <td>{ meso(offer.cost(stop)) }</td>
                <td>
                    if stop.lacks_spares {
                        { message!("maplestory-offer-booms-beyond-spares", booms) }
                    } else {
                        { booms }
                    }
                </td>
            </tr>
        }
    };
    html! {
        <Table label={message!("maplestory-offer-by-stars")} {headings}>{ for offer.stops.iter().zip(&gains).map(row) }</Table>
    }
}
