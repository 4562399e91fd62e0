//! Where a tooltip lies. Its parts are placed from the words `Required Level`, in pixels at the game's own scale.

use super::super::fonts::REGULAR;
use crate::picture::Picture;
use crate::reading::Area;
use crate::text::{TextLine, closest, find_baselines, find_phrase, read_line, read_line_near};
use std::ops::{Range, RangeInclusive};

pub const ROW_PITCH: usize = 16;
/// Either label places a tooltip. Each has its width, and its height above the level.
const LABELS: [(&str, (usize, usize)); 2] = [
    ("Required Level", (81, 0)),
    ("Required Job", (72, ROW_PITCH)),
];
/// From the margin, where the rows of text start.
pub const CENTRE: isize = 146;
pub const TEXT_COLUMNS: Range<isize> = -4..298;
/// Where the value of a row such as `Required Level` starts.
pub const VALUE_COLUMN: isize = 84;
const PANEL_COLUMNS: Range<isize> = -16..307;
/// The panel's slate, with whatever shows through it.
pub const SLATE_BRIGHTNESS: RangeInclusive<u8> = 34..=84;
/// The most that the panel reaches above the level's baseline, and below it.
pub const MAX_HEADER_HEIGHT: isize = 300;
const MAX_BODY_HEIGHT: isize = 720;
/// From the last baseline to the bottom edge.
const BOTTOM_PADDING: usize = 18;
/// The top edge is a bright line, this far above the name.
const TOP_EDGE_ABOVE_NAME: Range<usize> = 16..100;
/// An edge is so much brighter than the row that is so far inside it, and its shadow so much darker.
const EDGE_CONTRAST: u8 = 13;
const EDGE_DEPTH: usize = 4;
const EDGE_SHADOW: i16 = 5;
/// So many rows together that are not slate lie outside the panel, where fewer may be a divider.
const ROWS_OUTSIDE: usize = 3;
/// This is wider than any gap within a line.
const ROOM_AFTER_LINE: usize = 12;
/// The rows of text are never further apart than this.
const MAX_ROW_GAP: usize = 3 * ROW_PITCH;

pub struct Frame<'a> {
    pub picture: &'a Picture,
    /// The column where `Required Level` starts, and its baseline.
    pub margin: usize,
    pub baseline: usize,
}

/// What lies below the level.
pub struct Body {
    pub lines: Vec<TextLine>,
    /// The first row that is outside the panel or the picture, or is covered.
    pub bottom: usize,
}

impl<'a> Frame<'a> {
    pub fn find_all(picture: &'a Picture) -> Vec<Self> {
        let mut frames: Vec<Self> = Vec::new();
        for frame in find_phrase(picture, &REGULAR, "Required")
            .iter()
            .filter_map(|word| Self::at_label(picture, word))
        {
            let is_same = |other: &Self| {
                other.margin.abs_diff(frame.margin) < ROW_PITCH
                    && other.baseline.abs_diff(frame.baseline) < ROW_PITCH
            };
            // The level's label is found after the job's, and replaces it.
            frames.retain(|other| !is_same(other));
            frames.push(frame);
        }
        frames
    }

    fn at_label(picture: &'a Picture, first_word: &TextLine) -> Option<Self> {
        let (margin, baseline) = (first_word.area().left, first_word.baseline);
        let columns = margin.saturating_sub(2)..margin + VALUE_COLUMN as usize;
        let label = read_line(picture, columns, baseline, &REGULAR)?;
        let (width, rise) = closest(&label.guess(), LABELS)?;
        let frame = Self {
            picture,
            margin,
            baseline: baseline + rise,
        };
        // A label of another width is at a slightly different scale.
        (label.area().width.abs_diff(width) <= 1 && frame.is_slate(baseline)).then_some(frame)
    }

    /// A column of the picture, from its distance to the right of the margin.
    pub fn x(&self, offset: isize) -> usize {
        self.margin.saturating_add_signed(offset)
    }

    /// A row of the picture, from its distance below the level's baseline.
    pub fn y(&self, offset: isize) -> usize {
        self.baseline.saturating_add_signed(offset)
    }

    pub fn columns(&self, offsets: Range<isize>) -> Range<usize> {
        self.x(offsets.start)..self.x(offsets.end)
    }

    /// The width of the text, between two rows of the picture.
    pub fn text_area(&self, rows: Range<usize>) -> Area {
        let columns = self.columns(TEXT_COLUMNS);
        Area::between(
            columns.start as isize,
            rows.start as isize,
            columns.end as isize,
            rows.end as isize,
        )
    }

    /// Whether an area is wholly in the picture, and looks like the bare panel.
    pub fn is_bare(&self, area: Area) -> bool {
        area.intersection(self.picture.area()) == area
            && SLATE_BRIGHTNESS.contains(&self.picture.mean_colour(area).brightness())
    }

    /// Whether enough bare panel follows a line to show that none of it is cut off or covered.
    pub fn shows_end_of(&self, line: &TextLine) -> bool {
        let text = line.area();
        let mut steps = (text.width + 1..text.width + ROOM_AFTER_LINE).step_by(2);
        steps.all(|right| self.is_bare(text.offset(right as isize, 0, 2, text.height)))
    }

    /// The brightness of a row without its text and stars.
    fn background(&self, y: usize) -> u8 {
        let row = self.text_area(y..y + 1).intersection(self.picture.area());
        let mut levels = Vec::from_iter(
            row.points()
                .step_by(2)
                .map(|(x, y)| self.picture.brightness(x, y)),
        );
        let lower_third = levels.len() / 3;
        if levels.is_empty() {
            0
        } else {
            *levels.select_nth_unstable(lower_third).1
        }
    }

    fn is_slate(&self, y: usize) -> bool {
        SLATE_BRIGHTNESS.contains(&self.background(y))
    }

    /// It is `None` if the picture is cut off below it.
    pub fn top_edge(&self, name_baseline: usize) -> Option<usize> {
        let rise = |y: usize| {
            self.background(y)
                .saturating_sub(self.background(y + EDGE_DEPTH))
        };
        let mut rows = TOP_EDGE_ABOVE_NAME.filter_map(|height| name_baseline.checked_sub(height));
        let near = rows.find(|&y| rise(y) >= EDGE_CONTRAST)?;
        // Blur spreads the line over the row below it.
        Some(if rise(near.saturating_sub(1)) > rise(near) {
            near - 1
        } else {
            near
        })
    }

    /// The edge is a bright line above a dark one. A divider has them the other way round.
    fn is_bottom_edge(&self, y: usize) -> bool {
        let slate = i16::from(self.background(y - EDGE_DEPTH));
        let contrast = |y: usize| i16::from(self.background(y)) - slate;
        contrast(y) >= EDGE_CONTRAST.into()
            && contrast(y + 1) < -EDGE_SHADOW
            && contrast(y - 1) > -EDGE_SHADOW
    }

    pub fn body(&self) -> Body {
        let (top, limit) = (self.baseline + ROW_PITCH / 2, self.y(MAX_BODY_HEIGHT));
        let is_outside = |y: usize| (y..y + ROWS_OUTSIDE).all(|y| !self.is_slate(y));
        let bottom = (top..limit)
            .find(|&y| is_outside(y) || self.is_bottom_edge(y))
            .unwrap_or(limit);
        let mut lines: Vec<TextLine> = Vec::new();
        for baseline in find_baselines(self.picture, self.text_area(top..bottom)) {
            if baseline > lines.last().map_or(self.baseline, |last| last.baseline) + MAX_ROW_GAP {
                break;
            }
            lines.extend(read_line_near(
                self.picture,
                self.columns(TEXT_COLUMNS),
                baseline,
                &REGULAR,
            ));
        }
        Body { lines, bottom }
    }

    pub fn area(&self, top_edge: Option<usize>, body: &Body) -> Area {
        let columns = self.columns(PANEL_COLUMNS);
        let top = top_edge.unwrap_or(self.y(-MAX_HEADER_HEIGHT));
        let last_baseline = body
            .lines
            .last()
            .map_or(self.baseline, |line| line.baseline);
        let bottom = body.bottom.min(last_baseline + BOTTOM_PADDING);
        Area::between(
            columns.start as isize,
            top as isize,
            columns.end as isize,
            bottom as isize,
        )
        .intersection(self.picture.area())
    }
}
