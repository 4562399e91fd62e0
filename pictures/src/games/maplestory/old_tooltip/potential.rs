//! Reads an old tooltip's potential and bonus potential.

use super::lines::Line;
use super::sections::Section;
use crate::games::maplestory::tier_colours::tier_with_colour;
use crate::games::maplestory::wordings::{self, PotentialKind};
use crate::ocr::Row;
use crate::reading::Value;
use crate::reading::maplestory::{self, Potential, Tier};
use crate::text::contains;
use std::ops::Range;

const FEWEST_LINES: usize = 2;
const MOST_LINES: usize = 3;
const LONG_LINE_WIDTH: usize = 170;
/// A line has no sum to check it by.
const LEAST_CONFIDENCE: f32 = 0.5;

/// `stated_tier` is the one under the item's name. `is_whole` says that the picture shows the tooltip's bottom.
pub fn read(
    kind: PotentialKind,
    sections: &[Section],
    stated_tier: Option<Tier>,
    is_whole: bool,
) -> Value<Potential> {
    if let Some(section) = sections
        .iter()
        .find(|section| heading(section) == Some(kind))
    {
        let tier = match (section.badge.and_then(tier_with_colour), stated_tier) {
            (Some(badge), Some(stated)) if badge != stated => None,
            (badge, stated) => badge.or(stated),
        };
        return Value::Sure(Potential {
            tier: tier.into(),
            lines: lines(section),
        });
    }
    match stated_tier {
        Some(tier) => Value::Sure(Potential {
            tier: Value::Sure(tier),
            lines: vec![Value::Doubtful; MOST_LINES],
        }),
        None if is_whole && !sections.iter().skip(1).any(may_hide_heading) => Value::Absent,
        None => Value::Doubtful,
    }
}

fn heading(section: &Section) -> Option<PotentialKind> {
    let (_, row) = section.lines.first().filter(|(line, _)| line.is_whole)?;
    row.agreed(|transcript| wordings::potential_heading(&transcript.text()))
}

/// Whether a section could have a potential's heading that was not read as one.
fn may_hide_heading(section: &Section) -> bool {
    let is_clearly_other = |(line, row): &(Line, Row)| {
        line.is_whole
            && row.agreed(|transcript| Some(contains(&transcript.text(), "Potential")))
                == Some(false)
    };
    let is_known = heading(section).is_some();
    let first_may_be =
        !is_known && (section.badge.is_some() || !is_clearly_other(&section.lines[0]));
    first_may_be || (is_known && section.lines.len() > 1 + MOST_LINES)
}

fn lines(section: &Section) -> Vec<Value<maplestory::Line>> {
    let rows = &section.lines[1..];
    // A row too many is the rest of a long line that has wrapped, or else lies outside the tooltip.
    let first_long = rows
        .iter()
        .position(|(line, _)| line.area.width >= LONG_LINE_WIDTH);
    let in_place = first_long
        .filter(|_| rows.len() > MOST_LINES)
        .map_or(MOST_LINES, |index| index + 1);
    let rows_in_place = rows.iter().take(in_place.min(MOST_LINES));
    let mut lines = Vec::from_iter(rows_in_place.map(|(line, row)| agreed_line(line, row).into()));
    if !section.is_whole || rows.len() != FEWEST_LINES {
        lines.resize(MOST_LINES, Value::Doubtful);
    }
    lines
}

/// A long line that adds no damage is known by its words, even where the tooltip's edge cuts it off.
fn agreed_line(line: &Line, row: &Row) -> Option<maplestory::Line> {
    row.confidently_agreed(LEAST_CONFIDENCE, parse)
        .filter(|parsed| {
            line.is_whole || (parsed.id == "other" && line.area.width >= LONG_LINE_WIDTH)
        })
}

/// Also gives the bytes of the amount, or of the first word if the amount does not matter.
fn parse(text: &str) -> Option<(maplestory::Line, Range<usize>)> {
    // A bonus line begins with a plus.
    let start = text.find(char::is_alphanumeric)?;
    let line = wordings::potential_line(&text[start..])?;
    let bytes = if line.id == "other" {
        start..start + 1
    } else {
        text.rfind(['+', '-'])?..text.len()
    };
    Some((line, bytes))
}
