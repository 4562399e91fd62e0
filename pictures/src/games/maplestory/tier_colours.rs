//! The colours in which bullets, badges and bars show a potential's tier.

use crate::picture::Colour;
use crate::reading::maplestory::Tier;

/// A paler colour has no hue to go by.
const LEAST_CHROMA: u8 = 30;

pub fn tier_with_colour(colour: Colour) -> Option<Tier> {
    match colour.hue() as u16 {
        _ if colour.chroma() < LEAST_CHROMA => None,
        25..=57 => Some(Tier::Unique),
        65..=130 => Some(Tier::Legendary),
        165..=225 => Some(Tier::Rare),
        245..=300 => Some(Tier::Epic),
        _ => None,
    }
}
