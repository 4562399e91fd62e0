//! Reads a tooltip's potential and bonus potential: a heading with a badge, and then a bullet for each line.

use super::super::tier_colours::tier_with_colour;
use super::super::wordings::{PotentialKind, potential_heading, potential_line, tier};
use super::frame::{Body, Frame, ROW_PITCH};
use crate::picture::Colour;
use crate::reading::maplestory::{Line, Potential, Tier};
use crate::reading::{Area, Value};
use crate::text::{TextLine, contains};
use std::ops::Range;

const MAX_LINES: usize = 3;
/// Badges and bullets end before this column, and the text after them starts before the other.
const TEXT_START: Range<isize> = 12..19;
/// A bullet is a square, placed from the margin and the baseline.
const BULLET_LEFT: isize = 2;
const BULLET_RISE: usize = 7;
const BULLET_SIZE: usize = 4;
/// How much brighter than the panel beside it a bullet is.
const BULLET_CONTRAST: u8 = 40;
const BASELINE_TOLERANCE: usize = 2;
/// A line wraps only if it reaches this column.
const WRAP_COLUMN: isize = 200;
/// The badge of a heading that follows a line starts in these rows below it.
const NEXT_BADGE_ROWS: Range<usize> = 11..14;
/// A line this sure is known not to be a heading.
const MIN_NOTE_CONFIDENCE: f32 = 0.6;

pub struct Heading {
    kind: PotentialKind,
    /// It is absent for an item that has no such potential.
    tier: Value<Tier>,
}

/// The text after a badge or a bullet, if it starts where such text does.
fn indented(frame: &Frame, line: &TextLine) -> Option<TextLine> {
    let text = line.starting_at(frame.x(TEXT_START.start));
    (text.glyphs.first()?.left < frame.x(TEXT_START.end)).then_some(text)
}

/// Reads a line such as `Potential : Epic (Fully Enhanced)`.
pub fn heading(frame: &Frame, line: &TextLine) -> Option<Heading> {
    let text = indented(frame, line)?;
    let colon = text
        .glyphs
        .iter()
        .position(|glyph| glyph.character == ':')?;
    let kind = potential_heading(&text.part(&text.glyphs[..colon]).text())?;
    let state = text.part(&text.glyphs[colon + 1..]);
    let tier = match state.words().first().and_then(|word| tier(&word.text())) {
        Some(tier) => Value::Sure(tier),
        None if ["Can't Enhance", "None"]
            .iter()
            .any(|words| contains(&state.text(), words)) =>
        {
            Value::Absent
        }
        None => Value::Doubtful,
    };
    Some(Heading { kind, tier })
}

/// The potential and the bonus potential.
pub fn read(frame: &Frame, body: &Body) -> [Value<Potential>; 2] {
    let mut potentials = [Value::Doubtful, Value::Doubtful];
    let headings = body
        .lines
        .iter()
        .filter_map(|line| Some((line.baseline, heading(frame, line)?)));
    for (baseline, Heading { kind, tier }) in headings {
        let (potential, last_baseline) = if tier == Value::Absent {
            (Value::Absent, Some(baseline))
        } else {
            let (lines, last_baseline) = read_lines(frame, body, baseline, tier);
            let is_read =
                tier != Value::Doubtful || lines.iter().any(|line| *line != Value::Doubtful);
            (
                is_read.then_some(Potential { tier, lines }).into(),
                last_baseline,
            )
        };
        potentials[kind as usize] = potential;
        if kind == PotentialKind::Main
            && last_baseline.is_some_and(|baseline| no_heading_follows(frame, body, baseline))
        {
            potentials[PotentialKind::Bonus as usize] = Value::Absent;
        }
    }
    potentials
}

fn no_heading_follows(frame: &Frame, body: &Body, baseline: usize) -> bool {
    match body
        .lines
        .iter()
        .find(|line| line.baseline > baseline + BASELINE_TOLERANCE)
    {
        Some(next) => {
            let text = next.starting_at(frame.x(TEXT_START.start));
            let is_outside_panel = next.baseline >= baseline + 2 * ROW_PITCH;
            is_outside_panel
                || (text.confidence() >= MIN_NOTE_CONFIDENCE
                    && text.area().left < frame.x(TEXT_START.end + TEXT_START.start)
                    && !contains(&text.guess(), "tential"))
        }
        None => {
            let badge = Area {
                left: frame.margin,
                top: baseline + NEXT_BADGE_ROWS.start,
                width: 2 * BULLET_SIZE,
                height: NEXT_BADGE_ROWS.len(),
            };
            badge.bottom() <= body.bottom && frame.is_bare(badge)
        }
    }
}

/// The lines below a heading, and the last one's baseline if they are known to end there.
fn read_lines(
    frame: &Frame,
    body: &Body,
    mut baseline: usize,
    item_tier: Value<Tier>,
) -> (Vec<Value<Line>>, Option<usize>) {
    let line_below = |baseline: usize| {
        body.lines
            .iter()
            .find(|line| line.baseline.abs_diff(baseline + ROW_PITCH) <= BASELINE_TOLERANCE)
    };
    let mut lines = Vec::new();
    while lines.len() < MAX_LINES {
        let Some(row) = line_below(baseline) else {
            // Only the third line can be missing, and only a visibly empty place for its bullet shows that it is.
            let is_visible = bullet_square(frame, baseline + ROW_PITCH).bottom() <= body.bottom;
            if lines.len() == MAX_LINES - 1
                && is_visible
                && lacks_bullet(frame, body, baseline + ROW_PITCH)
            {
                break;
            }
            lines.resize(MAX_LINES, Value::Doubtful);
            return (lines, None);
        };
        baseline = row.baseline;
        let bullet = bullet(frame, baseline);
        let mut text = indented(frame, row)
            .filter(|text| frame.shows_end_of(text) || text.text().ends_with('%'))
            .map(|text| text.text());
        let is_long = row.area().right() >= frame.x(WRAP_COLUMN);
        if let Some(rest) = line_below(baseline)
            .filter(|rest| is_long && self::bullet(frame, rest.baseline).is_none())
        {
            text = text.map(|text| format!("{text} {}", rest.text()));
            baseline = rest.baseline;
        }
        let tier = bullet
            .and_then(tier_with_colour)
            .filter(|&tier| suits(tier, item_tier));
        lines.push(
            text.as_deref()
                .and_then(potential_line)
                .map(|line| Line { tier, ..line })
                .into(),
        );
    }
    (lines, Some(baseline))
}

/// The badge of a heading that follows may reach into the bullet's place.
fn lacks_bullet(frame: &Frame, body: &Body, baseline: usize) -> bool {
    let is_next_section =
        |line: &TextLine| (baseline..baseline + ROW_PITCH / 2).contains(&line.baseline);
    frame.is_bare(bullet_square(frame, baseline)) || body.lines.iter().any(is_next_section)
}

fn bullet_square(frame: &Frame, baseline: usize) -> Area {
    Area {
        left: frame.x(BULLET_LEFT),
        top: baseline.saturating_sub(BULLET_RISE),
        width: BULLET_SIZE,
        height: BULLET_SIZE,
    }
}

/// The colour of a row's bullet, if it has one.
fn bullet(frame: &Frame, baseline: usize) -> Option<Colour> {
    let square = bullet_square(frame, baseline);
    let colour = frame.picture.mean_colour(square);
    let beside =
        frame
            .picture
            .mean_colour(square.offset(BULLET_SIZE as isize + 2, 0, 2, BULLET_SIZE));
    (colour.brightness().saturating_sub(beside.brightness()) >= BULLET_CONTRAST).then_some(colour)
}

/// A line has its item's tier, or the one below.
fn suits(tier: Tier, item_tier: Value<Tier>) -> bool {
    matches!(item_tier, Value::Sure(own) if tier <= own && own as u8 - tier as u8 <= 1)
}
