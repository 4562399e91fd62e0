//! What a character wears. Each slot is a record among the inputs, and the player's totals already include its item.

mod catalogue;
pub mod columns;
mod equip;
pub mod listing;
pub mod pools;
mod potential;
pub mod ready_made;
mod restrictions;
pub mod samples;
mod set_pieces;
mod sets;
mod slots;
mod stars;
pub mod twin_swords;

pub use catalogue::{CatalogueItem, has_piece, names_for};
pub use equip::{Equip, fields, worn_fields};
pub use potential::{LINES_PER_ITEM, Potential, PotentialLayer, Tier};
pub use set_pieces::pieces;
pub use sets::{EQUIP_SETS, EquipSet};
pub use slots::{Kind, SLOTS, Slot};
pub use stars::{StarredItem, most_stars, star_levels};
