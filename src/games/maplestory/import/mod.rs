//! Reads a character from MapleScouter's or MapleDoro's file, or from responses of Nexon's Open API.
//!
//! [`Upload::read`] takes the texts apart, [`Upload::reading`] says what they mean, and [`Reading::applied_to`] puts
//! that into a document.

pub(super) mod class_names;
mod counted;
mod items;
mod levels;
mod lines;
mod nexon;
mod notes;
mod reading;
mod request;
mod responses;
mod sheets;
mod split;
#[cfg(test)]
mod tests;
mod upload;
mod window;

pub use notes::{Endpoint, Note, Refusal};
pub use reading::{Answers, Found, Origin, PercentQuestion, Reading};
pub use request::{Character, read_character};
pub use split::corrected;
pub use upload::{Source, Upload};
