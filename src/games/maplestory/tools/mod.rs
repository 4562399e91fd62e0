//! The calculations behind each of MapleStory's own tools. Their views are in `web/games/maplestory/`.

pub mod best_lines;
pub mod buff_worth;
pub mod clears;
pub mod cubing;
pub mod exchange;
pub mod free_gains;
pub mod hexa;
pub mod hexa_search;
pub mod hexa_skills;
pub mod history;
pub mod hyper_stats;
pub mod income;
pub mod legion;
pub mod point_allocation;
pub mod stat_doubts;
pub mod swap;
pub mod symbols;
pub mod trust;
pub mod unknown_stats;
pub mod upgrades;
