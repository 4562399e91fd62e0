//! Finds the lines of text above and below the tooltip's icon, without reading them.

use super::view::{HEIGHT, LABEL_TOP, TEXT_LEFT, View, WIDTH};
use crate::picture::Mask;
use crate::reading::Area;

/// The dotted line above the icon is about here.
const HEADER_BOTTOM: usize = LABEL_TOP - 62;
/// The text under the icon and the row of classes begins below this.
const BODY_TOP: usize = LABEL_TOP + 84;
/// What shows through the tooltip is darker than this, and so are its dotted lines.
const DARKEST_INK: u8 = 135;
const LEAST_CONTRAST: u8 = 50;
/// No letter has a straight stroke this wide or this high, but frames and a player's markings do.
const RULE_WIDTH: usize = 24;
const RULE_HEIGHT: usize = 15;
const LEAST_LINE_HEIGHT: usize = 6;
const LONGEST_SPACE: usize = 14;
/// After this many blank rows, the tooltip has ended. Two rows of unlit stars are too dark to count, and fit in fewer.
const LONGEST_GAP: usize = 46;
/// The room beside a line that must be in sight, to be sure that none of the line is hidden.
const LINE_END_ROOM: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub area: Area,
    /// Whether neither the cursor nor the picture's edge may hide a part of it.
    pub is_whole: bool,
}

pub struct Part {
    /// From the top.
    pub lines: Vec<Line>,
    /// Whether the picture shows where the tooltip ends on this side.
    pub is_whole: bool,
    /// The farthest row with ink, and the row at which the search stopped.
    pub edge: usize,
    pub limit: usize,
}

/// The stars, the name, the tier and the notes.
pub fn header(view: &View) -> Part {
    let mut part = scan(view, (view.visible.top..HEADER_BOTTOM).rev(), HEADER_BOTTOM);
    part.lines.reverse();
    part
}

/// The type, the stats, the potentials and the description.
pub fn body(view: &View) -> Part {
    scan(view, BODY_TOP..view.visible.bottom(), BODY_TOP)
}

fn text_column(view: &View) -> Area {
    Area::between(
        TEXT_LEFT as isize - 4,
        0,
        WIDTH as isize - 2,
        HEIGHT as isize,
    )
    .intersection(view.visible)
}

fn ink(view: &View, area: Area) -> Mask {
    let value = |x, y| view.picture.colour(x, y).value();
    let strokes = Mask::new(area, |x, y| {
        let around = [
            (x + 2, y),
            (x.saturating_sub(2), y),
            (x, y + 2),
            (x, y.saturating_sub(2)),
        ];
        value(x, y) >= DARKEST_INK
            && around
                .iter()
                .any(|&(near_x, near_y)| value(near_x, near_y) < value(x, y) - LEAST_CONTRAST)
    });
    let not_text = [
        strokes.solids(RULE_WIDTH, 1),
        strokes.solids(1, RULE_HEIGHT),
        view.cursors.clone(),
    ]
    .concat();
    strokes.without(&not_text)
}

/// Goes through rows away from the icon, until it meets the tooltip's white border or a long gap.
fn scan(view: &View, rows: impl Iterator<Item = usize>, start: usize) -> Part {
    let column = text_column(view);
    let ink = ink(view, column);
    let (mut bands, mut edge, mut limit, mut is_whole) = (Vec::<Area>::new(), start, start, false);
    for y in rows {
        limit = y;
        let row = Area {
            top: y,
            height: 1,
            ..column
        };
        let is_border = Mask::new(row, |x, y| view.picture.colour(x, y).value() >= DARKEST_INK)
            .coverage(row)
            > 0.85;
        is_whole = is_border || y.abs_diff(edge) > LONGEST_GAP;
        if is_whole {
            break;
        }
        let Some(inked) = ink.bounds(row) else {
            continue;
        };
        match bands.last_mut() {
            Some(band) if y.abs_diff(edge) == 1 => *band = band.union(inked),
            _ => bands.push(inked),
        }
        edge = y;
    }
    let lines = bands
        .into_iter()
        .filter_map(|band| line_in(view, &ink, band))
        .collect();
    Part {
        lines,
        is_whole,
        edge,
        limit,
    }
}

/// The band's widest stretch of ink, which leaves out specks of the border or of the cursor.
fn line_in(view: &View, ink: &Mask, band: Area) -> Option<Line> {
    let has_ink = |x, _| {
        ink.bounds(Area {
            left: x,
            width: 1,
            ..band
        })
        .is_some()
    };
    let stretches = Mask::new(Area { height: 1, ..band }, has_ink).blobs(LONGEST_SPACE);
    let widest = stretches.iter().max_by_key(|stretch| stretch.width)?;
    let area = ink
        .bounds(Area {
            height: band.height,
            ..*widest
        })
        .filter(|area| area.height >= LEAST_LINE_HEIGHT)?;
    let has_margin = view.visible.left < TEXT_LEFT;
    let with_room = Area::between(
        area.left
            .saturating_sub(LINE_END_ROOM)
            .max(view.visible.left) as isize,
        area.top as isize,
        (area.right() + LINE_END_ROOM) as isize,
        area.bottom() as isize + 1,
    );
    Some(Line {
        area,
        is_whole: has_margin && view.shows(with_room),
    })
}
