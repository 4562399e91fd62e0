//! What a player earns in a week.

use crate::model::Field;

pub fn fields() -> Vec<Field> {
    Vec::new()
}

/// In meso. `None` until the player has ticked a boss or typed other income.
pub fn per_week(_inputs: &crate::model::Inputs) -> Option<f64> {
    None
}
