//! MapleStory's own views.

mod bosses;
mod calculators;
mod character;
mod gain_text;
mod gear;
mod hexa_skills;
mod history;
mod income;
mod minutes;
mod new_items;
mod pictures;
mod purchase_kinds;
mod tools;
mod upgrades;

pub use tools::MapleStoryViews;
