//! The form for a player's server, prices and events.

use crate::games::maplestory::ids::{MARKET, REGION};
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::fields::{self, StarForceEvent};
use crate::games::maplestory::tools::upgrades::market::{FLAME_RESET_PRICE, Market};
use crate::message::{Message, message};
use crate::model::FieldId;
use crate::web::context::Screen;
use crate::web::design::{Fold, note};
use crate::web::forms::{Cells, labelled_field};
use strum::IntoEnumIterator;
use yew::prelude::*;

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

#[derive(PartialEq, Properties)]
pub struct MarketFormProps {
    pub screen: Screen,
    /// A calculator offers the choice of protection itself, and prices spares in any world.
    #[prop_or_default]
    pub is_for_calculator: bool,
}

#[component]
pub fn MarketForm(
    MarketFormProps {
        screen,
        is_for_calculator,
    }: &MarketFormProps,
) -> Html {
    let cells = Cells::of_record(screen, &MARKET);
    let market = Market::of(&screen.work.model.inputs);
    let world = World::of(&screen.work.model.inputs);
    // The plan buys no spares in Heroic. A box that has been shown stays, so that it does not vanish as it is emptied.
    let has_had_price = use_mut_ref(|| false);
    *has_had_price.borrow_mut() |= market.spare_price().is_some();
    let offers_spare = *is_for_calculator || world != World::Heroic || *has_had_price.borrow();
    let switches = event_switches(&market);
    let running = switches.iter().filter(|id| market.cells.is_on(id));
    let events = Message::and(running.map(|id| cells.column(id).label.inline()));
    let title = match events.is_empty() {
        true => message!("maplestory-market-title", world),
        false => message!("maplestory-market-title-with-events", world, events),
    };
    html! {
        <Fold {title}>
            <div class="fields market">
                <>{ labelled_field(screen, &REGION) }</>
                <>{ (!market.is_korean).then(|| cells.labelled(&fields::INTERACTIVE, None)) }</>
                <>{ for [fields::MVP].into_iter().chain((!is_for_calculator).then_some(fields::PROTECTION)).chain(switches).map(|id| cells.labelled(&id, None)) }</>
                <>{ offers_spare.then(|| cells.labelled(&fields::SPARE, None)) }</>
                <>{ cells.labelled(&fields::FLAME_PRICE, Some(FLAME_RESET_PRICE)) }</>
                <>{ for Cube::iter().map(|cube| cells.labelled(&fields::cube_price(cube), cube.listed_price(&market))) }</>
            </div>
            { note(message!("maplestory-market-hint")) }
        </Fold>
    }
}

/// It belongs under "How this is calculated".
pub fn sources_note() -> Html {
    note(message!("maplestory-market-sources"))
}
