//! The inventory: a box to type a piece in, the list of pieces, and the editor that one of them opens in.

mod actions;
mod card;
mod editor;
mod line_box;
mod list;
mod order;
mod row;

pub use card::{INVENTORY_ID, InventoryCard};
pub use line_box::LINE_NAME;
pub use order::Narrowing;
