//! The items that a player owns, the slots that they go in, and their sets.

pub mod inventory;
pub mod item;
pub mod item_ranges;
pub mod layout;
pub mod sets;
mod telling_stats;
