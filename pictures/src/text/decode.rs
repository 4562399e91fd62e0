//! Finds the characters that best explain a line's ink, and says how sure each one is.
//!
//! Every shape is tried at every column, at the contrast that fits best. A placement's score is the squared error that it
//! removes. The Viterbi algorithm, run from both ends, gives the best row of placements, and for each of them the best
//! row that reads that spot differently.

use super::font::{Font, Shape, dot_product};
use super::line::Glyph;
use super::strip::Ink;
use super::wording::UNSURE;
use std::ops::Range;

/// Fainter ink than this, in levels of brightness, is noise or something that shows through the panel.
pub const MIN_CONTRAST: f32 = 36.0;
/// The dimmest text of a line, as a share of its brightest.
const MIN_RELATIVE_CONTRAST: f32 = 0.42;

// The amounts below are squared errors, in units of one pixel that is wholly wrong.

/// What each character costs, so that noise is not read as full stops.
const CHARACTER_COST: f32 = 0.15;
/// How much worse than a sure character any other reading must be, even with no noise.
const MIN_LEAD: f32 = 0.15;
/// Ink between characters is reported from this much in one column.
const STRAY_INK: f32 = 1.3;
/// A sure character leaves at most this error, and this share of its own energy.
const ALLOWED_ERROR: f32 = 1.2;
const ALLOWED_ERROR_SHARE: f32 = 0.16;
/// A sure character leads by the error in this many columns. With five or six bands in use, noise would have to reach
/// five standard deviations to give a wrong character that lead.
const LEAD_IN_COLUMNS_OF_ERROR: f32 = 5.0;
/// The blank columns, beyond those that two characters have anyway, that make a space.
const MIN_SPACE: usize = 2;

pub struct Decoded {
    /// Their columns count from the start of the ink.
    pub glyphs: Vec<Glyph>,
    /// The share of the ink's energy that they do not explain.
    pub misfit: f32,
}

#[derive(Clone, Copy)]
struct Placement<'a> {
    shape: &'a Shape,
    left: usize,
    contrast: f32,
    score: f32,
}

impl Placement<'_> {
    fn right(&self) -> usize {
        self.left + self.shape.columns.len()
    }

    /// A character claims a column of each of its bearings, so that `d` cannot be read as a `c` that touches an `l`.
    fn start(&self) -> usize {
        self.left - self.shape.left_bearing.min(1)
    }

    fn end(&self) -> usize {
        self.right() + self.shape.right_bearing.min(1)
    }
}

/// The placements that remove any error, from left to right.
fn placements<'a>(ink: &Ink, font: &'a Font) -> Vec<Placement<'a>> {
    let dimmest = MIN_CONTRAST.max(MIN_RELATIVE_CONTRAST * ink.peak);
    let brightest = ink.peak.max(dimmest);
    let cost = CHARACTER_COST * brightest * brightest;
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
            if 2.0 * overlap <= dimmest * shape.energy {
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
struct Lattice<'a> {
    placements: Vec<Placement<'a>>,
    /// Where each column's placements start in that list.
    starts: Vec<usize>,
    /// The best score of the columns before each column, and of those from it on.
    before: Vec<f32>,
    after: Vec<f32>,
    widest: usize,
}

impl<'a> Lattice<'a> {
    fn new(ink: &Ink, font: &'a Font) -> Self {
        let placements = placements(ink, font);
        // The last character's bearing may lie past the ink.
        let width = ink.columns.len() + 1;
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
                raise(&mut before[one.end()], so_far + one.score);
            }
        }
        for x in (0..width).rev() {
            let mut best = after[x + 1];
            for one in &placements[starts[x]..starts[x + 1]] {
                raise(&mut best, one.score + after[one.end()]);
            }
            after[x] = best;
        }
        let widest = font
            .shapes
            .iter()
            .map(|shape| shape.columns.len() + 2)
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

    fn best_path(&self) -> Vec<Placement<'a>> {
        let (mut path, mut x) = (Vec::new(), 0);
        while x + 1 < self.after.len() {
            let is_best = |one: &&Placement| one.score + self.after[one.end()] >= self.after[x];
            let best = self.starting_in(x..x + 1).iter().find(is_best);
            path.extend(best);
            x = best.map_or(x + 1, Placement::end);
        }
        path
    }

    /// How much better the best path is than any that has another character, or none, in the middle of this one.
    fn lead(&self, chosen: &Placement) -> f32 {
        let middle = (chosen.left + chosen.right()) / 2;
        let rivals = self
            .starting_in(middle.saturating_sub(self.widest)..middle + 1)
            .iter();
        let best_rival = rivals
            .filter(|one| {
                one.end() > middle && !look_alike(one.shape.character, chosen.shape.character)
            })
            .map(|one| self.before[one.start()] + one.score + self.after[one.end()])
            .fold(self.before[middle] + self.after[middle + 1], f32::max);
        self.after[0] - best_rival
    }
}

fn look_alike(one: char, other: char) -> bool {
    one == other || matches!((one, other), ('I', 'l') | ('l', 'I'))
}

pub fn decode(ink: &Ink, font: &Font) -> Decoded {
    let lattice = Lattice::new(ink, font);
    let path = lattice.best_path();
    let mut unexplained = ink.columns.clone();
    for one in &path {
        for (column, &shape) in unexplained[one.left..].iter_mut().zip(&one.shape.columns) {
            *column -= shape * one.contrast;
        }
    }
    let errors = Vec::from_iter(
        unexplained
            .iter()
            .map(|&column| (column * column).reduce_add()),
    );
    let mut inked_errors = Vec::from_iter(
        path.iter()
            .flat_map(|one| &errors[one.left..one.right()])
            .copied(),
    );
    inked_errors.sort_by(f32::total_cmp);
    let usual_error = inked_errors
        .get(inked_errors.len() / 2)
        .copied()
        .unwrap_or(0.0);

    let mut glyphs = Vec::new();
    let mut previous: Option<&Placement> = None;
    for one in &path {
        glyphs.extend(stray_ink(
            &errors,
            previous.map_or(0, Placement::right)..one.left,
            ink.peak,
        ));
        let around = &errors[one.left.saturating_sub(1)..errors.len().min(one.right() + 1)];
        let error: f32 = around.iter().sum();
        let pixel = one.contrast * one.contrast;
        let needed_lead = LEAD_IN_COLUMNS_OF_ERROR * usual_error.max(error / around.len() as f32);
        glyphs.push(Glyph {
            character: one.shape.character,
            left: one.left,
            width: one.shape.columns.len(),
            is_sure: error <= pixel * (ALLOWED_ERROR + ALLOWED_ERROR_SHARE * one.shape.energy)
                && lattice.lead(one) >= needed_lead.max(MIN_LEAD * pixel),
            follows_space: previous.is_some_and(|previous| {
                one.left - previous.right()
                    >= previous.shape.right_bearing + one.shape.left_bearing + MIN_SPACE
            }),
            contrast: one.contrast,
        });
        previous = Some(one);
    }
    glyphs.extend(stray_ink(
        &errors,
        previous.map_or(0, Placement::right)..errors.len(),
        ink.peak,
    ));
    tell_i_from_l(&mut glyphs);
    let misfit = errors.iter().sum::<f32>() / dot_product(&ink.columns, &ink.columns).max(1.0);
    Decoded { glyphs, misfit }
}

/// An unsure glyph over whatever ink there is in a gap between characters.
fn stray_ink(errors: &[f32], gap: Range<usize>, peak: f32) -> Option<Glyph> {
    let contrast = peak.max(MIN_CONTRAST);
    let mut inked = gap.filter(|&x| errors[x] > STRAY_INK * contrast * contrast);
    let left = inked.next()?;
    Some(Glyph {
        character: UNSURE,
        left,
        width: inked.next_back().unwrap_or(left) + 1 - left,
        is_sure: false,
        follows_space: false,
        contrast,
    })
}

/// A plain stroke is `I` at the start of a word and among capitals, and otherwise `l`.
fn tell_i_from_l(glyphs: &mut [Glyph]) {
    for word in
        glyphs.chunk_by_mut(|one, next| !next.follows_space && one.character.is_alphabetic())
    {
        let is_stroke = |glyph: &Glyph| look_alike(glyph.character, 'l');
        let others = || word.iter().filter(|glyph| !is_stroke(glyph));
        let capitals = others()
            .filter(|glyph| glyph.character.is_uppercase())
            .count();
        // One capital and strokes, as in "All", is an ordinary word.
        let is_in_capitals = capitals != 1 && !others().any(|glyph| glyph.character.is_lowercase());
        for (index, glyph) in word
            .iter_mut()
            .enumerate()
            .filter(|(_, glyph)| is_stroke(glyph))
        {
            glyph.character = if index == 0 || is_in_capitals {
                'I'
            } else {
                'l'
            };
        }
    }
}
