//! The documents that one tab has open: which is on screen, saving them, and restoring them after a reload.

mod group;
mod memory;
mod old_memory;
mod open_documents;
mod restore;
pub mod saved_drafts;
mod saving;

pub use group::with_marks_of;
pub use open_documents::OpenDocuments;
pub use restore::address_checksum;
pub use saved_drafts::LinkDraft;
