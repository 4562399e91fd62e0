//! The equipment tooltip from before 2025, in GMS and MSEA. Its name, and any line whose glyphs are unclear, is read by OCR.

mod anchor;
mod header;
mod level;
mod lines;
mod potential;
mod sections;
mod stars;
mod stats;
#[cfg(test)]
mod tests;
mod transcribe;
mod view;

use super::wordings::PotentialKind;
use crate::layouts::combined;
use crate::ocr::Ocr;
use crate::picture::Picture;
use crate::reading::maplestory::{self, Item};
use crate::reading::{Area, Outcome, Panel, Reading, Refusal};
use anchor::Anchor;
use view::{TEXT_LEFT, View};

/// The hovered item's tooltip, and the worn one's beside it.
const MOST_TOOLTIPS: usize = 2;
/// Digits are 8 pixels high at the game's scale, and smaller ones are often misread.
const LEAST_SCALE: f32 = 0.95;
/// A label that matches this well is in a sharp picture.
const SHARP_SCORE: f32 = 0.9;
/// With this many lines of which none is understood, the fault is the language or the picture.
const LINES_TO_JUDGE_BY: usize = 3;
/// The tooltip's padding beside its text.
const PADDING: usize = 12;

pub fn read(picture: &Picture, ocr: &mut dyn Ocr) -> Outcome {
    let anchors = anchor::find(picture).take(MOST_TOOLTIPS);
    combined(anchors.map(|anchor| read_tooltip(picture, anchor, ocr)))
}

fn read_tooltip(picture: &Picture, anchor: Anchor, ocr: &mut dyn Ocr) -> Outcome {
    if anchor.scale < LEAST_SCALE {
        return Err(Refusal::Shrunken);
    }
    let view = View::new(picture, anchor);
    let (top, body) = (lines::header(&view), lines::body(&view));
    let stars = stars::read(&view, &top);
    let under_stars = top
        .lines
        .iter()
        .copied()
        .filter(|line| line.area.top > stars.bottom);
    let header = header::read(&view, &Vec::from_iter(under_stars), ocr)?;
    let sections = sections::read(&view, &body, ocr)?;
    let mut item = Item {
        name: header.name.into(),
        level: level::read(picture, anchor).into(),
        stars: stars.count,
        potential: potential::read(PotentialKind::Main, &sections, header.tier, body.is_whole),
        bonus_potential: potential::read(PotentialKind::Bonus, &sections, None, body.is_whole),
        ..Item::default()
    };
    let rows_understood = stats::read(&view, &sections, &mut item);
    if rows_understood == 0 && header.tier.is_none() && body.lines.len() >= LINES_TO_JUDGE_BY {
        return Err(if anchor.score(picture) >= SHARP_SCORE {
            Refusal::NotEnglish
        } else {
            Refusal::Blurred
        });
    }
    let text = Area::between(
        TEXT_LEFT as isize,
        top.edge as isize,
        view::WIDTH as isize,
        body.edge as isize,
    );
    Ok(vec![Reading {
        panel: Panel::Maplestory(maplestory::Panel::Item(Box::new(item))),
        area: view.in_original(text.grown(PADDING, PADDING)),
    }])
}
