//! Says why a tooltip could not be read. It finds one by the square grey box of its icon, which looks the same in any
//! language and at any scale.

use super::frame::SLATE_BRIGHTNESS;
use crate::picture::Picture;
use crate::reading::{Area, Refusal};
use std::ops::Range;

const BOX_SIZE: usize = 78;
const BOX_SIZES: Range<usize> = 34..4 * BOX_SIZE + 8;
/// A smaller box than this is shrunken, and not just mismeasured.
const MIN_FULL_SIZE: usize = BOX_SIZE - 2;
/// The box is grey, and grows brighter from its top to its bottom.
const BOTTOM_BRIGHTNESS: Range<u8> = 165..230;
const MIN_TOP_BRIGHTNESS: u8 = 100;
const MIN_GRADIENT: u8 = 25;
const MAX_GREY_CHROMA: u8 = 30;
/// The bottom edge is looked for at every so many columns, with the panel so many rows below it.
const SCAN_STEP: usize = 12;
const EDGE_DEPTH: usize = 3;

// These are at the game's own scale, from the box's bottom left corner.
const LABEL_ROWS: Range<isize> = 6..33;
const LABEL_START: Range<isize> = 2..40;
/// `Required Job` and `Required Level` reach these columns, and the labels of Korean, Chinese and Japanese do not.
const LABEL_END: Range<isize> = 56..72;
/// Text makes an area's brightness vary by this much, as a mean distance from the mean.
const TEXT_VARIATION: f32 = 8.0;

/// It is `NoPanel` if there is no tooltip.
pub fn why_unreadable(picture: &Picture) -> Refusal {
    let cause = |icon: Area| {
        let scaled = |length: isize| length * icon.width as isize / BOX_SIZE as isize;
        let variation = |columns: Range<isize>| {
            let (left, bottom) = (icon.left as isize, icon.bottom() as isize);
            let area = Area::between(
                left + scaled(columns.start),
                bottom + scaled(LABEL_ROWS.start),
                left + scaled(columns.end),
                bottom + scaled(LABEL_ROWS.end),
            );
            variation(picture, area)
        };
        let start = Some(variation(LABEL_START)).filter(|&start| start >= TEXT_VARIATION)?;
        Some(if variation(LABEL_END) < start / 3.0 {
            Refusal::NotEnglish
        } else if icon.width < MIN_FULL_SIZE {
            Refusal::Shrunken
        } else {
            Refusal::Blurred
        })
    };
    let mut rows = 0..picture.height().saturating_sub(EDGE_DEPTH);
    let found = rows.find_map(|y| {
        bottom_edges(picture, y)
            .filter_map(|edge| icon_box(picture, edge, y))
            .find_map(cause)
    });
    found.unwrap_or(Refusal::NoPanel)
}

fn variation(picture: &Picture, area: Area) -> f32 {
    let area = area.intersection(picture.area());
    let mean = picture.mean_colour(area).brightness();
    let distances = area
        .points()
        .map(|(x, y)| f32::from(picture.brightness(x, y).abs_diff(mean)));
    distances.sum::<f32>() / (area.width * area.height).max(1) as f32
}

/// The runs of a row that are light, with slate below them. The depth allows for blur.
fn bottom_edges(picture: &Picture, y: usize) -> impl Iterator<Item = Range<usize>> {
    let row = picture.brightness_row(y);
    let mut done = 0;
    (0..row.len()).step_by(SCAN_STEP).filter_map(move |x| {
        let has_slate_below = || {
            [EDGE_DEPTH, 2 * EDGE_DEPTH]
                .iter()
                .any(|depth| SLATE_BRIGHTNESS.contains(&picture.brightness(x, y + depth)))
        };
        if x < done || !BOTTOM_BRIGHTNESS.contains(&row[x]) || !has_slate_below() {
            return None;
        }
        let run = run_around(x, |x| {
            row.get(x).is_some_and(|&level| level >= MIN_TOP_BRIGHTNESS)
        });
        done = run.end;
        BOX_SIZES.contains(&run.len()).then_some(run)
    })
}

/// The unbroken run of positions around one of them that pass a test.
fn run_around(position: usize, test: impl Fn(usize) -> bool) -> Range<usize> {
    let before = (0..position).rev().take_while(|&other| test(other)).count();
    position - before..position + (position..).take_while(|&other| test(other)).count()
}

/// The icon's box, if a light run is its bottom edge. An icon may tint the box's sides, but never its corners.
fn icon_box(picture: &Picture, edge: Range<usize>, y: usize) -> Option<Area> {
    let inset = edge.len().div_ceil(30);
    let side = |x: usize| {
        run_around(y.saturating_sub(inset), |y| {
            picture.brightness(x, y) >= MIN_TOP_BRIGHTNESS
        })
    };
    let rows = [edge.start + inset, edge.end - 1 - inset]
        .map(side)
        .into_iter()
        .max_by_key(Range::len)?;
    let size = rows.len().max(edge.len());
    let icon = Area {
        left: edge.start,
        top: rows.end.checked_sub(size)?,
        width: size,
        height: size,
    };
    let patch = |right: isize, down: usize| {
        picture.mean_colour(icon.offset(right, down as isize, inset, inset))
    };
    let has_grey_gradient = |right: usize| {
        let [top, bottom] = [2 * inset, size - 3 * inset].map(|down| patch(right as isize, down));
        top.chroma().max(bottom.chroma()) <= MAX_GREY_CHROMA
            && bottom.brightness().saturating_sub(top.brightness()) >= MIN_GRADIENT
    };
    let is_slate_beside = |right: isize| {
        [0, size / 2, size - inset]
            .into_iter()
            .all(|down| SLATE_BRIGHTNESS.contains(&patch(right, down).brightness()))
    };
    let is_box = rows.len().abs_diff(edge.len()) <= 2 * inset + 1
        && [inset, size - 2 * inset].into_iter().all(has_grey_gradient)
        && [
            -3 * inset as isize,
            (size + 2 * inset) as isize,
            (size + size / 3) as isize,
        ]
        .into_iter()
        .all(is_slate_beside);
    is_box.then_some(icon)
}
