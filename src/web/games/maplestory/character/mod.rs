//! The Character destination, apart from gear: the overview and stats, symbols, buffs and import.

mod buff_list;
mod buffs;
mod counted_buffs;
pub mod import;
mod imported_values;
mod overview;
mod preview;
mod setup;
pub mod stat_doubts;
mod symbols;

pub use buffs::buffs_tool;
pub use counted_buffs::counted_buffs;
pub use setup::stats_tool;
pub use symbols::symbols_tool;
