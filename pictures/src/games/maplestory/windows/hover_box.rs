//! The box that hovering over a stat opens: a title, some prose, and the stat's parts under `[Applied Value]`.

use super::fonts::SMALL_BOLD;
use super::phrase::{Phrase, background, is_background};
use super::popout::{Part, reading, stat_with_title};
use crate::games::maplestory::fonts::REGULAR;
use crate::picture::Picture;
use crate::reading::{Area, Outcome, Reading, Refusal, Value};
use crate::text::{TextLine, find_phrase};

const WIDTH: usize = 270;
/// The columns before the text, and the rows above the title's baseline.
const MARGIN: usize = 12;
const TITLE_BASELINE: usize = 20;
const ROW_PITCH: usize = 16;
/// The title's baseline lies this far above that of the prose, which has at most so many rows.
const TITLE_GAP: usize = 22;
const MOST_PROSE_ROWS: usize = 16;
const CENTRE_TOLERANCE: usize = 4;

pub fn read(picture: &Picture) -> Outcome {
    let headings = find_phrase(picture, &REGULAR, "[Applied Value]");
    let found = headings
        .iter()
        .find_map(|heading| read_around(picture, heading));
    found.map(|reading| vec![reading]).ok_or(Refusal::NoPanel)
}

fn read_around(picture: &Picture, heading: &TextLine) -> Option<Reading> {
    let left = heading.area().left;
    let (stat, title_baseline) = title(picture, left + WIDTH / 2 - MARGIN, heading.baseline)?;
    // The rows go on until a blank one, and a part that is zero may be left out.
    let baselines = [1, 2, 3].map(|index| heading.baseline + index * ROW_PITCH);
    let rows = Vec::from_iter(
        baselines
            .into_iter()
            .take_while(|&baseline| !is_blank(picture, left, baseline))
            .map(|baseline| {
                Phrase::at(picture, left + 2, baseline, &REGULAR)?.parse(|text| {
                    let (label, number) = text.split_once(':')?;
                    Part::in_row(label, number)
                })
            }),
    );
    let is_complete = rows.iter().all(Option::is_some);
    let parts = Part::ALL.map(
        |part| match rows.iter().flatten().find(|(own, _)| *own == part) {
            Some((_, amount)) => Value::Sure(*amount),
            None if is_complete => Value::Absent,
            None => Value::Doubtful,
        },
    );
    let top = title_baseline.saturating_sub(TITLE_BASELINE);
    let area = Area {
        left: left.saturating_sub(MARGIN),
        top,
        width: WIDTH,
        height: baselines[2] + MARGIN - top,
    };
    reading(
        stat,
        Value::Absent,
        parts,
        area.intersection(picture.area()),
    )
}

/// The stat that the title names, and the title's baseline.
fn title(
    picture: &Picture,
    centre: usize,
    heading_baseline: usize,
) -> Option<(&'static str, usize)> {
    let mut baselines = (1..=MOST_PROSE_ROWS)
        .map_while(|rows| heading_baseline.checked_sub(TITLE_GAP + rows * ROW_PITCH));
    baselines.find_map(|baseline| {
        let title = Phrase::at(picture, centre, baseline, &SMALL_BOLD)?.line;
        let is_centred =
            (title.area().left + title.area().width / 2).abs_diff(centre) <= CENTRE_TOLERANCE;
        Some((
            stat_with_title(&title.text()).filter(|_| is_centred)?,
            baseline,
        ))
    })
}

/// Whether the start of a row is in the picture and has no text.
fn is_blank(picture: &Picture, left: usize, baseline: usize) -> bool {
    let background = background(picture, left, baseline - ROW_PITCH);
    let start = Area {
        left,
        top: baseline - ROW_PITCH / 2,
        width: 2 * MARGIN,
        height: ROW_PITCH / 2,
    };
    start
        .points()
        .all(|(x, y)| is_background(picture, x, y, background))
}
