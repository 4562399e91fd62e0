//! The card that sums up a character, on the page and as a picture.

mod card;
mod part;
mod picture;

pub use card::OverviewCard;
pub use part::{OverviewEntry, OverviewPart, PartLayout};
