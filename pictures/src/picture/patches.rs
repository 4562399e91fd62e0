//! Finds the large patches of one colour that windows are made of.

use super::{Colour, Mask, Picture};
use crate::reading::Area;

/// The picture is sampled this far apart, so patches must lie at least as far apart to be told from each other.
const COLUMN_STEP: usize = 8;
const ROW_STEP: usize = 3;
/// A line of pixels beside a patch belongs to it if this share of them has its colour.
const LEAST_EDGE_SHARE: f32 = 0.3;

impl Picture {
    /// The bounds of each patch of at least a size whose colour passes a test. Text on a patch does not split it.
    pub fn patches(
        &self,
        least_width: usize,
        least_height: usize,
        is_fill: impl Fn(Colour) -> bool,
    ) -> Vec<Area> {
        let grid = Area {
            width: self.width().div_ceil(COLUMN_STEP),
            height: self.height().div_ceil(ROW_STEP),
            ..Area::default()
        };
        let samples = Mask::new(grid, |column, row| {
            is_fill(self.colour(column * COLUMN_STEP, row * ROW_STEP))
        });
        let blobs = samples.blobs(0).into_iter();
        blobs
            .filter(|blob| {
                (blob.width + 1) * COLUMN_STEP > least_width
                    && (blob.height + 1) * ROW_STEP > least_height
            })
            .map(|blob| Area {
                left: blob.left * COLUMN_STEP,
                top: blob.top * ROW_STEP,
                width: (blob.width - 1) * COLUMN_STEP + 1,
                height: (blob.height - 1) * ROW_STEP + 1,
            })
            .map(|sampled| self.grown_to_edges(sampled, &is_fill))
            .filter(|patch| patch.width >= least_width && patch.height >= least_height)
            .collect()
    }

    /// Adds the lines of a patch that lie between its outermost samples and the next ones.
    fn grown_to_edges(&self, sampled: Area, is_fill: impl Fn(Colour) -> bool) -> Area {
        let belongs = |line: &Area| {
            let points = line.intersection(self.area()).points();
            let count = points.filter(|&(x, y)| is_fill(self.colour(x, y))).count();
            count > 0 && count as f32 >= LEAST_EDGE_SHARE * (line.width * line.height) as f32
        };
        let column = |offset: isize| sampled.offset(offset, 0, 1, sampled.height);
        let row = |offset: isize| sampled.offset(0, offset, sampled.width, 1);
        let (columns, rows) = (1..COLUMN_STEP as isize, 1..ROW_STEP as isize);
        let (last_column, last_row) = (sampled.width as isize - 1, sampled.height as isize - 1);
        let left = columns
            .clone()
            .map(|step| column(-step))
            .take_while(belongs);
        let right = columns
            .map(|step| column(last_column + step))
            .take_while(belongs);
        let above = rows.clone().map(|step| row(-step)).take_while(belongs);
        let below = rows.map(|step| row(last_row + step)).take_while(belongs);
        left.chain(right)
            .chain(above)
            .chain(below)
            .fold(sampled, Area::union)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{Rgba, RgbaImage};

    #[test]
    fn patches_have_exact_edges_wherever_they_lie() {
        for shift in 0..COLUMN_STEP {
            let upper = Area {
                left: shift,
                top: shift,
                width: 61,
                height: 20,
            };
            let lower = upper.offset(5, 23, 50, 31);
            let small = upper.offset(80, 0, 30, 30);
            let picture = Picture::new(RgbaImage::from_fn(130, 70, |x, y| {
                let pixel = Area {
                    left: x as usize,
                    top: y as usize,
                    width: 1,
                    height: 1,
                };
                let is_inside = [upper, lower, small]
                    .iter()
                    .any(|area| area.intersection(pixel) == pixel);
                Rgba([if is_inside { 200 } else { 0 }; 4])
            }));
            assert_eq!(
                picture.patches(40, 15, |colour| colour.brightness() > 100),
                [upper, lower]
            );
        }
    }
}
