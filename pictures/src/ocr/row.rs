//! Rows of text, each read in several preparations.

use super::engine::{Ocr, Word};
use super::page::Preparation;
use crate::picture::Picture;
use crate::reading::{Area, Refusal};
use std::ops::Range;

/// They differ in size, shape and weight, so that the engine seldom makes the same mistake in two of them.
const PREPARATIONS: [Preparation; 3] = [
    Preparation {
        capital_height: 27.0,
        stretch: 1.0,
        levels: (0.1, 0.9),
    },
    Preparation {
        capital_height: 22.0,
        stretch: 1.35,
        levels: (0.25, 0.75),
    },
    Preparation {
        capital_height: 32.0,
        stretch: 1.15,
        levels: (0.4, 0.55),
    },
];
/// How many preparations every row is read in, and must give a value.
const QUORUM: usize = 2;

/// What the engine made of a row in one preparation. The words' areas are in the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    pub words: Vec<Word>,
}

impl Transcript {
    /// The words, with one space between them.
    pub fn text(&self) -> String {
        Vec::from_iter(self.words.iter().map(|word| word.text.as_str())).join(" ")
    }

    /// The words that have a part in a range of the text's bytes, each with that part as a range of its own bytes.
    fn parts(&self, range: Range<usize>) -> impl Iterator<Item = (&Word, Range<usize>)> {
        let mut next_start = 0;
        self.words.iter().filter_map(move |word| {
            let start = next_start;
            next_start += word.text.len() + 1;
            let part = range.start.saturating_sub(start)
                ..range.end.saturating_sub(start).min(word.text.len());
            (!part.is_empty()).then_some((word, part))
        })
    }

    /// About where a range of the text's bytes lies. A word's characters are taken to be equally wide.
    pub fn area_of(&self, range: Range<usize>) -> Option<Area> {
        let areas = self.parts(range).map(|(word, part)| {
            let [left, right] =
                [part.start, part.end].map(|index| word.area.width * index / word.text.len());
            word.area
                .offset(left as isize, 0, right - left, word.area.height)
        });
        areas.reduce(Area::union)
    }

    /// The confidence of the least sure word in a range of the text's bytes.
    pub fn confidence_of(&self, range: Range<usize>) -> f32 {
        self.parts(range)
            .map(|(word, _)| word.confidence)
            .reduce(f32::min)
            .unwrap_or(0.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub transcripts: Vec<Transcript>,
}

impl Row {
    /// The value that at least two transcripts give, if no other transcript gives another. `parse` gives `None` for a
    /// transcript that makes no sense or fails a check.
    pub fn agreed<T: PartialEq>(&self, parse: impl Fn(&Transcript) -> Option<T>) -> Option<T> {
        let mut values = Vec::from_iter(self.transcripts.iter().filter_map(parse));
        let is_agreed = values.len() >= QUORUM && values.iter().all(|value| *value == values[0]);
        is_agreed.then(|| values.swap_remove(0))
    }

    fn has_one_text(&self) -> bool {
        let without_spaces = |transcript: &Transcript| Some(transcript.text().replace(' ', ""));
        self.agreed(without_spaces).is_some()
    }
}

/// Reads one line of bright text in each area, which must lie in the picture and leave a little room around its text.
/// Only rows whose first two transcripts differ get a third.
pub fn read_rows(
    picture: &Picture,
    areas: &[Area],
    capital_height: f32,
    ocr: &mut dyn Ocr,
) -> Result<Vec<Row>, Refusal> {
    let mut rows = vec![Row::default(); areas.len()];
    for preparation in PREPARATIONS {
        let unsettled = rows
            .iter_mut()
            .zip(areas)
            .filter(|(row, _)| !row.has_one_text());
        let (unsettled, areas): (Vec<&mut Row>, Vec<Area>) = unsettled.unzip();
        if areas.is_empty() {
            break;
        }
        let (page, placements) = preparation.page(picture, &areas, capital_height);
        let words = ocr.recognise(&page).ok_or(Refusal::ReaderNotLoaded)?;
        for (row, placement) in unsettled.into_iter().zip(placements) {
            let in_row = words.iter().filter(|word| placement.holds(word.area));
            let words = in_row.map(|word| Word {
                area: placement.source_of(word.area),
                ..word.clone()
            });
            row.transcripts.push(Transcript {
                words: words.collect(),
            });
        }
    }
    Ok(rows)
}
