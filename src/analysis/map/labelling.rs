//! Labels for the pieces of a picture, between which its values are not interpolated.

/// The label of every undefined area.
pub const UNDEFINED: f64 = f64::MIN;
/// Stands in for a label that is undefined though the value is not, as in a branch that is not taken.
const UNLABELLED: f64 = f64::MAX;
/// Added to the label of a negative value. It is unrelated to the weights of the formula's own steps.
const BELOW_ZERO: f64 = std::f64::consts::PI;

/// What else, beside the formula's own jumps, parts one piece of a picture from another.
#[derive(Clone, Copy, PartialEq)]
pub enum Labelling {
    /// Undefined areas.
    Smooth,
    /// Also any change of sign, as across a stretch of ties, which has no line.
    Exact,
}

impl Labelling {
    /// Leaves only labels that equal themselves. Every undefined area is one piece.
    pub fn adjust(self, values: &[f64], pieces: &mut [f64]) {
        for (&value, piece) in values.iter().zip(pieces) {
            *piece = match self {
                _ if !value.is_finite() => UNDEFINED,
                Self::Smooth if piece.is_nan() => UNLABELLED,
                Self::Smooth => *piece,
                Self::Exact if piece.is_nan() => value,
                Self::Exact if value < 0.0 => *piece + BELOW_ZERO,
                Self::Exact => *piece,
            };
        }
    }
}
