//! What the general page shows for MapleStory: the form, presets, what each tool's answer is made of, and warnings.

pub mod basis;
pub mod form;
pub mod range_check;
pub mod setup;
mod stages;
mod summary;
mod warnings;
