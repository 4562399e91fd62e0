//! Declares number fields, and the ranges of the fields that can be unknown.

use super::field::{Field, Kind};
use super::ids::FieldId;
use super::when_empty::WhenEmpty;
use crate::formula::Interval;

/// A number field that does not yet say what it stands for while it is empty. Each method says so, and gives the field.
pub struct NumberField(Field);

impl NumberField {
    /// While it is empty it is unknown, and answers must hold for this whole range.
    pub fn real_range(self, low: f64, high: f64) -> Field {
        self.0.real_range(low, high)
    }

    /// Empty means that the player has none.
    pub fn none_if_empty(self) -> Field {
        self.0
    }

    /// Empty means this number.
    pub fn neutral(self, neutral: f64) -> Field {
        Field {
            neutral: Some(neutral),
            ..self.0
        }
    }

    /// Empty means that it is unset. The formula then leaves it out, or follows a choice.
    pub fn optional(self) -> Field {
        Field {
            neutral: None,
            ..self.0
        }
    }
}

impl Field {
    /// A number that is neutral at 0, or as near to 0 as it goes.
    pub fn number(id: FieldId, min: f64, max: f64) -> NumberField {
        NumberField(Self {
            min,
            max,
            neutral: Some(0.0_f64.clamp(min, max)),
            ..Self::new(id, Kind::Number)
        })
    }

    pub fn whole(id: FieldId, min: f64, max: f64) -> NumberField {
        NumberField(Self {
            is_whole: true,
            ..Self::number(id, min, max).0
        })
    }

    pub fn minutes(id: FieldId, min: f64, max: f64) -> NumberField {
        NumberField(Self {
            is_minutes: true,
            ..Self::number(id, min, max).0
        })
    }

    pub fn percent(id: FieldId, min: f64, max: f64) -> NumberField {
        NumberField(Self {
            is_percent: true,
            ..Self::number(id, min, max).0
        })
    }

    /// Makes a number unknown while it is empty, except in the API calls that take it as neutral.
    pub fn real_range(self, low: f64, high: f64) -> Self {
        Self {
            when_empty: WhenEmpty::between(low, high),
            ..self
        }
    }

    /// Makes a choice unknown until the player has made it.
    pub fn unknown_until_chosen(self) -> Self {
        Self {
            when_empty: WhenEmpty::AnyChoice,
            ..self
        }
    }

    /// The range to assume where none is declared: from half of a sample value to twice it.
    pub fn range_around(&self, sample: f64) -> Interval {
        const FACTOR: f64 = 2.0;
        /// Scaling a sample of zero would not change it, so its range goes up to this.
        const ABOVE_ZERO: f64 = 100.0;
        let size = self.stacking.additive(sample);
        let ends = match size == 0.0 {
            true => [0.0, ABOVE_ZERO],
            false => [size / FACTOR, size * FACTOR],
        };
        let [first, second] = ends.map(|end| self.stacking.natural(end).clamp(self.min, self.max));
        Interval::new(first.min(second), first.max(second))
    }
}
