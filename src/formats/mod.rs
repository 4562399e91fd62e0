//! What players type, paste, link and save. `docs/formats.md` describes each format.

pub mod csv;
pub mod fragment;
pub mod json;
pub mod link;
pub mod number;
pub mod request;
pub mod saved;
mod size;
pub mod stored;
pub mod table;

pub use size::{Size, TEXT};
#[cfg(any(test, feature = "readers"))]
pub mod file;
#[cfg(any(test, feature = "readers"))]
mod workbook;
