//! What decides how much a line or an item gives one character.

use super::classes::Class;
use super::ids::{KMS, LEVEL, REGION};
use crate::model::Inputs;

/// Where a number depends on the character's level, this stands in until the player gives theirs.
pub const ASSUMED_LEVEL: f64 = 250.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Wearer {
    pub class: &'static Class,
    pub level: f64,
    /// From this level an item rolls a point more on most lines.
    pub high_item_level: f64,
}

pub fn high_item_level(is_korean: bool) -> f64 {
    const IN_GMS: f64 = 151.0;
    const IN_KMS: f64 = 201.0;
    if is_korean { IN_KMS } else { IN_GMS }
}

impl Wearer {
    pub fn of(inputs: &Inputs) -> Self {
        Self {
            class: Class::of(inputs),
            level: inputs.number(&LEVEL).unwrap_or(ASSUMED_LEVEL),
            high_item_level: high_item_level(inputs.holds(&REGION, &KMS)),
        }
    }
}
