//! The top of a tooltip: the name, the pills that name the slot, and the level.

use super::super::fonts::{BOLD, REGULAR};
use super::super::wordings;
use super::frame::{CENTRE, Frame, MAX_HEADER_HEIGHT, ROW_PITCH, TEXT_COLUMNS, VALUE_COLUMN};
use crate::reading::Area;
use crate::text::{Glyph, TextLine, find_baselines, read_line, read_line_near};
use std::ops::Range;

/// The row below the icon's box, when only the job and the level follow it.
const ICON_BOTTOM: isize = -32;
const ICON_COLUMNS: Range<isize> = 8..72;
const ICON_EDGE_BRIGHTNESS: u8 = 150;
/// Rows such as an anvil's appearance may come between the icon and the job.
const MAX_EXTRA_ROWS: isize = 2;

// These rows count from the icon's bottom.
const NAME_ABOVE: isize = -86;
const PILL_BASELINES: [isize; 2] = [-18, 0];
const EQUIPPED_ROWS: Range<isize> = -50..-38;

/// `Currently Equipped` starts in these columns, which a change of Combat Power is too short or too colourful to match.
const EQUIPPED_COLUMNS: Range<isize> = 141..165;
const EQUIPPED_MIN_BRIGHTNESS: u8 = 80;
const EQUIPPED_MAX_CHROMA: u8 = 28;
/// The blank columns between the words of two pills.
const PILL_GAP: usize = 12;
/// A pill's rounded end is fainter than this share of its text.
const PILL_END_CONTRAST: f32 = 0.62;
const MIN_PILL_CONFIDENCE: f32 = 0.6;
/// A line of which this share of glyphs is sure in the bold font is in that font.
const MIN_BOLD_CONFIDENCE: f32 = 0.6;
const NAME_CLEARANCE: usize = 16;
const MIN_NAME_LENGTH: usize = 3;
const CENTRING_TOLERANCE: usize = 2;
const MAX_LEVEL: u32 = 300;

pub struct Name {
    /// It is `None` unless all of it is sure.
    pub text: Option<String>,
    pub baseline: usize,
}

fn icon_bottom(frame: &Frame) -> isize {
    let columns = frame.columns(ICON_COLUMNS);
    let is_bottom = |row: &isize| {
        let y = frame.y(*row) as isize;
        let edge = Area::between(columns.start as isize, y - 3, columns.end as isize, y - 1);
        frame.picture.mean_colour(edge).brightness() >= ICON_EDGE_BRIGHTNESS
    };
    let mut rows = (0..=MAX_EXTRA_ROWS).map(|extra| ICON_BOTTOM - extra * ROW_PITCH as isize);
    rows.find(is_bottom).unwrap_or(ICON_BOTTOM)
}

/// The name is the lowest bold line above the icon. An owner may stand above it, and notes below.
pub fn find_name(frame: &Frame) -> Option<Name> {
    let above_icon =
        frame.text_area(frame.y(-MAX_HEADER_HEIGHT)..frame.y(icon_bottom(frame) + NAME_ABOVE));
    let bold_line = |baseline| {
        let row = read_line_near(frame.picture, frame.columns(TEXT_COLUMNS), baseline, &BOLD)?;
        // The cursor may rest beside the name.
        let line = row
            .split_at_gaps(NAME_CLEARANCE)
            .into_iter()
            .max_by_key(|part| part.area().width)?;
        (line.glyphs.len() >= MIN_NAME_LENGTH && line.confidence() >= MIN_BOLD_CONFIDENCE)
            .then_some(line)
    };
    let baselines = find_baselines(frame.picture, above_icon);
    let line = baselines
        .iter()
        .rev()
        .find_map(|&baseline| bold_line(baseline))?;
    let just_above = baselines.iter().rfind(|&&baseline| {
        (ROW_PITCH - 2..ROW_PITCH + 5).contains(&line.baseline.saturating_sub(baseline))
    });
    let may_be_wrapped = just_above
        .and_then(|&baseline| bold_line(baseline))
        .is_some_and(|above| !above.guess().ends_with("'s"));
    // A name that is partly hidden or cut off is off centre.
    let middle = (line.area().left + line.area().right()) / 2;
    let is_whole = middle.abs_diff(frame.x(CENTRE)) <= CENTRING_TOLERANCE && !may_be_wrapped;
    let text = line.text();
    let without_scrolls = text.split("(+").next().unwrap_or(&text).trim();
    Some(Name {
        text: (is_whole && line.is_sure()).then(|| without_scrolls.into()),
        baseline: line.baseline,
    })
}

/// The pills go from the general to the particular, as in `Accessory` and `Ring`, or `Weapon`, `One-handed` and `Sword`.
pub fn category(frame: &Frame) -> Option<&'static str> {
    let bottom = icon_bottom(frame);
    let columns = frame.columns(VALUE_COLUMN..TEXT_COLUMNS.end);
    let [general, particular] = PILL_BASELINES.map(|row| {
        let line = read_line(
            frame.picture,
            columns.clone(),
            frame.y(bottom + row),
            &REGULAR,
        );
        without_pill_ends(&line.unwrap_or_default())
    });
    let pills = [&general, &particular]
        .into_iter()
        .flat_map(|row| row.split_at_gaps(PILL_GAP));
    let whole_pills =
        pills.filter(|pill| pill.area().right() + PILL_GAP / 2 <= frame.picture.width());
    let named = Vec::from_iter(whole_pills.filter_map(|pill| wordings::category(&pill.text())));
    let may_hide_weapon = !general.glyphs.is_empty() && general.confidence() < MIN_PILL_CONFIDENCE;
    // A weapon's kind may have a slot's name, and a katara is both a weapon and a secondary.
    let weapon = ["secondary weapon", "weapon"]
        .into_iter()
        .find(|weapon| named.contains(weapon));
    weapon.or(named.last().copied().filter(|_| !may_hide_weapon))
}

fn without_pill_ends(row: &TextLine) -> TextLine {
    let brightest = row
        .glyphs
        .iter()
        .filter(|glyph| glyph.is_sure)
        .map(|glyph| glyph.contrast)
        .fold(0.0, f32::max);
    let is_text = |glyph: &&Glyph| glyph.contrast >= PILL_END_CONTRAST * brightest;
    row.part(&Vec::from_iter(row.glyphs.iter().filter(is_text).copied()))
}

/// Reads `Lv. 200`, or `Lv. 140 (160 - 20)`, which is an item of level 160.
pub fn level(frame: &Frame) -> Option<u32> {
    let line = read_line(
        frame.picture,
        frame.columns(VALUE_COLUMN..TEXT_COLUMNS.end),
        frame.baseline,
        &REGULAR,
    )?;
    let is_sure = line
        .glyphs
        .iter()
        .all(|glyph| glyph.is_sure || !glyph.character.is_ascii_digit());
    if !is_sure || !frame.shows_end_of(&line) {
        return None;
    }
    let text = line.guess().replace(' ', "");
    let numbers = text.strip_prefix("Lv")?.trim_start_matches(['.', ',']);
    let level = match numbers.split_once('(') {
        None => numbers.parse().ok()?,
        Some((lowered, brackets)) => {
            let (own, reduction) = brackets.strip_suffix(')')?.split_once('-')?;
            let own: u32 = own.parse().ok()?;
            (own.checked_sub(reduction.parse().ok()?)? == lowered.parse().ok()?).then_some(own)?
        }
    };
    (level <= MAX_LEVEL).then_some(level)
}

/// Whether the tooltip says `Currently Equipped`, in large grey letters.
pub fn is_equipped(frame: &Frame) -> bool {
    let (bottom, columns) = (icon_bottom(frame), frame.columns(EQUIPPED_COLUMNS));
    let [top, end] =
        [EQUIPPED_ROWS.start, EQUIPPED_ROWS.end].map(|row| frame.y(bottom + row) as isize);
    let colour = frame.picture.mean_colour(Area::between(
        columns.start as isize,
        top,
        columns.end as isize,
        end,
    ));
    colour.brightness() >= EQUIPPED_MIN_BRIGHTNESS && colour.chroma() <= EQUIPPED_MAX_CHROMA
}
