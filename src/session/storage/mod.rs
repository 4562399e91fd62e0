//! What is kept in the browser's storage: characters, replaced work and drafts, each under its own key so that a save writes little.

mod hints;
mod key;
mod link_copy;
mod migrated;
mod packing;
mod save_slot;
mod saved_store;
mod saved_work;

pub use key::{EntryKind, StorageKey};
pub use link_copy::{CopyId, LinkCopy};
pub use save_slot::SaveSlot;
pub use saved_store::{EntryChange, SavedStore, UnreadableEntry};
