use super::*;
use crate::formats::json::Json;
use crate::formats::scenario::write_inputs;
use crate::games::tests::{assert_close, model, with};
use serde_json::json;

fn pasted(text: &str) -> crate::error::Result<Json> {
    Ok(write_inputs(
        &paste::read(text, DeepestWorld::new().fields())?.applied(&Inputs::default()),
    ))
}

#[test]
fn every_spelling_of_a_character_is_read() {
    let expected = json!({"max_hp": 900, "skills": [{"crit_mult": 2, "crit_pct": 7, "name": "hit", "skill_damage": 15}]});
    let old = json!({"hpMax": 900, "skills": [null, {"md": "hit", "phys": 1, "fire": 2, "cold": 3, "elec": 4, "acid": 5, "crit": 0.07, "critMult": 2}]});
    let stats = json!({"physDmg": 1, "fireDmg": 2, "coldDmg": 3, "elecDmg": 4, "acidDmg": 5, "crit": 0.07, "critMult": 2});
    let new = json!({"maxHp": 900, "other": {}, "skills": [0, {"md": "hit", "stats": stats}]});
    for character in [
        json!({"character": new, "entities": [new]}),
        json!([new]),
        old,
        new,
    ] {
        assert_eq!(pasted(&character.to_string()), Ok(expected.clone()));
    }
}

#[test]
fn every_spelling_of_a_monster_is_read() {
    let cases = [
        (
            json!({"level": null, "lvl": 3, "hpMax": null, "maxHp": 50, "tags": {}}),
            json!({}),
        ),
        (
            json!({"fx": {"skulls": {"s": 2}, "dmgMore": null, "quick": {}}}),
            json!({"skulls": 2, "powerful": true, "quick": true}),
        ),
        (
            json!({"fx": {"skulls": {"s": null}}, "r": 1}),
            json!({"skulls": 1}),
        ),
        (
            json!({"md": "sdBoss"}),
            json!({"name": "sdBoss", "boss": true}),
        ),
        (json!({"tags": ["boss"]}), json!({"boss": true})),
        (
            json!({"stats": {"minDmg": 10, "maxDmg": 20}}),
            json!({"monster_damage": 15}),
        ),
    ];
    for (extra, expected) in cases {
        let list = json!([with(json!({"level": 3, "hpMax": 50}), extra), {"md": "tree"}]);
        assert_eq!(
            pasted(&list.to_string()).unwrap()["monsters"],
            json!([with(
                json!({"monster_level": 3, "monster_hp": 50}),
                expected
            )])
        );
    }
}

#[test]
fn broken_json_and_missing_fields_are_named() {
    assert!(
        pasted("{\n  \"level\": 3,,\n}")
            .unwrap_err()
            .0
            .contains("line 2, column 14")
    );
    assert!(
        pasted(r#"{"level": 3}"#)
            .unwrap_err()
            .0
            .contains("hpMax or maxHp")
    );
    assert!(
        pasted(r#"{"level": "x", "hpMax": 1}"#)
            .unwrap_err()
            .0
            .starts_with("level")
    );
}

#[test]
fn the_best_skill_that_hurts_counts_and_sets_the_safe_level() {
    let skills = json!([{"name": "FastHeal", "skill_damage": 999}, {"skill_damage": 110}, {"skill_damage": 100, "crit_pct": 50, "crit_mult": 1.5}]);
    let fighter = model(
        "deepest_world",
        json!({"max_hp": 500, "skills": skills, "monster_hp": 1000, "monster_damage": 25}),
    );
    ["character_score", "rounds_to_kill", "rounds_to_die"]
        .into_iter()
        .zip([250.0, 8.0, 20.0])
        .for_each(|(id, expected)| assert_close(fighter.shown(id), expected));
    // 19 × 1.1^level + 1.025 must stay below 62.5: it is 60.7 at level 12 and 66.6 at 13.
    assert_eq!(battles::highest_safe_level(&fighter), Some(12.0));
}

#[test]
fn a_paste_may_have_a_code_fence_and_stray_spaces() {
    let inputs =
        pasted("```json\n{\"md\": \" kingGoo \", \"level\": 3, \"hpMax\": 9}\n```\n").unwrap();
    assert_eq!(
        (&inputs["monsters"][0]["name"], &inputs["boss"]),
        (&json!("kingGoo"), &json!(true))
    );
}
