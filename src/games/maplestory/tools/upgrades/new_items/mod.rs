//! The items that could replace the worn ones.

use crate::model::Field;

pub fn fields() -> Vec<Field> {
    Vec::new()
}

pub fn basis(_model: &crate::model::Model) -> crate::model::Basis {
    Default::default()
}

pub fn register_queries(_registry: &mut impl crate::query::QueryRegistry) {}
