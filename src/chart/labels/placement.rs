//! Finds places for a map's labels where they cover nothing else.

use super::label::{LINE_HEIGHT, LabelBox};
use crate::analysis::map::{Samples, distance, points_along};
use crate::chart::frame::Area;
use crate::chart::picture::Position;
use crate::chart::render_target::{Font, RenderTarget};

pub struct LabelPlacer<'a> {
    pub area: Area,
    pub target: &'a RenderTarget,
    pub samples: &'a Samples,
    pub taken: Vec<LabelBox>,
    /// Points along lines that no label may lie across.
    pub lines: Vec<Position>,
}

/// Which values a label may lie over.
pub trait ValueFilter: Fn(f64) -> bool + Copy {}

impl<Test: Fn(f64) -> bool + Copy> ValueFilter for Test {}

fn anywhere(_value: f64) -> bool {
    true
}

/// A region of the map, as points of a coarse grid.
#[derive(Default)]
struct Region {
    inside: Vec<Position>,
    /// The points outside it that are next to one inside. No other can be the nearest to a label in it.
    border: Vec<Position>,
}

impl LabelPlacer<'_> {
    /// The box of a label that has yet to be placed. It may have several lines.
    pub fn shape_of(&self, text: &str, font: Font) -> LabelBox {
        const PADDING: f64 = 4.0;
        /// Above and below the lines together, in units of the font's size.
        const LEADING: f64 = 0.3;
        let widths = text.lines().map(|line| self.target.width(line, font));
        let height = font.size * (LINE_HEIGHT * text.lines().count() as f64 + LEADING);
        LabelBox {
            centre: [0.0; 2],
            half: [widths.fold(0.0, f64::max) / 2.0 + PADDING, height / 2.0],
        }
    }

    /// The column and row of the sample nearest to a position.
    fn nearest_sample(&self, position: Position) -> [usize; 2] {
        let [x, y] = self.area.point(position);
        let nearest = |share: f64, count: usize| (share * (count - 1) as f64 + 0.5) as usize;
        [
            nearest(x, self.samples.columns),
            nearest(y, self.samples.rows),
        ]
    }

    fn lies_on(&self, LabelBox { centre, half }: &LabelBox, is_allowed: impl ValueFilter) -> bool {
        let [left, top] = self.nearest_sample([centre[0] - half[0], centre[1] - half[1]]);
        let [right, bottom] = self.nearest_sample([centre[0] + half[0], centre[1] + half[1]]);
        (bottom..=top).all(|row| {
            let first = row * self.samples.columns + left;
            let from_left = self.samples.values.iter().skip(first);
            from_left
                .take(right - left + 1)
                .all(|&value| is_allowed(value))
        })
    }

    fn is_free(&self, spot: &LabelBox) -> bool {
        let Area { corner, size } = self.area;
        let is_inside = (0..2).all(|axis| {
            (spot.centre[axis] - corner[axis] - size[axis] / 2.0).abs() + spot.half[axis]
                <= size[axis] / 2.0
        });
        is_inside
            && !self.taken.iter().any(|taken| taken.touches(spot))
            && !self.lines.iter().any(|&point| spot.covers(point))
    }

    /// Takes the first of `centres` that is free.
    fn first_free(
        &mut self,
        text: &str,
        font: Font,
        is_allowed: impl ValueFilter,
        centres: impl IntoIterator<Item = Position>,
    ) -> Option<LabelBox> {
        let shape = self.shape_of(text, font);
        let spot = centres
            .into_iter()
            .map(|centre| LabelBox { centre, ..shape })
            .find(|spot| self.is_free(spot) && self.lies_on(spot, is_allowed))?;
        self.taken.push(spot);
        Some(spot)
    }

    /// Takes the first of `centres` where the label covers no other label and no line.
    pub fn clear(&mut self, text: &str, font: Font, centres: &[Position]) -> Option<LabelBox> {
        self.first_free(text, font, anywhere, centres.iter().copied())
    }

    /// Takes the first of `centres` that is free. The label covers a line only if there is no other place.
    pub fn clear_of_lines(
        &mut self,
        text: &str,
        font: Font,
        centres: &[Position],
    ) -> Option<LabelBox> {
        self.clear(text, font, centres).or_else(|| {
            let lines = std::mem::take(&mut self.lines);
            let spot = self.clear(text, font, centres);
            self.lines = lines;
            spot
        })
    }

    /// Places the tag of a line on it, as near to `share` of the way along it as other labels and lines allow. A line that
    /// keeps to the frame has its tag just inside.
    pub fn tag(
        &mut self,
        text: &str,
        font: Font,
        line: &[Position],
        share: f64,
    ) -> Option<LabelBox> {
        const SPACING: f64 = 6.0;
        const MOST_TRIED: usize = 80;
        let points = points_along(&[line.to_vec()], SPACING);
        let wanted = (share * points.len() as f64) as usize;
        let stride = points.len().div_ceil(MOST_TRIED).max(1);
        let mut order: Vec<usize> = (0..points.len()).step_by(stride).collect();
        order.sort_by_key(|index| index.abs_diff(wanted));
        let Area { corner, size } = self.area;
        let half = self.shape_of(text, font).half;
        let inside = |index: usize| {
            [0, 1].map(|axis| {
                let margin = half[axis] + 1.0;
                let from_corner = points[index][axis] - corner[axis];
                corner[axis] + from_corner.max(margin).min(size[axis] - margin)
            })
        };
        self.clear_of_lines(text, font, &Vec::from_iter(order.into_iter().map(inside)))
    }

    /// Places a label on a line, at the free position nearest to `share` of the way along it.
    pub fn on_line(
        &mut self,
        text: &str,
        font: Font,
        is_allowed: impl ValueFilter,
        line: &[Position],
        share: f64,
    ) -> Option<LabelBox> {
        const OFFSETS: [f64; 7] = [0.0, 0.12, -0.12, 0.24, -0.24, 0.36, -0.36];
        const JUST_BEFORE_END: f64 = 0.999;
        let centres = OFFSETS.into_iter().filter_map(|offset| {
            let share = (share + offset).clamp(0.0, JUST_BEFORE_END);
            line.get((share * line.len() as f64) as usize).copied()
        });
        self.first_free(text, font, is_allowed, centres)
    }

    /// Makes these the lines that no label may lie across. A straight stretch may have only its two ends, so points are
    /// put between them.
    pub fn avoid(&mut self, lines: impl IntoIterator<Item = Vec<Position>>) {
        /// Less than any label is high.
        const SPACING: f64 = 8.0;
        self.lines = points_along(&Vec::from_iter(lines), SPACING);
    }

    /// Places a label next to a marker, preferably diagonally.
    pub fn beside(&mut self, text: &str, font: Font, [x, y]: Position) -> Option<LabelBox> {
        const GAP: f64 = 9.0;
        const RISE: f64 = 10.0;
        let [half_width, half_height] = self.shape_of(text, font).half;
        let reach = half_width + GAP;
        let clear = half_height + GAP;
        let centres = [
            [x - reach, y - RISE],
            [x + reach, y - RISE],
            [x - reach, y + RISE],
            [x + reach, y + RISE],
            [x - reach, y],
            [x + reach, y],
            [x, y - clear],
            [x, y + clear],
            // In a corner of the plot.
            [x - reach, y - clear],
            [x + reach, y - clear],
            [x - reach, y + clear],
            [x + reach, y + clear],
        ];
        self.clear_of_lines(text, font, &centres)
    }

    /// Places a label as far inside the region as possible. The region is where `belongs` accepts the samples.
    pub fn in_region(
        &mut self,
        text: &str,
        font: Font,
        belongs: impl ValueFilter,
    ) -> Option<LabelBox> {
        /// Clearance stops improving the score once it reaches the plot's height divided by this.
        const AMPLE: f64 = 5.0;
        /// Being this many pixels nearer to the plot's middle is worth one pixel of clearance.
        const PULL_TO_MIDDLE: f64 = 10.0;
        let region = self.region(belongs);
        let shape = self.shape_of(text, font);
        let middle = self.area.position([0.5, 0.5]);
        let mut best = None;
        let mut best_score = f64::NEG_INFINITY;
        for centre in region.inside {
            let spot = LabelBox { centre, ..shape };
            if !self.is_free(&spot) {
                continue;
            }
            let clearance = spot.clearance(&region.border, self.area.size[1] / AMPLE);
            let score = clearance - distance(centre, middle) / PULL_TO_MIDDLE;
            // The coarse grid can miss a thin stripe, so check every sample under the label too.
            if clearance > 0.0 && score > best_score && self.lies_on(&spot, belongs) {
                best_score = score;
                best = Some(spot);
            }
        }
        self.taken.extend(best);
        best
    }

    fn region(&self, belongs: impl ValueFilter) -> Region {
        /// The coarse grid has one more point than this each way.
        const STEPS: usize = 16;
        let samples = self.samples;
        let index = |column: usize, row: usize| {
            let sample_row = row * (samples.rows - 1) / STEPS;
            let sample_column = column * (samples.columns - 1) / STEPS;
            sample_row * samples.columns + sample_column
        };
        // A bit for each column that belongs, in each row, with an empty row below and above.
        let mut rows = [0_u32; STEPS + 3];
        for row in 0..=STEPS {
            for column in 0..=STEPS {
                rows[row + 1] |= u32::from(belongs(samples.values[index(column, row)])) << column;
            }
        }
        let mut region = Region::default();
        for (row, around) in rows.windows(3).enumerate() {
            let inside = around[1];
            let in_column = around[0] | inside | around[2];
            let near = in_column | (in_column << 1) | (in_column >> 1);
            for column in 0..=STEPS {
                let position = || self.area.position(samples.point(index(column, row)));
                let bit = 1 << column;
                if inside & bit != 0 {
                    region.inside.push(position());
                } else if near & bit != 0 {
                    region.border.push(position());
                }
            }
        }
        region
    }
}
