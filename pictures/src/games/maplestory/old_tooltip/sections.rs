//! Splits the text under an old tooltip's icon into its stats, its potentials and the rest, and reads it.

use super::lines::{Line, Part};
use super::transcribe;
use super::view::{TEXT_LEFT, View};
use crate::ocr::{Ocr, Row};
use crate::picture::{Colour, Mask};
use crate::reading::{Area, Refusal};

/// Lines with more blank rows between them are in different sections.
const LONGEST_LINE_GAP: usize = 11;
/// The room under a section that must be in sight, to be sure that it has no further line.
const NEXT_LINE_ROOM: usize = 16;
const SHORTEST_LINE_WIDTH: usize = 45;
/// How far a heading's badge reaches past the margin.
const BADGE_END: usize = 13;
const DARKEST_BADGE: u8 = 115;
/// More than any item has. It bounds the time that OCR takes.
const MOST_LINES: usize = 40;

pub struct Section {
    /// The colour of the badge before the first line, which is then a heading.
    pub badge: Option<Colour>,
    pub lines: Vec<(Line, Row)>,
    /// Whether the picture shows that no line follows.
    pub is_whole: bool,
}

pub fn read(view: &View, body: &Part, ocr: &mut dyn Ocr) -> Result<Vec<Section>, Refusal> {
    // A class's name may be centred above the first line.
    let lines = body
        .lines
        .iter()
        .skip_while(|line| line.area.left > TEXT_LEFT + SHORTEST_LINE_WIDTH);
    let lines = Vec::from_iter(
        lines
            .take(MOST_LINES)
            .map(|&line| (line, badge(view, line))),
    );
    let text_of = |&(line, badge): &(Line, Option<Colour>)| match badge {
        Some(_) => Area {
            left: TEXT_LEFT + BADGE_END,
            width: line.area.right().saturating_sub(TEXT_LEFT + BADGE_END),
            ..line.area
        },
        None => line.area,
    };
    let rows = transcribe::read_rows(view, &Vec::from_iter(lines.iter().map(text_of)), ocr)?;

    let mut sections: Vec<Section> = Vec::new();
    let mut last_bottom = 0;
    for ((line, badge), row) in lines.into_iter().zip(rows) {
        let is_whole = view.shows(Area {
            left: TEXT_LEFT,
            top: line.area.bottom(),
            width: SHORTEST_LINE_WIDTH,
            height: NEXT_LINE_ROOM,
        });
        match sections.last_mut() {
            Some(section) if badge.is_none() && line.area.top <= last_bottom + LONGEST_LINE_GAP => {
                section.lines.push((line, row));
                section.is_whole = is_whole;
            }
            _ => sections.push(Section {
                badge,
                lines: vec![(line, row)],
                is_whole,
            }),
        }
        last_bottom = line.area.bottom();
    }
    Ok(sections)
}

/// A badge is a disc of strong colour with a white letter. It begins a little left of the margin, where text never does.
fn badge(view: &View, line: Line) -> Option<Colour> {
    let disc = Area {
        left: TEXT_LEFT - 2,
        top: line.area.top + 2,
        width: 9,
        height: 8,
    };
    let bright = Mask::new(disc, |x, y| {
        view.picture.colour(x, y).value() >= DARKEST_BADGE
    });
    (bright.coverage(disc) > 0.8 && view.shows(disc.intersection(view.visible)))
        .then(|| view.picture.mean_colour(disc))
}
