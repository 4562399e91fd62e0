//! Tests what a search of gear reports besides its builds: what to discard, and which sets are active.

use crate::analysis::Assumptions;
use crate::games::test_support::{assert_close, on_page, with};
use crate::model::{Document, FieldId, Resolved, ToolId, ValueOrigin};
use crate::query::{self, GearSearch, SearchReport, SearchStatus};
use crate::wording::assumptions;
use serde_json::{Value as Json, json};

fn searched(request: Json) -> SearchReport {
    query::answer(&GearSearch, &on_page(request)).unwrap()
}

/// How many pieces are called safe to discard. `None` if there is no such advice.
fn discards(inputs: Json, items: &str) -> Option<usize> {
    match searched(json!({"game": "blade_and_soul", "inputs": inputs, "items": items})).status {
        SearchStatus::Proven {
            safe_to_discard, ..
        } => safe_to_discard.map(|ids| ids.len()),
        other => panic!("{other:?}"),
    }
}

fn fighter() -> Json {
    json!({"attack_power": 700, "crit_rating": 1000, "crit_damage_rating": 1000})
}

#[test]
fn nothing_is_called_safe_to_discard_before_the_attack_power_is_known() {
    let items = "Slot,Crit\n1,10\n1,20";
    assert_eq!(discards(json!({}), items), None);
    assert_eq!(discards(fighter(), items), Some(1));
}

/// What Best gear asks for in place of an answer.
fn request(overrides: Json) -> Option<String> {
    let work = on_page(with(
        json!({"game": "blade_and_soul", "inputs": fighter()}),
        overrides,
    ));
    assumptions::request(&Assumptions::new(&work, &ToolId::GEAR), &work.model)
        .map(|request| request.to_string())
}

#[test]
fn blank_rows_are_asked_about_and_not_searched() {
    assert_eq!(
        request(json!({"items": "Slot,Crit\n1,"})).unwrap(),
        "Add your pieces' stats to finish."
    );
    assert_eq!(request(json!({"items": "Slot,Crit\n1,\n2,5"})), None);
}

#[test]
fn a_total_that_adds_no_damage_is_asked_for_only_once_it_has_a_limit() {
    let items = "Slot,Crit,Accuracy,Worn\n1,10,9000,x\n1,20,0,";
    assert_eq!(request(json!({"items": items})), None);
    assert_eq!(discards(fighter(), items), Some(0));
    assert_eq!(
        request(json!({"items": items, "minimum": {"accuracy": 700}})).unwrap(),
        "Add accuracy to finish."
    );
}

#[test]
fn a_build_is_tried_against_rivals_that_are_not_listed() {
    // 10 attack gives 10%. 15 crit gives 15 / (100 + crit), which is more below 50 crit and clearly less above 60.
    let formula = "input attack = 100\ninput crit = 20 from 0 to 100\nhit = attack * (100 + crit)";
    let items = "Slot,attack,crit\n1,10,\n1,,15";
    let work = on_page(json!({"game": "custom", "formula": formula, "items": items, "top": 1}));
    let mut document = Document::clone(&work.document);
    document
        .provenance
        .put_field(&FieldId::new("crit"), Some(ValueOrigin::Starter));
    let report = query::answer(&GearSearch, &Resolved::new(document).unwrap()).unwrap();
    assert_eq!(report.results.len(), 1);
    let SearchStatus::Proven {
        counterexample,
        safe_to_discard,
        ..
    } = report.status
    else {
        panic!("{:?}", report.status)
    };
    let turn = counterexample
        .unwrap()
        .values
        .number(&FieldId::new("crit"))
        .unwrap();
    assert!((50.0..60.0).contains(&turn), "{turn}");
    assert_eq!(safe_to_discard, None);
}

#[test]
fn a_gain_is_exact_though_the_result_depends_on_an_empty_field() {
    let inputs = json!({"attack_power": 500, "crit_rating": 1000});
    let report =
        searched(json!({"game": "blade_and_soul", "inputs": inputs, "items": "Slot,AP\n1,10"}));
    assert_eq!(report.values_need, Some(FieldId::new("crit_damage_rating")));
    let SearchStatus::Proven { best_gain, .. } = report.status else {
        panic!("{:?}", report.status)
    };
    best_gain
        .unwrap()
        .into_iter()
        .for_each(|gain| assert_close(gain, 2.0));
}

#[test]
fn a_column_of_numbers_that_was_not_understood_may_be_what_makes_a_piece_good() {
    assert_eq!(
        discards(fighter(), "Slot,Crit,Mystery\n1,10,200\n1,20,0"),
        Some(0)
    );
    assert_eq!(
        discards(fighter(), "Slot,Crit,Found in\n1,10,a raid\n1,20,a box"),
        Some(1)
    );
}

#[test]
fn active_sets_have_their_real_counts() {
    let formula = "input attack = 100\nhit = attack * if(pieces(\"Ember\") >= 4, 2, 1)\nset \"Ember\": 2 gives attack 10";
    let items = "Slot,Set,attack\nA,Ember,1\nB,Ember,1\nC,Ember,1\nD,Ember,1\nD,,9";
    let report = searched(json!({"game": "custom", "formula": formula, "items": items}));
    assert_eq!(report.results[0].value, Some(228.0));
    let bonuses = &report.results[0].builds[0].bonuses;
    assert_eq!(
        Vec::from_iter(bonuses.iter().map(ToString::to_string)),
        ["Ember ×4: 10 attack"]
    );
}

#[test]
fn a_two_slot_piece_that_finds_no_partner_leaves_the_other_slots_to_the_rest() {
    let formula = "input attack = 0\nhit = attack\nslots Weapon × 2, Shield";
    let items = "Slot,attack\nWeapon + Shield,1\nWeapon,5\nShield,60";
    let report = searched(json!({"game": "custom", "formula": formula, "items": items}));
    assert_eq!(report.results[0].value, Some(65.0));
}
