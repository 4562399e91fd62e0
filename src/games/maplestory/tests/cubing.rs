use super::support::{hero, swapped};
use crate::games::maplestory::cubing::{self, Decision, State, Verdict};
use crate::games::maplestory::ids::*;
use crate::games::test_support::{assert_close, with};
use crate::model::{Amount, Resolved};
use serde_json::{Value as Json, json};

/// A weapon with 40% boss damage and 9% attack, and an offer of 12% and 9% attack.
fn cuber(overrides: Json) -> Resolved {
    let inputs = json!({
        "damage_pct": 85, "boss_pct": 340, "att_pct": 78,
        "weapon_line_1": "boss_40", "weapon_line_2": "att_9",
        "new_line_1": "att_12", "new_line_2": "att_9",
    });
    hero(with(inputs, overrides))
}

#[track_caller]
fn verdict(work: &Resolved) -> Verdict {
    match cubing::state(work) {
        State::Verdict(verdict) => verdict,
        other => panic!("{other:?} is no verdict"),
    }
}

#[test]
fn the_present_lines_come_off_before_the_offered_ones_go_on() {
    // 485 / 525 of the damage, and 190 / 178 of the attack.
    let verdict = verdict(&cuber(json!({})));
    assert_eq!(verdict.decision, Decision::Keep);
    assert_eq!(
        verdict.gain.to_string(),
        "The new three change your damage by -1.39%."
    );
    let change = [
        Amount::new(BOSS_PCT, -40.0),
        Amount::new(ATT_PCT, -9.0),
        Amount::new(ATT_PCT, 12.0),
        Amount::new(ATT_PCT, 9.0),
    ];
    assert_eq!(*verdict.change, change);
}

#[test]
fn once_the_offered_lines_are_taken_there_is_nothing_to_compare() {
    let before = cuber(json!({"new_line_3": "boss_30"}));
    let verdict = verdict(&before);
    assert_eq!(verdict.decision, Decision::Take);

    let after = swapped(&before, &verdict.swap);
    assert_close(after.model.value(&BOSS_PCT), 330.0);
    assert_close(after.model.value(&ATT_PCT), 90.0);
    assert_eq!(
        after.model.inputs.text(&potential_line("weapon", 3)),
        "boss_30"
    );
    assert_eq!(cubing::state(&after), State::NothingToCompare);
}

#[test]
fn a_line_that_the_item_cannot_have_is_not_on_offer() {
    let emblem = hero(json!({"cubed_item": "emblem", "new_line_1": "boss_40"}));
    assert_eq!(cubing::state(&emblem), State::NothingToCompare);
    let menus = cubing::menus(&emblem.model);
    assert_eq!(menus.offered[0].choices(), menus.present[0].choices());
    assert!(menus.offered[0].check(&"boss_40".into()).is_err());
}

#[test]
fn totals_that_cannot_include_the_present_lines_are_a_fault() {
    let State::Fault(fault) = cubing::state(&cuber(json!({"boss_pct": 30}))) else {
        panic!("30% boss damage cannot include a line of 40%");
    };
    assert!(fault.to_string().starts_with("Your boss damage % is 30"));
}

#[test]
fn without_damage_the_verdict_gives_the_reason() {
    let verdict = verdict(&cuber(json!({"att_base": 0})));
    assert_eq!(verdict.decision, Decision::Undefined);
    assert!(verdict.gain.to_string().contains("range is 0"));
}
