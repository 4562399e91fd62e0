//! The navy box of the old cube and flame window, and what lies around its lines.

use super::list::Role;
use crate::games::maplestory::tier_colours::tier_with_colour;
use crate::games::maplestory::windows::phrase::{CAP_HEIGHT, background, is_background};
use crate::games::maplestory::wordings::tier;
use crate::picture::{Colour, Picture};
use crate::reading::Area;
use crate::reading::maplestory::Tier;
use crate::text::{Font, read_line_near};
use std::ops::RangeInclusive;

/// The box shows this far before its lines, and this far above the first baseline.
const MARGIN: usize = 2;
const ROOM_ABOVE: usize = 14;
/// The hues of navy, and how strong it still is when it has faded. The current windows' slate is greyer.
const NAVY_HUES: RangeInclusive<f32> = 195.0..=235.0;
const LEAST_SATURATION: f32 = 0.27;
const BRIGHTEST_NAVY: u8 = 90;
/// The columns that the colour is judged by.
const NAVY_WIDTH: usize = 24;
/// These rows below a Before box lie in the After box, whose heading has this much more blue than red.
const NEXT_BOX_ROWS: [usize; 3] = [56, 70, 84];
const LEAST_HEADING_BLUE: u8 = 40;
/// The tier is written this far above the first line, in yellow or on a bar of its colour.
const HEADING_RISE: usize = 15;
const HEADING_COLUMNS: (usize, usize) = (30, 125);

/// Whether a row lies in the box. The cursor may cover one of its ends.
pub fn holds_row(picture: &Picture, left: usize, baseline: usize) -> bool {
    [NAVY_WIDTH / 2, HEADING_COLUMNS.1]
        .into_iter()
        .any(|right| is_navy(picture, left + right, baseline))
}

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

/// The Before box has the After box below it, beyond a sky blue heading.
pub fn role(picture: &Picture, left: usize, first_baseline: usize, depth: usize) -> Role {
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
pub fn has_room_above(picture: &Picture, left: usize, baseline: usize) -> bool {
    let above = baseline.checked_sub(ROOM_ABOVE);
    above.is_some_and(|y| {
        is_background(
            picture,
            left + NAVY_WIDTH / 2,
            y,
            background(picture, left, baseline),
        )
    })
}

/// How far the box goes on below the first baseline, in the margin before the lines.
pub fn box_depth(picture: &Picture, left: usize, baseline: usize) -> usize {
    let background = background(picture, left, baseline);
    let margin = left.saturating_sub(MARGIN);
    (baseline..picture.height())
        .take_while(|&y| is_background(picture, margin, y, background))
        .count()
}

/// The tier above a cube's lines.
pub fn heading(picture: &Picture, left: usize, first_baseline: usize, font: &Font) -> Option<Tier> {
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
