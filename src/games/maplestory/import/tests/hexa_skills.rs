//! HEXA skill cores and Combat Power in Nexon's responses.

use super::super::draft::Answers;
use super::support::*;
use crate::formats::import::Importer;
use crate::games::maplestory::tools::hexa_skills::fields::LEVELS;
use crate::games::test_support::resolved;
use serde_json::{Value as Json, json};

/// Each core is its type, its name and its level.
fn matrix(cores: &[(&str, &str, u8)]) -> String {
    let core = |(kind, name, level): &(&str, &str, u8)| json!({"hexa_core_type": kind, "hexa_core_name": name, "hexa_core_level": level, "hexa_core_event_level": 5});
    json!({"date": null, "character_hexa_core_equipment": Vec::from_iter(cores.iter().map(core))})
        .to_string()
}

fn read_with(cores: &[(&str, &str, u8)]) -> Json {
    read(&[responses(&[]), vec![matrix(cores)]].concat())
}

#[test]
fn cores_are_placed_by_kind_and_order_and_those_not_listed_are_locked() {
    let mastery = |level| ("마스터리 코어", "쿼드러플 스로우 VI", level);
    let character = read_with(&[
        ("스킬 코어", "생사여탈", 12),
        mastery(19),
        mastery(9),
        mastery(20),
        mastery(1),
        ("공용 코어", "솔 헤카테", 2),
    ]);
    let levels = json!({
        "origin": 12, "ascent": 0, "skill3": 0, "mastery1": 19, "mastery2": 9, "mastery3": 20, "mastery4": 1,
        "boost1": 0, "boost2": 0, "boost3": 0, "boost4": 0, "hecate": 2, "common3": 0,
    });
    assert_eq!(
        character["scenario"]["inputs"]["hexa_levels"],
        json!([levels])
    );
}

#[test]
fn sol_janus_is_not_taken_for_another_common_core() {
    for (cores, expected) in [
        (
            vec![
                ("공용 코어", "솔 야누스", 20),
                ("공용 코어", "얼티밋 다크 사이트 VI", 3),
            ],
            [0, 3],
        ),
        (vec![("共用核心", "甲", 20), ("共用核心", "乙", 4)], [4, 0]),
    ] {
        let levels = &read_with(&cores)["scenario"]["inputs"]["hexa_levels"][0];
        assert_has(
            levels,
            json!({"hecate": expected[0], "common3": expected[1]}),
        );
    }
}

#[test]
fn cores_that_cannot_be_placed_are_named_and_keep_the_players_levels() {
    let cores = [
        ("스킬 코어", "생사여탈", 4),
        ("강화 코어", "풍마수리검", 10),
        ("강화 코어", "스로우 블래스팅", 7),
    ];
    assert_warns(
        &read_with(&cores),
        "Type your Boost levels in HEXA skills. Nexon lists 10 and 7",
    );
    let own = resolved(
        "maplestory",
        json!({"class": "night_lord", "hexa_levels": [{"origin": 2, "boost3": 9}]}),
    );
    let draft = recognised(&[matrix(&cores)], &own)
        .read(&Answers::default(), &own)
        .unwrap();
    let levels = json!(draft.applied_to(&own.document).inputs.record(&LEVELS));
    assert_has(&levels, json!({"origin": 4, "boost3": 9, "boost1": null}));
}

#[test]
fn a_kind_that_is_not_understood_locks_no_core() {
    let character = read_with(&[("스킬 코어", "생사여탈", 4), ("새 코어", "무엇", 7)]);
    assert_warns(&character, "새 코어");
    assert_has(
        &character["scenario"]["inputs"]["hexa_levels"][0],
        json!({"origin": 4, "mastery1": null}),
    );
}

#[test]
fn combat_power_is_read_and_goes_with_the_imported_stats() {
    let files = changed("character/stat", |response| {
        response["final_stat"][42]["stat_value"] = "71690604".into()
    });
    let own = resolved(
        "maplestory",
        json!({"class": "night_lord", "combat_power": 5e7, "combat_power_hit": 1e6}),
    );
    let draft = recognised(&files, &own)
        .read(&Answers::default(), &own)
        .unwrap();
    let inputs = json!(draft.applied_to(&own.document).inputs);
    assert_has(
        &inputs,
        json!({"combat_power": 71_690_604, "combat_power_hit": null}),
    );
}
