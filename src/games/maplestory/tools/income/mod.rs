//! What a player earns in a week, from the crystals of the bosses that they run.

pub mod crystals;
pub mod fields;
pub mod week;

pub use fields::all as fields;

use crate::model::Inputs;

/// In meso. `None` until the player has ticked a boss or typed other income.
pub fn per_week(inputs: &Inputs) -> Option<f64> {
    Some(week::Week::of(inputs).total()).filter(|total| *total > 0.0)
}
