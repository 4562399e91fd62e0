//! The upgrades that a player has recorded, with their gains and their luck.

mod entry;
#[cfg(test)]
mod tests;
mod totals;

pub use entry::{Entry, HISTORY, Kind, fields};
pub use totals::{Luck, extended, running_totals};
