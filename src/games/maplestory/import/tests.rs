//! The characters here are made up, in the shapes of real files.

use super::split::{Split, split};
use super::{Answers, Upload, lines};
use crate::games::maplestory::classes::CLASSES;
use crate::games::maplestory::gain::Gain;
use crate::games::maplestory::ids::*;
use crate::games::test_support::{resolved, with};
use crate::model::{Document, Inputs, Resolved};
use serde_json::{Value as Json, json};

const NEXON: &str = include_str!("../../../../tests/cases/characters/nexon.json");
const SCOUTER: &str = include_str!("../../../../tests/cases/characters/scouter.json");
/// floor(round(1.75 × (4 × 12,040 + 1,915) × 1,860 / 100) × 1.6 × 1.3)
const RANGE: f64 = 3_390_277.0;
const DORO: &str = include_str!("../../../../tests/cases/characters/doro.json");

/// Each response, but those whose paths end in one of `left_out`.
fn responses(left_out: &[&str]) -> Vec<String> {
    let by_path: serde_json::Map<String, Json> = serde_json::from_str(NEXON).unwrap();
    let kept = by_path
        .iter()
        .filter(|(path, _)| !left_out.iter().any(|end| path.ends_with(end)));
    kept.map(|(_, response)| response.to_string()).collect()
}

fn edited(files: Vec<String>, old: &str, new: &str) -> Vec<String> {
    assert!(files.concat().contains(old), "{old}");
    files.iter().map(|file| file.replace(old, new)).collect()
}

fn read(files: &[String]) -> Json {
    crate::read_character(&json!({"files": files})).unwrap()
}

fn refusal(files: &[String]) -> String {
    crate::read_character(&json!({"files": files}))
        .unwrap_err()
        .to_string()
}

#[track_caller]
fn assert_has(actual: &Json, expected: Json) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual[key], *value, "{key}");
    }
}

#[track_caller]
fn assert_warns(character: &Json, words: &str) {
    assert!(
        character["warnings"].to_string().contains(words),
        "{}",
        character["warnings"]
    );
}

fn range(scenario: &Json) -> f64 {
    crate::calculate(scenario).unwrap()["outputs"]["upper_range"]
        .as_f64()
        .unwrap()
}

#[test]
fn responses_give_the_tooltips_that_the_totals_were_made_from() {
    let character = read(&responses(&[]));
    // LUK: 9 + 12 + 6 + 9 from lines and 5 from a flame; 5,700 from symbols, 150 hyper, 400 HEXA, 120 legion, 30 ability.
    assert_has(
        &character["scenario"]["inputs"],
        json!({
            "class": "night_lord", "level": 275, "class_skills": true, "region": "kms",
            "main_base": 4000, "main_pct": 41, "main_flat": 6400,
            "secondary_base": 1500, "secondary_pct": 20, "secondary_flat": 115,
            "att_base": 1500, "att_pct": 24, "boss_pct": 250, "ied": 90, "arcane_force": 440,
            "hyper_main": 5, "hyper_boss": 10, "arcane_symbol_2": 20, "sacred_symbol_1": 5, "other_flat": 150,
            "legion_main": 5, "legion_boss": 40, "legion_crit_damage": 20,
        }),
    );
    assert_eq!(range(&character["scenario"]), RANGE);
    assert_has(
        &character["scenario"]["equipment"][1],
        json!({
            "slot": "hat", "level": 150, "stars": 17, "set": "cra", "tier": "legendary",
            "potential": [["luk_pct", 12], ["all_pct", 6], ["cooldown", 2]], "flame": {"luk": 60, "all_pct": 5},
        }),
    );
    assert!(!character.to_string().contains("MadeUp"));
    assert!(!character["warnings"].to_string().contains("Not understood"));
}

#[test]
fn order_packing_and_editors_make_no_difference() {
    let files = responses(&[]);
    let expected = read(&files);
    let reversed: Vec<String> = files.iter().rev().cloned().collect();
    let pretty = |file: &String| {
        format!("\u{FEFF}{:#}\r\n", file.parse::<Json>().unwrap()).replace('\n', "\r\n")
    };
    let twice = [files.clone(), files.clone()].concat();
    let listed = vec![format!("[{}]", files.join(","))];
    let numbers = edited(files.clone(), "\"12040\"", "12040");
    for variant in [
        reversed,
        files.iter().map(pretty).collect(),
        twice,
        listed,
        vec![files.join("\n")],
        numbers,
    ] {
        assert_eq!(read(&variant), expected);
    }
}

#[test]
fn a_missed_source_goes_to_flat_and_the_total_holds() {
    // 5,679 at 499% gives 34,017 and 5,678 gives 34,011, where 34,012 is wanted.
    assert_eq!(
        split(55_392.0, 499.0, 21_380.0),
        Split {
            base: 5678.0,
            flat: 21_381.0,
            is_exact: false
        }
    );
    for left_out in [
        "union-raider",
        "hyper-stat",
        "symbol-equipment",
        "item-equipment",
        "basic",
    ] {
        let character = read(&responses(&[left_out]));
        assert_eq!(range(&character["scenario"]), RANGE);
        assert_warns(&character, left_out);
    }
}

#[test]
fn without_symbols_their_stat_comes_from_force() {
    // 10 × 440 + 20 × 50 + 300 is just what the three symbols give.
    assert_eq!(
        read(&responses(&["symbol-equipment"]))["scenario"]["inputs"]["main_flat"],
        6400
    );
}

#[test]
fn without_items_no_percentage_is_made_up() {
    let character = read(&responses(&["item-equipment"]));
    assert_has(
        &character["scenario"]["inputs"],
        json!({"main_pct": null, "att_pct": null, "main_flat": 6400}),
    );
    assert_warns(&character, "Enter the % Value of LUK, DEX and attack");
}

#[test]
fn a_corrected_percentage_divides_the_same_total_again() {
    let answers = Answers {
        percents: Inputs::of(&[(ATT_PCT, 26.0)]),
        ..Answers::default()
    };
    let blank = resolved("maplestory", json!({}));
    let inputs = Upload::read(&responses(&[]))
        .unwrap()
        .reading(&answers, &blank)
        .unwrap()
        .inputs();
    // 1,860 is 1,240 at 50%.
    assert_eq!(
        [inputs.number(&ATT_BASE), inputs.number(&ATT_PCT)],
        [Some(1240.0), Some(50.0)]
    );
}

#[test]
fn stats_of_unknown_names_are_read_by_order_only_if_they_give_the_range() {
    let mut window: Json = responses(&[])[1].parse().unwrap();
    for (at, stat) in window["final_stat"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .enumerate()
    {
        stat["stat_name"] = format!("Stat {at}").into();
    }
    assert_eq!(
        read(&[window.to_string()])["scenario"]["inputs"]["boss_pct"],
        250
    );
    window["final_stat"].as_array_mut().unwrap().swap(2, 3);
    assert!(refusal(&[window.to_string()]).contains("usual order"));
}

#[test]
fn items_of_an_unknown_class_leave_a_custom_class_as_it_is() {
    let files = edited(responses(&["stat"]), "나이트로드", "夜使者");
    let own = resolved(
        "maplestory",
        json!({"class": "custom", "class_stats": "luk_dex", "class_multiplier": 1.6}),
    );
    let upload = Upload::read(&files).unwrap();
    let reading = upload.reading(&Answers::default(), &own).unwrap();
    let after = reading.applied_to(&own.document).inputs;
    assert_eq!(
        [after.text(&CLASS), after.text(&CLASS_STATS)],
        ["custom", "luk_dex"]
    );
    assert_eq!(after.number(&CLASS_MULTIPLIER), Some(1.6));
}

#[test]
fn an_unknown_class_is_narrowed_to_those_that_give_the_range() {
    let files = edited(responses(&[]), "나이트로드", "夜使者");
    let blank = resolved("maplestory", json!({}));
    let reading = Upload::read(&files)
        .unwrap()
        .reading(&Answers::default(), &blank)
        .unwrap();
    assert_eq!(
        Vec::from_iter(reading.classes.iter().map(|class| class.name)),
        ["Night Lord", "Night Walker"]
    );
    assert_warns(&read(&files), "is not known");
    assert_eq!(
        read(&files)["scenario"]["inputs"]["class_skills"],
        Json::Null
    );
}

#[test]
fn what_is_doubtful_is_said() {
    for (old, new, words) in [
        ("DEX +9%", "아이템 드롭률 +20%", "farming preset"),
        ("DEX +9%", "Luck o' the draw +9%", "Luck o' the draw +9%"),
        ("\"1860\"", "\"1900\"", "but the game says"),
        (
            "\"item_equipment_slot\":\"장갑\"",
            "\"item_equipment_slot\":\"Mitts\"",
            "no place in the grid",
        ),
    ] {
        assert_warns(&read(&edited(responses(&[]), old, new)), words);
    }
}

#[test]
fn what_cannot_be_a_character_is_refused_with_its_cause() {
    let with_file = |file: Json| [responses(&[]), vec![file.to_string()]].concat();
    for (files, words) in [
        (vec![], "not a MapleScouter"),
        (vec!["{\"final_stat\": [".into()], "line 1"),
        (
            vec![json!({"final_stat": [], "character_class": null}).to_string()],
            "empty responses",
        ),
        (
            with_file(json!({"error": {"name": "OPENAPI00005", "message": "Bad key"}})),
            "File 10: This is an error from Nexon",
        ),
        (
            with_file(json!({"character_level": 200, "character_class": "비숍"})),
            "different characters",
        ),
        (
            with_file(json!({"character_level": 200})),
            "differ in character_level",
        ),
        (with_file(SCOUTER.parse().unwrap()), "different tools"),
        (
            edited(
                responses(&[]),
                r#""starforce":"12""#,
                r#""starforce":"99999999999","item_starforce_option":{"luk":"1"}"#,
            ),
            "30",
        ),
        (
            edited(responses(&[]), "\"12040\"", "\"lots\""),
            "final_stat[19].stat_value",
        ),
        (
            edited(responses(&[]), "\"12040\"", "\"100\""),
            "not of one time",
        ),
        (
            edited(vec![SCOUTER.into()], "96.5", "196.5"),
            "Ignore defence",
        ),
        (
            edited(vec![SCOUTER.into()], "\"v\": 1", "\"v\": 2"),
            "newer version",
        ),
        (vec![" ".repeat(10_000_001)], "limit of 10 MB"),
    ] {
        assert!(refusal(&files).contains(words), "{}", refusal(&files));
    }
}

#[test]
fn other_tools_files_give_the_ranges_that_maplescouter_shows() {
    for (file, final_pct, expected) in [
        (SCOUTER, 157.16, 132_131_728.0),
        (DORO, 108.79, 116_813_423.0),
    ] {
        let mut scenario = read(&[file.into()])["scenario"].clone();
        scenario["inputs"] = with(scenario["inputs"].clone(), json!({"final_pct": final_pct}));
        assert!((range(&scenario) / expected - 1.0).abs() < 3e-5);
    }
    assert_warns(&read(&[SCOUTER.into()]), "crit rate under 100");
    assert_warns(&read(&[SCOUTER.into()]), "left empty: sacred force");
}

#[test]
fn a_world_file_asks_which_character() {
    let hero =
        json!({"jobName": "Hero", "level": 250, "weaponHand": "1h", "stats": {"damage": "50"}});
    let files = [
        json!({"kind": "world", "version": 1, "characters": [DORO.parse::<Json>().unwrap(), hero]})
            .to_string(),
    ];
    assert!(refusal(&files).ends_with("MadeUp (Demon Avenger) and Hero (one-handed)."));
    let second = crate::read_character(&json!({"files": files, "character": 2})).unwrap();
    assert_has(
        &second["scenario"]["inputs"],
        json!({"class": "hero_one_handed", "damage_pct": 50}),
    );
}

#[test]
fn every_class_is_known_by_its_own_name() {
    for class in CLASSES
        .iter()
        .filter(|class| class.job() == class.id.as_str())
    {
        assert_eq!(super::class_names::named(class.name)[0], class);
    }
}

fn imported(files: &[String], into: &Resolved) -> Document {
    Upload::read(files)
        .unwrap()
        .reading(&Answers::default(), into)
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
fn lines_are_read_in_each_regions_words() {
    for (line, meaning) in [
        ("STR : +12%", "str_pct 12"),
        ("마력 +12", "matt_flat 12"),
        ("마력 : +12%", "matt_pct 12"),
        ("Damage on Boss monsters: +40%", "boss 40"),
        ("攻擊Boss怪物時傷害 +35%", "boss 35"),
        ("傷害 +9%", "damage 9"),
        ("爆擊傷害  +8%", "crit_damage 8"),
        ("LUK per 9 Character Levels: +2", "luk_per9 2"),
        ("以角色等級為準每9級 INT +1", "int_per9 1"),
        (
            "Skill Cooldown: -2 sec. (-10% for 10 or fewer seconds.)",
            "cooldown 2",
        ),
        ("10% chance to ignore 20% damage when attacked.", "other 0"),
        ("방어력 : +9%", "other 0"),
    ] {
        assert_eq!(lines::read(line), Gain::with_id(meaning), "{line}");
    }
    assert_eq!(lines::read("Damage: +12"), None);
    assert_eq!(lines::read("Ignore Monster DEF: +100%"), None);
}
