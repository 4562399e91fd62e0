//! Measures the ink along one line of bright text on a darker background.

use super::font::{ASCENT, BAND_HEIGHT, BANDS};
use crate::picture::Picture;
use std::ops::Range;
use wide::f32x8;

/// The bands' rows, with one more above and below.
const ROWS: usize = BANDS * BAND_HEIGHT + 2;
/// The background is estimated for this many columns at a time, from them and as many again on either side.
const BACKGROUND_STEP: usize = 6;
/// Text covers well under this share of the pixels around it, so that the brightest of the rest is background.
const INKED_SHARE: f32 = 0.62;

/// How much brighter than the background each pixel of a line is.
pub struct Strip {
    /// Each column has four pixels for every band: the one above the band, its own two, and the one below.
    columns: Vec<[f32x8; 4]>,
}

/// A strip's ink by column and band, in levels of brightness.
pub struct Ink {
    pub columns: Vec<f32x8>,
    /// The contrast of the brightest pixel.
    pub peak: f32,
}

impl Strip {
    /// The columns must lie in the picture. Rows outside it count as background.
    pub fn new(picture: &Picture, columns: Range<usize>, baseline: usize) -> Self {
        let rows: [&[u8]; ROWS] = std::array::from_fn(|row| {
            let y = (baseline + row).checked_sub(ASCENT + 1);
            y.and_then(|y| picture.brightness_row(y).get(columns.clone()))
                .unwrap_or(&[])
        });
        let mut strip = vec![[f32x8::ZERO; 4]; columns.len()];
        for (step, block) in strip.chunks_mut(BACKGROUND_STEP).enumerate() {
            let start = step * BACKGROUND_STEP;
            let around = start.saturating_sub(BACKGROUND_STEP)
                ..columns.len().min(start + 2 * BACKGROUND_STEP);
            let background = background(&rows, around);
            for (x, column) in (start..).zip(block) {
                let mut contrasts = [0.0; ROWS];
                for (contrast, row) in contrasts.iter_mut().zip(&rows) {
                    *contrast = row
                        .get(x)
                        .map_or(0.0, |&level| f32::from(level) - background);
                }
                for (row, bands) in column.iter_mut().enumerate() {
                    *bands = f32x8::from(std::array::from_fn(|band| {
                        contrasts[band * BAND_HEIGHT + row]
                    }));
                }
            }
        }
        Self { columns: strip }
    }

    /// `sharpening` undoes blur: each pixel gains that share of its difference from each neighbour.
    pub fn ink(&self, sharpening: f32) -> Ink {
        let sharpen = |before: f32x8, own: f32x8, after: f32x8| {
            own + (own + own - before - after) * sharpening
        };
        let mut peaks = f32x8::ZERO;
        let mut columns = Vec::with_capacity(self.columns.len());
        for (x, own) in self.columns.iter().enumerate() {
            let (before, after) = (
                &self.columns[x.saturating_sub(1)],
                self.columns.get(x + 1).unwrap_or(own),
            );
            let across = |row: usize| sharpen(before[row], own[row], after[row]);
            let upper = sharpen(across(0), across(1), across(2)).fast_max(f32x8::ZERO);
            let lower = sharpen(across(1), across(2), across(3)).fast_max(f32x8::ZERO);
            peaks = peaks.fast_max(upper).fast_max(lower);
            columns.push(upper + lower);
        }
        let peak = peaks.to_array().into_iter().fold(0.0, f32::max);
        Ink { columns, peak }
    }
}

fn background(rows: &[&[u8]], columns: Range<usize>) -> f32 {
    let (mut counts, mut total) = ([0_u16; 256], 0);
    for &level in rows
        .iter()
        .filter_map(|row| row.get(columns.clone()))
        .flatten()
    {
        counts[usize::from(level)] += 1;
        total += 1;
    }
    let wanted = (total as f32 * (1.0 - INKED_SHARE)) as u16;
    let mut darker = 0;
    let level = counts.iter().position(|count| {
        darker += count;
        darker > wanted
    });
    level.unwrap_or(0) as f32
}
