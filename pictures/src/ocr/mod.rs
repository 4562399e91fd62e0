//! Reads smoothed text with an OCR engine, which the caller provides.
//!
//! An engine's mistakes look right, as when it reads `5%` as `59`. So each row is read in several preparations, and a
//! value counts only where they agree.

mod engine;
mod page;
mod row;
#[cfg(test)]
mod scripted;

pub use engine::{Ocr, Word};
pub use row::{Row, Transcript, read_rows};
#[cfg(test)]
pub use scripted::scripted;
