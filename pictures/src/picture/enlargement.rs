//! Finds by how much a picture was enlarged, as by Windows' display scaling, and undoes it.
//!
//! However the pixels were interpolated, brightness changes fastest where two of the original ones met. So the change at
//! each column, and at each row, rises and falls once for every original pixel. The frequency of that gives the scale, and
//! its phase gives where the original pixels lay.

use super::Picture;
use super::pixel_grid::Axis;
use super::profile::{AXES_TOLERANCE, Profile, SPECTRUM_LENGTH};
use crate::reading::Area;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions};

use image::RgbaImage;
use std::ops::RangeInclusive;

const SCALES: RangeInclusive<f32> = 1.04..=4.1;
const MAX_SAMPLED_LINES: usize = 360;
const MIN_SIDE: usize = 32;
/// A picture this small may have too little in it for a clear peak, and it is quick to try at each usual scale.
const SMALL_PICTURE_PIXELS: usize = 200_000;
const USUAL_SCALES: [f32; 4] = [1.25, 1.5, 1.75, 2.0];
/// How many times the usual strength a peak must have.
const MIN_PEAK_STRENGTH: f32 = 4.2;
/// A peak at one of the usual scales needs less.
const MIN_USUAL_PEAK_STRENGTH: f32 = 2.6;
/// JPEG's blocks may give a stronger peak than the enlargement does.
const MAX_PEAKS: usize = 2;
const MIN_SHARE_OF_STRONGEST: f32 = 0.5;
/// Peaks nearer than this, in cycles a pixel, are one peak.
const PEAK_WIDTH: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Enlargement {
    across: Axis,
    down: Axis,
    is_smooth: bool,
}

/// The squared change from each column to the next, and from each row to the next.
fn energies(picture: &Picture) -> [Vec<f32>; 2] {
    let squared_change = |one: u8, other: u8| f32::from(one.abs_diff(other)).powi(2);
    let mut across = vec![0.0; picture.width() - 1];
    for y in (0..picture.height()).step_by(picture.height().div_ceil(MAX_SAMPLED_LINES)) {
        let row = picture.brightness_row(y);
        for (energy, (&one, &next)) in across.iter_mut().zip(row.iter().zip(&row[1..])) {
            *energy += squared_change(one, next);
        }
    }
    let down = Vec::from_iter((1..picture.height()).map(|y| {
        let pairs = picture
            .brightness_row(y - 1)
            .iter()
            .zip(picture.brightness_row(y));
        let sampled = pairs.step_by(picture.width().div_ceil(MAX_SAMPLED_LINES));
        sampled.map(|(&one, &next)| squared_change(one, next)).sum()
    }));
    [across, down]
}

/// The frequencies that are strong along both axes, the strongest first.
fn peaks(across: &Profile, down: &Profile, is_small: bool) -> Vec<f32> {
    let strengths = across
        .spectrum
        .iter()
        .zip(&down.spectrum)
        .map(|(one, other)| (one * other).sqrt());
    let frequencies = (0..).map(|bin| bin as f32 / SPECTRUM_LENGTH as f32);
    let mut strong = Vec::from_iter(
        strengths
            .zip(frequencies)
            .filter(|(strength, _)| *strength >= MIN_USUAL_PEAK_STRENGTH),
    );
    strong.sort_by(|one, other| other.0.total_cmp(&one.0));
    let usual = USUAL_SCALES.map(|scale| 1.0 - scale.recip());
    let least =
        MIN_PEAK_STRENGTH.max(MIN_SHARE_OF_STRONGEST * strong.first().map_or(0.0, |peak| peak.0));
    let mut peaks: Vec<f32> = Vec::new();
    for (strength, frequency) in strong {
        let is_usual = usual
            .iter()
            .any(|usual| (usual - frequency).abs() < AXES_TOLERANCE / 4.0);
        let is_new = peaks
            .iter()
            .all(|peak| (peak - frequency).abs() > PEAK_WIDTH);
        if (strength >= least || is_usual) && is_new && peaks.len() < MAX_PEAKS {
            peaks.push(frequency);
        }
    }
    if is_small {
        peaks.extend(usual);
    }
    peaks
}

impl Enlargement {
    /// The enlargements that could have given a picture, the likeliest first. Most pictures have none.
    pub fn candidates(picture: &Picture) -> Vec<Self> {
        if picture.width().min(picture.height()) < MIN_SIDE {
            return Vec::new();
        }
        let energies = energies(picture);
        let [across, down] = energies.each_ref().map(|energies| Profile::new(energies));
        let is_small = picture.width() * picture.height() <= SMALL_PICTURE_PIXELS;
        let peaks = peaks(&across, &down, is_small);
        let enlargement = |frequency: f32| {
            // Without smoothing, all but one of the pixels that an original one became are repeats.
            let is_smooth = across.repeats.min(down.repeats) < (1.0 - frequency) / 2.0;
            let [across, down] =
                [(&across, &energies[0]), (&down, &energies[1])].map(|(profile, energies)| {
                    if is_smooth {
                        profile.axis(frequency)
                    } else {
                        profile
                            .of_repeats()
                            .axis(frequency)
                            .fitted_to_repeats(energies)
                    }
                });
            Self {
                across,
                down,
                is_smooth,
            }
        };
        // A frequency above one half shows in the spectrum as what it lacks of 1.
        let frequencies = peaks.into_iter().flat_map(|peak| [1.0 - peak, peak]);
        frequencies
            .filter(|frequency| SCALES.contains(&frequency.recip()))
            .map(enlargement)
            .collect()
    }

    /// The picture at its original scale.
    pub fn undo(&self, picture: &Picture) -> Picture {
        if !self.is_smooth {
            let [columns, rows] =
                [self.across, self.down].map(|axis| Vec::from_iter(axis.centres()));
            let pixel = |x: u32, y: u32| {
                picture.rgba()[(columns[x as usize] as u32, rows[y as usize] as u32)]
            };
            return Picture::new(RgbaImage::from_fn(
                columns.len() as u32,
                rows.len() as u32,
                pixel,
            ));
        }
        let [(left, width), (top, height)] = [self.across, self.down].map(|axis| {
            (
                f64::from(axis.offset),
                f64::from(axis.scale) * axis.count as f64,
            )
        });
        let options = ResizeOptions::new()
            .resize_alg(ResizeAlg::Interpolation(FilterType::CatmullRom))
            .crop(left, top, width, height);
        picture.resampled(options, self.across.count, self.down.count)
    }

    /// Where an area of the original lies in the enlarged picture.
    pub fn apply(&self, area: Area) -> Area {
        let place = |axis: Axis, position: usize| {
            (axis.offset + axis.scale * position as f32).round() as isize
        };
        Area::between(
            place(self.across, area.left),
            place(self.down, area.top),
            place(self.across, area.right()),
            place(self.down, area.bottom()),
        )
    }
}
