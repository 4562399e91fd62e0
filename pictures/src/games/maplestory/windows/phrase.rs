//! Reads the white words around a point of a dark window, as far as nothing lies in their way.

use crate::picture::Picture;
use crate::reading::Area;
use crate::text::{Font, TextLine, read_line};
use std::ops::Range;

pub const CAP_HEIGHT: usize = 9;
/// No line reaches further than this from any point in it.
const REACH: usize = 260;
/// Words that are this far apart belong to different phrases.
const PHRASE_GAP: usize = 15;
/// No space is this wide.
const WIDE_GAP: usize = 8;
/// The letters of a label such as `Magic ATT`.
const LONG_LABEL: usize = 8;
/// With this many clear columns beside it, a phrase has lost no letter and no word.
const CLEAR_ROOM: usize = 6;
/// The rows just above and below a line, in which its own letters have no ink.
const ROW_ABOVE: usize = 11;
const ROW_BELOW: usize = 2;
/// The rows below the baseline that a line is read from.
const DESCENT: usize = 5;
/// A window's brightness varies less than this.
const SHADING: u8 = 30;
/// A column of a badge or a frame is at least this bright and this colourful.
const LEAST_BADGE_BRIGHTNESS: u8 = 100;
const LEAST_BADGE_CHROMA: u8 = 45;

/// The brightness of the window behind the text at a point.
pub fn background(picture: &Picture, x: usize, baseline: usize) -> u8 {
    let around = Area {
        left: x,
        top: baseline,
        width: 1,
        height: 0,
    }
    .offset(-3, -(CAP_HEIGHT as isize), 12, CAP_HEIGHT);
    let mut levels = Vec::from_iter(
        around
            .intersection(picture.area())
            .points()
            .map(|(x, y)| picture.brightness(x, y)),
    );
    levels.sort_unstable();
    levels.get(levels.len() / 4).copied().unwrap_or(0)
}

/// Whether a pixel lies in the picture and is about as bright as a window.
pub fn is_background(picture: &Picture, x: usize, y: usize, background: u8) -> bool {
    picture
        .brightness_row(y)
        .get(x)
        .is_some_and(|level| level.abs_diff(background) <= SHADING)
}

/// Reads a line without the rows beside it that lie outside its window, as they do where a tight crop was pasted into
/// another picture. Those rows are judged around a column of the line.
fn read_in_window(
    picture: &Picture,
    columns: Range<usize>,
    x: usize,
    baseline: usize,
    font: &Font,
) -> Option<TextLine> {
    let background = background(picture, x, baseline);
    let around = columns.start.max(x.saturating_sub(REACH / 8))..columns.end.min(x + REACH / 8);
    let is_in_window = |&y: &usize| {
        let plain = around
            .clone()
            .filter(|&x| is_background(picture, x, y, background));
        3 * plain.count() >= 2 * around.len()
    };
    let cap_top = baseline.checked_sub(CAP_HEIGHT)?;
    let top = (baseline.saturating_sub(ROW_ABOVE)..cap_top)
        .rev()
        .take_while(is_in_window)
        .last()
        .unwrap_or(cap_top);
    let bottom = baseline
        + (baseline..baseline + DESCENT)
            .take_while(is_in_window)
            .count();
    let window = picture.crop(Area {
        left: columns.start,
        top,
        width: columns.len(),
        height: bottom - top,
    });
    let mut line = read_line(&window, 0..columns.len(), baseline - top, font)?;
    line.baseline = baseline;
    line.glyphs
        .iter_mut()
        .for_each(|glyph| glyph.left += columns.start);
    Some(line)
}

#[derive(Clone, Debug)]
pub struct Phrase {
    pub line: TextLine,
    /// The columns in which no frame, badge or edge of the picture is in the way.
    pub clear: Range<usize>,
}

impl Phrase {
    /// The phrase that has a letter at a column, or within a space of it.
    pub fn at(picture: &Picture, x: usize, baseline: usize, font: &Font) -> Option<Self> {
        let background = background(picture, x, baseline);
        let is_clear = |&x: &usize| {
            let top = baseline.saturating_sub(CAP_HEIGHT);
            let colour = picture.mean_colour(Area {
                left: x,
                top,
                width: 1,
                height: CAP_HEIGHT,
            });
            let rows = [baseline.saturating_sub(ROW_ABOVE), baseline + ROW_BELOW];
            rows.into_iter()
                .any(|y| is_background(picture, x, y, background))
                && (colour.brightness() < LEAST_BADGE_BRIGHTNESS
                    || colour.chroma() < LEAST_BADGE_CHROMA)
        };
        let left = (x.saturating_sub(REACH)..=x)
            .rev()
            .take_while(is_clear)
            .last()?;
        let right = (x..x + REACH).take_while(is_clear).last()? + 1;
        // The outermost column is a blend of the window and what lies beside it.
        let inner = left + usize::from(left > 0)..right - usize::from(right < picture.width());
        let all = read_in_window(picture, inner.clone(), x, baseline, font)?;
        let mut line = part_at(&all, x, PHRASE_GAP)?;
        if !line.is_sure() && line.glyphs.len() < all.glyphs.len() {
            // Brighter things in the same row make the phrase seem faint.
            let own = line.area().grown(PHRASE_GAP - 1, 0);
            let columns = inner.start.max(own.left)..inner.end.min(own.right());
            line = part_at(
                &read_in_window(picture, columns, x, baseline, font)?,
                x,
                PHRASE_GAP,
            )?;
        }
        Some(Self {
            line,
            clear: left..right,
        })
    }

    /// The words around a column that have only spaces between them.
    pub fn words_at(&self, x: usize) -> Option<Self> {
        Some(Self {
            line: part_at(&self.line, x, WIDE_GAP)?,
            clear: self.clear.clone(),
        })
    }

    pub fn left(&self) -> usize {
        self.line.area().left
    }

    pub fn has_whole_start(&self) -> bool {
        self.left() >= self.clear.start + CLEAR_ROOM
    }

    /// Parses the text, unless its number may have lost a digit or its percent sign. The amount must be sure, but a
    /// long label need not be, since no misreading turns it into another.
    pub fn parse<T>(&self, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let ends_in_digit = self.line.glyphs.last()?.character.is_ascii_digit();
        if ends_in_digit && self.line.area().right() + CLEAR_ROOM > self.clear.end {
            return None;
        }
        parse(&self.line.text()).or_else(|| {
            let mut line = self.line.clone();
            let sign = line
                .glyphs
                .iter()
                .position(|glyph| matches!(glyph.character, '+' | '-'))?;
            let label = &mut line.glyphs[..sign];
            let letters = label
                .iter()
                .filter(|glyph| glyph.character.is_alphabetic())
                .count();
            label.iter_mut().for_each(|glyph| glyph.is_sure = true);
            parse(&line.text()).filter(|_| letters >= LONG_LABEL)
        })
    }
}

/// The part of a line that has a letter at a column or within a space of it, when the line is split at gaps of a width.
fn part_at(line: &TextLine, x: usize, gap: usize) -> Option<TextLine> {
    line.split_at_gaps(gap).into_iter().find(|part| {
        let area = part.area().grown(CLEAR_ROOM / 2, 0);
        (area.left..area.right()).contains(&x)
    })
}
