//! The Character tool that every game has: its main figures and the full form.

pub mod example;
mod reset_controls;
pub mod results;
pub mod tool;
