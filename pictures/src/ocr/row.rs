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
        levels: (0.1, 0.8),
    },
    Preparation {
        capital_height: 22.0,
        stretch: 1.2,
        levels: (0.15, 0.6),
    },
    Preparation {
        capital_height: 32.0,
        stretch: 1.1,
        levels: (0.33, 0.48),
    },
];
/// How many of them must give a value.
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
    fn confidence_of(&self, range: Range<usize>) -> f32 {
        self.parts(range)
            .map(|(word, _)| word.confidence)
            .reduce(f32::min)
            .unwrap_or(0.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    /// The engine's transcripts, of which none is trusted alone.
    Recognised(Vec<Transcript>),
    /// A transcript from a surer method than OCR.
    Exact(Transcript),
}

impl Default for Row {
    fn default() -> Self {
        Self::Recognised(Vec::new())
    }
}

impl Row {
    /// The value that at least two of the engine's transcripts give, if none gives another. `parse` gives `None` for a
    /// transcript that makes no sense or fails a check.
    pub fn agreed<T: PartialEq>(&self, parse: impl Fn(&Transcript) -> Option<T>) -> Option<T> {
        match self {
            Self::Recognised(transcripts) => {
                consensus(transcripts.iter().filter_map(parse).collect())
            }
            Self::Exact(transcript) => parse(transcript),
        }
    }

    /// Like [`Self::agreed`], for a value that has no check of its own. `parse` also gives the bytes of the text that the
    /// value rests on, and the engine must be confident of them twice. A less confident transcript can still dissent.
    pub fn confidently_agreed<T: PartialEq>(
        &self,
        least_confidence: f32,
        parse: impl Fn(&str) -> Option<(T, Range<usize>)>,
    ) -> Option<T> {
        self.agreed(|transcript| {
            let (_, bytes) = parse(&transcript.text())?;
            (transcript.confidence_of(bytes) >= least_confidence).then_some(())
        })?;
        self.agreed(|transcript| Some(parse(&transcript.text())?.0))
    }

    /// Without those of the engine's transcripts that fail a test.
    pub fn keeping(mut self, test: impl Fn(&Transcript) -> bool) -> Self {
        if let Self::Recognised(transcripts) = &mut self {
            transcripts.retain(test);
        }
        self
    }
}

fn consensus<T: PartialEq>(mut values: Vec<T>) -> Option<T> {
    let is_agreed = values.len() >= QUORUM && values.iter().all(|value| *value == values[0]);
    is_agreed.then(|| values.swap_remove(0))
}

/// Reads one line of bright text in each area, which must lie in the picture and leave a little room around its text.
pub fn read_rows(
    picture: &Picture,
    areas: &[Area],
    capital_height: f32,
    ocr: &mut dyn Ocr,
) -> Result<Vec<Row>, Refusal> {
    if areas.is_empty() {
        return Ok(Vec::new());
    }
    let mut rows = vec![Vec::new(); areas.len()];
    for preparation in PREPARATIONS {
        let (page, placements) = preparation.page(picture, areas, capital_height);
        let words = ocr.recognise(&page).ok_or(Refusal::ReaderNotLoaded)?;
        for (row, placement) in rows.iter_mut().zip(placements) {
            let in_row = words.iter().filter(|word| placement.holds(word.area));
            let words = in_row.map(|word| Word {
                area: placement.source_of(word.area),
                ..word.clone()
            });
            row.push(Transcript {
                words: words.collect(),
            });
        }
    }
    Ok(rows.into_iter().map(Row::Recognised).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::{Canvas, Style};
    use crate::ocr::scripted;
    use crate::picture::Colour;

    const LINE: Area = Area {
        left: 17,
        top: 18,
        width: 60,
        height: 15,
    };

    fn read(ocr: &mut dyn Ocr) -> Result<Row, Refusal> {
        let mut canvas = Canvas::new(100, 50, Colour([30; 3]));
        canvas.text(20, 30, "5858 5858", Colour([255, 0, 102]), Style::Regular);
        Ok(read_rows(&canvas.picture(), &[LINE], 9.0, ocr)?.remove(0))
    }

    fn number(texts: [&str; 3]) -> Option<u32> {
        let row = read(&mut scripted(&[&texts[..1], &texts[1..2], &texts[2..]])).unwrap();
        row.confidently_agreed(0.8, |text| Some((text.parse().ok()?, 0..text.len())))
    }

    #[test]
    fn a_value_needs_two_confident_transcripts_and_no_dissent() {
        assert_eq!(number(["58", "58", "5B"]), Some(58));
        assert_eq!(number(["58", "?58", "58"]), Some(58));
        assert_eq!(number(["58", "S8", "5B"]), None);
        assert_eq!(number(["58", "?58", "?58"]), None);
        assert_eq!(number(["58", "58", "?53"]), None);
    }

    #[test]
    fn words_are_placed_where_their_ink_is_in_the_picture() {
        let row = read(&mut scripted(&[&["5858 5858"]])).unwrap();
        let is_second_word = |area: Area| {
            area.left.abs_diff(52) <= 2 && area.right().abs_diff(77) <= 2 && area.top == LINE.top
        };
        assert_eq!(
            row.agreed(|transcript| transcript.area_of(5..9).map(is_second_word)),
            Some(true)
        );
    }

    #[test]
    fn an_engine_that_is_not_loaded_gives_a_refusal() {
        assert_eq!(
            read(&mut |_: &image::GrayImage| None),
            Err(Refusal::ReaderNotLoaded)
        );
    }
}
