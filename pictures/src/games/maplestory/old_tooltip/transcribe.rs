//! Reads an old tooltip's lines by matching glyphs where that is sure, and otherwise by OCR.

use super::view::View;
use crate::games::maplestory::fonts::{REGULAR, SMOOTH};
use crate::ocr::{self, Ocr, Row, Transcript, Word};
use crate::reading::{Area, Refusal};
use crate::text::{self, Glyph, TextLine};

const CAPITAL_HEIGHT: f32 = 8.0;
/// Smoothing makes these hard to tell apart, and no wording or number depends on which one is read.
const THIN_CHARACTERS: &str = "Iil:.";

/// Gives a row for each line.
pub fn read_rows(view: &View, lines: &[Area], ocr: &mut dyn Ocr) -> Result<Vec<Row>, Refusal> {
    let matched = Vec::from_iter(lines.iter().map(|&line| (line, match_glyphs(view, line))));
    let unsure = matched
        .iter()
        .filter(|(_, glyphs)| !is_exact(glyphs))
        .map(|(line, _)| *line);
    let mut recognised = recognise(view, &Vec::from_iter(unsure), ocr)?.into_iter();
    let row = |(line, glyphs): &(Area, TextLine)| {
        if is_exact(glyphs) {
            Row::Exact(transcript(view, *line, glyphs))
        } else {
            recognised
                .next()
                .unwrap_or_default()
                .keeping(|transcript| has_sure_digits(transcript, glyphs))
        }
    };
    Ok(matched.iter().map(row).collect())
}

/// Reads lines by OCR alone, from the original picture, which may have finer detail than the view.
fn recognise(view: &View, lines: &[Area], ocr: &mut dyn Ocr) -> Result<Vec<Row>, Refusal> {
    let areas = Vec::from_iter(lines.iter().map(|line| view.in_original(line.grown(3, 2))));
    ocr::read_rows(view.original, &areas, CAPITAL_HEIGHT * view.scale, ocr)
}

/// GMS smooths its text on most computers, but not on all.
fn match_glyphs(view: &View, line: Area) -> TextLine {
    let mut best = TextLine::default();
    for font in [&SMOOTH, &REGULAR] {
        let readings = text::read_lines(&view.picture, line.grown(3, 3), font).into_iter();
        best = readings.fold(best, |best, other| {
            if other.confidence() > best.confidence() {
                other
            } else {
                best
            }
        });
        if is_exact(&best) {
            break;
        }
    }
    best
}

fn is_exact(line: &TextLine) -> bool {
    let is_thin = |glyph: &Glyph| THIN_CHARACTERS.contains(glyph.character);
    // Blur turns wider letters into runs of thin ones, which no word here has more than two of.
    let has_run = line
        .glyphs
        .windows(3)
        .any(|run| run.iter().all(|glyph| is_thin(glyph) && !glyph.is_sure));
    !line.glyphs.is_empty()
        && !has_run
        && line
            .glyphs
            .iter()
            .all(|glyph| glyph.is_sure || is_thin(glyph))
}

fn transcript(view: &View, line: Area, glyphs: &TextLine) -> Transcript {
    let word = |word: &TextLine| Word {
        text: word.guess(),
        confidence: 1.0,
        area: view.in_original(
            Area {
                top: line.top,
                height: line.height,
                ..word.area()
            }
            .grown(0, 2),
        ),
    };
    Transcript {
        words: glyphs.words().iter().map(word).collect(),
    }
}

/// Whether a transcript has all the digits that the glyphs are sure of, in their order. OCR can read this font's 8 as 3
/// in every preparation, and `+35 (0 +35)` adds up as well as `+85 (0 +85)` does.
fn has_sure_digits(transcript: &Transcript, glyphs: &TextLine) -> bool {
    let text = transcript.text();
    let mut rest = text.chars();
    glyphs
        .text()
        .chars()
        .filter(char::is_ascii_digit)
        .all(|digit| rest.any(|letter| letter == digit))
}
