//! Reads an old tooltip's type and its rows of stats.

use super::sections::Section;
use super::view::View;
use crate::games::maplestory::stat_rows::{self, Source, StatRow};
use crate::games::maplestory::wordings::{self, LabelledAmount};
use crate::ocr::Transcript;
use crate::picture::Colour;
use crate::reading::Area;
use crate::reading::maplestory::Item;
use crate::text::{contains, matches};

const ORDER: [Source; 4] = [
    Source::Flame,
    Source::Scrolls,
    Source::Stars,
    Source::ScrollsAndStars,
];
/// Text with less chroma is white.
const LEAST_CHROMA: u8 = 22;
/// The first letters of a row, which are cyan if the row has parts.
const LABEL_WIDTH: usize = 22;

/// Gives how many rows were understood.
pub fn read(view: &View, sections: &[Section], item: &mut Item) -> usize {
    let Some(section) = sections.first().filter(|section| section.badge.is_none()) else {
        stat_rows::doubt_all_but(item, &[]);
        return 0;
    };
    let mut ids_read = Vec::new();
    let mut may_have_more = !section.is_whole;
    for (line, row) in &section.lines {
        let label_colour = view.text_colour(view.in_original(Area {
            width: LABEL_WIDTH,
            ..line.area
        }));
        let has_parts = source(label_colour) == Some(Source::ScrollsAndStars);
        let stat_row = row.agreed(|transcript| {
            stat_row(view, transcript).filter(|row| row.parts.is_empty() != has_parts)
        });
        match (line.is_whole, stat_row, row.agreed(label_id)) {
            (true, Some(stat_row), _) => {
                stat_row.add_to(item);
                ids_read.push(stat_row.id);
            }
            (true, None, Some(id)) => {
                stat_rows::doubt(item, id);
                ids_read.push(id);
            }
            // Other white rows, such as the rank, have no amount with a sign.
            (true, None, None) => {
                may_have_more |= has_parts
                    || row.agreed(|transcript| Some(transcript.text().contains('+'))) != Some(false)
            }
            (false, ..) => may_have_more |= row.agreed(item_type).is_none(),
        }
    }
    if may_have_more {
        stat_rows::doubt_all_but(item, &ids_read);
    }
    item.category = category(section).map(String::from).into();
    ids_read.len()
}

fn stat_row(view: &View, transcript: &Transcript) -> Option<StatRow> {
    // The sum is checked, so it is safe to mend what the engine often gets wrong. Each has one byte, as its replacement does.
    let text = transcript
        .text()
        .replace(['{', '['], "(")
        .replace(['}', ']'], ")")
        .replace("(O", "(0")
        .replace("(D", "(0");
    StatRow::parse(&text, &ORDER, |part| {
        source(view.text_colour(transcript.area_of(part)?))
    })
}

fn label_id(transcript: &Transcript) -> Option<&'static str> {
    let text = transcript.text();
    let row = LabelledAmount::parse(&text)?;
    wordings::stat_id(row.label, row.is_percent)
}

/// Gold is at 48°, lime at 72°, cyan at 180° and lilac at 241°.
fn source(colour: Colour) -> Option<Source> {
    let source = match colour.hue() as u32 {
        25..=56 => Source::Stars,
        64..=100 => Source::Flame,
        150..=205 => Source::ScrollsAndStars,
        220..=270 => Source::Scrolls,
        _ => return None,
    };
    (colour.chroma() >= LEAST_CHROMA).then_some(source)
}

/// The slot in `Type: PENDANT`, or in MSEA's `CATEGORY : PENDANT`. The inner option is `None` for an unknown word.
fn item_type(transcript: &Transcript) -> Option<Option<&'static str>> {
    let text = transcript.text();
    let (label, word) = text.split_once([' ', ':'])?;
    (matches(label, "Type") || matches(label, "Category")).then(|| wordings::category(word))
}

/// A main weapon's type is its kind, such as `Dagger`, and only weapons have an attack speed.
fn category(section: &Section) -> Option<&'static str> {
    let mut rows = section.lines.iter().map(|(_, row)| row);
    let named = rows
        .clone()
        .find_map(|row| row.agreed(|transcript| item_type(transcript).flatten()));
    let is_weapon = rows.any(|row| {
        row.agreed(|transcript| contains(&transcript.text(), "Attack Speed").then_some(()))
            .is_some()
    });
    named.or(is_weapon.then_some("weapon"))
}
