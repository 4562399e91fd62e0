//! Which HEXA skill core to level next.

use crate::model::Field;

pub fn fields() -> Vec<Field> {
    Vec::new()
}
