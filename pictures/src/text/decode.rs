//! Turns the best reading of a line's ink into glyphs, and says how sure each one is.

use super::font::{Font, dot_product};
use super::lattice::{Lattice, MIN_CONTRAST, Placement, look_alike};
use super::line::Glyph;
use super::strip::Ink;
use super::wording::UNSURE;
use std::ops::Range;

// The amounts below are squared errors, in units of one pixel that is wholly wrong.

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
    /// The error in the median column of a character, in wholly wrong pixels. An icon in the line does not raise it.
    pub usual_misfit: f32,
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
    let usual_misfit = usual_error / (ink.peak * ink.peak).max(1.0);
    Decoded {
        glyphs,
        misfit,
        usual_misfit,
    }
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

/// A plain stroke is `I` among capitals, and at the start of a word unless a vowel follows. Otherwise it is `l`.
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
        let has_vowel_second = word
            .get(1)
            .is_some_and(|glyph| "aeiouy".contains(glyph.character));
        for (index, glyph) in word
            .iter_mut()
            .enumerate()
            .filter(|(_, glyph)| is_stroke(glyph))
        {
            glyph.character = if (index == 0 && !has_vowel_second) || is_in_capitals {
                'I'
            } else {
                'l'
            };
        }
    }
}
