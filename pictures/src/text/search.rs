//! Finds a known phrase anywhere in a picture, in three ever slower and stricter steps: a scan for its first stroke, a
//! rough test of its first letters, and a full reading.

use super::font::{ASCENT, BAND_HEIGHT, BANDS, Font, Shape};
use super::line::TextLine;
use super::rows::read_line;
use super::wording::matches;
use crate::picture::Picture;
use wide::u8x16;

const LANES: usize = 16;
/// How much brighter than the background before it the first stroke must be.
const STROKE_CONTRAST: u8 = 32;
/// The background is taken this far before the first letter, beyond the reach of blur.
const LEAD_IN: usize = 2;
/// How much brighter than each of its blank bands each of a letter's fullest bands must be.
const BAND_CONTRAST: u16 = 16;
/// The share of a letter's fullest band from which a band counts among the fullest.
const FULL_BAND: f32 = 0.85;
const TESTED_LETTERS: usize = 6;
const WIDEST_SPACE: usize = 5;
/// These bound the time that a picture full of text or of stripes can take.
const MAX_READINGS: usize = 64;
const MAX_FOUND: usize = 8;
const MIN_CONFIDENCE: f32 = 0.4;

/// The places in a shape that are surely bright and surely dark, each as a column and the top row of a band.
struct Probes<'a> {
    shape: &'a Shape,
    bright: Vec<(usize, usize)>,
    dark: Vec<(usize, usize)>,
}

impl<'a> Probes<'a> {
    fn new(shape: &'a Shape) -> Self {
        let cells = || {
            shape.columns.iter().enumerate().flat_map(|(x, column)| {
                let bands = column.to_array().into_iter().enumerate().take(BANDS - 1);
                bands.map(move |(band, ink)| ((x, band * BAND_HEIGHT), ink))
            })
        };
        let fullest = cells().map(|(_, ink)| ink).fold(0.0, f32::max);
        Self {
            shape,
            bright: cells()
                .filter(|(_, ink)| *ink >= FULL_BAND * fullest)
                .map(|(place, _)| place)
                .collect(),
            dark: cells()
                .filter(|(_, ink)| *ink == 0.0)
                .map(|(place, _)| place)
                .collect(),
        }
    }

    fn fit(&self, picture: &Picture, left: usize, top: usize) -> bool {
        let band = |&(x, y): &(usize, usize)| -> u16 {
            (0..BAND_HEIGHT)
                .map(|row| u16::from(picture.brightness(left + x, top + y + row)))
                .sum()
        };
        let dimmest = self.bright.iter().map(band).min().unwrap_or(0);
        self.dark
            .iter()
            .all(|place| band(place) + BAND_CONTRAST <= dimmest)
    }

    /// Every left edge at which the shape's fullest bands are brighter than the background before it.
    fn scan(&self, picture: &Picture, top: usize) -> Vec<usize> {
        let spread = self
            .bright
            .iter()
            .step_by(self.bright.len().div_ceil(4).max(1));
        let pairs = Vec::from_iter(spread.map(|&(x, y)| {
            let rows = [top + y, top + y + 1].map(|y| picture.brightness_row(y));
            (
                rows[0],
                rows.map(|row| row.get(LEAD_IN + x..).unwrap_or(&[])),
            )
        }));
        let lanes = |row: &[u8], start: usize| {
            let chunk = row.get(start..).and_then(<[u8]>::first_chunk::<LANES>);
            chunk.map_or(u8x16::ZERO, |chunk| u8x16::from(*chunk))
        };
        let mut lefts = Vec::new();
        'chunks: for start in (0..picture.width()).step_by(LANES) {
            let mut excess = u8x16::splat(u8::MAX);
            for (background, [upper, lower]) in &pairs {
                let threshold =
                    lanes(background, start).saturating_add(u8x16::splat(STROKE_CONTRAST));
                excess = excess.min(
                    lanes(upper, start)
                        .max(lanes(lower, start))
                        .saturating_sub(threshold),
                );
                if excess == u8x16::ZERO {
                    continue 'chunks;
                }
            }
            let passed = (start + LEAD_IN..)
                .zip(excess.to_array())
                .filter(|(_, excess)| *excess > 0);
            lefts.extend(passed.map(|(left, _)| left));
        }
        lefts
    }
}

/// A letter of the phrase, with each way that it is drawn.
struct Letter<'a> {
    variants: Vec<Probes<'a>>,
    follows_space: bool,
}

/// Whether the letters roughly follow from a pen position.
fn follow(letters: &[Letter], picture: &Picture, pen: usize, top: usize) -> bool {
    let Some((letter, rest)) = letters.split_first() else {
        return true;
    };
    let slack = if letter.follows_space {
        WIDEST_SPACE
    } else {
        1
    };
    letter.variants.iter().any(|probes| {
        let expected = pen + probes.shape.left_bearing;
        (expected..=expected + slack).any(|left| {
            probes.fit(picture, left, top)
                && follow(rest, picture, pen_after(probes.shape, left), top)
        })
    })
}

fn pen_after(shape: &Shape, left: usize) -> usize {
    left + shape.columns.len() + shape.right_bearing
}

/// Each place where a phrase is written with nothing just before it, from the top.
pub fn find_phrase(picture: &Picture, font: &Font, phrase: &str) -> Vec<TextLine> {
    let letters = Vec::from_iter(phrase.split(' ').flat_map(|word| {
        word.chars().enumerate().map(|(index, character)| Letter {
            variants: font.shapes_of(character).map(Probes::new).collect(),
            follows_space: index == 0,
        })
    }));
    let Some((first, rest)) = letters[..letters.len().min(TESTED_LETTERS)].split_first() else {
        return Vec::new();
    };
    let widest = |letter: &Letter| {
        let advances = letter
            .variants
            .iter()
            .map(|probes| pen_after(probes.shape, probes.shape.left_bearing));
        advances.max().unwrap_or(0)
            + if letter.follows_space {
                WIDEST_SPACE
            } else {
                0
            }
    };
    let width: usize = letters.iter().map(widest).sum();
    let candidates = (0..picture.height()).flat_map(|top| {
        first.variants.iter().flat_map(move |probes| {
            let lefts = probes.scan(picture, top).into_iter();
            lefts
                .filter(move |&left| {
                    probes.fit(picture, left, top)
                        && follow(rest, picture, pen_after(probes.shape, left), top)
                })
                .map(move |left| (left, top + ASCENT))
        })
    });
    let mut found: Vec<TextLine> = Vec::new();
    for (left, baseline) in candidates.take(MAX_READINGS) {
        let is_known = |line: &TextLine| {
            line.baseline.abs_diff(baseline) < ASCENT && line.area().left.abs_diff(left) < ASCENT
        };
        if found.len() < MAX_FOUND && !found.iter().any(is_known) {
            let line = read_line(picture, left - LEAD_IN..left + width, baseline, font);
            let start =
                line.map(|line| line.part(&line.glyphs[..letters.len().min(line.glyphs.len())]));
            found.extend(start.filter(|start| {
                start.confidence() >= MIN_CONFIDENCE && matches(&start.guess(), phrase)
            }));
        }
    }
    found
}
