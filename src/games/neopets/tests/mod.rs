//! Helpers that the Neopets tests share.

mod advice;
mod damage;
mod inputs;
mod legality;
mod odds;
mod page;
mod plan;
mod tables;
mod unknowns;

use super::Neopets;
use super::ids::DAMAGE_DEALT;
use crate::games::GameModule;
use crate::games::test_support::with;
use crate::model::{Document, Inputs, Model, Patch, Resolved};
use serde_json::{Value as Json, json};
use std::rc::Rc;

/// A document in which every boost is 1, unless `overrides` says otherwise.
fn work(overrides: Json) -> Resolved {
    let stats = json!({"strength": 13, "defence": 13, "foe_strength": 13, "foe_defence": 13});
    // This bypasses the API, since the page holds inputs that the API refuses.
    let inputs = serde_json::from_value(with(stats, overrides)).unwrap();
    Resolved::new(Document {
        inputs,
        ..Document::blank(&Neopets::game().into())
    })
    .unwrap()
}

fn pets(overrides: Json) -> Rc<Model> {
    work(overrides).model
}

fn dealt(overrides: Json) -> f64 {
    pets(overrides).shown(&DAMAGE_DEALT)
}

fn patched(model: &Model, patch: &Patch) -> Inputs {
    patch.applied_to(&model.inputs)
}
