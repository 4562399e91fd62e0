//! MapleScouter's and MapleDoro's files.

use super::super::buff_names::*;
use super::support::*;
use crate::games::maplestory::rules::buff_table::Buff;
use crate::games::test_support::with;
use serde_json::{Value as Json, json};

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
    assert_warns(&read(&[SCOUTER.into()]), "add them yourself: sacred force");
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

fn scouter(data: Json) -> Json {
    let mut file: Json = SCOUTER.parse().unwrap();
    file["data"] = with(file["data"].take(), data);
    read(&[file.to_string()])
}

fn doro(character: Json) -> Json {
    read(&[with(DORO.parse().unwrap(), character).to_string()])
}

#[test]
fn every_buff_that_a_file_can_name_is_listed() {
    for id in BUFF_KEYS
        .iter()
        .map(|keys| keys.id.as_str())
        .chain(STATUS_ABILITIES)
        .chain([RESTRAINT])
    {
        assert!(Buff::with_id(id).is_some(), "buffs.csv has no row {id}");
    }
    for keys in BUFF_KEYS.iter() {
        assert_eq!(
            keys.scouter_level_index.is_some(),
            keys.kind == BuffKind::GuildSkill,
            "{}",
            keys.id
        );
    }
    // Loading a link looks up each of its buffs.
    for link in LINKS.iter() {
        assert!(!link.levels.is_empty(), "{}", link.doro_key);
        assert!(
            link.levels.is_sorted_by_key(|level| level.lowest_level),
            "{}",
            link.doro_key
        );
    }
}

#[test]
fn scouters_server_decides_the_lines_and_the_prices() {
    let interactive = json!([{"interactive": true}]);
    for (data, region, market) in [
        (
            json!({"special": {"isReboot": true}}),
            Json::Null,
            Json::Null,
        ),
        (
            json!({"special": {"isReboot": false}}),
            Json::Null,
            interactive.clone(),
        ),
        (json!({"isGMS": false}), "kms".into(), Json::Null),
        (
            json!({"isGMS": false, "isMSEA": true}),
            "kms".into(),
            Json::Null,
        ),
        (
            json!({"isGMS": false, "isTMS": true}),
            Json::Null,
            interactive,
        ),
    ] {
        assert_has(
            &scouter(data)["scenario"]["inputs"],
            json!({"region": region, "market": market}),
        );
    }
}

#[test]
fn scouters_one_handed_sword_changes_the_class() {
    let character = scouter(
        json!({"special": {"oneHandSword": true}, "stat": {"myClass": "히어로", "dmg": "50"}}),
    );
    assert_eq!(character["scenario"]["inputs"]["class"], "hero_one_handed");
}

#[test]
fn scouters_buffs_and_links_come_on_top_and_the_rest_are_named() {
    let character = scouter(json!({
        "doping": {
            "noblessDmg": true, "noblessIgnore": false, "nobless": ["15", "9", "15", "13"],
            "extreme": true, "sayram": true, "truffle": true, "cake": false,
        },
        "linkSkill": {"ark": "3", "kain": "0"},
    }));
    assert_eq!(
        buffs(&character),
        ["for_the_guild_15", "extreme_red_potion", "solus_3"]
    );
    assert_eq!(
        character["scenario"]["inputs"]["buffs"][0],
        json!({"buff": "for_the_guild_15", "uptime": 60})
    );
    assert_warns(&character, "Not counted: Sayram's Elixir and truffle.");
}

#[test]
fn doros_world_levels_and_familiars_are_read() {
    let mut stats = DORO.parse::<Json>().unwrap()["stats"].take();
    stats["hyperStat"] =
        json!({"activePreset": 1, "presets": [{"bossDamage": 3}, {"bossDamage": 14, "hp": 5}]});
    let line = |kind: &str, level: u8| json!({"type": kind, "level": level});
    let hexa = json!({"main": line("attackPower", 6), "alt": [line("mainStat", 7), line("criticalDamage", 7)]});
    let familiar = |first: &str, second: &str| json!({"line1": first, "line2": second});
    let character = doro(json!({
        "worldID": 19,
        "stats": stats,
        "tools": {"symbols": {"symbols": {"Hotel Arcus": {"level": 8, "current": 120}}}, "hexaStat": {"nodes": [{"presets": [hexa]}]}},
        "familiars": {"presets": [{"familiars": [
            familiar("Boss Damage +40%", "Max HP: +3%"), familiar("Boss Damage +40%", "STR: +2%"),
        ]}]},
    }));
    assert_has(
        &character["scenario"]["inputs"],
        json!({
            "market": [{"interactive": true}], "hyper_boss": 14, "hyper_main": 5, "sacred_symbol_2": 8, "sacred_saved_2": 120,
            "buffs": [{"buff": "familiar_unique_boss_40", "in_stats": true, "copies": 2}, {"buff": "familiar_epic_main_pct_3"}],
        }),
    );
    assert!(character["scenario"]["inputs"]["hexa_core_1"].is_array());
    assert_warns(&character, "a familiar's STR: +2%");
    assert!(!character["warnings"].to_string().contains("Not understood"));
    assert_eq!(
        doro(json!({"worldID": 45}))["scenario"]["inputs"]["market"],
        Json::Null
    );
}

#[test]
fn doros_backup_holds_its_characters_as_text() {
    let store = json!({"version": 1, "order": ["madeup"], "charactersById": {"madeup": DORO.parse::<Json>().unwrap()}});
    let backup =
        json!({"mapledoro_theme": "dark", "mapledoro_characters_store_v1": store.to_string()});
    assert_eq!(read(&[backup.to_string()]), read(&[DORO.into()]));
    assert!(
        refusal(&[json!({"mapledoro_theme": "dark"}).to_string()]).contains("No stats or gear")
    );
}
