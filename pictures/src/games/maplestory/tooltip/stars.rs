//! Counts the stars at the top of a tooltip. Each row is centred, and has up to 15 places in groups of five.

use super::frame::{CENTRE, Frame};
use crate::reading::{Area, Value};
use std::ops::Range;

const STARS_PER_ROW: usize = 15;
const STARS_PER_GROUP: usize = 5;
const STAR_PITCH: usize = 11;
const GROUP_GAP: usize = 10;
const ROW_PITCH: usize = 18;
/// A star's body is the solid block inside its points. Sparkles are too thin or too white to fill one with gold.
const BODY_WIDTH: usize = 5;
const BODY_HEIGHT: usize = 4;
/// From the panel's top edge to the first row's bodies, and from the last row's to the name's baseline.
const BELOW_TOP_EDGE: usize = 13;
const ABOVE_NAME: usize = 29;
const GOLD_BRIGHTNESS: u8 = 130;
const GOLD_MIN_SATURATION: f32 = 0.33;
const GOLD_HUES: Range<f32> = 35.0..68.0;
/// The shares of a body that are bright: at least this in a lit star, and at most this in an empty place.
const LIT_SHARE: f32 = 0.88;
const EMPTY_SHARE: f32 = 0.4;
/// An unlit star is darker than the panel, but what is darker still is covering it.
const UNLIT_BRIGHTNESS: Range<u8> = 26..50;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Lit,
    Unlit,
    /// A sparkle lies over the bare panel or an unlit star.
    Sparkle,
    Bare,
    Covered,
}

/// The distance of a row's star from its first.
fn offset(index: usize) -> usize {
    index * STAR_PITCH + index / STARS_PER_GROUP * GROUP_GAP
}

struct Row<'a> {
    frame: &'a Frame<'a>,
    /// The top of the stars' bodies.
    top: usize,
}

impl Row<'_> {
    fn body(&self, centre: usize) -> Area {
        Area {
            left: centre.saturating_sub(BODY_WIDTH / 2),
            top: self.top,
            width: BODY_WIDTH,
            height: BODY_HEIGHT,
        }
    }

    fn place(&self, centre: usize) -> Place {
        let (picture, body) = (self.frame.picture, self.body(centre));
        let bright = body
            .points()
            .filter(|&(x, y)| picture.brightness(x, y) >= GOLD_BRIGHTNESS)
            .count();
        let share = bright as f32 / (BODY_WIDTH * BODY_HEIGHT) as f32;
        let colour = picture.mean_colour(body);
        let [red, _, blue] = colour.0;
        if share >= LIT_SHARE
            && colour.saturation() >= GOLD_MIN_SATURATION
            && GOLD_HUES.contains(&colour.hue())
        {
            Place::Lit
        } else if share > EMPTY_SHARE || colour.brightness() < UNLIT_BRIGHTNESS.start {
            Place::Covered
        } else if UNLIT_BRIGHTNESS.contains(&colour.brightness()) {
            Place::Unlit
        } else if red >= blue {
            Place::Sparkle
        } else {
            Place::Bare
        }
    }

    /// Where the first star is in a row with so many places.
    fn start(&self, places: usize) -> usize {
        self.frame.x(CENTRE).saturating_sub(offset(places - 1) / 2)
    }

    fn places_from(&self, start: usize) -> [Place; STARS_PER_ROW] {
        std::array::from_fn(|index| self.place(start + offset(index)))
    }

    /// How many of a full row's places are in a state.
    fn count_of(&self, state: Place) -> usize {
        self.places_from(self.start(STARS_PER_ROW))
            .iter()
            .filter(|&&place| place == state)
            .count()
    }

    /// It is `None` if something covers the first star or the end of the lit ones.
    fn lit(&self) -> Option<usize> {
        let is_clear = |centre: usize| !matches!(self.place(centre), Place::Lit | Place::Covered);
        let starts = || (1..=STARS_PER_ROW).rev().map(|places| self.start(places));
        let lit_near = |start: usize| {
            let lit = (start.saturating_sub(1)..=start + 1)
                .filter(|&centre| self.place(centre) == Place::Lit);
            lit.max_by_key(|&centre| {
                self.frame
                    .picture
                    .mean_colour(self.body(centre))
                    .brightness()
            })
        };
        let Some(first) = starts().find_map(lit_near) else {
            return starts().all(is_clear).then_some(0);
        };
        let starts_full_row = first <= self.start(STARS_PER_ROW) + 1;
        let is_first = starts_full_row
            || [STAR_PITCH, STAR_PITCH + GROUP_GAP]
                .iter()
                .all(|&step| is_clear(first.saturating_sub(step)));
        let places = self.places_from(first);
        let count = places.iter().rposition(|&place| place == Place::Lit)? + 1;
        let has_hole = (0..count).any(|index| is_clear(first + offset(index)));
        let has_ended = count == STARS_PER_ROW
            || matches!(places[count], Place::Unlit | Place::Sparkle)
            || (places[count] == Place::Bare && first.abs_diff(self.start(count)) <= 1);
        (is_first && !has_hole && has_ended).then_some(count)
    }
}

pub fn count(frame: &Frame, top_edge: Option<usize>, name_baseline: usize) -> Value<u32> {
    let row = |top| Row { frame, top };
    let last_top = name_baseline.checked_sub(ABOVE_NAME);
    let first_top = match top_edge {
        Some(edge) => Some(edge + BELOW_TOP_EDGE),
        // With the edge cut off, only a second row of stars proves that no row is cut off too.
        None => last_top
            .and_then(|top| top.checked_sub(ROW_PITCH))
            .filter(|&top| row(top).count_of(Place::Lit) >= STARS_PER_GROUP),
    };
    let Some(first_top) = first_top else {
        return Value::Doubtful;
    };
    let rows =
        (name_baseline + ROW_PITCH * 3 / 2).saturating_sub(first_top + ABOVE_NAME) / ROW_PITCH;
    let (first, second) = (row(first_top), row(first_top + ROW_PITCH));
    let count = match (rows, second.lit()) {
        (0, _) => return Value::Absent,
        // The cursor may hide some of the first row, which must be full.
        (2.., Some(more @ 1..)) => {
            let is_full =
                first.count_of(Place::Lit) >= STARS_PER_GROUP && first.count_of(Place::Unlit) == 0;
            is_full.then_some(STARS_PER_ROW + more)
        }
        (2.., None) => first.lit().filter(|&count| count < STARS_PER_ROW),
        _ => first.lit(),
    };
    count.map(|count| count as u32).into()
}
