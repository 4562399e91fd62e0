mod costs;
mod offers;
mod worked_cases;

use super::offer::Offer;
use super::query::{NewItemsQuery, NewItemsReport};
use crate::games::maplestory::tests::support::equipped;
use crate::games::test_support::with;
use crate::model::Resolved;
use crate::query::answer;
use serde_json::{Value as Json, json};

/// The invented GMS character of the worked case.
fn character(overrides: Json, equipment: Json) -> Resolved {
    let stats = json!({
        "main_base": 4000, "main_pct": 300, "main_flat": 15000,
        "secondary_base": 2000, "secondary_pct": 100, "secondary_flat": 300,
        "att_base": 2000, "boss_pct": 380, "ied": 94, "target_pdr": 300,
    });
    equipped(with(stats, overrides), equipment)
}

fn item(slot: &str, name: &str, stars: usize) -> Json {
    json!({"slot": slot, "name": name, "level": null, "stars": stars})
}

fn absolab() -> Vec<Json> {
    let piece = |slot: &str| item(slot, &format!("AbsoLab {slot}"), 17);
    ["shoes", "gloves", "cape", "shoulder"].map(piece).into()
}

fn report(work: &Resolved) -> NewItemsReport {
    answer(&NewItemsQuery::default(), work).unwrap()
}

fn offer(work: &Resolved, id: &str) -> Offer {
    let query = NewItemsQuery {
        also: Some(id.into()),
    };
    let report = answer(&query, work).unwrap();
    report
        .offer(id)
        .unwrap_or_else(|| panic!("no {id}: {:?}", report.left_out))
        .clone()
}

#[track_caller]
fn assert_within(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not {expected}"
    );
}
