//! A value for every pixel, from far fewer evaluations: smooth stretches are interpolated, and only jumps are sought.

use super::Samples;
use crate::formula::{Program, Rows};
use wide::f32x4;

/// Pixels between evaluations, where nothing jumps.
const STRIDE: usize = 8;
/// The operations that a picture may spend if it jumps everywhere. A longer formula gets a smaller picture.
const BUDGET: f64 = 4e8;

pub struct Pixels {
    pub samples: Samples<f32>,
    /// Whether a jump, or the edge of ties or of an undefined area, is in the picture.
    pub has_edges: bool,
    /// Whether those edges may be the steps of a rounding or a table.
    pub has_jumps: bool,
}

/// One row of pixels, and the labels of the pieces of the function at those that were evaluated.
#[derive(Default)]
struct Row {
    values: Vec<f32>,
    pieces: Vec<f64>,
}

impl Pixels {
    /// A picture of at most this size, with its width rounded up to suit the stride.
    pub fn new(program: &Program, width: usize, height: usize) -> Self {
        let shrink = ((width * height) as f64 * program.cost() as f64 / BUDGET).sqrt().max(1.0);
        let columns = ((width as f64 / shrink) as usize).max(STRIDE).next_multiple_of(STRIDE);
        let rows = ((height as f64 / shrink) as usize).max(2);
        let mut scanner = Scanner::new(program, columns, rows);
        let mut values = vec![0.0; columns * rows];
        let (mut lower, mut upper, mut inner) = (Row::default(), Row::default(), Row::default());
        scanner.scan(0, &mut lower);
        for start in (0..rows).step_by(STRIDE) {
            scanner.scan(start + STRIDE, &mut upper);
            let is_smooth = lower.pieces == upper.pieces;
            scanner.has_edges |= !is_smooth;
            for (offset, out) in values[start * columns..].chunks_mut(columns).take(STRIDE).enumerate() {
                if is_smooth || offset == 0 {
                    let other = if is_smooth { &upper } else { &lower };
                    blend(out, &lower.values, &other.values, offset as f32 / STRIDE as f32);
                } else {
                    scanner.scan(start + offset, &mut inner);
                    out.copy_from_slice(&inner.values);
                }
            }
            std::mem::swap(&mut lower, &mut upper);
        }
        let has_edges = scanner.has_edges;
        Self { samples: Samples { columns, rows, values }, has_edges, has_jumps: has_edges && program.has_steps() }
    }
}

fn blend(out: &mut [f32], from: &[f32], to: &[f32], share: f32) {
    let share = f32x4::splat(share);
    for ((out, from), to) in out.as_chunks_mut::<4>().0.iter_mut().zip(from.as_chunks().0).zip(to.as_chunks().0) {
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
    has_edges: bool,
}

impl Scanner {
    fn new(program: &Program, columns: usize, rows: usize) -> Self {
        let coarse: Vec<f64> = (0..=columns).step_by(STRIDE).map(|column| centre(column, columns)).collect();
        let labelled = program.with_pieces();
        Self {
            evaluators: [
                Rows::new(labelled.clone(), coarse.len()),
                Rows::new(labelled, if program.has_steps() { columns } else { coarse.len() }),
            ],
            columns,
            rows,
            coarse,
            values: Vec::new(),
            has_edges: false,
        }
    }

    fn scan(&mut self, row: usize, out: &mut Row) {
        let y = centre(row, self.rows);
        self.values.clear();
        out.pieces.clear();
        self.evaluators[0].evaluate(&self.coarse, y, &mut [&mut self.values, &mut out.pieces]);
        label_undefined(&self.values, &mut out.pieces);
        let spans = 0..self.coarse.len() - 1;
        let broken: Vec<usize> = spans.clone().filter(|&span| out.pieces[span] != out.pieces[span + 1]).collect();
        out.values.resize(self.columns, 0.0);
        let shares = [f32x4::from_array([0.0, 0.125, 0.25, 0.375]), f32x4::from_array([0.5, 0.625, 0.75, 0.875])];
        for (pixels, ends) in out.values.as_chunks_mut::<STRIDE>().0.iter_mut().zip(self.values.windows(2)) {
            let (from, rise) = (f32x4::splat(ends[0] as f32), f32x4::splat((ends[1] - ends[0]) as f32));
            *pixels = bytemuck::cast([from + rise * shares[0], from + rise * shares[1]]);
        }
        if broken.is_empty() {
            return;
        }
        self.has_edges = true;
        let columns: Vec<usize> = broken.iter().flat_map(|span| span * STRIDE..(span + 1) * STRIDE).collect();
        let fine: Vec<f64> = columns.iter().map(|&column| centre(column, self.columns)).collect();
        self.evaluators[1].evaluate(&fine, y, &mut [&mut self.values, &mut out.pieces]);
        label_undefined(&self.values, &mut out.pieces);
        columns
            .iter()
            .zip(&self.values[self.coarse.len()..])
            .for_each(|(&column, &value)| out.values[column] = value as f32);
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
            *piece = f64::MIN;
        } else if piece.is_nan() {
            *piece = f64::MAX;
        }
    }
}
