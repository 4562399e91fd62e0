//! Turns rows of bright text into what an OCR engine reads best: large dark text on a white page, with room between lines.

use crate::picture::Picture;
use crate::reading::Area;
use image::{GrayImage, Luma, imageops};

/// The blank pixels around each row of a page.
const MARGIN: u32 = 12;
/// Text with less contrast in brightness, such as crimson on grey, is told from its background by its colour.
const LEAST_CONTRAST: u8 = 80;
/// The share of a row's pixels that is taken to be full ink.
const FULL_INK_SHARE: f32 = 0.03;

/// One way to draw a row for the engine.
#[derive(Clone, Copy)]
pub struct Preparation {
    /// The height that capitals are enlarged to.
    pub capital_height: f32,
    /// How much more the width is enlarged, which parts letters that touch.
    pub stretch: f32,
    /// The shares of full ink up to which a pixel is white, and from which it is black.
    pub levels: (f32, f32),
}

/// Where a row was drawn on a page.
pub struct Placement {
    source: Area,
    target: Area,
}

impl Placement {
    pub fn holds(&self, word: Area) -> bool {
        (self.target.top..self.target.bottom()).contains(&(word.top + word.height / 2))
    }

    /// The part of the picture's row that a word of the page came from.
    pub fn source_of(&self, word: Area) -> Area {
        let column = |x: usize| {
            let offset = x.saturating_sub(self.target.left).min(self.target.width);
            self.source.left + offset * self.source.width / self.target.width.max(1)
        };
        let left = column(word.left);
        Area {
            left,
            width: column(word.right()) - left,
            ..self.source
        }
    }
}

impl Preparation {
    /// Draws the rows one under another. Their capitals are `capital_height` pixels high in the picture.
    pub fn page(
        self,
        picture: &Picture,
        rows: &[Area],
        capital_height: f32,
    ) -> (GrayImage, Vec<Placement>) {
        let zoom = self.capital_height / capital_height;
        let strips = Vec::from_iter(rows.iter().map(|&row| self.strip(picture, row, zoom)));
        let width = strips.iter().map(GrayImage::width).max().unwrap_or(0) + 2 * MARGIN;
        let height = strips
            .iter()
            .map(|strip| strip.height() + MARGIN)
            .sum::<u32>()
            + MARGIN;
        let mut page = GrayImage::from_pixel(width, height, Luma([u8::MAX]));
        let mut placements = Vec::new();
        let mut top = MARGIN;
        for (strip, &source) in strips.iter().zip(rows) {
            imageops::replace(&mut page, strip, MARGIN.into(), top.into());
            let [left, top_edge, width, height] =
                [MARGIN, top, strip.width(), strip.height()].map(|length| length as usize);
            placements.push(Placement {
                source,
                target: Area {
                    left,
                    top: top_edge,
                    width,
                    height,
                },
            });
            top += strip.height() + MARGIN;
        }
        (page, placements)
    }

    fn strip(self, picture: &Picture, row: Area, zoom: f32) -> GrayImage {
        let width = (row.width as f32 * zoom * self.stretch).round() as usize;
        let enlarged = picture.resized(row, width, (row.height as f32 * zoom).round() as usize);
        let mut strip = enlarged.luma().clone();
        let (mut background, mut ink) = background_and_ink(&strip);
        if ink - background < LEAST_CONTRAST {
            strip = GrayImage::from_fn(strip.width(), strip.height(), |x, y| {
                Luma([enlarged.colour(x as usize, y as usize).value()])
            });
            (background, ink) = background_and_ink(&strip);
        }
        let (white, black) = self.levels;
        for level in strip.iter_mut() {
            let share =
                f32::from(level.saturating_sub(background)) / f32::from((ink - background).max(1));
            *level = (255.0 * (black - share) / (black - white)).clamp(0.0, 255.0) as u8;
        }
        strip
    }
}

fn background_and_ink(strip: &GrayImage) -> (u8, u8) {
    let mut levels = strip.to_vec();
    levels.sort_unstable();
    let quantile = |share: f32| {
        levels
            .get((levels.len() as f32 * share) as usize)
            .copied()
            .unwrap_or(0)
    };
    // Even bold text covers less than two thirds of its row.
    (quantile(1.0 / 3.0), quantile(1.0 - FULL_INK_SHARE))
}
