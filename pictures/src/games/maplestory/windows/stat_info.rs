//! STAT INFO, which clicking a stat opens: a title on a grey bar, some prose, a lime Current Value, and rows below it.

use super::fonts::SMALL_BOLD;
use super::numbers::{large, percent, spelled, whole};
use super::phrase::CAP_HEIGHT;
use super::popout::{Part, reading, stat_with_title};
use super::stat_window::is_grey;
use crate::games::maplestory::fonts::REGULAR;
use crate::picture::Picture;
use crate::reading::{Area, Outcome, Reading, Refusal, Value};
use crate::text::{TextLine, read_line_near, read_lines};

/// The title's bar, and by how many pixels its size may be off.
const BAR_WIDTH: usize = 200;
const BAR_HEIGHT: usize = 21;
const SIZE_TOLERANCE: usize = 4;
// Other positions are measured from the bar's top left corner.
const PANEL_CORNER: (isize, isize) = (-11, -31);
const PANEL_SIZE: (usize, usize) = (222, 320);
const TITLE_BASELINE: usize = 16;
/// Current Value lies between these rows, as its prose is short or long.
const CURRENT_ROWS: (isize, isize) = (40, 270);
/// The columns of Current Value, which ends at the second of them, and the columns that follow it.
const CURRENT_COLUMNS: (isize, isize) = (85, 190);
const ROW_MARGIN: isize = 5;
const RIGHT_EDGE_TOLERANCE: usize = 4;
/// Other stats list only their sources.
const STATS_WITH_PARTS: [&str; 7] = ["str", "dex", "int", "luk", "hp", "att", "matt"];
/// The first row lies this far below Current Value.
const FIRST_ROW: usize = 25;
const ROW_PITCH: usize = 22;
/// The rows' values end here.
const ROW_RIGHT: usize = 187;
/// Lime has this much green, and this much more green than blue, even when it has faded.
const LEAST_LIME_GREEN: u8 = 160;
const LEAST_LIME: u8 = 50;

pub fn read(picture: &Picture) -> Outcome {
    let bars = picture.patches(
        BAR_WIDTH - SIZE_TOLERANCE,
        BAR_HEIGHT - SIZE_TOLERANCE,
        is_grey,
    );
    let mut bars = bars.into_iter().filter(|bar| {
        bar.width <= BAR_WIDTH + SIZE_TOLERANCE && bar.height <= BAR_HEIGHT + SIZE_TOLERANCE
    });
    let found = bars.find_map(|bar| read_below(picture, bar));
    found.map(|reading| vec![reading]).ok_or(Refusal::NoPanel)
}

fn read_below(picture: &Picture, bar: Area) -> Option<Reading> {
    let inner = bar.offset(ROW_MARGIN, 0, bar.width - 2 * ROW_MARGIN as usize, 0);
    let title = read_line_near(
        picture,
        inner.left..inner.right(),
        bar.top + TITLE_BASELINE,
        &REGULAR,
    )?;
    let stat = stat_with_title(&title.text())?;
    let current = current_line(picture, bar)?;
    let right = bar.left + CURRENT_COLUMNS.1 as usize;
    let text = spelled(&current);
    let amount = percent(&text)
        .or_else(|| large(&text))
        .or_else(|| whole(&text));
    let amount = amount.filter(|_| current.area().right().abs_diff(right) <= RIGHT_EDGE_TOLERANCE);

    let rows = [0, 1, 2].map(|index| {
        row(
            picture,
            bar,
            current.baseline + FIRST_ROW + index * ROW_PITCH,
        )
    });
    let has_parts = STATS_WITH_PARTS.contains(&stat);
    let parts = Part::ALL.map(|part| {
        let mut rows = rows.iter().flatten();
        match rows
            .clone()
            .filter_map(|(label, number)| Part::in_row(label, number))
            .find(|(own, _)| *own == part)
        {
            Some((_, amount)) => Value::Sure(amount),
            None if !has_parts => Value::Absent,
            // Attack has no third part, so its sources follow the second.
            None if part == Part::NotApplied
                && stat.ends_with("att")
                && rows.all(|(label, _)| Part::with_label(label) != Some(part)) =>
            {
                Value::Absent
            }
            None => Value::Doubtful,
        }
    });
    let area = bar.offset(PANEL_CORNER.0, PANEL_CORNER.1, PANEL_SIZE.0, PANEL_SIZE.1);
    reading(
        stat,
        amount.into(),
        parts,
        area.intersection(picture.area()),
    )
}

/// The only lime text below the title.
fn current_line(picture: &Picture, bar: Area) -> Option<TextLine> {
    let (width, height) = (
        CURRENT_COLUMNS.1 + ROW_MARGIN - CURRENT_COLUMNS.0,
        CURRENT_ROWS.1 - CURRENT_ROWS.0,
    );
    let column = bar.offset(
        CURRENT_COLUMNS.0,
        CURRENT_ROWS.0,
        width as usize,
        height as usize,
    );
    let is_lime = |&(x, y): &(usize, usize)| {
        let [_, green, blue] = picture.colour(x, y).0;
        green >= LEAST_LIME_GREEN && green.saturating_sub(blue) >= LEAST_LIME
    };
    let (_, top) = column.points().find(is_lime)?;
    let around = Area {
        top,
        height: CAP_HEIGHT,
        ..column
    }
    .grown(0, CAP_HEIGHT / 2);
    read_lines(picture, around, &SMALL_BOLD).into_iter().next()
}

/// A row's label and its number, which must end where all of them do.
fn row(picture: &Picture, bar: Area, baseline: usize) -> Option<(String, String)> {
    let line = read_line_near(
        picture,
        bar.left..bar.left + ROW_RIGHT + ROW_MARGIN as usize,
        baseline,
        &REGULAR,
    )?;
    let number = line.split_at_gaps(ROW_MARGIN as usize + 1).pop()?;
    let label = line.part(&line.glyphs[..line.glyphs.len() - number.glyphs.len()]);
    (number.area().right().abs_diff(bar.left + ROW_RIGHT) <= RIGHT_EDGE_TOLERANCE)
        .then(|| (label.text(), spelled(&number)))
}
