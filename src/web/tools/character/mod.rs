//! The Character tool that every game has: an overview card and the full form.

pub mod example;
pub mod overview;
pub mod reset_controls;
pub mod results;
pub mod tool;
