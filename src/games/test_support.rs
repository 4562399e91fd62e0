//! Helpers for tests that need a game.

use crate::api;
use crate::model::{Document, Field, Inputs, Kind, Model, Resolved, Value};
use fastrand::Rng;
use serde_json::{Value as Json, json};
use std::rc::Rc;

pub fn resolved(game: &str, inputs: Json) -> Resolved {
    api::read(&json!({"game": game, "inputs": inputs}).to_string()).unwrap()
}

/// A request as the page reads it, with what it leaves out unknown.
pub fn on_page(request: Json) -> Resolved {
    Resolved::new(api::read(&request.to_string()).unwrap().document).unwrap()
}

pub fn model(game: &str, inputs: Json) -> Rc<Model> {
    resolved(game, inputs).model
}

pub fn warnings(work: &Resolved) -> Vec<String> {
    work.warnings().iter().map(ToString::to_string).collect()
}

/// The few words that describe the character in the header.
pub fn summary(work: &Resolved) -> String {
    let adviser = &work.game().adviser;
    adviser
        .summary(&work.model, &work.fitted.provenance)
        .to_string()
}

/// `base` with the members of `overrides`.
pub fn with(mut base: Json, overrides: Json) -> Json {
    for (key, value) in overrides.as_object().unwrap() {
        base[key] = value.clone();
    }
    base
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{actual} is not {expected}"
    );
}

/// Changes about one field in `rarity` to another value that it allows, often an end of its range.
pub fn scramble(rng: &mut Rng, fields: &[Field], inputs: &mut Inputs, rarity: u8) {
    for field in fields {
        if rng.u8(..rarity) == 0 {
            field.store(inputs, Some(random_value(rng, field)));
        }
    }
}

fn random_value(rng: &mut Rng, field: &Field) -> Value {
    match &field.kind {
        Kind::Number => {
            let low_in_range = field.min + rng.f64() * (field.max - field.min).min(300.0);
            match rng.usize(..6) {
                0 => field.min.into(),
                1 => field.max.into(),
                _ => low_in_range.into(),
            }
        }
        Kind::Switch { .. } => rng.bool().into(),
        Kind::List(columns) => {
            let mut rows = vec![Inputs::default(); rng.usize(..4).min(field.most_rows())];
            for row in &mut rows {
                scramble(rng, columns, row, 1);
            }
            rows.into()
        }
        Kind::Choice(_) | Kind::Text(_) => rng
            .choice(field.choices())
            .map_or("", |choice| choice.id.as_str())
            .into(),
    }
}

/// `count` scrambled examples of each game.
pub fn random_documents(count: u64) -> impl Iterator<Item = Resolved> {
    super::all().into_iter().flat_map(move |game| {
        (0..count).map(move |seed| {
            let mut rng = Rng::with_seed(seed);
            let scrambled = |_| {
                let mut document = Document::example(&game);
                scramble(
                    &mut rng,
                    &game.rules.fields,
                    &mut document.inputs,
                    1 + (seed % 5) as u8,
                );
                Resolved::strictly(document).ok()
            };
            // Some values are each allowed, but not together.
            (0..100).find_map(scrambled).unwrap()
        })
    })
}
