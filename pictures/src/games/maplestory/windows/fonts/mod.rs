//! The fonts that only these windows use. Each table says how it was made.

use crate::text::{Font, Numerals};
use std::sync::LazyLock;

/// A hover box's title, the level and a pop-out's Current Value: Arial Bold at 12 pixels, smoothed.
pub static SMALL_BOLD: LazyLock<Font> =
    LazyLock::new(|| Font::parse(include_str!("small_bold.csv")));

/// The old cube and flame windows of GMS: Arial at 12 pixels, smoothed sideways.
pub static CLEARTYPE: LazyLock<Font> = LazyLock::new(|| Font::parse(include_str!("cleartype.csv")));

/// Combat Power, and the sum of a flame's tiers.
pub static NUMERALS: LazyLock<Numerals> =
    LazyLock::new(|| Numerals::parse(include_str!("numerals.csv")));
