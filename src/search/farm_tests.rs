//! What to farm, on inventories small enough to work out by hand.

use super::{Goal, Locks, Task, gear_plan, prospects};
use crate::api;
use serde_json::{Value, json};

/// For each slot with a prospect: its name, the build's value with it, and the piece.
fn farmed(items: &str, minimum: Value) -> Vec<String> {
    let request = json!({
        "game": "custom",
        "formula": "input attack = 100\ninput crit = 0\ninput life = 0\ninput aim = 0\nhit = attack * (1 + crit / 100)",
        "items": format!("Slot,attack,crit,life,aim\n{items}"),
        "minimum": minimum,
    });
    let work = api::read(&request.to_string()).unwrap();
    let limits = &work.fitted.question.limits;
    let task = Task::new(&work, gear_plan(&work, Locks::Obeyed).unwrap(), limits).unwrap();
    let best = task.solve(Goal::Builds(1), &mut |_| {});
    let prospects = prospects(&task, &task.picks(&best[0].builds[0]), limits);
    let described = prospects.iter().map(|prospect| {
        let stats = prospect.piece.sources.iter();
        let stats: Vec<String> = stats
            .map(|stat| format!("{} {}", stat.amount, work.model.field(stat.field).id))
            .collect();
        format!(
            "{} {:.0}: {}",
            task.plan.slots[prospect.slot].name,
            prospect.value,
            stats.join(", ")
        )
    });
    described.collect()
}

#[test]
fn a_wasted_roll_becomes_a_useful_one() {
    // The richest piece has two full rolls: 120 × 1.1. Two rings are too few to go by.
    let items = "Hat,20,,50,\nHat,,10,40,\nHat,5,5,,\nRing,,,1,\nRing,,,2,";
    assert_eq!(farmed(items, json!({})), ["Hat 132: 20 attack, 10 crit"]);
}

#[test]
fn a_limit_is_met_first_and_no_further() {
    // Of two lines, aim takes one, and half a roll of the richest piece's two.
    let items = "Hat,10,,,8\nHat,20,10,,\nHat,,5,,4";
    assert_eq!(
        farmed(items, json!({"aim": 4})),
        ["Hat 120: 4 aim, 20 attack"]
    );
}

#[test]
fn a_piece_has_only_one_main_stat() {
    // Attack 50 and crit 40 are main stats, so crit as a roll is at most 8: 150 × 1.08.
    let items = "Hat,50,,9,\nHat,50,4,,\nHat,50,,3,\nHat,,40,9,\nHat,5,40,,\nHat,,40,2,\nHat,,8,,";
    assert_eq!(farmed(items, json!({})), ["Hat 162: 50 attack, 8 crit"]);
}

#[test]
fn a_piece_that_cannot_be_bettered_has_no_prospect() {
    assert!(farmed("Hat,20,10,,\nHat,5,,50,\nHat,,5,,", json!({})).is_empty());
}
