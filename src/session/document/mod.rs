//! One open document: its undo history, the text in its boxes, and merging another tab's changes into it.

mod control_id;
mod history;
mod merge;
mod open_document;
mod pending_texts;

pub use control_id::{ControlId, ItemCell};
pub use history::{Step, UndoDirection};
pub use merge::merge;
pub use open_document::{MergeOutcome, OpenDocument, Origin};
pub use pending_texts::PendingTexts;
