//! Ranks one character's possible upgrades by gain per meso.

pub mod basis;
pub mod flame_scale;
pub mod money_map;
pub mod parts;
pub mod planner;
pub mod purchase;
pub mod report;
pub mod rivals;
mod step_details;
pub mod steps;
