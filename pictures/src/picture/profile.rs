//! How brightness changes along one axis of a picture, and the rhythm in that.

use super::pixel_grid::{Axis, REPEAT_CHANGE};
use std::f32::consts::TAU;

/// Display scaling comes in these steps, and a scale that is within the error of one is taken to be it.
const USUAL_SCALE_STEP: f32 = 0.25;
/// That error, as the original pixels by which the two scales would drift apart across the picture.
const MAX_DRIFT: f32 = 0.15;
/// Several times a screen's width, so that the spectrum is finely sampled.
pub const SPECTRUM_LENGTH: usize = 16384;
/// The change at a column is compared with that of so many on either side.
const NEIGHBOURS: usize = 4;
/// The two axes' frequencies differ by less than this when a screen is stretched to another of the same shape.
pub const AXES_TOLERANCE: f32 = 0.002;

/// The change of brightness along one axis.
pub struct Profile {
    /// The change from each pixel to the next, relative to the change around it. The mean is about 0.
    changes: Vec<f32>,
    /// The strength of each frequency, relative to the usual strength.
    pub spectrum: Vec<f32>,
    /// The share of the changing pixels that only repeat the one before.
    pub repeats: f32,
    is_repeat: Vec<bool>,
}

impl Profile {
    pub fn new(energies: &[f32]) -> Self {
        // Without a floor, the noise in flat parts would count as much as text does.
        let floor = 0.1 * mean(energies) + 1.0;
        let around = |index: usize| {
            mean(
                &energies
                    [index.saturating_sub(NEIGHBOURS)..energies.len().min(index + NEIGHBOURS + 1)],
            )
        };
        let pairs = Vec::from_iter(
            energies
                .iter()
                .enumerate()
                .map(|(index, &own)| (own, around(index))),
        );
        let is_repeat =
            |&(own, around): &(f32, f32)| around > floor && own < REPEAT_CHANGE * around;
        let repeats = pairs.iter().filter(|pair| is_repeat(pair)).count();
        let busy = pairs.iter().filter(|(_, around)| *around > floor).count();
        let changes = Vec::from_iter(
            pairs
                .iter()
                .map(|(own, around)| (own - around) / (around + floor)),
        );

        let mut padded = [0.0; SPECTRUM_LENGTH];
        for (sample, change) in padded.iter_mut().zip(&changes) {
            *sample = *change;
        }
        let bins = microfft::real::rfft_16384(&mut padded);
        let mut spectrum = Vec::from_iter(bins.iter().map(|bin| bin.norm_sqr().sqrt()));
        let usual = mean(&spectrum).max(f32::EPSILON);
        spectrum.iter_mut().for_each(|strength| *strength /= usual);
        Self {
            changes,
            spectrum,
            repeats: repeats as f32 / busy.max(1) as f32,
            is_repeat: pairs.iter().map(is_repeat).collect(),
        }
    }

    /// The same axis with every change but a repeat made alike, so that the rhythm of the text cannot pull the peak.
    pub fn of_repeats(&self) -> Self {
        Self::new(&Vec::from_iter(
            self.is_repeat
                .iter()
                .map(|&is_repeat| f32::from(!is_repeat)),
        ))
    }

    /// The frequency near a given one at which this axis peaks, in cycles a pixel.
    fn peak_near(&self, frequency: f32) -> f32 {
        let bin = |frequency: f32| (frequency * SPECTRUM_LENGTH as f32) as usize;
        let bins = bin(frequency - AXES_TOLERANCE)
            ..self.spectrum.len().min(bin(frequency + AXES_TOLERANCE));
        let peak = bins.max_by(|&one, &other| self.spectrum[one].total_cmp(&self.spectrum[other]));
        peak.map_or(frequency, |bin| bin as f32 / SPECTRUM_LENGTH as f32)
    }

    pub fn axis(&self, rough_frequency: f32) -> Axis {
        let frequency = if rough_frequency > 0.5 {
            1.0 - self.peak_near(1.0 - rough_frequency)
        } else {
            self.peak_near(rough_frequency)
        };
        let length = (self.changes.len() + 1) as f32;
        let usual_scale = (1.0 / frequency / USUAL_SCALE_STEP).round() * USUAL_SCALE_STEP;
        let drift = (1.0 / usual_scale - frequency).abs() * length;
        let scale = if drift < MAX_DRIFT {
            usual_scale
        } else {
            1.0 / frequency
        };
        let (mut cosines, mut sines) = (0.0, 0.0);
        for (boundary, change) in (1..).zip(&self.changes) {
            let (sine, cosine) = (TAU * (boundary as f32 / scale).fract()).sin_cos();
            cosines += change * cosine;
            sines += change * sine;
        }

        Axis::new(scale, f32::atan2(sines, cosines) / TAU * scale, length)
    }
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}
