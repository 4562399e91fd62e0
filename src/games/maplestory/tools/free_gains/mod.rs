//! Damage that a player can gain by rearranging what they already have: hyper stats, the legion board and HEXA stats.

mod moves;
mod part;
mod search;
#[cfg(test)]
mod tests;

pub use moves::{FreeGains, Move, StatChange};
pub use part::{Part, PartStatus};
pub use search::FreeGainsQuery;
