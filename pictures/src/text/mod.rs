//! Reads text in a known bitmap font, and matches text against known wordings.

mod decode;
mod font;
mod lattice;
mod line;
mod measure;
mod numerals;
mod rows;
mod search;
mod strip;
#[cfg(test)]
mod tests;
mod wording;

pub use font::{Font, Measurement};
pub use line::{Glyph, TextLine};
pub use measure::measure;
pub use numerals::{Numerals, measure_shapes};
pub use rows::{find_baselines, read_line, read_line_near, read_lines};
pub use search::find_phrase;
pub use wording::{UNSURE, closest, contains, matches};
