//! Combat Power, and the level in the Character Info panel that stands on the stat window.

use super::frame::{COMBAT_POWER, Frame};
use crate::games::maplestory::windows::fonts::{NUMERALS, SMALL_BOLD};
use crate::games::maplestory::windows::numbers::{large, with_commas};
use crate::picture::Picture;
use crate::text::read_line_near;
use std::ops::RangeInclusive;

/// Combat Power lies between these columns and rows, and is centred on this column.
const POWER_COLUMNS: (isize, isize) = (130, 340);
const POWER_ROWS: (isize, isize) = (48, 61);
const POWER_CENTRE: isize = 235;
/// A number that is further off centre has lost a digit.
const CENTRE_TOLERANCE: usize = 3;
/// The columns of the bar that must show on either side of the number.
const BAR_ROOM: usize = 10;
/// The level follows `Lv.` between these columns, on this baseline above the window.
const LEVEL_COLUMNS: (isize, isize) = (232, 264);
const LEVEL_BASELINE: isize = -186;
/// A shorter level starts in another column.
const LEVELS: RangeInclusive<f64> = 100.0..=300.0;

pub fn combat_power(picture: &Picture, frame: Frame) -> Option<f64> {
    let centre = frame.between(POWER_CENTRE, 0, POWER_CENTRE, 0).left;
    let line = frame.between(POWER_COLUMNS.0, POWER_ROWS.0, POWER_COLUMNS.1, POWER_ROWS.1);
    let (text, area) = NUMERALS.read(picture, line)?;
    let beside = [-(BAR_ROOM as isize) - 3, area.width as isize + 3]
        .map(|right| area.offset(right, 0, BAR_ROOM, area.height));
    let is_uncovered = beside
        .into_iter()
        .all(|side| COMBAT_POWER.has_colour(picture.mean_colour(side)));
    large(&text).filter(|_| {
        is_uncovered && (area.left + area.width / 2).abs_diff(centre) <= CENTRE_TOLERANCE
    })
}

pub fn level(picture: &Picture, frame: Frame) -> Option<f64> {
    let area = frame.between(
        LEVEL_COLUMNS.0,
        LEVEL_BASELINE,
        LEVEL_COLUMNS.1,
        LEVEL_BASELINE,
    );
    let line = read_line_near(picture, area.left..area.right(), area.top, &SMALL_BOLD)?;
    with_commas(&line.text()).filter(|level| LEVELS.contains(level))
}
