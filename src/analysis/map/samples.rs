//! A function's values on a regular grid.

use super::Point;
use crate::formula::{Program, Rows};

/// Rows run from the bottom up, and the outer samples are on the frame.
pub struct Samples<T = f64> {
    pub columns: usize,
    pub rows: usize,
    pub values: Vec<T>,
}

impl Samples {
    /// `side` samples each way, at least 2.
    pub fn new(program: &Program, side: usize) -> Self {
        let shares: Vec<f64> = (0..side)
            .map(|index| index as f64 / (side - 1) as f64)
            .collect();
        let (mut rows, mut values) = (
            Rows::new(program.clone(), side),
            Vec::with_capacity(side * side),
        );
        shares
            .iter()
            .for_each(|&y| rows.evaluate(&shares, y, &mut [&mut values]));
        Self {
            columns: side,
            rows: side,
            values,
        }
    }

    /// As many samples as `wanted`, or fewer for a formula so long that they would stall the page.
    pub fn affordable(program: &Program, wanted: usize) -> Self {
        Self::new(
            program,
            (20_000_000 / program.cost()).isqrt().clamp(8, wanted),
        )
    }

    pub fn narrowed(&self) -> Samples<f32> {
        Samples {
            columns: self.columns,
            rows: self.rows,
            values: self.values.iter().map(|&value| value as f32).collect(),
        }
    }
}

/// A cell is known by its lower left sample. The edge to the right of sample `i` is `2i`, and the one above it `2i + 1`.
impl<T> Samples<T> {
    pub fn point(&self, index: usize) -> Point {
        let (column, row) = (index % self.columns, index / self.columns);
        [
            column as f64 / (self.columns - 1) as f64,
            row as f64 / (self.rows - 1) as f64,
        ]
    }

    /// Anticlockwise from the lower left.
    pub(super) fn corners(&self, cell: usize) -> [usize; 4] {
        [cell, cell + 1, cell + 1 + self.columns, cell + self.columns]
    }

    /// Edge `k` runs from corner `k` to the next.
    pub(super) fn edges(&self, cell: usize) -> [usize; 4] {
        [
            2 * cell,
            2 * (cell + 1) + 1,
            2 * (cell + self.columns),
            2 * cell + 1,
        ]
    }

    pub(super) fn ends(&self, edge: usize) -> [usize; 2] {
        [
            edge / 2,
            edge / 2
                + if edge.is_multiple_of(2) {
                    1
                } else {
                    self.columns
                },
        ]
    }
}
