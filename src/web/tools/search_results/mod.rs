//! Shows the builds that a search has found.

pub mod build;
mod headline;
pub mod list;
mod tables;
