//! Reading what a player's script prints.

use super::patched;
use crate::formats::TEXT;
use crate::formats::import::{ImportFile, Importer};
use crate::games::GameModule;
use crate::games::deepest_world::ids::*;
use crate::games::deepest_world::import::{PasteChanges, PasteImporter};
use crate::games::deepest_world::{DeepestWorld, matchups};
use crate::games::test_support::{resolved, with};
use crate::message::Message;
use crate::model::{Document, ItemId, Resolved};
use crate::session::Edit;
use serde_json::{Value as Json, json};

fn imported(text: &str, work: &Resolved) -> Result<PasteChanges, String> {
    PasteImporter::recognise(&[ImportFile::unnamed(text)], &work.model.rules)
        .and_then(|importer| importer.read(&(), work))
        .map_err(|fault| fault.to_string())
}

/// The inputs that a paste gives a blank character, or its fault in words.
fn pasted(text: &str) -> Result<Json, String> {
    let blank = resolved("deepest_world", json!({}));
    Ok(patched(&blank.model, &imported(text, &blank)?.patch))
}

#[test]
fn every_spelling_of_a_character_is_read() {
    let expected = json!({
        "max_hp": 900,
        "skills": [{"name": "hit", "skill_damage": 15, "crit_pct": 7, "crit_mult": 2}],
    });
    let old_skill = json!({
        "md": "hit", "phys": 1, "fire": 2, "cold": 3, "elec": 4, "acid": 5,
        "crit": 0.07, "critMult": 2,
    });
    let stats = json!({
        "physDmg": 1, "fireDmg": 2, "coldDmg": 3, "elecDmg": 4, "acidDmg": 5,
        "crit": 0.07, "critMult": 2,
    });
    let old = json!({"hpMax": 900, "skills": [null, old_skill]});
    let new = json!({"maxHp": 900, "other": {}, "skills": [0, {"md": "hit", "stats": stats}]});
    let from_snippet = json!({"character": new, "entities": [new]});
    for character in [from_snippet, json!([new]), old, new] {
        assert_eq!(pasted(&character.to_string()), Ok(expected.clone()));
    }
}

#[test]
fn every_spelling_of_a_monster_is_read() {
    #[track_caller]
    fn assert_reads(members: Json, cells: Json) {
        let monster = with(json!({"level": 3, "hpMax": 50}), members);
        let row = with(json!({"monster_level": 3, "monster_hp": 50}), cells);
        let inputs = pasted(&json!([monster, {"md": "tree"}]).to_string()).unwrap();
        assert_eq!(inputs["monsters"], json!([row]));
    }
    assert_reads(
        json!({"level": null, "lvl": 3, "hpMax": null, "maxHp": 50, "tags": {}}),
        json!({}),
    );
    assert_reads(
        json!({"fx": {"skulls": {"s": 2}, "dmgMore": null, "quick": {}}}),
        json!({"skulls": 2, "powerful": true, "quick": true}),
    );
    assert_reads(
        json!({"fx": {"skulls": {"s": null}}, "r": 1}),
        json!({"skulls": 1}),
    );
    assert_reads(
        json!({"md": "sdBoss"}),
        json!({"name": "sdBoss", "boss": true}),
    );
    assert_reads(json!({"tags": ["boss"]}), json!({"boss": true}));
    assert_reads(
        json!({"stats": {"minDmg": 10, "maxDmg": 20}}),
        json!({"monster_damage": 15}),
    );
    assert_reads(
        json!({"md": 7, "name": "goo", "lvl": "x", "fx": [], "stats": 0}),
        json!({"name": "goo"}),
    );
}

#[test]
fn broken_json_and_missing_fields_are_named() {
    let fault = |text: &str| pasted(text).unwrap_err();
    assert!(fault("{\n  \"level\": 3,,\n}").contains("line 2, column 14"));
    assert!(fault(r#"{"level": 3}"#).contains("hpMax or maxHp"));
    assert!(fault(r#"{"level": "x", "hpMax": 1}"#).starts_with("level"));
    assert_eq!(
        fault(r#"{"character": {"hpMax": 1, "skills": [{"crit": 2}]}}"#),
        "character.skills[0]: Crit chance: Must be a number from 0 to 100."
    );
    assert!(fault(&"1".repeat(TEXT.bytes() + 1)).contains("10 MB"));
}

#[test]
fn a_paste_may_have_a_code_fence_quotes_and_stray_spaces() {
    let text = "```json\n{\"md\": \" kingGoo \", \"level\": 3, \"hpMax\": 9}\n```\n";
    let inputs = pasted(text).unwrap();
    assert_eq!(inputs["monsters"][0]["name"], "kingGoo");
    assert_eq!(inputs["boss"], true);
    let printed = r#"'{"md": "kingGoo", "level": 3, "hpMax": 9}'"#;
    assert_eq!(pasted(printed).unwrap(), inputs);
}

#[test]
fn a_preview_says_what_was_read_and_passed_over() {
    let player = resolved(
        "deepest_world",
        json!({"max_hp": 5, "skill_damage": 9, "monster_hp": 70}),
    );
    let mut entities = vec![json!({"md": "tree"}); 7];
    entities.push(json!({"hpMax": 900, "skills": [{"md": "hit", "phys": 140}]}));
    let preview = imported(&json!(entities).to_string(), &player).unwrap();
    assert_eq!(
        preview.findings[0].to_string(),
        "Found you, with 900 HP and 1 skill: hit, 140 skill damage"
    );
    assert_eq!(
        preview.skipped[4].to_string(),
        "Skipped “tree”: [4]: It has no level (level or lvl)."
    );
    assert_eq!(
        preview.more_skipped.unwrap().to_string(),
        "Skipped 2 more that you can't fight."
    );
    assert_eq!(
        patched(&player.model, &preview.patch),
        json!({"max_hp": 900, "skills": [{"name": "hit", "skill_damage": 140}], "monster_hp": 70})
    );
}

#[test]
fn a_blank_or_broken_paste_has_no_preview() {
    assert!(pasted(" \n").is_err());
    let refusal = pasted("{\"hpMax\": 900,\n \"skills\": [}").unwrap_err();
    assert!(refusal.contains("line 2, column 13"));
}

#[test]
fn only_monsters_are_read_as_monsters_under_any_key() {
    let wolf = json!({"id": 1, "md": "wolf", "ai": 1, "level": 3, "hpMax": 50});
    let other = |members: Json| with(json!({"md": "x", "level": 3, "hpMax": 50}), members);
    let entities = json!([
        other(json!({"tree": 1})),
        other(json!({"station": true})),
        other(json!({"ore": 1})),
        other(json!({"player": 1})),
        other(json!({})),
        wolf,
    ]);
    let row = json!([{"name": "wolf", "monster_level": 3, "monster_hp": 50}]);
    for text in [
        json!({"monsters": entities}),
        json!({"e": entities, "monsters": [wolf]}),
        json!({"entities": {"1": wolf}}),
        entities,
    ] {
        assert_eq!(pasted(&text.to_string()).unwrap()["monsters"], row);
    }
    assert!(
        pasted(&other(json!({"tree": 1})).to_string())
            .unwrap_err()
            .contains("It's a tree.")
    );
}

#[test]
fn a_character_without_skills_is_still_a_character() {
    for text in [
        json!({"character": {"maxHp": 70}}),
        json!({"name": "Ann", "level": 4, "maxHp": 70}),
        json!({"maxHp": 70}),
    ] {
        assert_eq!(pasted(&text.to_string()).unwrap()["max_hp"], 70);
    }
}

#[test]
fn a_paste_over_the_example_leaves_nothing_of_it() {
    let text = r#"{"character":{"maxHp":1500,"skills":[{"md":"attack","stats":{"physDmg":125}}]},
        "entities":[{"md":"wolf","lvl":20,"maxHp":1200,"stats":{"minDmg":140,"maxDmg":210}}]}"#;
    let example = Resolved::new(Document::example(&DeepestWorld::game().into())).unwrap();
    let preview = imported(text, &example).unwrap();
    let work = Edit::Enter(preview.patch)
        .apply(&example, ItemId::default())
        .unwrap();
    assert!(work.document.example_keys().is_empty());
    // √(1,500 × 125) against √(1,200 × 175).
    let headline = matchups::headline(
        &work.model,
        &matchups::listed(&work.model, &work.fitted.inputs),
    );
    assert_eq!(headline.to_string(), "Avoid wolf: you're 5.51% behind.");
    assert_eq!(
        matchups::safe_limit(&work.model).unwrap().to_string(),
        "With 1,200 HP, this monster is safe below 156 damage."
    );
}

#[test]
fn a_dead_monster_is_passed_over() {
    let goo =
        |name: &str, hp: Json| json!({"md": name, "ai": 1, "level": 5, "hp": hp, "maxHp": 120});
    let inputs = pasted(
        &json!([
            goo("dead", json!(0)),
            goo("quoted", json!("0")),
            goo("hurt", json!(1))
        ])
        .to_string(),
    )
    .unwrap();
    assert_eq!(
        inputs["monsters"],
        json!([{"name": "hurt", "monster_level": 5, "monster_hp": 120}])
    );
}

#[test]
fn an_entitys_own_members_and_tags_are_not_misread() {
    let goo = json!({"md": "goo", "ai": true, "level": 3, "hpMax": 50});
    assert_eq!(
        pasted(&with(goo.clone(), json!({"c": {"x": 1}, "e": 2})).to_string()),
        pasted(&goo.to_string())
    );
    let plain_goo = json!({"md": "goo", "level": 3, "hpMax": 50});
    let ore = json!({"md": "ironOre", "level": 3, "hpMax": 50, "tags": ["ore"]});
    assert_eq!(
        pasted(&json!([ore, plain_goo]).to_string()),
        pasted(&goo.to_string())
    );
}

#[test]
fn one_skull_is_singular() {
    let goo = json!({"md": "goo", "level": 3, "hpMax": 50, "r": 1, "tags": ["boss"]});
    let blank = resolved("deepest_world", json!({}));
    assert_eq!(
        imported(&goo.to_string(), &blank).unwrap().findings[0].to_string(),
        "Found 1 monster: goo (level 3, 50 HP, 1 skull, boss)"
    );
    let phrase = |count| {
        blank
            .model
            .phrase(&SKULLS, Message::precise(count))
            .to_string()
    };
    assert_eq!([phrase(1.0), phrase(2.0)], ["1 skull", "2 skulls"]);
}
