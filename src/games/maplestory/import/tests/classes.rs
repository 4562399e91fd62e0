//! Which class the files are of.

use super::super::class_names;
use super::super::draft::Answers;
use super::support::*;
use crate::formats::import::Importer;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::classes::{CLASSES, Class};
use crate::games::test_support::resolved;
use serde_json::json;

#[test]
fn an_unknown_class_may_be_the_custom_one_that_the_player_has_made() {
    let files = edited(responses(&["stat"]), "나이트로드", "새 직업");
    let own = resolved(
        "maplestory",
        json!({"class": "custom", "class_stats": "luk_dex", "class_multiplier": 1.6}),
    );
    let importer = recognised(&files, &own);
    let question = importer.class(None, &own).unwrap().unwrap_err();
    let answers = Answers {
        class: Some(question.candidates[0]),
        ..Answers::default()
    };
    let after = importer
        .read(&answers, &own)
        .unwrap()
        .applied_to(&own.document)
        .inputs;
    assert_eq!(
        [after.text(&CLASS), after.text(&CLASS_STATS)],
        ["custom", "luk_dex"]
    );
    assert_eq!(after.number(&CLASS_MULTIPLIER), Some(1.6));
}

#[test]
fn an_unknown_class_is_asked_for_among_those_that_give_the_range() {
    let files = edited(responses(&[]), "나이트로드", "새 직업");
    assert!(refusal(&files).ends_with("its stats fit Night Lord and Night Walker."));
    let answered =
        crate::read_character(&json!({"files": files, "class": "night_walker"})).unwrap();
    assert_eq!(answered["scenario"]["inputs"]["class"], "night_walker");
    assert!(
        refusal(&edited(vec![SCOUTER.into()], "보우마스터", "새 직업")).contains("is not known")
    );
}

#[test]
fn classes_are_known_by_each_regions_names() {
    for (name, job) in [
        ("夜使者", "night_lord"),
        ("大魔導士（火、毒）", "fire_poison"),
        ("Len", "ren"),
        ("에렐", "erel_light"),
        ("레테", "lethe"),
    ] {
        assert_eq!(class_names::named(name)[0].job(), job);
    }
    for class in CLASSES.iter() {
        let names = &Class::with_id(class.job()).unwrap().other_names;
        let is_chinese =
            |name: &String| name.starts_with(|letter| matches!(letter, '\u{4E00}'..='\u{9FFF}'));
        assert!(names.iter().any(is_chinese), "{}", class.name);
    }
}

#[test]
fn every_class_is_known_by_its_own_name() {
    for class in CLASSES
        .iter()
        .filter(|class| class.job() == class.id.as_str())
    {
        assert_eq!(class_names::named(&class.name)[0], class);
    }
}
