//! Where each stat lies in the window, and how its value is read.

use super::frame::{ATTRIBUTES, DAMAGE, Frame, GROWTH, Section};
use crate::games::maplestory::fonts::REGULAR;
use crate::games::maplestory::windows::numbers::{
    decimal_percent, large, percent, spelled, with_commas,
};
use crate::picture::Picture;
use crate::text::{TextLine, read_line_near};
use std::ops::Range;

/// One stat. Its value ends at the right of its columns, which no label reaches into.
pub struct Cell {
    pub id: &'static str,
    pub columns: Range<isize>,
    pub baseline: isize,
    parse: fn(&str) -> Option<f64>,
}

const fn cell(
    id: &'static str,
    columns: Range<isize>,
    baseline: isize,
    parse: fn(&str) -> Option<f64>,
) -> Cell {
    Cell {
        id,
        columns,
        baseline,
        parse,
    }
}

/// A box with its stats.
pub struct Group {
    pub section: &'static Section,
    pub cells: &'static [Cell],
    /// Whether the box has a second page, with other stats in the same places.
    pub has_pages: bool,
}

pub const GROUPS: [Group; 3] = [
    Group {
        section: &ATTRIBUTES,
        has_pages: false,
        cells: &[
            cell("hp", 150..228, 99, with_commas),
            cell("str", 150..228, 121, with_commas),
            cell("dex", 360..436, 121, with_commas),
            cell("int", 150..228, 143, with_commas),
            cell("luk", 360..436, 143, with_commas),
        ],
    },
    Group {
        section: &DAMAGE,
        has_pages: false,
        cells: &[
            cell("upper_range", 106..228, 182, large),
            cell("damage_pct", 370..448, 182, decimal_percent),
            cell("final_pct", 150..228, 204, decimal_percent),
            cell("boss_pct", 370..448, 204, decimal_percent),
            cell("ied", 150..228, 226, decimal_percent),
            cell("normal_pct", 370..448, 226, decimal_percent),
            cell("att", 150..228, 248, with_commas),
            cell("crit_rate", 370..448, 248, percent),
            cell("matt", 150..228, 270, with_commas),
            cell("crit_damage", 370..448, 270, decimal_percent),
            cell("ignore_resistance_pct", 405..448, 314, percent),
        ],
    },
    Group {
        section: &GROWTH,
        has_pages: true,
        cells: &[
            cell("arcane", 370..448, 397, with_commas),
            cell("sacred", 370..448, 419, with_commas),
        ],
    },
];

/// The rows of a cell above and below its baseline, and the columns after its value.
const CELL_ASCENT: isize = 13;
const CELL_DESCENT: isize = 5;
const CELL_MARGIN: isize = 6;
/// A last digit ends this far before the others at most, as a 1 does, and the frame may be a pixel out.
const RIGHT_EDGE_TOLERANCE: usize = 3;
/// The triangle before a buffed value lies at least this far from it, and is at most this wide.
const TRIANGLE_GAP: usize = 4;
const TRIANGLE_WIDTH: usize = 8;
/// A buffed value has this much more red than blue, even when it has faded.
const LEAST_YELLOW: u8 = 35;

#[derive(Clone, Copy)]
pub struct CellValue {
    pub amount: f64,
    pub is_buffed: bool,
}

impl Cell {
    /// The cell's text. It is `None` if anything covers a part of the cell, since that could hide a digit.
    pub fn line(&self, picture: &Picture, frame: Frame, section: &Section) -> Option<TextLine> {
        let (top, bottom) = (self.baseline - CELL_ASCENT, self.baseline + CELL_DESCENT);
        let area = frame.between(
            self.columns.start,
            top,
            self.columns.end + CELL_MARGIN,
            bottom,
        );
        let is_whole = (area.width, area.height)
            == (
                self.columns.len() + CELL_MARGIN as usize,
                (bottom - top) as usize,
            );
        if !is_whole
            || area
                .points()
                .any(|(x, y)| section.is_cover(picture.brightness(x, y)))
        {
            return None;
        }
        let line = read_line_near(
            picture,
            area.left..area.right(),
            area.top + CELL_ASCENT as usize,
            &REGULAR,
        )?;
        let right = area.right() - CELL_MARGIN as usize;
        (line.area().right().abs_diff(right) <= RIGHT_EDGE_TOLERANCE).then_some(line)
    }

    pub fn value(&self, picture: &Picture, line: &TextLine) -> Option<CellValue> {
        let [red, _, blue] = line.colour(picture).0;
        let is_buffed = red.saturating_sub(blue) >= LEAST_YELLOW;
        let number = if is_buffed {
            let parts = line.split_at_gaps(TRIANGLE_GAP);
            let triangle = parts.first()?.area();
            (triangle.width <= TRIANGLE_WIDTH).then(|| line.starting_at(triangle.right()))?
        } else {
            line.clone()
        };
        let amount = (self.parse)(&spelled(&number))?;
        Some(CellValue { amount, is_buffed })
    }
}
