//! Reads text in a known bitmap font, and matches text against known wordings.

mod wording;

pub use wording::{UNSURE, closest, contains, matches};
