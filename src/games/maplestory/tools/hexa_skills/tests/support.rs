use crate::games::maplestory::tools::hexa_skills::{Core, Matrix};
use crate::games::test_support::{resolved, with};
use crate::model::Resolved;
use serde_json::{Value as Json, json};
use strum::IntoEnumIterator;

pub fn character(class: &str, levels: Json, others: Json) -> Resolved {
    let inputs = json!({"class": class, "hexa_levels": [levels]});
    resolved("maplestory", with(inputs, others))
}

pub fn matrix(class: &str, levels: Json) -> Matrix {
    Matrix::of(&character(class, levels, json!({})).model)
}

/// The eleven cores that the class table has, all at one level.
pub fn all_at(level: usize) -> Json {
    let cores = Core::iter().filter(|core| ![Core::Skill3, Core::Common3].contains(core));
    cores
        .map(|core| (core.id(), level.max(core.starting_level())))
        .collect()
}

#[track_caller]
pub fn assert_rounds_to(actual: f64, expected: &str) {
    let decimals = expected.split_once('.').unwrap().1.len();
    assert_eq!(format!("{actual:.decimals$}"), expected);
}
