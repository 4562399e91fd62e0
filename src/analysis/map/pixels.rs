//! A value for every pixel, from far fewer evaluations: smooth stretches are interpolated, and only jumps are sought.

use super::{Contour, Samples, contours};
use crate::formula::{Program, Rows};
use wide::f32x4;

/// Pixels between evaluations, where nothing jumps.
const STRIDE: usize = 8;
/// The operations that a picture may spend if it jumps everywhere. A longer formula gets a smaller picture.
const BUDGET: f64 = 4e8;
/// The label of every undefined area.
const UNDEFINED: f64 = f64::MIN;

pub struct Pixels {
    /// Of a run of equal rows, only the first, the last and every `STRIDE`th are here.
    pub samples: Samples<f32>,
    /// The row of the picture that each row of samples is, from the bottom. Those left out equal their neighbours.
    pub heights: Vec<usize>,
    /// Whether a jump, or the edge of ties or of an undefined area, is in the picture.
    pub has_edges: bool,
    /// Whether those edges may be the steps of a rounding or a table.
    pub has_jumps: bool,
}

/// One row of pixels, and the labels of the pieces of the function at those that were evaluated.
#[derive(Clone, Default)]
struct Row {
    values: Vec<f32>,
    pieces: Vec<f64>,
}

impl Pixels {
    /// A picture of at most this size, with its width rounded up to suit the stride.
    pub fn new(program: &Program, width: usize, height: usize) -> Self {
        let shrink = ((width * height) as f64 * program.cost() as f64 / BUDGET)
            .sqrt()
            .max(1.0);
        let columns = ((width as f64 / shrink) as usize)
            .max(STRIDE)
            .next_multiple_of(STRIDE);
        let rows = ((height as f64 / shrink) as usize).max(2);
        let (mut scanner, mut kept) = (Scanner::new(program, columns, rows), Kept::default());
        kept.values.reserve(columns * rows);
        scanner.scan(0);
        let (mut upper, mut blended) = (scanner.row.clone(), vec![0.0; columns]);
        for start in (0..rows).step_by(STRIDE) {
            scanner.scan(start + STRIDE);
            let lower = std::mem::replace(&mut upper, scanner.row.clone());
            let (is_smooth, is_flat) = (lower.pieces == upper.pieces, lower.values == upper.values);
            scanner.has_edges |= !is_smooth;
            kept.push(start, &lower.values, false);
            for row in start + 1..rows.min(start + STRIDE) {
                if !is_smooth {
                    let is_repeat = !scanner.scan(row) && row > start + 1;
                    kept.push(
                        row,
                        &scanner.row.values,
                        is_repeat && !scanner.row.pieces.contains(&UNDEFINED),
                    );
                } else if is_flat {
                    kept.push(row, &lower.values, true);
                } else {
                    blend(
                        &mut blended,
                        &lower.values,
                        &upper.values,
                        (row - start) as f32 / STRIDE as f32,
                    );
                    kept.push(row, &blended, false);
                }
            }
        }
        let (
            Kept {
                values, heights, ..
            },
            has_edges,
        ) = (kept, scanner.has_edges);
        let samples = Samples {
            columns,
            rows: heights.len(),
            values,
        };
        Self {
            samples,
            heights,
            has_edges,
            has_jumps: has_edges && program.has_steps(),
        }
    }

    /// Contours that follow jumps to the pixel.
    pub fn contours(&self, levels: &[f64]) -> Vec<Contour> {
        let (mut contours, last) = (contours(&self.samples, levels), self.heights.len() - 1);
        for [_, y] in contours
            .iter_mut()
            .flat_map(|contour| contour.lines.iter_mut().flatten())
        {
            let row = ((*y * last as f64) as usize).min(last - 1);
            let [below, above, top] = [row, row + 1, last].map(|row| self.heights[row] as f64);
            *y = (below + (above - below) * (*y * last as f64 - row as f64)) / top;
        }
        contours
    }
}

#[derive(Default)]
struct Kept {
    values: Vec<f32>,
    heights: Vec<usize>,
    was_repeat: bool,
}

impl Kept {
    fn push(&mut self, height: usize, values: &[f32], is_repeat: bool) {
        if std::mem::replace(&mut self.was_repeat, is_repeat) && is_repeat {
            self.heights.pop();
        } else {
            self.values.extend_from_slice(values);
        }
        self.heights.push(height);
    }
}

fn blend(out: &mut [f32], from: &[f32], to: &[f32], share: f32) {
    let share = f32x4::splat(share);
    for ((out, from), to) in out
        .as_chunks_mut::<4>()
        .0
        .iter_mut()
        .zip(from.as_chunks().0)
        .zip(to.as_chunks().0)
    {
        let (from, to) = (f32x4::from_array(*from), f32x4::from_array(*to));
        *out = (from + (to - from) * share).to_array();
    }
}

struct Scanner {
    /// One for every `STRIDE`th pixel and one for those at jumps, so that each can reuse its last row.
    evaluators: [Rows; 2],
    columns: usize,
    rows: usize,
    /// The positions of every `STRIDE`th pixel, and of one more past the end.
    coarse: Vec<f64>,
    values: Vec<f64>,
    /// The one that was scanned last.
    row: Row,
    has_edges: bool,
}

impl Scanner {
    fn new(program: &Program, columns: usize, rows: usize) -> Self {
        let coarse: Vec<f64> = (0..=columns)
            .step_by(STRIDE)
            .map(|column| centre(column, columns))
            .collect();
        let labelled = program.with_pieces();
        Self {
            evaluators: [
                Rows::new(labelled.clone(), coarse.len()),
                Rows::new(
                    labelled,
                    if program.has_steps() {
                        columns
                    } else {
                        coarse.len()
                    },
                ),
            ],
            columns,
            rows,
            coarse,
            values: Vec::new(),
            row: Row::default(),
            has_edges: false,
        }
    }

    /// Says whether the row can differ from the last.
    fn scan(&mut self, row: usize) -> bool {
        let (y, out) = (centre(row, self.rows), &mut self.row);
        if !self.evaluators[0].move_to(y) && row > 0 {
            return false;
        }
        self.values.clear();
        out.pieces.clear();
        self.evaluators[0].evaluate(&self.coarse, y, &mut [&mut self.values, &mut out.pieces]);
        label_undefined(&self.values, &mut out.pieces);
        let spans = 0..self.coarse.len() - 1;
        let broken: Vec<usize> = spans
            .clone()
            .filter(|&span| out.pieces[span] != out.pieces[span + 1])
            .collect();
        out.values.resize(self.columns, 0.0);
        let shares = [
            f32x4::from_array([0.0, 0.125, 0.25, 0.375]),
            f32x4::from_array([0.5, 0.625, 0.75, 0.875]),
        ];
        for (pixels, ends) in out
            .values
            .as_chunks_mut::<STRIDE>()
            .0
            .iter_mut()
            .zip(self.values.windows(2))
        {
            let (from, rise) = (
                f32x4::splat(ends[0] as f32),
                f32x4::splat((ends[1] - ends[0]) as f32),
            );
            *pixels = bytemuck::cast([from + rise * shares[0], from + rise * shares[1]]);
        }
        if broken.is_empty() {
            return true;
        }
        self.has_edges = true;
        let columns: Vec<usize> = broken
            .iter()
            .flat_map(|span| span * STRIDE..(span + 1) * STRIDE)
            .collect();
        let fine: Vec<f64> = columns
            .iter()
            .map(|&column| centre(column, self.columns))
            .collect();
        self.evaluators[1].evaluate(&fine, y, &mut [&mut self.values, &mut out.pieces]);
        label_undefined(&self.values, &mut out.pieces);
        columns
            .iter()
            .zip(&self.values[self.coarse.len()..])
            .for_each(|(&column, &value)| out.values[column] = value as f32);
        true
    }
}

/// The middle of a pixel. Those past the end stay just inside the frame, where the formula is meant to hold.
fn centre(pixel: usize, count: usize) -> f64 {
    (pixel as f64 + 0.5).min(count as f64 - 1e-3) / count as f64
}

/// Makes every undefined area one piece, with a label that equals itself.
fn label_undefined(values: &[f64], pieces: &mut [f64]) {
    for (value, piece) in values.iter().zip(pieces) {
        if !value.is_finite() {
            *piece = UNDEFINED;
        } else if piece.is_nan() {
            *piece = f64::MAX;
        }
    }
}
