//! One file of tests for each topic, and the helper that they share.

mod fights;
mod pasting;
mod unknowns;

use crate::model::{Model, Patch};
use serde_json::{Value as Json, json};

fn patched(model: &Model, patch: &Patch) -> Json {
    json!(patch.applied_to(&model.inputs))
}
