//! How a rating becomes a percentage, and back.

use super::ids::*;
use crate::model::{FieldId, Inputs};

/// No rating reaches the cap, so a typed percentage counts as at most this share of the way there.
pub const NEAREST_TO_CAP: f64 = 0.9995;

/// `percent = base + cap × rating / (rating + k)`.
#[derive(Clone, Copy)]
pub struct Shape {
    pub base: f64,
    pub cap: f64,
    pub k: f64,
}

impl Shape {
    const fn new(base: f64, cap: f64, k: f64) -> Self {
        Self { base, cap, k }
    }

    fn percent(self, rating: f64) -> f64 {
        self.base + self.cap * rating / (rating + self.k)
    }

    pub fn rating(self, percent: f64) -> f64 {
        let share = ((percent - self.base) / self.cap).clamp(0.0, NEAREST_TO_CAP);
        self.k * share / (1.0 - share)
    }
}

/// One stat that is entered either as a rating or as a percentage.
pub struct Curve {
    pub name: &'static str,
    pub rating: FieldId,
    pub percent: FieldId,
    /// The fields that override the preset's shape.
    pub base: FieldId,
    pub cap: FieldId,
    pub k: FieldId,
    neo: Shape,
    level_55: Shape,
    level_60: Shape,
    neutral_percent: f64,
    highest_percent: f64,
}

pub const CHANCE: Curve = Curve {
    name: "Crit chance",
    rating: CRIT_RATING,
    percent: CRIT_PCT,
    base: CRIT_BASE,
    cap: CRIT_CAP,
    k: CRIT_K,
    neo: Shape::new(0.0, 96.98979, 1124.069),
    level_55: Shape::new(1.0, 97.85, 2509.9756),
    level_60: Shape::new(1.0, 99.68, 8922.5043),
    neutral_percent: 0.0,
    highest_percent: 100.0,
};

pub const MULTIPLIER: Curve = Curve {
    name: "Crit multiplier",
    rating: CRIT_DAMAGE_RATING,
    percent: CRIT_DAMAGE_PCT,
    base: CRIT_DAMAGE_BASE,
    cap: CRIT_DAMAGE_CAP,
    k: CRIT_DAMAGE_K,
    neo: Shape::new(125.0, 290.8, 2102.36),
    level_55: Shape::new(125.0, 292.62, 3371.1439),
    level_60: Shape::new(125.0, 289.69, 8377.3824),
    neutral_percent: 100.0,
    highest_percent: 1000.0,
};

pub const CURVES: [Curve; 2] = [CHANCE, MULTIPLIER];

pub fn is_in_percent(inputs: &Inputs) -> bool {
    inputs.holds(&ENTRY, &PERCENT)
}

impl Curve {
    /// The preset's shape, with the player's edits.
    pub fn shape(&self, inputs: &Inputs) -> Shape {
        let preset = if inputs.holds(&CURVE, &LEVEL_55) {
            self.level_55
        } else if inputs.holds(&CURVE, &LEVEL_60) {
            self.level_60
        } else {
            self.neo
        };
        Shape {
            base: inputs.number(&self.base).unwrap_or(preset.base),
            cap: inputs.number(&self.cap).unwrap_or(preset.cap),
            k: inputs.number(&self.k).unwrap_or(preset.k),
        }
    }

    pub fn typed_percent(&self, inputs: &Inputs) -> f64 {
        inputs.number(&self.percent).unwrap_or(self.neutral_percent)
    }

    /// Moves the typed percentage to where this rating puts it.
    pub fn write_rating(&self, inputs: &mut Inputs, rating: f64) {
        let shape = self.shape(inputs);
        let typed = self.typed_percent(inputs);
        let moved = typed + shape.percent(rating) - shape.percent(shape.rating(typed));
        inputs.set(&self.percent, moved.clamp(0.0, self.highest_percent));
    }

    /// After a switch between ratings and percentages, makes the one that now counts say what the other did.
    /// One that already agrees stays as it was typed.
    pub fn convert(&self, inputs: &mut Inputs) {
        /// Far below what a result shows, in points of a percent and in rating.
        const PERCENT_STEP: f64 = 1e6;
        const RATING_STEP: f64 = 1e4;
        const HIGHEST_RATING: f64 = 1e7;
        let shape = self.shape(inputs);
        let percent = self.typed_percent(inputs);
        let of_rating = shape.percent(inputs.number(&self.rating).unwrap_or(0.0));
        if (of_rating - percent).abs() < 10.0 / PERCENT_STEP {
            return;
        }
        if is_in_percent(inputs) {
            let rounded = (of_rating * PERCENT_STEP).round() / PERCENT_STEP;
            inputs.set(&self.percent, rounded.min(self.highest_percent));
        } else {
            let rounded = (shape.rating(percent) * RATING_STEP).round() / RATING_STEP;
            inputs.put(
                &self.rating,
                (rounded > 0.0).then(|| rounded.min(HIGHEST_RATING).into()),
            );
        }
    }
}
