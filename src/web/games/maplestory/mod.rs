//! MapleStory's own views.

mod bosses;
mod calculators;
mod character;
mod gain_text;
mod gear;
mod minutes;
mod tools;
mod upgrades;

pub use tools::MapleStoryViews;
