//! What is read from each of Nexon's responses.

use super::support::*;
use serde_json::{Value as Json, json};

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
fn symbols_come_with_those_that_are_saved_and_go_by_their_names() {
    let character = read(&changed("symbol-equipment", |response| {
        response["symbol"][2]["symbol_name"] = "어센틱심볼 : 오디움".into();
        response["symbol"][2]["symbol_growth_count"] = 400.into();
    }));
    assert_has(
        &character["scenario"]["inputs"],
        json!({"sacred_symbol_1": null, "sacred_symbol_3": 5, "sacred_saved_3": 400}),
    );
}

#[test]
fn a_xenons_symbols_say_what_a_level_gives() {
    let symbol = json!({"symbol_force": 220, "symbol_level": 20, "symbol_str": 1452, "symbol_dex": 1452, "symbol_luk": 1452});
    let character = read(&[json!({"character_class": "傑諾", "symbol": [symbol]}).to_string()]);
    assert_eq!(character["scenario"]["inputs"]["xenon_symbol_stat"], 66);
}

#[test]
fn link_skills_are_ticked_or_counted_in_the_split() {
    let character = read(&changed("link-skill", |response| {
        response["character_link_skill"] = json!([
            {"skill_name": "하이브리드 로직", "skill_level": 2, "skill_effect": "모든 능력치 10% 증가"},
            {"skill_name": "무아", "skill_level": 2},
            {"skill_name": "시프 커닝", "skill_level": 4},
        ]);
        response["character_owned_link_skill"] =
            json!({"skill_name": "임피리컬 널리지(비숍)", "skill_level": 6});
    }));
    assert_eq!(character["scenario"]["inputs"]["main_pct"], 41 + 10);
    assert_eq!(buffs(&character), ["solus_2", "empirical_knowledge_6"]);
    assert_warns(&character, "Thief's Cunning at level 4");
}

#[test]
fn familiars_count_if_they_are_summoned_or_linked() {
    let familiar = |state: &str, summoned: &str, slot: &str, percent: u8| {
        let option = json!([{"option_name": "物理攻擊力 (%)", "option_value": percent}, {"option_name": "暈眩效果", "option_value": "1002"}]);
        json!({"familiar_state": state, "summoned_flag": summoned, "slot_id": slot, "option": option})
    };
    let response = json!({
        "familiar_link_slot": [{"slot_id": "1", "active_flag": "true"}, {"slot_id": "2", "active_flag": "false"}],
        "familiar_info": [
            familiar("linked", "false", "1", 1), familiar("linked", "false", "2", 2),
            familiar("registered", "true", "not link", 4), familiar("registered", "false", "not link", 8),
        ],
    });
    let character = read(&[responses(&[]), vec![response.to_string()]].concat());
    assert_eq!(character["scenario"]["inputs"]["att_pct"], 24 + 1 + 4);
    assert!(!character["warnings"].to_string().contains("Not understood"));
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
