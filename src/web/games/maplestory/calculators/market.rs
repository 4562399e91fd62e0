//! The form for a player's server, prices and events.

use crate::games::maplestory::ids::{MARKET, REGION};
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::fields::{self, StarForceEvent};
use crate::games::maplestory::tools::upgrades::market::{FLAME_RESET_PRICE, Market};
use crate::message::Message;
use crate::model::FieldId;
use crate::web::context::ScreenProps;
use crate::web::design::{Fold, note};
use crate::web::forms::{Cells, labelled_field};
use strum::IntoEnumIterator;
use yew::prelude::*;

/// The month that the tables of prices and odds are from.
const DATE: &str = "October 2026";

/// The switches of the events that the player's region has, and of any others that are on.
fn event_switches(market: &Market) -> Vec<FieldId> {
    let is_offered =
        |event: &StarForceEvent| market.is_korean || !event.is_only_in_kms() || market.has(*event);
    let star_force = StarForceEvent::iter()
        .filter(is_offered)
        .map(StarForceEvent::column);
    star_force
        .chain([fields::CUBE_SALE, fields::MIRACLE_TIME])
        .collect()
}

#[component]
pub fn MarketForm(ScreenProps { screen }: &ScreenProps) -> Html {
    let cells = Cells::of_record(screen, &MARKET);
    let market = Market::of(&screen.work.model.inputs);
    let server = match (market.is_korean, market.cells.is_on(&fields::INTERACTIVE)) {
        (true, _) => "KMS",
        (false, true) => "GMS Interactive",
        (false, false) => "GMS Heroic",
    };
    let switches = event_switches(&market);
    let running = switches.iter().filter(|id| market.cells.is_on(id));
    let events = Message::and(running.map(|id| cells.column(id).label.inline()));
    let events = if events.is_empty() {
        "no event".into()
    } else {
        events.to_string()
    };
    html! {
        <Fold title={format!("Prices and events: {server}, {events}")}>
            <div class="fields prices">
                <>{ labelled_field(screen, &REGION) }</>
                <>{ (!market.is_korean).then(|| cells.labelled(&fields::INTERACTIVE, None)) }</>
                <>{ for [fields::MVP, fields::PROTECTION].into_iter().chain(switches).map(|id| cells.labelled(&id, None)) }</>
                <>{ cells.labelled(&fields::SPARE, None) }</>
                <>{ cells.labelled(&fields::FLAME_PRICE, Some(FLAME_RESET_PRICE)) }</>
                <>{ for Cube::iter().map(|cube| cells.labelled(&fields::cube_price(cube), cube.listed_price(&market))) }</>
            </div>
            { note(format!(
                "Prices and odds are those of {DATE}, in GMS and KMS. Type a price as 12m or 1.5b. A cube with no price is left \
                 out, but for KMS's resets, which go by the item. An item's own price of a spare is in Equipment."
            )) }
        </Fold>
    }
}

pub fn sources_note() -> Html {
    note(
        "GMS publishes no odds, so cubes' lines and flames use Nexon Korea's. GMS's tier-ups and enhancement modes are \
         players' counts. Costs are computed, not simulated, and percentiles are within 1%.",
    )
}
