//! The results of cubes and flames. Their lines have the words of a tooltip's, and are told from them by their spacing.

mod anchors;
mod cube;
mod flame;
mod list;
mod navy_box;
mod old_window;

use super::fonts::CLEARTYPE;
use super::phrase::Phrase;
use crate::games::maplestory::fonts::REGULAR;
use crate::picture::Picture;
use crate::reading::{Area, Outcome, Refusal};
use anchors::Anchor;
use list::List;
use std::ops::RangeInclusive;

pub use navy_box::has_navy_colour;

/// The rows of both kinds of tooltip, and how far apart the signs of two of them are at most.
const TOOLTIP_PITCHES: RangeInclusive<usize> = 15..=16;
const TOOLTIP_WIDTH: usize = 150;
/// On its true baseline, a line has at least this share of sure letters.
const LEAST_CONFIDENCE: f32 = 0.6;

pub fn read(picture: &Picture) -> Outcome {
    let anchors = anchors::find(picture);
    let mut lists: Vec<List> = Vec::new();
    for anchor in anchors
        .iter()
        .filter(|anchor| !is_in_tooltip(**anchor, &anchors))
    {
        let point = Area {
            left: anchor.x,
            top: anchor.baseline - 1,
            width: 1,
            height: 1,
        };
        if !lists.iter().any(|list| list.area.overlaps(point)) {
            let list = list_at(picture, *anchor)
                .filter(|list| !lists.iter().any(|other| other.area.overlaps(list.area)));
            lists.extend(list);
        }
    }
    let readings = list::pair_up(lists, picture);
    if readings.is_empty() {
        Err(Refusal::NoPanel)
    } else {
        Ok(readings)
    }
}

fn is_in_tooltip(anchor: Anchor, all: &[Anchor]) -> bool {
    all.iter().any(|other| {
        TOOLTIP_PITCHES.contains(&other.baseline.abs_diff(anchor.baseline))
            && other.x.abs_diff(anchor.x) <= TOOLTIP_WIDTH
    })
}

fn list_at(picture: &Picture, Anchor { x, baseline }: Anchor) -> Option<List> {
    let read = |baseline| Phrase::at(picture, x, baseline, &REGULAR);
    let mut sharp = read(baseline)?;
    if !sharp.line.is_sure() {
        // The fonts that stand in for Arial set their plus sign a row higher.
        let lower = read(baseline + 1).filter(|lower| {
            lower.line.confidence() > sharp.line.confidence().max(LEAST_CONFIDENCE)
        });
        sharp = lower.unwrap_or(sharp);
    }
    let current = flame::read(picture, &sharp).or_else(|| cube::read(picture, &sharp.words_at(x)?));
    if current.is_some() || !navy_box::is_navy(picture, x, baseline) {
        return current;
    }
    // GMS smoothed the old window's text, and MSEA did not.
    let smooth = Phrase::at(picture, x, baseline, &CLEARTYPE)?;
    if smooth.line.confidence() > sharp.line.confidence() {
        old_window::read(picture, &smooth.words_at(x)?, &CLEARTYPE)
    } else {
        old_window::read(picture, &sharp.words_at(x)?, &REGULAR)
    }
}
