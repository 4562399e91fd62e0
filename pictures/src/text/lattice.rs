//! Finds the characters that best explain a line's ink.
//!
//! Every shape is tried at every column, at the contrast that fits best. A placement's score is the squared error that it
//! removes. The Viterbi algorithm, run from both ends, gives the best row of placements, and for each of them the best
//! row that reads that spot differently.

use super::font::{Font, Shape, dot_product};
use super::strip::Ink;
use std::ops::Range;

/// Fainter ink than this, in levels of brightness, is noise or something that shows through the panel.
pub const MIN_CONTRAST: f32 = 36.0;
/// The dimmest text of a line, as a share of its brightest.
const MIN_RELATIVE_CONTRAST: f32 = 0.42;

/// A shape that explains less than this share of the ink in its columns is not worth considering.
const MIN_EXPLAINED_SHARE: f32 = 0.45;

/// What each character costs, in wholly wrong pixels, so that noise is not read as full stops.
const CHARACTER_COST: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub shape: &'a Shape,
    pub left: usize,
    pub contrast: f32,
    score: f32,
}

impl Placement<'_> {
    pub fn right(&self) -> usize {
        self.left + self.shape.columns.len()
    }

    /// A character claims a column of its left bearing, so that `d` cannot be read as a `c` that touches an `l`.
    fn start(&self) -> usize {
        self.left - self.shape.left_bearing.min(1)
    }
}

/// The placements that remove any error, from left to right.
fn placements<'a>(ink: &Ink, font: &'a Font) -> Vec<Placement<'a>> {
    let dimmest = MIN_CONTRAST.max(MIN_RELATIVE_CONTRAST * ink.peak);
    let brightest = ink.peak.max(dimmest);
    let cost = CHARACTER_COST * brightest * brightest;
    let mut energy_before = vec![0.0];
    for (x, &column) in ink.columns.iter().enumerate() {
        energy_before.push(energy_before[x] + f64::from((column * column).reduce_add()));
    }
    let mut found = Vec::new();
    // No shape starts with a blank column, though it may start with a faint one.
    let has_ink = Vec::from_iter(
        ink.columns
            .iter()
            .map(|column| column.reduce_add() >= dimmest / 4.0),
    );
    for start in (0..has_ink.len()).filter(|&x| has_ink[x] || has_ink.get(x + 1) == Some(&true)) {
        for shape in &font.shapes {
            let left = start + shape.left_bearing.min(1);
            let Some(rest) = ink
                .columns
                .get(left..left + shape.columns.len())
                .filter(|_| has_ink[left])
            else {
                continue;
            };
            let overlap = dot_product(&shape.columns, rest);
            let energy = energy_before[left + rest.len()] - energy_before[left];
            if overlap * overlap < MIN_EXPLAINED_SHARE * shape.energy * energy as f32 {
                continue;
            }
            let contrast = (overlap / shape.energy).clamp(dimmest, brightest);
            let score = contrast * (2.0 * overlap - contrast * shape.energy) - cost;
            if score > 0.0 {
                found.push(Placement {
                    shape,
                    left,
                    contrast,
                    score,
                });
            }
        }
    }

    found
}

/// Every way to read a line.
pub struct Lattice<'a> {
    placements: Vec<Placement<'a>>,
    /// Where each column's placements start in that list.
    starts: Vec<usize>,
    /// The best score of the columns before each column, and of those from it on.
    before: Vec<f32>,
    after: Vec<f32>,
    widest: usize,
}

impl<'a> Lattice<'a> {
    pub fn new(ink: &Ink, font: &'a Font) -> Self {
        let placements = placements(ink, font);
        let width = ink.columns.len();
        let starts =
            Vec::from_iter((0..=width).map(|x| placements.partition_point(|one| one.start() < x)));
        let (mut before, mut after) = (vec![0_f32; width + 1], vec![0_f32; width + 1]);
        let raise = |best: &mut f32, score: f32| {
            if score > *best {
                *best = score;
            }
        };
        for x in 0..width {
            let so_far = before[x];
            raise(&mut before[x + 1], so_far);
            for one in &placements[starts[x]..starts[x + 1]] {
                raise(&mut before[one.right()], so_far + one.score);
            }
        }
        for x in (0..width).rev() {
            let mut best = after[x + 1];
            for one in &placements[starts[x]..starts[x + 1]] {
                raise(&mut best, one.score + after[one.right()]);
            }
            after[x] = best;
        }
        let widest = font
            .shapes
            .iter()
            .map(|shape| shape.columns.len() + 1)
            .max()
            .unwrap_or(0);
        Self {
            placements,
            starts,
            before,
            after,
            widest,
        }
    }

    fn starting_in(&self, columns: Range<usize>) -> &[Placement<'a>] {
        &self.placements[self.starts[columns.start]..self.starts[columns.end]]
    }

    pub fn best_path(&self) -> Vec<Placement<'a>> {
        let (mut path, mut x) = (Vec::new(), 0);
        while x + 1 < self.after.len() {
            let is_best = |one: &&Placement| one.score + self.after[one.right()] >= self.after[x];
            let best = self.starting_in(x..x + 1).iter().find(is_best);
            path.extend(best);
            x = best.map_or(x + 1, Placement::right);
        }
        path
    }

    /// How much better the best path is than any that has another character, or none, in the middle of this one.
    pub fn lead(&self, chosen: &Placement) -> f32 {
        let middle = (chosen.left + chosen.right()) / 2;
        let rivals = self
            .starting_in(middle.saturating_sub(self.widest)..middle + 1)
            .iter();
        let best_rival = rivals
            .filter(|one| {
                one.right() > middle && !look_alike(one.shape.character, chosen.shape.character)
            })
            .map(|one| self.before[one.start()] + one.score + self.after[one.right()])
            .fold(self.before[middle] + self.after[middle + 1], f32::max);
        self.after[0] - best_rival
    }
}

pub fn look_alike(one: char, other: char) -> bool {
    one == other || matches!((one, other), ('I', 'l') | ('l', 'I'))
}
