//! The Best gear tool, with its editors for the inventory, limits and sets.

mod advice;
pub mod extras;
mod inventory;
mod limits;
mod sets;
pub mod tool;
