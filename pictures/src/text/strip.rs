//! Measures the ink along one line of bright text on a darker background.

use super::font::{ASCENT, BAND_HEIGHT, BANDS};
use crate::picture::Picture;
use std::ops::Range;
use wide::f32x8;

const ROWS: usize = BANDS * BAND_HEIGHT;
/// The background is estimated for this many columns at a time, from them and as many again on either side.
const BACKGROUND_STEP: usize = 6;
/// Text covers well under this share of the pixels around it, so that the brightest of the rest is background.
const INKED_SHARE: f32 = 0.62;

/// How much brighter than the background each pixel of a line is.
pub struct Strip {
    /// Each column's rows, from the top of the first band.
    columns: Vec<[f32; ROWS]>,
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
            let y = (baseline + row).checked_sub(ASCENT);
            y.and_then(|y| picture.brightness_row(y).get(columns.clone()))
                .unwrap_or(&[])
        });
        let mut strip = vec![[0.0; ROWS]; columns.len()];
        for (step, block) in strip.chunks_mut(BACKGROUND_STEP).enumerate() {
            let start = step * BACKGROUND_STEP;
            let around = start.saturating_sub(BACKGROUND_STEP)
                ..columns.len().min(start + 2 * BACKGROUND_STEP);
            let background = background(&rows, around);
            for (x, column) in (start..).zip(block) {
                for (contrast, row) in column.iter_mut().zip(rows) {
                    *contrast = row
                        .get(x)
                        .map_or(0.0, |&level| f32::from(level) - background);
                }
            }
        }
        Self { columns: strip }
    }

    /// `sharpening` undoes blur: each pixel gains that share of its difference from each neighbour.
    pub fn ink(&self, sharpening: f32) -> Ink {
        let sharpen =
            |before: f32, own: f32, after: f32| own + sharpening * (2.0 * own - before - after);
        let mut peak = 0_f32;
        let columns = (0..self.columns.len()).map(|x| {
            let [before, own, after] =
                [x.saturating_sub(1), x, (x + 1).min(self.columns.len() - 1)]
                    .map(|x| &self.columns[x]);
            let across: [f32; ROWS] = std::array::from_fn(|y| sharpen(before[y], own[y], after[y]));
            let mut bands = [0.0; BANDS];
            for y in 0..ROWS {
                let contrast = sharpen(
                    across[y.saturating_sub(1)],
                    across[y],
                    across[(y + 1).min(ROWS - 1)],
                );
                if contrast > 0.0 {
                    bands[y / BAND_HEIGHT] += contrast;
                    peak = if contrast > peak { contrast } else { peak };
                }
            }
            f32x8::from(bands)
        });
        let columns = columns.collect();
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
