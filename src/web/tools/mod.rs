//! The tools that every game can use.

mod axes;
pub mod compare;
pub mod gear;
mod import;
pub mod inventory;
pub mod maps;
pub mod search;
mod sets;
