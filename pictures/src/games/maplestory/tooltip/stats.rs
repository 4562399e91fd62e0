//! Reads a tooltip's rows of stats, and works out whether any row could be missing.

use super::super::stat_rows::{Source, StatRow, doubt, doubt_all_but};
use super::super::wordings::stat_id;
use super::frame::{Body, Frame, ROW_PITCH, VALUE_COLUMN};
use super::potential::heading;
use crate::picture::Colour;
use crate::reading::maplestory::Item;
use crate::text::{TextLine, contains};
use std::ops::Range;

const ORDER: [Source; 3] = [Source::Stars, Source::Scrolls, Source::Flame];
const HUES: [(Range<f32>, Source); 3] = [
    (25.0..75.0, Source::Stars),
    (130.0..190.0, Source::Flame),
    (220.0..270.0, Source::Scrolls),
];
/// A part with less colour than this is white, which no source is.
const MIN_CHROMA: u8 = 30;
/// The notes that follow the last row.
const CLOSING_NOTES: [&str; 3] = ["enhancement details", "Can't Enhance", "Interact/Harvest"];
/// Rows are further apart than usual across a divider, but a gap of two pitches has a hidden row in it.
const MAX_GAP: usize = 2 * ROW_PITCH - 4;
/// A line that is at least this sure, and has no amount, is not a stat's row.
const MIN_NOTE_CONFIDENCE: f32 = 0.7;
/// How far from the margin a row's first letter may be.
const MARGIN_TOLERANCE: isize = 3;

pub fn read(frame: &Frame, body: &Body, item: &mut Item) {
    let mut ids = Vec::new();
    let (mut may_lack_row, mut has_ended) = (false, false);
    let mut is_past_rows = false;
    let mut previous_baseline = frame.baseline;
    for line in &body.lines {
        let gap = line.baseline - previous_baseline;
        previous_baseline = line.baseline;
        may_lack_row |= gap > MAX_GAP;
        // The rows are evenly spaced. What looks like one further down is a potential line whose heading was missed.
        is_past_rows |= !ids.is_empty() && (gap + 1) % ROW_PITCH > 2;
        let guess = line.guess();
        has_ended = heading(frame, line).is_some()
            || CLOSING_NOTES.iter().any(|note| contains(&guess, note));
        if has_ended {
            break;
        }
        // A label that has lost its start could be another stat's, as `Boss Damage` would be.
        let starts_at_margin = line.area().left <= frame.x(MARGIN_TOLERANCE);
        let may_be_row = starts_at_margin && !is_past_rows;
        let row = parse_row(frame, line).filter(|_| may_be_row);
        let id = row
            .as_ref()
            .map(|row| row.id)
            .or_else(|| labelled_id(line).filter(|_| may_be_row));
        match (id, row) {
            (Some(id), Some(row)) if !ids.contains(&id) => row.add_to(item),
            (Some(id), _) => doubt(item, id),
            (None, _) => {
                may_lack_row |= !(is_note(line) && starts_at_margin
                    || ids.is_empty() && is_property(frame, line))
            }
        }
        ids.extend(id);
    }
    if may_lack_row || !has_ended {
        doubt_all_but(item, &ids);
    }
}

fn parse_row(frame: &Frame, line: &TextLine) -> Option<StatRow> {
    let (label, amounts) = line.glyphs.split_at(
        line.glyphs
            .iter()
            .position(|glyph| glyph.character == '+')?,
    );
    let unsure_digits = amounts
        .iter()
        .filter(|glyph| !glyph.is_sure && glyph.character.is_ascii_digit())
        .count();
    let has_parts = amounts.last()?.character == ')';
    // One wrong digit would spoil the sum of the parts, so one may be a guess.
    let is_sure = if has_parts {
        unsure_digits <= 1
    } else {
        line.part(amounts).is_sure() && frame.shows_end_of(line)
    };
    // Without spaces, each byte after the label is one glyph, unless it is a stray mark, with which no row parses.
    let label = line.part(label).text();
    let text = String::from_iter(
        label
            .chars()
            .chain(amounts.iter().map(|glyph| glyph.character)),
    );
    let source_of = |bytes: Range<usize>| {
        let part = amounts.get(bytes.start.checked_sub(label.len())?..bytes.end - label.len())?;
        source(line.part(part).colour(frame.picture))
    };
    StatRow::parse(&text, &ORDER, source_of).filter(|_| is_sure)
}

fn source(colour: Colour) -> Option<Source> {
    let (_, source) = HUES.iter().find(|(hues, _)| hues.contains(&colour.hue()))?;
    (colour.chroma() >= MIN_CHROMA).then_some(*source)
}

/// The stat of a row whose amounts cannot be read.
fn labelled_id(line: &TextLine) -> Option<&'static str> {
    let text = line.text();
    let label = text.split_once('+')?.0;
    // Max HP may be either, and then neither is ruled out.
    stat_id(label, false).xor(stat_id(label, true))
}

fn is_note(line: &TextLine) -> bool {
    let guess = line.guess();
    let is_bare_label = [false, true]
        .iter()
        .any(|&is_percent| stat_id(&guess, is_percent).is_some());
    line.confidence() >= MIN_NOTE_CONFIDENCE && !guess.contains('+') && !is_bare_label
}

/// Whether a line is like `Set Effect`, whose label is a picture and whose value is in a column of its own.
fn is_property(frame: &Frame, line: &TextLine) -> bool {
    let value = line.starting_at(frame.x(VALUE_COLUMN - 2 * MARGIN_TOLERANCE));
    let starts_with_word = value
        .glyphs
        .first()
        .is_some_and(|glyph| glyph.character.is_ascii_alphanumeric());
    starts_with_word
        && value.area().left.abs_diff(frame.x(VALUE_COLUMN)) <= MARGIN_TOLERANCE as usize
        && is_note(&value)
}
