//! Chooses the range of a map's colours, and the levels of its contours.
//!
//! The ends leave out the most extreme samples, so that a pole does not wash out the rest.

use super::palette::{Ramp, Theme};
use crate::analysis::map::{Samples, Subject, round_step};
use crate::message::message;
use crate::model::Side;
use crate::text;

/// Values of this size stand for a lead that cannot be measured, and have no say in the scale.
const OFF_ANY_SCALE: f64 = 1e29;
/// Keeps a scale from having no width.
const NARROWEST: f64 = 1e-20;

pub struct ColourScale {
    pub ramp: Ramp,
    /// Round numbers, rising.
    pub levels: Vec<f64>,
    /// Whether the colour bar has its low end at the top, so that each option is on the same side as on the map.
    pub is_inverted: bool,
}

impl ColourScale {
    pub fn new(subject: &Subject, samples: &Samples, theme: &Theme) -> Self {
        // Two or three samples a row are enough, at a stride that puts them in different columns from row to row.
        let stride = samples.columns * 2 / 5;
        let values = samples
            .values
            .iter()
            .copied()
            .step_by(stride)
            .filter(|value| value.abs() < OFF_ANY_SCALE);
        if *subject == Subject::Value {
            Self::rising(&Quantiles::new(values), theme)
        } else {
            let sizes = values.filter(|&value| value != 0.0).map(f64::abs);
            let mut scale = Self::diverging(&Quantiles::new(sizes), theme);
            scale.is_inverted =
                matches!(subject, Subject::Options(_)) && falls_upwards(samples, scale.ramp.high);
            scale
        }
    }

    /// A scale that is symmetric about zero. Zero has no contour, because the breakeven line is drawn there.
    fn diverging(sizes: &Quantiles, theme: &Theme) -> Self {
        const MOST_STEPS_A_SIDE: f64 = 5.0;
        const MOST_MEDIANS: f64 = 4.0;
        /// Keeps a rounding error from adding a step.
        const SLACK: f64 = 1e-6;
        let reach = sizes
            .at(0.9)
            .min(sizes.at(0.5) * MOST_MEDIANS)
            .max(NARROWEST);
        let step = round_step(reach / MOST_STEPS_A_SIDE);
        let count = (reach / step - SLACK).ceil() as i32;
        let end = step * f64::from(count);
        Self {
            ramp: Ramp {
                stops: theme.diverging,
                low: -end,
                high: end,
                has_ties: true,
            },
            levels: (-count..=count)
                .filter(|&level| level != 0)
                .map(|level| f64::from(level) * step)
                .collect(),
            is_inverted: false,
        }
    }

    fn rising(values: &Quantiles, theme: &Theme) -> Self {
        const MOST_STEPS: f64 = 12.0;
        /// How far past the bulk of the values the scale may go, in widths of that bulk.
        const FENCE: f64 = 3.0;
        /// The narrowest scale, as a share of its values, whose levels can be told apart by their labels.
        const NARROWEST_SHARE: f64 = 1e-4;
        let bulk = values.at(0.15)..values.at(0.85);
        let fence = FENCE * (bulk.end - bulk.start);
        let low = values.at(0.01).max(bulk.start - fence);
        let high = values.at(0.99).min(bulk.end + fence);
        let width = (high - low)
            .max(high.abs() * NARROWEST_SHARE)
            .max(NARROWEST);
        let step = round_step(width / MOST_STEPS);
        let first = (low / step).floor();
        let last = (high / step).floor() + 1.0;
        Self {
            ramp: Ramp {
                stops: theme.rising,
                low: first * step,
                high: last * step,
                has_ties: false,
            },
            levels: (1..=(last - first) as i32)
                .map(|level| (first + f64::from(level)) * step)
                .collect(),
            is_inverted: false,
        }
    }

    /// The size below which a value's colour looks neutral. It is infinite if zero does not separate two winners.
    pub fn invisible(&self) -> f64 {
        const SHARE_OF_SCALE: f64 = 0.01;
        if !self.ramp.has_ties {
            return f64::INFINITY;
        }
        (self.ramp.high - self.ramp.low) * SHARE_OF_SCALE
    }

    /// For the low end, the middle and the high end of the colour bar.
    pub fn bar_labels(&self, subject: &Subject) -> [String; 3] {
        let Ramp { low, high, .. } = self.ramp;
        let [low, middle, high] =
            [low, low.midpoint(high), high].map(|level| level_label(subject, level));
        if let Subject::Options(_) = subject {
            let lead = |side: Side, lead| message!("map-bar-lead", letter = side.letter(), lead);
            [
                lead(Side::A, low),
                message!("map-bar-even"),
                lead(Side::B, high),
            ]
            .map(|label| label.to_string())
        } else {
            [low, middle, high]
        }
    }
}

/// Whether the top half of the map leans more to negative values than the bottom half. Signs count first, and sizes, up
/// to `largest`, only settle a draw. On a map that is the same at every height, it does not.
fn falls_upwards(samples: &Samples, largest: f64) -> bool {
    const NOISE: f64 = 1e-6;
    let rows = || samples.values.chunks(samples.columns);
    let mirrored = rows().zip(rows().rev()).take(samples.rows / 2);
    let mut rise_in_sign = 0;
    let mut rise_in_size = 0.0;
    for (&low, &high) in mirrored.flat_map(|(low, high)| low.iter().zip(high)) {
        let rise = high.clamp(-largest, largest) - low.clamp(-largest, largest);
        if !rise.is_nan() {
            rise_in_sign += i32::from(high > 0.0) - i32::from(low > 0.0);
            rise_in_size += rise;
        }
    }
    rise_in_sign < 0 || (rise_in_sign == 0 && rise_in_size < -largest * NOISE)
}

pub fn level_label(subject: &Subject, level: f64) -> String {
    if let Subject::Options(_) = subject {
        format!("{}%", text::compact(level.abs(), 3))
    } else {
        text::compact(level, 5)
    }
}

struct Quantiles {
    sorted: Vec<f64>,
}

impl Quantiles {
    fn new(values: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = values.collect();
        sorted.sort_by(f64::total_cmp);
        Self { sorted }
    }

    /// The value that this share of them are below, or 1 if there are none.
    fn at(&self, share: f64) -> f64 {
        let rank = (share * self.sorted.len() as f64) as usize;
        self.sorted.get(rank).copied().unwrap_or(1.0)
    }
}
