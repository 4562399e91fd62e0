//! Reads the name and the tier, which lie between an old tooltip's stars and its icon.

use super::lines::Line;
use super::transcribe;
use super::view::{TEXT_LEFT, View};
use crate::games::maplestory::wordings;
use crate::ocr::{Ocr, Transcript};
use crate::reading::maplestory::Tier;
use crate::reading::{Area, Refusal};
use crate::text::matches;
use std::ops::Range;

/// A name has no other check.
const LEAST_CONFIDENCE: f32 = 0.8;
/// An owner, a soul, two lines of name and the tier. Any further lines are notes.
const MOST_LINES: usize = 5;
/// How far the blue bullet before GMS's names reaches past the margin.
const BULLET_END: usize = 7;

pub struct Header {
    pub name: Option<String>,
    pub tier: Option<Tier>,
}

/// The lines must be below the stars.
pub fn read(view: &View, lines: &[Line], ocr: &mut dyn Ocr) -> Result<Header, Refusal> {
    let lines = &lines[..lines.len().min(MOST_LINES)];
    let text_of = |line: &Line| {
        let left = if has_bullet(view, line) {
            TEXT_LEFT + BULLET_END
        } else {
            line.area.left
        };
        Area {
            left,
            width: line.area.right().saturating_sub(left),
            ..line.area
        }
    };
    let rows = transcribe::read_rows(view, &Vec::from_iter(lines.iter().map(text_of)), ocr)?;
    let tier_row = rows
        .iter()
        .enumerate()
        .find_map(|(index, row)| Some((index, row.agreed(tier)?)));
    let name_index = match tier_row {
        Some((index, _)) => index.checked_sub(1),
        None => lines.iter().rposition(|line| has_bullet(view, line)),
    };
    let colour = |index: usize| view.text_colour(view.in_original(text_of(&lines[index])));
    // An owner or a soul above the name has another colour than the first line of a long name.
    let is_wrapped = |index: usize| {
        index > 0
            && !has_bullet(view, &lines[index])
            && colour(index).distance(colour(index - 1)) < 50
    };
    let name_index = name_index.filter(|&index| lines[index].is_whole && !is_wrapped(index));
    Ok(Header {
        name: name_index.and_then(|index| rows[index].confidently_agreed(LEAST_CONFIDENCE, name)),
        tier: tier_row.map(|(_, tier)| tier),
    })
}

fn has_bullet(view: &View, line: &Line) -> bool {
    let middle = line.area.top + line.area.height / 2;
    let [red, _, blue] = view
        .picture
        .mean_colour(Area {
            left: TEXT_LEFT - 2,
            top: middle - 2,
            width: 3,
            height: 3,
        })
        .0;
    blue > 140 && blue.saturating_sub(red) > 30
}

/// From `(Legendary Item)`.
fn tier(transcript: &Transcript) -> Option<Tier> {
    let [tier, item] = transcript.words.as_slice() else {
        return None;
    };
    // The engine reads the narrow `It` as `k`.
    wordings::tier(&tier.text).filter(|_| matches(&item.text.replace(['k', 'K'], "It"), "Item"))
}

/// Without the count of scrolls, as in `Genesis Dagger (+8)`.
fn name(text: &str) -> Option<(String, Range<usize>)> {
    let name = text.split("(+").next()?.trim_end();
    let is_plain = name
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || " '’-:.".contains(letter));
    (is_plain && name.starts_with(char::is_uppercase))
        .then(|| (name.replace('’', "'"), 0..name.len()))
}
