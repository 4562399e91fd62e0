//! The measurements by which a font's characters are told apart.
//!
//! A line of text is cut into horizontal bands, each two pixels high. A character is known by how much ink each of its
//! columns has in each band, and by the blank columns on either side of it.

use serde::{Deserialize, Serialize};
use std::ops::Range;
use wide::f32x8;

pub const BANDS: usize = 8;
pub const BAND_HEIGHT: usize = 2;
/// The rows of the bands that lie above the baseline. An odd count keeps the waists of 6, 8 and 9 in different bands.
pub const ASCENT: usize = 11;
/// A table gives ink in quarters of a pixel.
const STEPS_PER_PIXEL: f32 = 4.0;
/// A column with less ink than this, in pixels, counts as blank.
const BLANK_COLUMN_INK: f32 = 0.3;

/// One way that a character is drawn.
#[derive(Clone, Debug)]
pub struct Shape {
    pub character: char,
    pub left_bearing: usize,
    pub right_bearing: usize,
    /// For each column, the pixels of ink in each band. There is at least one column.
    pub columns: Vec<f32x8>,
    /// The sum of the squares of those amounts.
    pub energy: f32,
}

/// A row of a font's table. `ink` has a group of digits for each column, and a digit for each band.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub character: char,
    pub left_bearing: usize,
    pub right_bearing: usize,
    pub ink: String,
}

impl Measurement {
    /// Measures a character from the columns of its cell. It is `None` if they are blank.
    pub fn new(character: char, cell: &[f32x8]) -> Option<Self> {
        let runs = inked_runs(cell);
        let inked = runs.first()?.start..runs.last()?.end;
        let digits = |column: &f32x8| {
            let steps = column
                .to_array()
                .map(|ink| (ink * STEPS_PER_PIXEL).round() as u8);
            String::from_iter(steps.map(|steps| steps.to_string()))
        };
        Some(Self {
            character,
            left_bearing: inked.start,
            right_bearing: cell.len() - inked.end,
            ink: Vec::from_iter(cell[inked].iter().map(digits)).join(" "),
        })
    }

    fn shape(&self) -> Option<Shape> {
        let column = |digits: &str| {
            let amounts = digits
                .chars()
                .map(|digit| Some(digit.to_digit(10)? as f32 / STEPS_PER_PIXEL));
            let amounts: [f32; BANDS] = amounts.collect::<Option<Vec<_>>>()?.try_into().ok()?;
            Some(f32x8::from(amounts))
        };
        let columns: Vec<f32x8> = self.ink.split(' ').map(column).collect::<Option<_>>()?;
        Some(Shape {
            character: self.character,
            left_bearing: self.left_bearing,
            right_bearing: self.right_bearing,
            energy: dot_product(&columns, &columns),
            columns,
        })
    }
}

/// The runs of columns that have ink, where ink is in pixels.
pub fn inked_runs(columns: &[f32x8]) -> Vec<Range<usize>> {
    let has_ink = |column: &f32x8| column.reduce_add() >= BLANK_COLUMN_INK;
    let (mut runs, mut start) = (Vec::new(), 0);
    for run in columns.chunk_by(|one, next| has_ink(one) == has_ink(next)) {
        if has_ink(&run[0]) {
            runs.push(start..start + run.len());
        }
        start += run.len();
    }
    runs
}

/// It stops at the end of the shorter one.
pub fn dot_product(first: &[f32x8], second: &[f32x8]) -> f32 {
    let products = first.iter().zip(second).map(|(&one, &other)| one * other);
    products
        .fold(f32x8::ZERO, |sum, product| sum + product)
        .reduce_add()
}

#[derive(Clone, Debug)]
pub struct Font {
    /// A character may have several.
    pub(super) shapes: Vec<Shape>,
}

impl Font {
    /// Reads a table of [`Measurement`]s, as the `measure_font` example writes it. A malformed row is left out.
    pub fn parse(table: &str) -> Self {
        let mut reader = csv::ReaderBuilder::new()
            .comment(Some(b'#'))
            .from_reader(table.as_bytes());
        let rows = reader.deserialize::<Measurement>();
        Self {
            shapes: rows.filter_map(|row| row.ok()?.shape()).collect(),
        }
    }

    pub(super) fn shapes_of(&self, character: char) -> impl Iterator<Item = &Shape> {
        self.shapes
            .iter()
            .filter(move |shape| shape.character == character)
    }
}
