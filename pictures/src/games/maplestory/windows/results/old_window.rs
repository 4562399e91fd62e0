//! The old blue window, which cubes and flames share: left-aligned lines close together in a navy box.

use super::super::phrase::{CAP_HEIGHT, Phrase, background, is_background};
use super::list::{CUBE_LINES, Lines, List, Role, bounds, flame, flame_row};
use crate::games::maplestory::tier_colours::tier_with_colour;
use crate::games::maplestory::wordings::{potential_line, tier};
use crate::picture::{Colour, Picture};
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
const BRIGHTEST_NAVY: u8 = 90;
/// The columns that the colour is judged by.
const NAVY_WIDTH: usize = 24;
/// The grey rows about Combat Power have less than this share of a line's contrast.
const LEAST_LINE_CONTRAST: f32 = 0.72;
/// Only a flame's box goes on this far below its first baseline.
const FLAME_BOX_DEPTHS: RangeInclusive<usize> = 70..=115;
/// No potential line adds more than this amount to one of these stats.
const SMALL_IN_POTENTIALS: [&str; 6] = ["str", "dex", "int", "luk", "att", "matt"];
const LARGEST_FLAT_LINE: f64 = 32.0;
/// These rows below a Before box lie in the After box, whose heading has this much more blue than red.
const NEXT_BOX_ROWS: [usize; 3] = [56, 70, 84];
const LEAST_HEADING_BLUE: u8 = 40;
/// The tier is written this far above the first line, in yellow or on a bar of its colour.
const HEADING_RISE: usize = 15;
const HEADING_COLUMNS: (usize, usize) = (30, 125);

/// Whether the window just below a line is navy around a column.
pub fn is_navy(picture: &Picture, x: usize, baseline: usize) -> bool {
    let below = Area {
        left: x,
        top: baseline,
        width: 0,
        height: 2,
    }
    .grown(NAVY_WIDTH / 2, 0)
    .intersection(picture.area());
    let mut colours = Vec::from_iter(below.points().map(|(x, y)| picture.colour(x, y)));
    // The brightest pixels may be the tails of letters.
    colours.sort_by_key(|colour| colour.brightness());
    colours.truncate(colours.len() * 2 / 3);
    has_navy_colour(Colour::mean(colours))
}

pub fn has_navy_colour(colour: Colour) -> bool {
    colour.brightness() <= BRIGHTEST_NAVY
        && colour.saturation() >= LEAST_SATURATION
        && NAVY_HUES.contains(&colour.hue())
}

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

    let has_cube_line = lines
        .iter()
        .zip(&stats)
        .any(|(line, stat)| line.is_some() && stat.is_none());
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
        && (has_cube_line || tier.is_some())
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
            (is_navy(picture, x + NAVY_WIDTH / 2, baseline)
                && contrast(&row) >= LEAST_LINE_CONTRAST * contrast(known))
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

/// The Before box has the After box below it, beyond a sky blue heading.
fn role(picture: &Picture, left: usize, first_baseline: usize, depth: usize) -> Role {
    let bottom = first_baseline + depth;
    let heading = picture.mean_colour(Area {
        left: left + HEADING_COLUMNS.1 / 2,
        top: bottom,
        width: NAVY_WIDTH,
        height: CAP_HEIGHT,
    });
    let [red, _, blue] = heading.0;
    let has_box_below = NEXT_BOX_ROWS.into_iter().all(|down| {
        is_navy(
            picture,
            left + HEADING_COLUMNS.1 + NAVY_WIDTH / 2,
            bottom + down,
        )
    });
    if has_box_below && blue > red.saturating_add(LEAST_HEADING_BLUE) {
        Role::Before
    } else {
        Role::Unknown
    }
}

/// Whether the box shows above the first row, so that no row has been cut off there.
fn has_room_above(picture: &Picture, left: usize, baseline: usize) -> bool {
    let above = baseline.checked_sub(ROW_PITCH);
    above.is_some_and(|y| {
        is_background(
            picture,
            left + NAVY_WIDTH / 2,
            y,
            background(picture, left, baseline),
        )
    })
}

/// The median contrast of a row's first word.
fn contrast(row: &Phrase) -> f32 {
    let words = row.line.words();
    let mut contrasts = Vec::from_iter(
        words
            .iter()
            .take(1)
            .flat_map(|word| &word.glyphs)
            .map(|glyph| glyph.contrast),
    );
    contrasts.sort_by(f32::total_cmp);
    contrasts.get(contrasts.len() / 2).copied().unwrap_or(0.0)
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
    let [start, end] = [0, HEADING_COLUMNS.1 as isize].map(|right| {
        tier_with_colour(picture.mean_colour(bar.offset(right, 0, bar.width, bar.height)))
    });
    let bar_tier = start.filter(|tier| start == end && *tier != Tier::Rare);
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
