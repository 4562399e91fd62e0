//! What a game is asked by the picker, and what it answers.

use crate::model::{FieldId, Inputs};
use serde::Serialize;

/// The box that the picker is for.
pub struct Picked<'a> {
    /// A field, or a column of `list`.
    pub field: &'a FieldId,
    pub list: Option<&'a FieldId>,
    /// The other cells of its row.
    pub row: &'a Inputs,
}

/// An entry in the picker.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    pub name: String,
    /// What it does.
    pub detail: String,
    /// Why not to trust that fully. It may be empty.
    pub doubt: String,
}

impl Offer {
    pub fn new(name: &str, detail: &str) -> Self {
        Self {
            name: name.into(),
            detail: detail.into(),
            doubt: String::new(),
        }
    }
}
