//! The current flame window: right-aligned labels beside a column of amounts, under the item's name and its tier sum.

use super::list::{Lines, List, Role, bounds, flame, flame_row};
use crate::games::maplestory::fonts::{BOLD, REGULAR};
use crate::games::maplestory::windows::fonts::NUMERALS;
use crate::games::maplestory::windows::phrase::{CAP_HEIGHT, Phrase, background, is_background};
use crate::picture::Picture;
use crate::reading::Area;
use std::ops::RangeInclusive;

const ROW_PITCH: usize = 19;
/// Four lines can raise seven stats.
const MOST_ROWS: usize = 7;
/// The columns between a label and its sign. A space is narrower.
const LABEL_GAPS: RangeInclusive<usize> = 7..=14;
/// The width of the widest amount.
const AMOUNT_WIDTH: usize = 36;
// The rows are centred in their box, so these are measured from the sign's column and the middle of the baselines.
const TIER_SUM_COLUMNS: (isize, isize) = (-9, 40);
const TIER_SUM_TOP: isize = -94;
const TIER_SUM_HEIGHT: usize = 12;
const NAME_CENTRE: usize = 6;
const NAME_BASELINE: usize = 143;

/// Reads the list that a row is in. A row that stands alone needs the tier sum to be known as a flame's.
pub fn read(picture: &Picture, known: &Phrase) -> Option<List> {
    let column = sign_column(known)?;
    let stat = |row: &Phrase| {
        let is_in_column = sign_column(row)?.abs_diff(column) <= 1;
        row.parse(flame_row)
            .filter(|_| is_in_column && row.has_whole_start())
    };
    stat(known)?;
    let background = background(picture, column, known.line.baseline);
    // Rows follow one another until the amounts' column is blank.
    let rows_towards = |direction: isize| {
        let steps = (1..MOST_ROWS as isize).map(|step| {
            known
                .line
                .baseline
                .checked_add_signed(direction * step * ROW_PITCH as isize)
        });
        let mut rows = Vec::new();
        for baseline in steps {
            let Some(baseline) = baseline.filter(|&baseline| baseline >= CAP_HEIGHT) else {
                break;
            };
            let amount = Area {
                left: column,
                top: baseline - CAP_HEIGHT,
                width: AMOUNT_WIDTH,
                height: CAP_HEIGHT,
            };
            if amount
                .points()
                .all(|(x, y)| is_background(picture, x, y, background))
            {
                return (rows, true);
            }
            let Some(row) = Phrase::at(picture, column + 2, baseline, &REGULAR) else {
                break;
            };
            rows.push(row);
        }
        (rows, false)
    };
    let ((above, has_top), (below, has_bottom)) = (rows_towards(-1), rows_towards(1));
    let rows = Vec::from_iter(above.iter().rev().chain([known]).chain(&below));
    let middle = (rows.first()?.line.baseline + rows.last()?.line.baseline) / 2;
    let tier_sum = tier_sum(picture, column, middle);
    if tier_sum.is_none() && rows.iter().filter_map(|row| stat(row)).count() < 2 {
        return None;
    }
    // The tier sum is in its place only above a whole list.
    let may_be_cut = tier_sum.is_none() && !(has_top && has_bottom);
    let flame = flame(
        rows.iter().map(|row| stat(row)),
        may_be_cut,
        tier_sum.into(),
    );
    let item_name = tier_sum
        .and_then(|_| item_name(picture, column, middle))
        .into();
    Some(List {
        lines: Lines::Flame { flame, item_name },
        area: bounds(rows)?,
        role: Role::Unknown,
    })
}

/// Where the sign of a row's amount starts, if it stands apart from the label.
fn sign_column(row: &Phrase) -> Option<usize> {
    let mut pairs = row.line.glyphs.windows(2);
    let pair = pairs.find(|pair| matches!(pair[1].character, '+' | '-'))?;
    LABEL_GAPS
        .contains(&(pair[1].left - pair[0].right()))
        .then_some(pair[1].left)
}

fn tier_sum(picture: &Picture, column: usize, middle: usize) -> Option<u32> {
    let origin = Area {
        left: column,
        top: middle,
        ..Area::default()
    };
    let line = origin.offset(
        TIER_SUM_COLUMNS.0,
        TIER_SUM_TOP,
        (TIER_SUM_COLUMNS.1 - TIER_SUM_COLUMNS.0) as usize,
        TIER_SUM_HEIGHT,
    );
    let (text, _) = NUMERALS.read(picture, line)?;
    // Its digits stand as far apart as groups of digits do elsewhere.
    text.strip_prefix('+')?.replace(',', "").parse().ok()
}

fn item_name(picture: &Picture, column: usize, middle: usize) -> Option<String> {
    let baseline = middle.checked_sub(NAME_BASELINE)?;
    let names = (baseline.saturating_sub(1)..=baseline + 1).filter_map(|baseline| {
        Phrase::at(picture, column.saturating_sub(NAME_CENTRE), baseline, &BOLD)
    });
    names
        .map(|name| name.line)
        .find(|name| name.is_sure())
        .map(|name| name.text())
}
