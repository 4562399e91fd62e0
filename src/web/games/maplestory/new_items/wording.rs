//! The sentences about an offer that several parts of the screen share.

use crate::games::maplestory::tools::upgrades::new_items::offer::Offer;
use crate::games::maplestory::tools::upgrades::new_items::stops::Stop;
use crate::games::maplestory::tools::upgrades::new_items::uncosted::Uncosted;
use crate::message::{Message, ToMessage, message};

/// From which star it beats what is worn.
pub fn break_even(offer: &Offer) -> Message {
    match offer.break_even {
        None => message!("maplestory-offer-never-wins"),
        Some(0) => message!("maplestory-offer-always-wins"),
        Some(stars) => message!("maplestory-offer-wins-from", stars),
    }
}

/// `Arcane Umbra cape at 21★`, or just the name where there is no choice of stars.
pub fn at_stop(offer: &Offer, stop: &Stop) -> Message {
    match offer.stats.has_choice_of_stars() {
        true => message!(
            "maplestory-offer-at-stars",
            name = offer.name,
            stars = stop.stars
        ),
        false => offer.name.clone(),
    }
}

/// What the cost leaves out. It is empty if that is nothing.
pub fn uncosted(offer: &Offer, stop: &Stop) -> Message {
    let spares = stop
        .lacks_spares
        .then(|| message!("maplestory-uncosted-spares"));
    let parts = offer.uncosted.iter().map(ToMessage::to_message);
    let parts = Message::and(parts.chain(spares));
    match parts.is_empty() {
        true => parts,
        false => message!("maplestory-offer-uncosted", parts),
    }
}

/// Whether the plan for a budget can choose it.
pub fn is_in_plan(offer: &Offer) -> bool {
    offer.is_available() && !offer.uncosted.contains(&Uncosted::UnpricedCubes)
}
