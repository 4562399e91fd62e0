//! An engine for tests, which gives the lines that it is told to.

use super::{Ocr, Word};
use crate::picture::Mask;
use crate::reading::Area;
use image::GrayImage;

/// For each page in turn, and then from the first again, a text for each of the page's lines from the top. A line that
/// begins with `?` has a low confidence.
pub fn scripted<'a>(pages: &'a [&'a [&'a str]]) -> impl Ocr + 'a {
    let mut pages = pages.iter().cycle();
    move |page: &GrayImage| {
        let (lines, texts) = (lines_of(page), pages.next()?);
        assert_eq!(
            lines.len(),
            texts.len(),
            "The page has other lines than {texts:?}."
        );
        Some(
            lines
                .into_iter()
                .zip(*texts)
                .flat_map(|(line, text)| words_of(line, text))
                .collect(),
        )
    }
}

fn lines_of(page: &GrayImage) -> Vec<Area> {
    let area = Area::between(0, 0, page.width() as isize, page.height() as isize);
    let mut lines =
        Mask::new(area, |x, y| page.get_pixel(x as u32, y as u32)[0] < 200).blobs(area.width);
    // The dot of an i can be above all else in its line.
    lines.retain(|line| line.height > 12);
    lines
}

/// The characters are spread evenly along the line.
fn words_of(line: Area, text: &str) -> Vec<Word> {
    let (text, confidence) = text
        .strip_prefix('?')
        .map_or((text, 0.95), |text| (text, 0.3));
    let mut start = 0;
    let word = |word: &str| {
        let area = Area {
            left: line.left + line.width * start / text.len(),
            width: line.width * word.len() / text.len(),
            ..line
        };
        start += word.len() + 1;
        Word {
            text: word.into(),
            confidence,
            area,
        }
    };
    text.split(' ').map(word).collect()
}
