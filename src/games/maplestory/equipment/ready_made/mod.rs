//! Whole outfits for the usual stages of the game, which a player corrects instead of typing every item.

mod outfit;
mod stage;

pub use outfit::{fill, follow};
pub use stage::Stage;
