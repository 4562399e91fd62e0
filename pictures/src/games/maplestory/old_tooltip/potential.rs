//! Reads an old tooltip's potential and bonus potential.

use super::lines::Line;
use super::sections::Section;
use crate::games::maplestory::wordings;
use crate::ocr::{Row, Transcript};
use crate::picture::Colour;
use crate::reading::Value;
use crate::reading::maplestory::{self, Potential, Tier};
use crate::text::closest;

const MOST_LINES: usize = 3;
/// A line has no sum to check it by.
const LEAST_CONFIDENCE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Main,
    Bonus,
}

const HEADINGS: [(&str, Kind); 3] = [
    ("Potential", Kind::Main),
    ("Bonus Potential", Kind::Bonus),
    ("Additional Potential", Kind::Bonus),
];

/// `stated_tier` is the one under the item's name. `is_whole` says that the picture shows the tooltip's bottom.
pub fn read(
    kind: Kind,
    sections: &[Section],
    stated_tier: Option<Tier>,
    is_whole: bool,
) -> Value<Potential> {
    if let Some(section) = sections
        .iter()
        .find(|section| heading(section) == Some(kind))
    {
        let tier = match (section.badge.and_then(badge_tier), stated_tier) {
            (Some(badge), Some(stated)) if badge != stated => None,
            (badge, stated) => badge.or(stated),
        };
        return Value::Sure(Potential {
            tier: tier.into(),
            lines: lines(section),
        });
    }
    let may_be_missed = |section: &Section| {
        heading(section).is_none() && (section.badge.is_some() || !section.lines[0].0.is_whole)
    };
    match stated_tier {
        Some(tier) => Value::Sure(Potential {
            tier: Value::Sure(tier),
            lines: vec![Value::Doubtful; MOST_LINES],
        }),
        None if is_whole && !sections.iter().skip(1).any(may_be_missed) => Value::Absent,
        None => Value::Doubtful,
    }
}

fn heading(section: &Section) -> Option<Kind> {
    let (_, row) = section.lines.first().filter(|(line, _)| line.is_whole)?;
    row.agreed(|transcript| closest(&transcript.text(), HEADINGS))
}

fn badge_tier(colour: Colour) -> Option<Tier> {
    match colour.hue() as u32 {
        25..=55 => Some(Tier::Unique),
        70..=130 => Some(Tier::Legendary),
        180..=225 => Some(Tier::Rare),
        245..=300 => Some(Tier::Epic),
        _ => None,
    }
}

fn lines(section: &Section) -> Vec<Value<maplestory::Line>> {
    let mut lines = Vec::from_iter(
        section
            .lines
            .iter()
            .skip(1)
            .map(|(line, row)| agreed_line(line, row).into()),
    );
    // With too many rows, a line has wrapped, and it is not known which.
    if lines.len() > MOST_LINES {
        return vec![Value::Doubtful; MOST_LINES];
    }
    if !section.is_whole || lines.len() < 2 {
        lines.resize(MOST_LINES, Value::Doubtful);
    }
    lines
}

/// A long line that adds no damage is known by its words, even where the tooltip's edge cuts it off.
fn agreed_line(line: &Line, row: &Row) -> Option<maplestory::Line> {
    row.agreed(parse)
        .filter(|parsed| line.is_whole || parsed.id == "other")
}

fn parse(transcript: &Transcript) -> Option<maplestory::Line> {
    let text = transcript.text();
    // A bonus line begins with a plus.
    let line = wordings::potential_line(
        text.trim_start_matches(|letter: char| !letter.is_alphanumeric()),
    )?;
    let amount = text.rfind(['+', '-']).unwrap_or(0)..text.len();
    (line.id == "other" || transcript.confidence_of(amount) >= LEAST_CONFIDENCE).then_some(line)
}
