//! The upgrades that a player has recorded.

use crate::model::Field;

pub fn fields() -> Vec<Field> {
    Vec::new()
}
