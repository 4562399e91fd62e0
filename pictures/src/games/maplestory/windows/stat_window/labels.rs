//! The window's labels are smoothed pictures, and are known only by their widths.

use super::frame::{DAMAGE, Frame};
use crate::picture::{Mask, Picture};
use std::ops::Range;

/// An English label's columns and its baseline.
type Label = (Range<isize>, isize);

/// From DAMAGE RANGE to MAGIC ATT, then DAMAGE and BOSS DAMAGE.
const DAMAGE_LABELS: [Label; 7] = [
    (25..99, 182),
    (25..93, 204),
    (25..107, 226),
    (23..97, 248),
    (24..74, 270),
    (245..283, 182),
    (245..312, 204),
];
/// STAR FORCE, ARCANE POWER and SACRED POWER.
const FIRST_PAGE_LABELS: [Label; 3] = [(245..302, 375), (244..320, 397), (245..320, 419)];

/// One label may have its English width by chance.
const LEAST_MATCHES: usize = 2;
/// How many labels must be in sight to show another language.
const LEAST_FOREIGN_LABELS: usize = 5;
/// By how many pixels each end of a label may be off.
const TOLERANCE: usize = 4;
/// The columns that are looked at before and after a label, and its rows above the baseline.
const MARGINS: (isize, isize) = (8, 24);
const ROWS: (isize, isize) = (8, 2);
/// The share of the pixels around a label that its shadow darkens.
const MOST_SHADOW: f32 = 0.15;
/// How much brighter than its box a label is.
const CONTRAST: u8 = 40;

/// For each label that nothing covers, whether it has its width.
fn matches(picture: &Picture, frame: Frame, labels: &[Label]) -> Vec<bool> {
    let has_width = |(columns, baseline): &Label| {
        let between =
            |left, right| frame.between(left, baseline - ROWS.0, right, baseline - ROWS.1);
        let label = between(columns.start, columns.end);
        let around = between(columns.start - MARGINS.0, columns.end + MARGINS.1);
        // Labels have shadows, so only a hover box over a good part of one counts as covering it.
        let shaded = Mask::new(around, |x, y| DAMAGE.is_cover(picture.brightness(x, y)));
        if shaded.coverage(around) > MOST_SHADOW {
            return None;
        }
        let ink = Mask::new(around, |x, y| {
            picture.brightness(x, y) >= DAMAGE.colour.brightness() + CONTRAST
        });
        let found = ink.bounds(around)?;
        Some(
            found.left.abs_diff(label.left) <= TOLERANCE
                && found.right().abs_diff(label.right()) <= TOLERANCE,
        )
    };
    labels.iter().filter_map(has_width).collect()
}

fn are_enough(matches: &[bool]) -> bool {
    matches.iter().filter(|&&is_match| is_match).count() >= LEAST_MATCHES
}

pub fn are_foreign(picture: &Picture, frame: Frame) -> bool {
    let matches = matches(picture, frame, &DAMAGE_LABELS);
    matches.len() >= LEAST_FOREIGN_LABELS && !are_enough(&matches)
}

/// Whether the lowest box shows its first page.
pub fn show_first_page(picture: &Picture, frame: Frame) -> bool {
    are_enough(&matches(picture, frame, &FIRST_PAGE_LABELS))
}
