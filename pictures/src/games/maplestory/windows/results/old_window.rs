//! The old blue window, which cubes and flames share: left-aligned lines close together in a navy box.

use super::super::phrase::{CAP_HEIGHT, Phrase, background, is_background};
use super::list::{CUBE_LINES, Lines, List, bounds, flame, flame_row};
use crate::games::maplestory::tier_colours::tier_with_colour;
use crate::games::maplestory::wordings::{potential_line, tier};
use crate::picture::Picture;
use crate::reading::maplestory::{Potential, Tier};
use crate::reading::{Area, Value};
use crate::text::{Font, read_line_near};
use std::ops::RangeInclusive;

/// The rows of tooltips are further apart.
const ROW_PITCH: usize = 14;
const MOST_ROWS: usize = 7;
const ALIGNMENT: usize = 2;
/// The hues of navy, and how strong it still is when it has faded. The current windows' slate is greyer.
const NAVY_HUES: RangeInclusive<f32> = 195.0..=235.0;
const LEAST_SATURATION: f32 = 0.27;
/// The grey rows about Combat Power have less than this share of a line's contrast.
const LEAST_LINE_CONTRAST: f32 = 0.72;
/// Only a flame's box goes on this far below its first baseline.
const FLAME_BOX_DEPTH: usize = 75;
/// No potential line adds more to a main stat or to attack.
const LARGEST_FLAT_LINE: f64 = 32.0;
/// The tier is written this far above the first line, in yellow or on a bar of its colour.
const HEADING_RISE: usize = 15;
const HEADING_COLUMNS: (usize, usize) = (30, 125);

/// Whether the window just above and below a line is navy.
pub fn is_navy(picture: &Picture, x: usize, baseline: usize) -> bool {
    let under = Area {
        left: x,
        top: baseline,
        ..Area::default()
    }
    .offset(-8, 0, 28, 2);
    let colour = picture.mean_colour(under);
    NAVY_HUES.contains(&colour.hue()) && colour.saturation() >= LEAST_SATURATION
}

/// Reads the list that a line is in, if it is clear whether that is a cube's or a flame's.
pub fn read(picture: &Picture, known: &Phrase, font: &Font) -> Option<List> {
    let left = known.left();
    let text = |row: &Phrase| {
        row.text()
            .filter(|_| row.left().abs_diff(left) <= ALIGNMENT)
    };
    text(known).filter(|text| potential_line(text).is_some() || flame_row(text).is_some())?;
    let rows_towards = |direction: isize| {
        let rows = (1..MOST_ROWS as isize).map_while(|step| {
            let baseline = known
                .line
                .baseline
                .checked_add_signed(direction * step * ROW_PITCH as isize)?;
            Phrase::at(picture, left + ALIGNMENT, baseline, font)
                .filter(|row| contrast(row) >= LEAST_LINE_CONTRAST * contrast(known))
        });
        Vec::from_iter(rows)
    };
    let (above, below) = (rows_towards(-1), rows_towards(1));
    let rows = Vec::from_iter(above.iter().rev().chain([known]).chain(&below));
    let area = bounds(rows.iter().copied())?;
    let texts = Vec::from_iter(rows.iter().map(|row| text(row).unwrap_or_default()));
    let lines = Vec::from_iter(texts.iter().map(|text| potential_line(text)));
    let stats = Vec::from_iter(texts.iter().map(|text| flame_row(text)));

    let first_baseline = rows.first()?.line.baseline;
    let depth = box_depth(picture, left, first_baseline);
    let tier = heading(picture, left, first_baseline, font);
    let has_cube_line = lines
        .iter()
        .zip(&stats)
        .any(|(line, stat)| line.is_some() && stat.is_none());
    let is_large = |&(id, amount): &(&str, f64)| {
        ["str", "dex", "int", "luk", "att", "matt"].contains(&id) && amount > LARGEST_FLAT_LINE
    };
    let lines = if has_cube_line || tier.is_some() {
        let is_cube = rows.len() == CUBE_LINES && lines.iter().flatten().count() >= 2;
        is_cube.then(|| {
            Lines::Cube(Potential {
                tier: tier.into(),
                lines: lines.into_iter().map(Into::into).collect(),
            })
        })?
    } else {
        let is_flame_box = depth >= FLAME_BOX_DEPTH && known.clear.len() <= 2 * HEADING_COLUMNS.1;
        let is_flame_list = stats.iter().flatten().count() >= 2
            && (rows.len() > CUBE_LINES || stats.iter().flatten().any(is_large));
        let may_be_cut = depth < rows.len() * ROW_PITCH;
        (is_flame_box || is_flame_list).then(|| Lines::Flame {
            flame: flame(stats, may_be_cut, Value::Absent),
            item_name: Value::Absent,
        })?
    };
    Some(List { lines, area })
}

/// The contrast of a row's first letter.
fn contrast(row: &Phrase) -> f32 {
    row.line
        .glyphs
        .iter()
        .take(3)
        .map(|glyph| glyph.contrast)
        .fold(0.0, f32::max)
}

/// How far the box goes on below the first baseline, in the margin before the lines.
fn box_depth(picture: &Picture, left: usize, baseline: usize) -> usize {
    let background = background(picture, left, baseline);
    let margin = left.saturating_sub(ALIGNMENT);
    (baseline..picture.height())
        .take_while(|&y| is_background(picture, margin, y, background))
        .count()
}

fn heading(picture: &Picture, left: usize, first_baseline: usize, font: &Font) -> Option<Tier> {
    let baseline = first_baseline.checked_sub(HEADING_RISE)?;
    let bar = Area {
        left,
        top: baseline.checked_sub(CAP_HEIGHT)?,
        width: HEADING_COLUMNS.0,
        height: CAP_HEIGHT / 2,
    };
    // The window's frame has the blue of a rare bar.
    let bar_tier = tier_with_colour(picture.mean_colour(bar)).filter(|tier| *tier != Tier::Rare);
    bar_tier.or_else(|| {
        tier(
            &read_line_near(
                picture,
                left + HEADING_COLUMNS.0..left + HEADING_COLUMNS.1,
                baseline,
                font,
            )?
            .text(),
        )
    })
}
