//! The old blue window, which cubes and flames share: left-aligned lines close together in a navy box.

use super::list::{CUBE_LINES, Lines, List, bounds, flame, flame_row};
use super::navy_box::{box_depth, has_room_above, heading, holds_row, role};
use crate::games::maplestory::windows::phrase::{Phrase, background};
use crate::games::maplestory::wordings::potential_line;
use crate::picture::Picture;
use crate::reading::maplestory::Potential;
use crate::reading::{Area, Value};
use crate::text::Font;
use std::ops::RangeInclusive;

/// The rows of tooltips are further apart.
const ROW_PITCH: usize = 14;
const MOST_ROWS: usize = 7;
const ALIGNMENT: usize = 2;
/// The grey rows about Combat Power have less than this share of a line's contrast.
const LEAST_LINE_CONTRAST: f32 = 0.72;
/// The columns of a row that its contrast is judged by.
const LABEL_START: usize = 45;
/// Only a flame's box goes on this far below its first baseline.
const FLAME_BOX_DEPTHS: RangeInclusive<usize> = 70..=115;
/// No potential line adds more than this amount to one of these stats.
const SMALL_IN_POTENTIALS: [&str; 6] = ["str", "dex", "int", "luk", "att", "matt"];
const LARGEST_FLAT_LINE: f64 = 32.0;

/// Reads the list that a line is in, if it is clear whether that is a cube's or a flame's.
pub fn read(picture: &Picture, known: &Phrase, font: &Font) -> Option<List> {
    if known.parse(potential_line).is_none() && known.parse(flame_row).is_none() {
        return None;
    }
    let rows = rows_around(picture, known, font);
    let is_aligned = |row: &Phrase| row.left().abs_diff(known.left()) <= ALIGNMENT;
    let lines = Vec::from_iter(
        rows.iter()
            .map(|row| row.parse(potential_line).filter(|_| is_aligned(row))),
    );
    let stats = Vec::from_iter(
        rows.iter()
            .map(|row| row.parse(flame_row).filter(|_| is_aligned(row))),
    );
    let first_baseline = rows.first()?.line.baseline;
    let depth = box_depth(picture, known.left(), first_baseline);
    let tier = heading(picture, known.left(), first_baseline, font);

    let only_in_cubes = lines.iter().zip(&stats).filter(|(_, stat)| stat.is_none());
    let only_in_cubes = Vec::from_iter(only_in_cubes.filter_map(|(line, _)| line.as_ref()));
    // A flame's Speed with an unreadable amount also passes for a line that adds no damage.
    let has_cube_line = only_in_cubes.iter().any(|line| line.id != "other");
    let is_large = |&(id, amount): &(&str, f64)| {
        SMALL_IN_POTENTIALS.contains(&id) && amount > LARGEST_FLAT_LINE
    };
    let stat_count = stats.iter().flatten().count();
    let is_flame_list =
        stat_count > CUBE_LINES || (stat_count >= 2 && stats.iter().flatten().any(is_large));
    let lines = if !has_cube_line && (is_flame_list || FLAME_BOX_DEPTHS.contains(&depth)) {
        let may_be_cut = depth < rows.len() * ROW_PITCH
            || !has_room_above(picture, known.left(), first_baseline);
        Lines::Flame {
            flame: flame(stats, may_be_cut, Value::Absent),
            item_name: Value::Absent,
        }
    } else if rows.len() == CUBE_LINES
        && rows.iter().all(is_aligned)
        && (!only_in_cubes.is_empty() || tier.is_some())
    {
        Lines::Cube(Potential {
            tier: tier.into(),
            lines: lines.into_iter().map(Into::into).collect(),
        })
    } else {
        return None;
    };
    Some(List {
        lines,
        area: bounds(&rows)?,
        role: role(picture, known.left(), first_baseline, depth),
    })
}

/// The white rows that follow one another above and below a known one, from the top.
fn rows_around(picture: &Picture, known: &Phrase, font: &Font) -> Vec<Phrase> {
    let x = known.left() + ALIGNMENT;
    let towards = |direction: isize| {
        Vec::from_iter((1..MOST_ROWS as isize).map_while(|step| {
            let baseline = known
                .line
                .baseline
                .checked_add_signed(direction * step * ROW_PITCH as isize)?;
            let row = Phrase::at(picture, x, baseline, font)?.words_at(x)?;
            (holds_row(picture, x, baseline)
                && contrast(picture, &row) >= LEAST_LINE_CONTRAST * contrast(picture, known))
            .then_some(row)
        }))
    };
    towards(-1)
        .into_iter()
        .rev()
        .chain([known.clone()])
        .chain(towards(1))
        .collect()
}

/// How much brighter than the box the start of a row is at most.
fn contrast(picture: &Picture, row: &Phrase) -> f32 {
    let start = Area {
        width: LABEL_START,
        ..row.line.area()
    };
    let brightest = start
        .points()
        .map(|(x, y)| picture.brightness(x, y))
        .max()
        .unwrap_or(0);
    brightest
        .saturating_sub(background(picture, start.left, row.line.baseline))
        .into()
}
