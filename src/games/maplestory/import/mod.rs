//! Reads a character from MapleScouter's or MapleDoro's file, or from responses of Nexon's Open API.
//!
//! [`CharacterImporter`] recognises the files and reads them into a [`CharacterDraft`], and
//! [`CharacterDraft::applied_to`] puts that into a document. The names that it knows are in `data/import/*.csv`.

mod blanks;
mod buff_names;
mod buffs;
mod class_names;
mod draft;
mod importer;
mod lines;
mod nexon;
mod notes;
mod other_tools;
mod request;
mod split;
#[cfg(test)]
mod tests;
mod words;

pub use class_names::UnknownClass;
pub use draft::{CharacterDraft, ImportedValue, PercentQuestion, with_own_settings};
pub use importer::CharacterImporter;
pub use nexon::{kind_named, set_of};
pub use notes::NoteKind;
pub use request::read_character;
pub use split::corrected;
