//! Item tables: a file or pasted spreadsheet cells, to and from an inventory.

mod cells;
mod header;
mod read;
mod write;

pub use cells::{adopt_notes, slot_name};
pub use read::read;
pub use write::{Headers, write};
