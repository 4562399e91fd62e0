//! What lies between the picture reader and a player's document, for any game.
//!
//! The `pictures` crate gives readings of panels. A [`Batch`] checks them against a game's [`PictureRules`], merges
//! those of one panel, and takes the player's corrections. Its [`Review`] says what accepting them would change.

mod batch;
mod entry;
mod refusal;
mod response;
mod review;
mod values;

pub use batch::{Batch, PictureRules, Relation};
pub use entry::{Entry, EntryId, Origin};
pub use refusal::refusal_message;
pub use response::PanelResponse;
pub use review::{Card, Cell, Changes, Review, Wanted};
pub use values::{Doubt, PanelValues};
