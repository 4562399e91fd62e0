//! Counts the lit stars above an old tooltip's name.

use super::lines::Part;
use super::view::{CENTRE, TEXT_LEFT, View};
use crate::picture::Mask;
use crate::reading::{Area, Value};
use std::ops::RangeInclusive;

const STARS_IN_ROW: u32 = 15;
const STARS_IN_GROUP: usize = 5;
/// An unlit star is a little brighter than this.
const DARKEST_STAR: u8 = 88;
/// The body of a star, without its points.
const BODY_WIDTHS: RangeInclusive<usize> = 4..=9;
const BODY_HEIGHTS: RangeInclusive<usize> = 3..=8;
/// Stars are 10 pixels apart, with 16 between groups and 18 between rows.
const STAR_PITCHES: RangeInclusive<usize> = 8..=12;
const GROUP_PITCHES: RangeInclusive<usize> = 14..=18;
const ROW_PITCHES: RangeInclusive<usize> = 15..=21;
const HALF_ROW_WIDTH: usize = 100;
/// A row that lacks a star at one end is about five pixels off centre.
const MOST_OFF_CENTRE: usize = 2;

struct Star {
    x: usize,
    y: usize,
    is_lit: bool,
}

pub struct Stars {
    pub count: Value<u32>,
    /// The name is below this.
    pub bottom: usize,
}

pub fn read(view: &View, header: &Part) -> Stars {
    let stars = find(view, header);
    let row_at = |y: usize| Vec::from_iter(stars.iter().filter(|star| star.y.abs_diff(y) <= 2));
    let Some(top) = stars
        .iter()
        .map(|star| star.y)
        .filter(|&y| row_at(y).len() >= 2)
        .min()
    else {
        // Stars that could not be made out would still be a centred line above the name, whose bullet is at the margin.
        let has_none = header.is_whole
            && header
                .lines
                .first()
                .is_some_and(|line| line.area.left <= TEXT_LEFT);
        return Stars {
            count: if has_none {
                Value::Absent
            } else {
                Value::Doubtful
            },
            bottom: 0,
        };
    };
    let second_top = stars
        .iter()
        .map(|star| star.y)
        .filter(|y| ROW_PITCHES.contains(&y.saturating_sub(top)))
        .min();
    let lit_in = |y| lit_in_whole_row(&row_at(y));
    let count = match second_top.map(lit_in) {
        // A lone row may be the second of two, unless the picture shows that nothing is above it.
        None => {
            lit_in(top).filter(|_| header.is_whole || top > view.visible.top + ROW_PITCHES.end())
        }
        Some(Some(0)) => lit_in(top),
        // A lit second row implies a full first one, which the cursor often hides.
        Some(lit) => lit.map(|lit| STARS_IN_ROW + lit),
    };
    Stars {
        count: count.into(),
        bottom: second_top.unwrap_or(top),
    }
}

/// From the left.
fn find(view: &View, header: &Part) -> Vec<Star> {
    let bottom = header.lines.last().map_or(0, |line| line.area.top);
    let area = Area {
        left: CENTRE - HALF_ROW_WIDTH,
        top: header.limit,
        width: 2 * HALF_ROW_WIDTH,
        height: bottom.saturating_sub(header.limit),
    };
    let bright = Mask::new(area, |x, y| view.picture.brightness(x, y) >= DARKEST_STAR);
    let bodies = bright
        .solids(*BODY_WIDTHS.start(), *BODY_HEIGHTS.start())
        .into_iter();
    let star = |body: Area| {
        let colour = view.picture.mean_colour(body);
        let is_lit = colour.chroma() > 80 && (30.0..65.0).contains(&colour.hue());
        let is_unlit = colour.chroma() < 50 && colour.brightness() < 150;
        let has_size = BODY_WIDTHS.contains(&body.width) && BODY_HEIGHTS.contains(&body.height);
        (has_size && (is_lit || is_unlit)).then_some(Star {
            x: body.left + body.width / 2,
            y: body.top + body.height / 2,
            is_lit,
        })
    };
    let mut stars = Vec::from_iter(bodies.filter_map(star));
    stars.sort_by_key(|star| star.x);
    stars
}

/// It is `None` unless the stars are evenly spaced, in groups of five and centred, which shows that none is hidden.
fn lit_in_whole_row(row: &[&Star]) -> Option<u32> {
    let is_centred = ((row.first()?.x + row.last()?.x) / 2).abs_diff(CENTRE) <= MOST_OFF_CENTRE;
    let is_regular = (1..).zip(row.windows(2)).all(|(index, pair)| {
        let pitches = if index % STARS_IN_GROUP == 0 {
            GROUP_PITCHES
        } else {
            STAR_PITCHES
        };
        pitches.contains(&(pair[1].x - pair[0].x)) && (pair[0].is_lit || !pair[1].is_lit)
    });
    (is_centred && is_regular && row.len() > 2)
        .then(|| row.iter().filter(|star| star.is_lit).count() as u32)
}
