//! Reads a tooltip's potential and bonus potential: a heading with a badge, and then a bullet for each line.

use super::super::wordings::{potential_line, tier};
use super::frame::{Body, Frame, ROW_PITCH};
use crate::picture::Colour;
use crate::reading::maplestory::{Line, Potential, Tier};
use crate::reading::{Area, Value};
use crate::text::{TextLine, closest, contains};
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
/// The gaps between these leave a bullet's tier unknown.
const BULLET_HUES: [(Range<f32>, Tier); 4] = [
    (30.0..56.0, Tier::Unique),
    (64.0..100.0, Tier::Legendary),
    (175.0..215.0, Tier::Rare),
    (245.0..290.0, Tier::Epic),
];
const MIN_BULLET_CHROMA: u8 = 40;
const BASELINE_TOLERANCE: usize = 2;
/// A line wraps only if it reaches this column.
const WRAP_COLUMN: isize = 200;
/// The rows below the last line that show whether a heading follows.
const ROOM_FOR_HEADING: usize = 16;
/// A line this sure is known not to be a heading.
const MIN_NOTE_CONFIDENCE: f32 = 0.6;

pub struct Heading {
    is_bonus: bool,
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
    let labels = [
        ("Potential", false),
        ("Bonus Potential", true),
        ("Additional Potential", true),
    ];
    let is_bonus = closest(&text.part(&text.glyphs[..colon]).text(), labels)?;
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
    Some(Heading { is_bonus, tier })
}

/// The potential and the bonus potential.
pub fn read(frame: &Frame, body: &Body) -> [Value<Potential>; 2] {
    let mut potentials = [Value::Doubtful, Value::Doubtful];
    let headings = body
        .lines
        .iter()
        .filter_map(|line| Some((line.baseline, heading(frame, line)?)));
    for (baseline, Heading { is_bonus, tier }) in headings {
        let (potential, last_baseline) = if tier == Value::Absent {
            (Value::Absent, Some(baseline))
        } else {
            let (lines, last_baseline) = read_lines(frame, body, baseline, tier);
            (Value::Sure(Potential { tier, lines }), last_baseline)
        };
        potentials[usize::from(is_bonus)] = potential;
        if !is_bonus
            && last_baseline.is_some_and(|baseline| no_heading_follows(frame, body, baseline))
        {
            potentials[1] = Value::Absent;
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
                    && text.area().left < frame.x(TEXT_START.end + 8)
                    && !contains(&text.guess(), "tential"))
        }
        None => baseline + ROOM_FOR_HEADING <= body.bottom,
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
            let is_visible = baseline + ROW_PITCH - BULLET_RISE + BULLET_SIZE <= body.bottom;
            if lines.len() == MAX_LINES - 1
                && is_visible
                && is_bare(frame, body, baseline + ROW_PITCH)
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
            .and_then(bullet_tier)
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

/// Whether a row has no bullet. The badge of a heading that follows may reach into the bullet's place.
fn is_bare(frame: &Frame, body: &Body, baseline: usize) -> bool {
    let is_next_section =
        |line: &TextLine| (baseline..baseline + ROW_PITCH / 2).contains(&line.baseline);
    bullet(frame, baseline).is_none() || body.lines.iter().any(is_next_section)
}

/// The colour of a row's bullet, if it has one.
fn bullet(frame: &Frame, baseline: usize) -> Option<Colour> {
    let square = Area {
        left: frame.x(BULLET_LEFT),
        top: baseline.checked_sub(BULLET_RISE)?,
        width: BULLET_SIZE,
        height: BULLET_SIZE,
    };
    let colour = frame.picture.mean_colour(square);
    let beside =
        frame
            .picture
            .mean_colour(square.offset(BULLET_SIZE as isize + 2, 0, 2, BULLET_SIZE));
    (colour.brightness().saturating_sub(beside.brightness()) >= BULLET_CONTRAST).then_some(colour)
}

fn bullet_tier(colour: Colour) -> Option<Tier> {
    let (_, tier) = BULLET_HUES
        .iter()
        .find(|(hues, _)| hues.contains(&colour.hue()))?;
    (colour.chroma() >= MIN_BULLET_CHROMA).then_some(*tier)
}

/// A line has its item's tier, or the one below.
fn suits(tier: Tier, item_tier: Value<Tier>) -> bool {
    matches!(item_tier, Value::Sure(own) if tier <= own && own as u8 - tier as u8 <= 1)
}
