//! What an import does to the character that the player has.

use super::super::NoteKind;
use super::super::draft::Answers;
use super::support::*;
use crate::analysis::Estimate;
use crate::formats::import::Importer;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::page::range_check::RangeCheck;
use crate::games::test_support::resolved;
use crate::model::{Document, Resolved};
use serde_json::json;

fn imported(files: &[String], into: &Resolved) -> Document {
    recognised(files, into)
        .read(&Answers::default(), into)
        .unwrap()
        .applied_to(&into.document)
}

#[test]
fn the_same_class_keeps_what_the_files_lack_and_another_does_not() {
    let own = |class| {
        resolved(
            "maplestory",
            json!({"class": class, "final_pct": 150, "hyper_ied": 9, "target": "will"}),
        )
    };
    let same = imported(&[SCOUTER.into()], &own("bowmaster")).inputs;
    assert_eq!(
        [same.number(&FINAL_PCT), same.number(&HYPER_IED)],
        [Some(150.0), Some(9.0)]
    );
    let other = imported(&[SCOUTER.into()], &own("bishop")).inputs;
    assert_eq!(
        [other.number(&FINAL_PCT), other.number(&HYPER_IED)],
        [None, None]
    );
    assert_eq!([same.text(&TARGET), other.text(&TARGET)], ["will"; 2]);
}

#[test]
fn gear_alone_leaves_the_same_class_its_numbers_and_mixes_with_no_other() {
    let own = resolved(
        "maplestory",
        json!({"class": "night_lord", "main_pct": 400}),
    );
    let after = imported(&responses(&[])[2..3], &own).inputs;
    assert_eq!(
        [after.number(&MAIN_PCT), after.number(&ATT_PCT)],
        [Some(400.0), Some(24.0)]
    );
    let other = imported(
        &responses(&[])[2..3],
        &resolved(
            "maplestory",
            json!({"class": "bishop", "main_base": 5000, "main_pct": 400}),
        ),
    )
    .inputs;
    assert_eq!(
        [other.number(&MAIN_BASE), other.number(&MAIN_PCT)],
        [None, Some(41.0)]
    );
}

#[test]
fn a_percentage_that_is_typed_after_an_import_keeps_the_total() {
    let blank = resolved("maplestory", json!({}));
    let without_gear = Resolved::new(imported(&responses(&["item-equipment"]), &blank)).unwrap();
    assert_eq!(without_gear.document.inputs.number(&ATT_PCT), None);
    let edit = crate::session::Edit::Set(ATT_PCT, Some(120.0.into()));
    let after = edit.apply(&without_gear, Default::default()).unwrap();
    assert_eq!(after.model.value(&ATT_TOTAL), 1860.0);
    assert_eq!(after.model.shown(&UPPER_RANGE), RANGE);
}

#[test]
fn on_the_page_no_typical_value_gets_into_an_import() {
    let blank = Resolved::new(Document::blank(resolved("maplestory", json!({})).game())).unwrap();
    for files in [
        responses(&[]),
        responses(&["item-equipment"]),
        responses(&[])[1..2].to_vec(),
    ] {
        let draft = recognised(&files, &blank)
            .read(&Answers::default(), &blank)
            .unwrap();
        assert!(
            draft
                .notes
                .iter()
                .any(|note| note.kind == NoteKind::RangeMatches)
        );
        let after = Resolved::new(draft.applied_to(&blank.document)).unwrap();
        assert_eq!(
            Estimate::of_outputs(&after.model, &[UPPER_RANGE]),
            [Estimate::Exact]
        );
        assert_eq!(after.model.shown(&UPPER_RANGE), RANGE);
    }
}

#[test]
fn a_zero_that_was_read_is_given_and_what_was_not_read_is_unknown() {
    let blank = resolved("maplestory", json!({}));
    let window = edited(responses(&[])[1..2].to_vec(), "\"250.00\"", "\"0\"");
    let model = Resolved::new(imported(&window, &blank)).unwrap().model;
    assert!(!model.is_unknown(&BOSS_PCT) && model.value(&BOSS_PCT) == 0.0);
    for id in [
        MAIN_BASE,
        MAIN_PCT,
        MAIN_FLAT,
        SECONDARY_FLAT,
        ATT_PCT,
        LEVEL,
    ] {
        assert!(model.is_unknown(&id), "{id}");
    }
}

#[test]
fn imported_parts_replace_a_typed_total() {
    let own = resolved(
        "maplestory",
        json!({"class": "night_lord", "main_total": 9000}),
    );
    assert_eq!(
        imported(&responses(&[]), &own).inputs.number(&MAIN_TOTAL),
        None
    );
}

#[test]
fn nexons_range_is_kept_for_the_check_and_goes_with_the_stats_that_it_was_for() {
    let blank = resolved("maplestory", json!({}));
    let from_nexon = Resolved::new(imported(&responses(&[]), &blank)).unwrap();
    assert_eq!(RangeCheck::of(&from_nexon), RangeCheck::Matches);
    let own = resolved(
        "maplestory",
        json!({"class": "bowmaster", "game_range": 1000}),
    );
    assert_eq!(
        imported(&[SCOUTER.into()], &own).inputs.number(&GAME_RANGE),
        None
    );
}
