//! Finds the rows of text in an area, and reads them.

use super::decode::{Decoded, decode};
use super::font::Font;
use super::lattice::MIN_CONTRAST;
use super::line::{TextLine, sure_share};
use super::strip::Strip;
use crate::picture::Picture;
use crate::reading::Area;
use std::ops::Range;

/// These are tried in turn for as long as the fit improves. The last undoes a blur of about 0.7 pixels.
const SHARPENINGS: [f32; 4] = [0.0, 0.2, 0.45, 0.8];
/// A line that fits this well is not sharpened further.
const GOOD_MISFIT: f32 = 0.025;
/// Nor is one that is mostly sure and has no more error than this in its usual column, whatever else is in it.
const CRISP_MISFIT: f32 = 0.01;
/// A line that fits worse than this is also tried a row higher and a row lower.
const POOR_MISFIT: f32 = 0.12;
const MOSTLY_SURE: f32 = 0.6;
/// The height of small letters, in which most of a line's strokes lie.
const X_HEIGHT: usize = 7;
const MIN_ROW_PITCH: usize = 12;
/// The edges that a row needs, which is about those of one digit.
const MIN_EDGES: isize = 16;
/// A number that ends this near the picture's edge may have lost a digit.
const WIDEST_GAP_IN_NUMBER: usize = 4;

/// Reads the text on a known baseline. It is `None` if there is no ink.
pub fn read_line(
    picture: &Picture,
    columns: Range<usize>,
    baseline: usize,
    font: &Font,
) -> Option<TextLine> {
    fitted_line(picture, columns, baseline, font).map(|(line, _)| line)
}

/// Reads an area's rows from the top. Text whose baselines differ must be in separate areas.
pub fn read_lines(picture: &Picture, area: Area, font: &Font) -> Vec<TextLine> {
    let read = |baseline| read_line_near(picture, area.left..area.right(), baseline, font);
    find_baselines(picture, area)
        .into_iter()
        .filter_map(read)
        .collect()
}

/// Like [`read_line`], for a baseline that may be a row out.
pub fn read_line_near(
    picture: &Picture,
    columns: Range<usize>,
    baseline: usize,
    font: &Font,
) -> Option<TextLine> {
    let read = |baseline| fitted_line(picture, columns.clone(), baseline, font);
    let (line, misfit) = read(baseline)?;
    if misfit <= POOR_MISFIT || line.confidence() >= MOSTLY_SURE {
        return Some(line);
    }
    let others = [baseline.saturating_sub(1), baseline + 1]
        .into_iter()
        .filter_map(read);
    let best = others
        .chain([(line, misfit)])
        .min_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(line, _)| line)
}

fn fitted_line(
    picture: &Picture,
    columns: Range<usize>,
    baseline: usize,
    font: &Font,
) -> Option<(TextLine, f32)> {
    let columns = columns.start..columns.end.min(picture.width());
    let Decoded {
        mut glyphs, misfit, ..
    } = sharpest_reading(&Strip::new(picture, columns.clone(), baseline), font)?;
    let is_cut_off = baseline > picture.height() || baseline < X_HEIGHT + 2;
    for glyph in &mut glyphs {
        glyph.left += columns.start;
        let room = glyph.left.min(picture.width() - glyph.right());
        let may_be_cut =
            is_cut_off || (glyph.character.is_ascii_digit() && room <= WIDEST_GAP_IN_NUMBER);
        glyph.is_sure &= !may_be_cut;
    }
    (!glyphs.is_empty()).then_some((TextLine { glyphs, baseline }, misfit))
}

fn sharpest_reading(strip: &Strip, font: &Font) -> Option<Decoded> {
    let mut best: Option<Decoded> = None;
    for sharpening in SHARPENINGS {
        let ink = strip.ink(sharpening);
        if ink.peak < MIN_CONTRAST {
            break;
        }
        let decoded = decode(&ink, font);
        if best
            .as_ref()
            .is_some_and(|best| best.misfit <= decoded.misfit)
        {
            break;
        }
        let decoded = best.insert(decoded);
        let is_crisp =
            decoded.usual_misfit <= CRISP_MISFIT && sure_share(&decoded.glyphs) >= MOSTLY_SURE;
        if decoded.misfit <= GOOD_MISFIT || is_crisp {
            break;
        }
    }
    best
}

/// The likely baselines of an area, from the top: the rows just below many vertical strokes.
pub fn find_baselines(picture: &Picture, area: Area) -> Vec<usize> {
    let area = area.intersection(picture.area());
    let edges_in_row = |y| {
        let row = &picture.brightness_row(y)[area.left..area.right()];
        let steps = row.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
        // An edge counts by its height, so that the faint ones that blur and compression add count for little.
        let heights = steps.filter(|&step| f32::from(step) >= MIN_CONTRAST * 0.75);
        heights.map(isize::from).sum::<isize>()
    };
    if area.width == 0 {
        return Vec::new();
    }
    let edges = Vec::from_iter((area.top..area.bottom()).map(edges_in_row));
    let sum = |rows: Range<usize>| {
        edges[rows.start..rows.end.min(edges.len())]
            .iter()
            .sum::<isize>()
    };
    let scores =
        (X_HEIGHT..=edges.len()).map(|row| (sum(row - X_HEIGHT..row) - 2 * sum(row..row + 2), row));
    let mut candidates =
        Vec::from_iter(scores.filter(|(score, _)| *score >= MIN_EDGES * MIN_CONTRAST as isize));
    candidates.sort_unstable_by(|one, other| other.cmp(one));
    let mut baselines: Vec<usize> = Vec::new();
    for (_, row) in candidates {
        if baselines
            .iter()
            .all(|other| other.abs_diff(area.top + row) >= MIN_ROW_PITCH)
        {
            baselines.push(area.top + row);
        }
    }
    baselines.sort_unstable();
    baselines
}
