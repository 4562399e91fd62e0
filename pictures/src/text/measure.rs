//! Measures the characters of a labelled line, to make a font's table.

use super::font::{Measurement, inked_runs};
use super::strip::Strip;
use crate::picture::Picture;
use std::ops::Range;

/// The columns that are added on either side, so that there is enough background to measure.
const MARGIN: usize = 4;

/// For one character, `columns` is its cell, from one pen position to the next. For several, the columns of the text,
/// in which every character must be one run of inked columns. It is `None` if they are not.
pub fn measure(
    picture: &Picture,
    columns: Range<usize>,
    baseline: usize,
    text: &str,
) -> Option<Vec<Measurement>> {
    let start = columns.start.saturating_sub(MARGIN);
    let ink = Strip::new(
        picture,
        start..picture.width().min(columns.end + MARGIN),
        baseline,
    )
    .ink(0.0);
    let labelled = ink
        .columns
        .get(columns.start - start..columns.end.checked_sub(start)?)?;
    let pixels = Vec::from_iter(labelled.iter().map(|&column| column / ink.peak.max(1.0)));
    let characters = Vec::from_iter(text.chars().filter(|character| *character != ' '));
    if let [character] = characters[..] {
        return Some(vec![Measurement::new(character, &pixels)?]);
    }
    let runs = inked_runs(&pixels);
    if runs.len() != characters.len() {
        return None;
    }
    let measured = |(character, run): (char, Range<usize>)| {
        // The true bearings cannot be seen in a line, so each character gets the least gap that keeps two apart.
        Some(Measurement {
            left_bearing: 0,
            right_bearing: 1,
            ..Measurement::new(character, &pixels[run])?
        })
    };
    characters.into_iter().zip(runs).map(measured).collect()
}
