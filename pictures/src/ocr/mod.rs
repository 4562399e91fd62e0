//! Reads smoothed text with an OCR engine, which the caller provides.

mod engine;

pub use engine::{Ocr, Word};
