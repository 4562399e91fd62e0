//! A line of text as it was read.

use super::wording::UNSURE;
use crate::picture::{Colour, Picture};
use crate::reading::Area;

/// The height of digits and capitals.
const CAP_HEIGHT: usize = 9;
/// The rows above and below the capitals into which compression spreads their colour.
const COLOUR_BLEED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// The best guess, or [`UNSURE`] for ink that is like no character.
    pub character: char,
    /// The first column with ink, in the picture.
    pub left: usize,
    pub width: usize,
    /// Whether it fits the ink well, and clearly better than any other reading does.
    pub is_sure: bool,
    pub follows_space: bool,
    /// How much brighter than the background it is.
    pub contrast: f32,
}

impl Glyph {
    pub fn right(&self) -> usize {
        self.left + self.width
    }
}

pub(super) fn sure_share(glyphs: &[Glyph]) -> f32 {
    let sure = glyphs.iter().filter(|glyph| glyph.is_sure).count();
    sure as f32 / glyphs.len().max(1) as f32
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextLine {
    pub glyphs: Vec<Glyph>,
    /// The first row below the digits.
    pub baseline: usize,
}

impl TextLine {
    /// It has [`UNSURE`] for every glyph that is not sure.
    pub fn text(&self) -> String {
        self.spelled(|glyph| {
            if glyph.is_sure {
                glyph.character
            } else {
                UNSURE
            }
        })
    }

    /// The best guess at every glyph. Use it only for what is checked in some other way.
    pub fn guess(&self) -> String {
        self.spelled(|glyph| glyph.character)
    }

    fn spelled(&self, character: impl Fn(&Glyph) -> char) -> String {
        let mut text = String::new();
        for glyph in &self.glyphs {
            if glyph.follows_space && !text.is_empty() {
                text.push(' ');
            }
            text.push(character(glyph));
        }
        text
    }

    pub fn is_sure(&self) -> bool {
        self.glyphs.iter().all(|glyph| glyph.is_sure)
    }

    /// The share of the glyphs that are sure.
    pub fn confidence(&self) -> f32 {
        sure_share(&self.glyphs)
    }

    /// The box of the capitals and digits, without descenders.
    pub fn area(&self) -> Area {
        let left = self.glyphs.first().map_or(0, |glyph| glyph.left);
        let right = self.glyphs.last().map_or(0, Glyph::right);
        let baseline = self.baseline as isize;
        Area::between(
            left as isize,
            baseline - CAP_HEIGHT as isize,
            right as isize,
            baseline,
        )
    }

    /// Some of this line's glyphs, as a line of their own.
    pub fn part(&self, glyphs: &[Glyph]) -> Self {
        Self {
            glyphs: glyphs.to_vec(),
            baseline: self.baseline,
        }
    }

    /// The glyphs that start at a column or to the right of it.
    pub fn starting_at(&self, column: usize) -> Self {
        self.part(&self.glyphs[self.glyphs.partition_point(|glyph| glyph.left < column)..])
    }

    pub fn words(&self) -> Vec<Self> {
        let words = self.glyphs.chunk_by(|_, next| !next.follows_space);
        words.map(|word| self.part(word)).collect()
    }

    /// Splits the line wherever at least so many columns are blank.
    pub fn split_at_gaps(&self, columns: usize) -> Vec<Self> {
        let parts = self
            .glyphs
            .chunk_by(|one, next| next.left < one.right() + columns);
        parts.map(|part| self.part(part)).collect()
    }

    /// The colour of the ink. Compression smears the colour of thin strokes, but keeps its sum over a word.
    pub fn colour(&self, picture: &Picture) -> Colour {
        let area = self.area();
        let bleed = COLOUR_BLEED as isize;
        let smeared = area.offset(-1, -bleed, area.width + 2, area.height + 2 * COLOUR_BLEED);
        let rows_around =
            [-1, smeared.height as isize].map(|down| smeared.offset(0, down, smeared.width, 1));
        // One of the rows may be in something else that is colourful.
        let visible = rows_around
            .into_iter()
            .filter(|row| row.height > 0 && row.top < picture.height());
        let background = visible
            .map(|row| picture.mean_colour(row))
            .min_by_key(|colour| colour.chroma())
            .unwrap_or_default();
        let mean = picture.mean_colour(smeared);
        let contrast = self.glyphs.iter().map(|glyph| glyph.contrast).sum::<f32>()
            / self.glyphs.len().max(1) as f32;
        let gain = contrast
            / f32::from(
                mean.brightness()
                    .saturating_sub(background.brightness())
                    .max(1),
            );
        Colour(std::array::from_fn(|channel| {
            let (mean, background) = (f32::from(mean.0[channel]), f32::from(background.0[channel]));
            (background + gain * (mean - background)) as u8
        }))
    }
}
