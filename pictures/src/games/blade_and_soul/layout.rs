//! Finds a soul shield's tooltip and its lines of text, without reading them.
//!
//! ```text
//! Profane Soul Shield 8           Equipped  Slot 8
//! [icon]  HP 2410                        Max. 5139
//! [    ]  Critical Damage 76               Max. 94
//! Horror's Oath (5/8)
//! ```
//!
//! The game draws it at any scale, so lengths are in heights of a capital. The yellow maximums give the place and the scale.

use crate::picture::{Colour, Mask, Picture};
use crate::reading::Area;
use std::ops::RangeInclusive;

/// In pixels. A gap this narrow is inside a word.
const LETTER_GAP: usize = 4;
/// From the `x` of `Max.` to the number. The full stop is too faint to count.
const WIDEST_SPACE: f32 = 1.8;
/// In pixels.
const MAXIMUM_HEIGHTS: RangeInclusive<usize> = 6..=48;
/// The widths of `Max. 9` and of `Max. 99,999`.
const MAXIMUM_WIDTHS: RangeInclusive<f32> = 3.0..=9.0;
const LONGEST_ROW_PITCH: f32 = 2.6;
/// How far the panel reaches left of the maximums' right edge, with room for an error in the scale.
const PANEL_WIDTH: f32 = 54.0;
/// How far the name's row and the set's row may lie from the first and the last stat.
const HEAD_HEIGHT: f32 = 5.0;
const FOOT_HEIGHT: f32 = 10.0;
/// The icon's share of the width from its left edge to the maximums' right edge.
const ICON_SHARE: f32 = 0.195;
const DARKEST_TEXT: u8 = 140;
const BRIGHTEST_BACKGROUND: u8 = 100;
/// A shield has HP and at most five other stats, and the game may add a few fused ones.
const MOST_STATS: usize = 10;
/// It bounds the time spent on a picture that is full of yellow text.
const MOST_COLUMNS: usize = 20;

pub struct StatRow {
    /// It is `None` where nothing that looks like text lies beside a maximum.
    pub stat: Option<Area>,
    pub maximum: Option<Area>,
}

pub struct Layout {
    pub area: Area,
    pub capital_height: usize,
    pub name: Option<Area>,
    pub slot: Area,
    pub stats: Vec<StatRow>,
    /// The first line under the icon and the stats.
    pub set: Option<Area>,
    /// Whether the picture ends so near the last stat that another may follow.
    pub is_cut: bool,
}

fn is_yellow(Colour([red, green, blue]): Colour) -> bool {
    red.min(green) >= DARKEST_TEXT
        && red.min(green).saturating_sub(blue) >= 12
        && red.abs_diff(green) < 40
}

fn middle(area: Area) -> usize {
    area.top + area.height / 2
}

fn is_level_with(one: Area, other: Area) -> bool {
    middle(one).abs_diff(middle(other)) <= one.height.min(other.height) / 2
}

fn is_next_row(upper: Area, lower: Area) -> bool {
    lower.top >= upper.bottom()
        && (lower.top - upper.top) as f32 <= LONGEST_ROW_PITCH * lower.height as f32
}

/// The tooltips in a picture, from the top.
pub fn find(picture: &Picture) -> impl Iterator<Item = Layout> {
    let columns = maximum_columns(picture).into_iter().take(MOST_COLUMNS);
    columns.filter_map(|maximums| layout_around(picture, &maximums))
}

/// From the top. Words are joined only if they are about equally high, which keeps out the scenery beside the panel.
fn yellow_lines(picture: &Picture) -> Vec<Area> {
    let yellow = Mask::new(picture.area(), |x, y| is_yellow(picture.colour(x, y)));
    let mut words = yellow.blobs(LETTER_GAP);
    words.retain(|word| {
        (MAXIMUM_HEIGHTS.start() - 1..=*MAXIMUM_HEIGHTS.end()).contains(&word.height)
    });
    // Only a 1 fills most of its box.
    words.retain(|&word| 2 * word.width <= word.height || yellow.coverage(word) < 0.7);
    words.sort_by_key(|word| word.left);
    let (mut lines, mut open_lines) = (Vec::new(), Vec::<Area>::new());
    for word in words {
        let is_passed = |line: &mut Area| {
            word.left as f32 > line.right() as f32 + WIDEST_SPACE * line.height as f32
        };
        lines.extend(open_lines.extract_if(.., is_passed));
        let is_alike = |line: Area| {
            3 * line.height.abs_diff(word.height) <= line.height
                && line.bottom().abs_diff(word.bottom()) <= line.height / 4
        };
        match open_lines.iter_mut().find(|line| is_alike(**line)) {
            Some(line) => *line = line.union(word),
            None => open_lines.push(word),
        }
    }
    lines.extend(open_lines);
    lines.sort_by_key(|line| line.top);
    lines
}

/// Groups of at least two short yellow lines, one under another and aligned on the right.
fn maximum_columns(picture: &Picture) -> Vec<Vec<Area>> {
    let is_maximum = |line: &Area| {
        let line_above = picture.mean_colour(line.offset(0, -3, line.width, 1));
        MAXIMUM_HEIGHTS.contains(&line.height)
            && MAXIMUM_WIDTHS.contains(&(line.width as f32 / line.height as f32))
            && line_above.value() <= BRIGHTEST_BACKGROUND
    };
    let mut columns: Vec<Vec<Area>> = Vec::new();
    for line in yellow_lines(picture).into_iter().filter(is_maximum) {
        let is_above = |last: &Area| {
            is_next_row(*last, line) && last.right().abs_diff(line.right()) <= line.height / 2
        };
        match columns
            .iter_mut()
            .rfind(|column| column.last().is_some_and(is_above))
        {
            Some(column) => column.push(line),
            None => columns.push(vec![line]),
        }
    }
    columns.retain(|column| (2..=MOST_STATS).contains(&column.len()));
    columns
}

fn layout_around(picture: &Picture, maximums: &[Area]) -> Option<Layout> {
    let (first, last) = (*maximums.first()?, *maximums.last()?);
    let capital_height = maximums.iter().map(|maximum| maximum.height).min()?;
    let length = |capitals: f32| (capitals * capital_height as f32) as isize;
    let right = first.right() as isize;
    let surroundings = Area::between(
        right - length(PANEL_WIDTH),
        first.top as isize - length(HEAD_HEIGHT),
        right + length(0.5),
        last.bottom() as isize + length(FOOT_HEIGHT),
    );
    let lines_from = |left: isize| {
        let area = Area::between(left, 0, isize::MAX, isize::MAX).intersection(surroundings);
        text_lines(picture, area, capital_height)
    };

    let left_of = |lines: &[Area], maximum: Area| {
        let beside = lines
            .iter()
            .filter(|line| is_level_with(**line, maximum) && line.right() < maximum.left);
        beside.copied().max_by_key(|line| line.left)
    };
    let lines = lines_from(0);
    let indent = maximums
        .iter()
        .filter_map(|&maximum| left_of(&lines, maximum))
        .map(|line| line.left)
        .min()?;
    let left =
        right - ((right - indent as isize) as f32 / (1.0 - ICON_SHARE)) as isize - length(0.6);
    // Whatever lies left of the panel could otherwise join its lines.
    let lines = lines_from(left);
    let is_indented = |line: &Area| line.left.abs_diff(indent) <= capital_height / 2;
    let is_at_edge = |line: &Area| (line.left as isize) < left + length(2.0);

    let mut stats = Vec::from_iter(maximums.iter().map(|&maximum| StatRow {
        stat: left_of(&lines, maximum).filter(is_indented),
        maximum: Some(maximum),
    }));
    let mut last_row = last;
    for &line in lines.iter().filter(|line| is_indented(line)) {
        if is_next_row(last_row, line) {
            stats.push(StatRow {
                stat: Some(line),
                maximum: None,
            });
            last_row = line;
        }
    }
    let is_slot = |line: &&Area| {
        line.bottom() < first.top && line.right().abs_diff(first.right()) <= capital_height
    };
    let slot = *lines.iter().rfind(is_slot)?;
    let name = lines
        .iter()
        .copied()
        .find(|line| is_at_edge(line) && is_level_with(*line, slot));
    let below_icon = last_row.bottom().max(first.top + length(7.5) as usize);
    let set = lines
        .iter()
        .copied()
        .find(|line| is_at_edge(line) && line.top > below_icon);
    let bottom = set.map_or(below_icon, Area::bottom) as isize + length(1.0);
    Some(Layout {
        area: Area::between(
            left,
            slot.top as isize - length(1.5),
            right + length(1.0),
            bottom,
        )
        .intersection(picture.area()),
        capital_height,
        name,
        slot,
        stats,
        set,
        is_cut: last_row.bottom() + length(LONGEST_ROW_PITCH) as usize > picture.height(),
    })
}

/// The bright shapes that are about as high as a line of text, from the top.
fn text_lines(picture: &Picture, area: Area, capital_height: usize) -> Vec<Area> {
    let bright = Mask::new(area.intersection(picture.area()), |x, y| {
        picture.colour(x, y).value() >= DARKEST_TEXT
    });
    let mut lines = bright.blobs(capital_height);
    lines.retain(|line| {
        (capital_height * 3 / 4..=capital_height * 9 / 4).contains(&line.height)
            && line.width > 2 * line.height
    });
    lines
}
