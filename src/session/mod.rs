//! What happens to a player's documents over time: edits, undo, half-typed text, saving, links and other tabs.
//!
//! Nothing here depends on a browser. The page gives a [`Session`] its [`Storage`] and [`Tab`], and sends it
//! [`Action`]s. Each folder uses only those above it in this list:
//!
//! - `edit/`: changes to a document, as values.
//! - `storage/`: what is saved, and under which keys.
//! - `document/`: one open document, with its undo history and the text that is being typed.
//! - `share/`: links and chat messages.
//! - `tab/`: all of a tab's open documents, and when they are saved.
//! - `library/`: characters, calculators, drafts and backups.

mod action;
mod adoption;
mod apply;
mod document;
mod edit;
mod host;
mod library;
mod library_actions;
mod navigation;
mod notice;
mod own_numbers;
pub mod share;
mod state;
mod storage;
mod tab;
#[cfg(test)]
mod tests;

pub use action::{Action, CalculatorAction, CharacterAction};
pub use document::{ControlId, ItemCell, PendingTexts};
pub use edit::{AxesEdit, ChartEdit, Edit, GearEdit, OptionEdit, QuestionEdit, SetEdit};
pub use host::{Storage, Tab, TabState, WriteRefused};
pub use library::{Calculator, Character, ReplacedWork};
pub use notice::{CarriedOver, Copied, Notice};
pub use state::Session;
pub use storage::{LinkCopy, SaveSlot, UnreadableEntry};
pub use tab::LinkDraft;
