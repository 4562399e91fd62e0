//! Item tables: a file or pasted spreadsheet cells, to and from an inventory.

mod cells;
mod header;
mod layout;
mod read;
mod stats;
#[cfg(test)]
mod tests;
mod vocabulary;
mod write;

pub use cells::{adopt_notes, slot_name};
pub use read::{Imported, Table, read};
pub use vocabulary::Column;
pub use write::{Headers, write};
