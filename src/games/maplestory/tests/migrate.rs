//! The first release's inputs for potential lines, such as `weapon_line_1`.

use super::support::{equipped, hero};
use crate::formats::request::Request;
use crate::formats::stored::Stored;
use crate::games;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::rules::gain::Gain;
use crate::model::{Document, FieldId, Resolved, Scenario, ValueOrigin};
use serde_json::{Value as Json, json};

fn lines(work: &Resolved, slot: &str) -> [String; 3] {
    let item = Equip::worn(&work.model.inputs, Slot::with_id(slot).unwrap());
    item.potential(PotentialLayer::Main)
        .lines
        .map(|line| line.map(Gain::id).unwrap_or_default())
}

fn scenario(work: &Resolved) -> Json {
    json!(Request::new(work, None))
}

/// Saves `document` as it is, and opens the save.
fn reopened(document: Document) -> Resolved {
    let saved = Stored::new(&Scenario {
        document: document.into(),
        view: None,
    });
    Resolved::new(saved.into_scenario(games::find).unwrap().document).unwrap()
}

#[test]
fn a_line_means_the_stat_that_the_class_uses() {
    let mage = hero(
        json!({"class": "bishop", "weapon_line_1": "att_12", "gloves_line_1": "stat_9", "gloves_line_3": "secondary_9"}),
    );
    assert_eq!(lines(&mage, "weapon"), ["matt_pct 12", "", ""]);
    assert_eq!(lines(&mage, "gloves"), ["int_pct 9", "", "luk_pct 9"]);
}

#[test]
fn an_items_own_line_takes_precedence() {
    let inputs =
        json!({"weapon_line_1": "boss_40", "weapon_line_2": "att_9", "weapon_line_3": "none"});
    let work = equipped(
        inputs,
        json!([{"slot": "weapon", "level": 200, "potential": [["ied", 35]]}]),
    );
    assert_eq!(lines(&work, "weapon"), ["ied 35", "att_pct 9", ""]);
}

#[test]
fn a_program_gets_back_the_inputs_that_it_gave_and_they_read_the_same_again() {
    let given = json!({"weapon_line_1": "boss_40", "weapon_line_3": "att_9", "armour_line_2": "all_stat_7", "new_line_2": "ied_30"});
    let work = hero(given.clone());
    let written = scenario(&work);
    for (input, line) in given.as_object().unwrap() {
        assert_eq!(&written["inputs"][input], line);
    }
    assert_eq!(
        crate::api::read(&written.to_string()).unwrap().model.inputs,
        work.model.inputs
    );
}

#[test]
fn an_item_with_more_than_lines_is_only_in_the_equipment_list() {
    let work = equipped(
        json!({}),
        json!([{"slot": "weapon", "level": 200, "potential": [["boss", 40]]}]),
    );
    assert_eq!(scenario(&work)["inputs"].get("weapon_line_1"), None);
}

#[test]
fn a_program_is_told_of_a_line_that_the_item_never_had() {
    let refusal =
        crate::calculate(&json!({"game": "maplestory", "inputs": {"emblem_line_1": "boss_40"}}))
            .unwrap_err();
    assert!(
        refusal
            .to_string()
            .starts_with("inputs.emblem_line_1: “boss_40” is not one of the choices."),
        "{refusal}"
    );
}

#[test]
fn a_save_keeps_its_good_lines_and_confirmations_and_sets_a_bad_line_aside() {
    let mut document = Document::clone(&hero(json!({})).document);
    document
        .inputs
        .set(&FieldId::new("weapon_line_1"), "nonsense");
    document
        .inputs
        .set(&FieldId::new("weapon_line_2"), "boss_30");
    document
        .provenance
        .put_field(&FieldId::new("emblem_line_1"), Some(ValueOrigin::Confirmed));
    let work = reopened(document);
    assert_eq!(lines(&work, "weapon"), ["", "boss 30", ""]);
    assert_eq!(work.ignored_parts.len(), 1);
    let [first_line, ..] = Slot::with_id("emblem")
        .unwrap()
        .line_topics(PotentialLayer::Main);
    assert!(work.document.has_given(&first_line));
}
