//! What each upgrade costs, and which to buy next. `docs/games/maplestory-upgrades.md` gives the method and the sources.

mod api_calls;
mod calculator;
pub mod calculator_kind;
pub mod costs;
pub mod cube_types;
pub mod details;
pub mod fields;
pub mod market;
pub mod new_items;
pub mod outcome;
pub mod plan;
pub mod queries;
pub mod ranking;
#[cfg(test)]
mod tests;

pub use api_calls::{odds, upgrades};
pub use queries::register_queries;
