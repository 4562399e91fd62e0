//! The fonts of the panels. Each table says how it was made.

use crate::text::Font;
use std::sync::LazyLock;

/// Tooltips, cubes and flames: Arial at 12 pixels, without smoothing.
pub static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::parse(include_str!("regular.csv")));

/// Items' names: Arial Bold at 14 pixels, smoothed.
pub static BOLD: LazyLock<Font> = LazyLock::new(|| Font::parse(include_str!("bold.csv")));

/// Old tooltips in GMS: Arial at 11 pixels, smoothed.
pub static SMOOTH: LazyLock<Font> = LazyLock::new(|| Font::parse(include_str!("smooth.csv")));
