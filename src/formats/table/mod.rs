//! Item tables: a file or pasted spreadsheet cells, to and from an inventory.

mod cells;
mod header;
mod importer;
mod layout;
mod notes;
mod read;
mod stats;
#[cfg(test)]
mod tests;
mod vocabulary;
mod write;

pub use cells::slot_name;
pub use importer::{ColumnPreview, TableImporter};
pub use notes::adopt_notes;
pub use read::{ImportedTable, read};
pub use stats::Unit;
pub use vocabulary::{Column, is_percent};
pub use write::{Headers, write};
