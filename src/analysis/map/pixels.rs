//! A value for every pixel, from far fewer evaluations: smooth stretches are interpolated, and only jumps are sought.
//!
//! Every `STRIDE`th pixel of every `STRIDE`th row is evaluated, along with a label for the piece of the function that it
//! is on ([`Program::with_pieces`]). Between equal labels values are interpolated, and between unequal ones evaluated.

use super::contours::{Contour, contours};
use super::samples::Samples;
use crate::formula::{Program, Rows};
use std::ops::Range;
use wide::f32x4;

/// Pixels between evaluations, where nothing jumps.
const STRIDE: usize = 8;
/// The operations that a picture may spend if it jumps everywhere. A longer formula gets a smaller picture.
const BUDGET: f64 = 4e8;
/// The label of every undefined area.
const UNDEFINED: f64 = f64::MIN;
/// Stands in for a label that is undefined though the value is not, as in a branch that is not taken.
const UNLABELLED: f64 = f64::MAX;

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
        let mut scanner = Scanner::new(program, columns, rows);
        let Kept {
            values, heights, ..
        } = scanner.scan_picture();
        Self {
            samples: Samples {
                columns,
                rows: heights.len(),
                values,
            },
            heights,
            has_edges: scanner.has_edges,
            has_jumps: scanner.has_edges && program.has_steps(),
        }
    }

    /// Contours that follow jumps to the pixel.
    pub fn contours(&self, levels: &[f64]) -> Vec<Contour> {
        let mut contours = contours(&self.samples, levels);
        for contour in &mut contours {
            for [_, y] in contour.lines.iter_mut().flatten() {
                *y = self.in_picture(*y);
            }
        }
        contours
    }

    /// Turns a share of the way up the rows that were kept into a share of the way up the picture.
    fn in_picture(&self, share: f64) -> f64 {
        let last = self.heights.len() - 1;
        let place = share * last as f64;
        let row = (place as usize).min(last - 1);
        let below = self.heights[row] as f64;
        let above = self.heights[row + 1] as f64;
        (below + (above - below) * (place - row as f64)) / self.heights[last] as f64
    }
}

/// The rows so far, as in [`Pixels`].
#[derive(Default)]
struct Kept {
    values: Vec<f32>,
    heights: Vec<usize>,
    was_repeat: bool,
}

impl Kept {
    fn push(&mut self, height: usize, values: &[f32]) {
        self.values.extend_from_slice(values);
        self.heights.push(height);
        self.was_repeat = false;
    }

    /// Adds a row that equals the last. If that was a repeat too, it is moved up instead.
    fn push_repeat(&mut self, height: usize, values: &[f32]) {
        if self.was_repeat {
            self.heights.pop();
        } else {
            self.values.extend_from_slice(values);
        }
        self.heights.push(height);
        self.was_repeat = true;
    }
}

/// Fills `out` with the values `share` of the way between two rows.
fn blend(out: &mut [f32], from: &[f32], to: &[f32], share: f32) {
    let share = f32x4::splat(share);
    let (out, _) = out.as_chunks_mut::<4>();
    let ends = from.as_chunks().0.iter().zip(to.as_chunks().0);
    for (out, (&from, &to)) in out.iter_mut().zip(ends) {
        let from = f32x4::from_array(from);
        let to = f32x4::from_array(to);
        *out = (from + (to - from) * share).to_array();
    }
}

/// Fills a row of `pixels` with straight lines between the `values` of every `STRIDE`th.
fn interpolate(pixels: &mut [f32], values: &[f64]) {
    const FIRST_HALF: f32x4 = f32x4::from_array([0.0, 0.125, 0.25, 0.375]);
    const SECOND_HALF: f32x4 = f32x4::from_array([0.5, 0.625, 0.75, 0.875]);
    let (spans, _) = pixels.as_chunks_mut::<STRIDE>();
    for (span, ends) in spans.iter_mut().zip(values.windows(2)) {
        let from = f32x4::splat(ends[0] as f32);
        let rise = f32x4::splat((ends[1] - ends[0]) as f32);
        *span = bytemuck::cast([from + rise * FIRST_HALF, from + rise * SECOND_HALF]);
    }
}

struct Scanner {
    /// Evaluates every `STRIDE`th pixel.
    coarse: Rows,
    /// Evaluates the pixels at jumps. It is kept apart so that each can reuse its last row.
    fine: Rows,
    columns: usize,
    rows: usize,
    /// The positions of every `STRIDE`th pixel, and of one more past the end.
    coarse_xs: Vec<f64>,
    /// What was evaluated in the last row: the coarse pixels, then any fine ones.
    values: Vec<f64>,
    /// The one that was scanned last.
    row: Row,
    has_edges: bool,
}

impl Scanner {
    fn new(program: &Program, columns: usize, rows: usize) -> Self {
        let coarse_xs: Vec<f64> = (0..=columns)
            .step_by(STRIDE)
            .map(|column| centre(column, columns))
            .collect();
        let fine_width = if program.has_steps() {
            columns
        } else {
            coarse_xs.len()
        };
        let labelled = program.with_pieces();
        Self {
            coarse: Rows::new(labelled.clone(), coarse_xs.len()),
            fine: Rows::new(labelled, fine_width),
            columns,
            rows,
            coarse_xs,
            values: Vec::new(),
            row: Row::default(),
            has_edges: false,
        }
    }

    /// Works up in strips of `STRIDE` rows, each filled in according to the rows that bound it.
    fn scan_picture(&mut self) -> Kept {
        let mut kept = Kept::default();
        kept.values.reserve(self.columns * self.rows);
        let mut blended = vec![0.0; self.columns];
        self.scan(0);
        let mut upper = self.row.clone();
        for start in (0..self.rows).step_by(STRIDE) {
            self.scan(start + STRIDE);
            let lower = std::mem::replace(&mut upper, self.row.clone());
            kept.push(start, &lower.values);
            let inner = start + 1..self.rows.min(start + STRIDE);
            if lower.pieces != upper.pieces {
                self.has_edges = true;
                self.scan_each(inner, &mut kept);
            } else if lower.values == upper.values {
                for row in inner {
                    kept.push_repeat(row, &lower.values);
                }
            } else {
                for row in inner {
                    let share = (row - start) as f32 / STRIDE as f32;
                    blend(&mut blended, &lower.values, &upper.values, share);
                    kept.push(row, &blended);
                }
            }
        }
        kept
    }

    fn scan_each(&mut self, rows: Range<usize>, kept: &mut Kept) {
        for row in rows.clone() {
            let can_differ = self.scan(row);
            // The first is scanned after the top of the strip, not after the row below it.
            let is_repeat = !can_differ && row > rows.start;
            // Undefined areas are hatched, which looks different in every row.
            if is_repeat && !self.row.pieces.contains(&UNDEFINED) {
                kept.push_repeat(row, &self.row.values);
            } else {
                kept.push(row, &self.row.values);
            }
        }
    }

    /// Says whether the row can differ from the last that was scanned.
    fn scan(&mut self, row: usize) -> bool {
        let y = centre(row, self.rows);
        if !self.coarse.move_to(y) && row > 0 {
            return false;
        }
        let pieces = &mut self.row.pieces;
        self.values.clear();
        pieces.clear();
        self.coarse
            .evaluate(&self.coarse_xs, y, &mut [&mut self.values, pieces]);
        label_undefined(&self.values, pieces);
        self.row.values.resize(self.columns, 0.0);
        interpolate(&mut self.row.values, &self.values);
        self.sharpen(y);
        true
    }

    /// Evaluates every pixel of the spans whose ends are on different pieces.
    fn sharpen(&mut self, y: f64) {
        let pieces = &mut self.row.pieces;
        let mut columns = Vec::new();
        for (span, ends) in pieces.windows(2).enumerate() {
            if ends[0] != ends[1] {
                columns.extend(span * STRIDE..(span + 1) * STRIDE);
            }
        }
        if columns.is_empty() {
            return;
        }
        self.has_edges = true;
        let xs: Vec<f64> = columns
            .iter()
            .map(|&column| centre(column, self.columns))
            .collect();
        self.fine.evaluate(&xs, y, &mut [&mut self.values, pieces]);
        label_undefined(&self.values, pieces);
        let exact = &self.values[self.coarse_xs.len()..];
        for (&column, &value) in columns.iter().zip(exact) {
            self.row.values[column] = value as f32;
        }
    }
}

/// The middle of a pixel. Those past the end stay just inside the frame, where the formula is meant to hold.
fn centre(pixel: usize, count: usize) -> f64 {
    const INSET: f64 = 1e-3;
    (pixel as f64 + 0.5).min(count as f64 - INSET) / count as f64
}

/// Makes every undefined area one piece, with a label that equals itself.
fn label_undefined(values: &[f64], pieces: &mut [f64]) {
    for (value, piece) in values.iter().zip(pieces) {
        if !value.is_finite() {
            *piece = UNDEFINED;
        } else if piece.is_nan() {
            *piece = UNLABELLED;
        }
    }
}
