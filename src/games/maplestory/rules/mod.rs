//! The damage formula, and the classes, bosses and buffs that it reads. Nothing here knows of a tool.

pub mod attribute;
pub mod bosses;
pub mod buff_table;
pub mod buffs;
pub mod class_skills;
pub mod classes;
pub mod crit_rate;
pub mod formula;
pub mod gain;
pub mod item_names;
pub mod real_ranges;
pub mod stat_totals;
pub mod stats;
pub mod target;
mod tooltip_ranges;
pub mod usual_buffs;
pub mod wearer;
pub mod world;
