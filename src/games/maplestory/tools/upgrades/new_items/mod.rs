//! The items that could replace the worn ones. `docs/games/maplestory-new-items.md` gives the method and the sources.

mod basis;
mod candidates;
mod goals;
pub mod marks;
pub mod offer;
pub mod path;
pub mod query;
mod replacement;
mod rolls;
pub mod star_map;
pub mod star_stats;
pub mod stops;
#[cfg(test)]
mod tests;
pub mod uncosted;
mod wearing;

pub use basis::basis;
pub use candidates::{Available, available};
pub use goals::ReplacementGoal;
pub use marks::fields;
pub use replacement::Replacement;
pub use wearing::swap;

use crate::query::QueryRegistry;

pub fn register_queries(registry: &mut impl QueryRegistry) {
    registry.add::<query::NewItemsQuery>();
}
