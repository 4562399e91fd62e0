//! Items, their stars and their presets.

use super::support::*;
use crate::games::test_support::with;
use serde_json::{Value as Json, json};

/// The character with another item. Its slot's name is KMS's.
fn wearing(slot: &str, item: Json) -> Json {
    let plain = json!({"item_equipment_slot": slot, "item_base_option": {"base_equipment_level": 140}, "starforce": "0"});
    read(&changed("item-equipment", |response| {
        response["item_equipment"]
            .as_array_mut()
            .unwrap()
            .push(with(plain, item));
    }))
}

fn advice(character: &Json) -> Json {
    crate::upgrades(&character["scenario"]).unwrap()
}

fn has_step(advice: &Json, slot: &str, kind: &str) -> bool {
    advice["options"]
        .as_array()
        .unwrap()
        .iter()
        .any(|step| step["slot"] == slot && step["kind"] == kind)
}

#[test]
fn a_line_that_is_not_understood_keeps_its_item_from_being_cubed() {
    let known = read(&responses(&[]));
    assert!(has_step(&advice(&known), "gloves", "cube"));
    let unknown = read(&edited(responses(&[]), "DEX +9%", "Wisdom +9%"));
    assert!(!has_step(&advice(&unknown), "gloves", "cube"));
    assert!(has_step(&advice(&unknown), "gloves", "stars"));
    assert_warns(&unknown, "“Wisdom +9%” on your gloves");
}

#[test]
fn only_an_item_with_slots_for_scrolls_is_starred_and_none_is_asked_about() {
    for (item, is_starred) in [
        (
            json!({"scroll_upgrade": "0", "scroll_upgradeable_count": "2"}),
            true,
        ),
        (
            json!({"scroll_upgrade": "0", "scroll_upgradeable_count": "0"}),
            false,
        ),
        (
            json!({"scroll_upgrade": "3", "item_name": "어웨이크 링"}),
            false,
        ),
    ] {
        let advice = advice(&wearing("반지1", item));
        assert_eq!(has_step(&advice, "ring_1", "stars"), is_starred);
        assert!(!advice.to_string().contains("Type 0"), "{advice}");
    }
}

#[test]
fn slots_and_sets_are_known_in_each_regions_words() {
    for (slot, name, id, set) in [
        (
            "Face Acc.",
            "Loose Control Machine Mark",
            "face",
            "pitched".into(),
        ),
        ("Eye Acc.", "Magical Eye Patch", "eye", "pitched".into()),
        ("M. Heart", "Fairy Heart", "heart", Json::Null),
        ("Ring1", "Divine King Ring of Dawn", "ring_1", "dawn".into()),
        ("Ring2", "Eternal Flame Ring", "ring_2", Json::Null),
        (
            "披風",
            "神祕冥界幽靈小偷斗篷",
            "cape",
            "arcane_umbra".into(),
        ),
        ("胸章", "創世的胸章", "badge", "pitched".into()),
        ("반지3", "마이스터링", "ring_3", "meister".into()),
    ] {
        let character = wearing(slot, json!({"item_name": name}));
        let items = character["scenario"]["equipment"].as_array().unwrap();
        assert_eq!(
            items.iter().find(|item| item["slot"] == id).unwrap()["set"],
            set,
            "{name}"
        );
    }
    assert!(
        !wearing("예비 특수 반지", json!({}))["warnings"]
            .to_string()
            .contains("no place")
    );
}

/// Preset 1 is the usual character's, and preset 2 has a drop line in place of the gloves' 9% LUK.
fn with_presets(worn: u8) -> Vec<String> {
    changed("item-equipment", |response| {
        let bossing = response["item_equipment"].clone();
        let mut farming = bossing.clone();
        farming[2]["potential_option_2"] = "아이템 드롭률 +20%".into();
        response["preset_no"] = worn.into();
        response["item_equipment"] = if worn == 1 {
            bossing.clone()
        } else {
            farming.clone()
        };
        response["item_equipment_preset_1"] = bossing;
        response["item_equipment_preset_2"] = farming;
    })
}

#[test]
fn the_best_preset_for_bosses_is_the_default_and_any_can_be_chosen() {
    let main_pct = |character: &Json| character["scenario"]["inputs"]["main_pct"].clone();
    let bossing = read(&with_presets(1));
    assert_eq!(bossing, read(&responses(&[])));

    let caught_farming = read(&with_presets(2));
    assert_eq!(main_pct(&caught_farming), 41);
    assert_eq!(
        caught_farming["scenario"]["equipment"],
        bossing["scenario"]["equipment"]
    );
    assert_warns(&caught_farming, "wearing preset 1");

    let chosen =
        |preset: u8| crate::read_character(&json!({"files": with_presets(1), "preset": preset}));
    let farming = chosen(2).unwrap();
    assert_eq!(main_pct(&farming), 41 - 9);
    assert_eq!(farming["scenario"]["inputs"]["main_base"], 4000);
    assert!(chosen(3).unwrap_err().to_string().contains("no preset 3"));
}

#[test]
fn a_small_bonus_line_of_drop_rate_is_no_farming_gear() {
    let character = wearing(
        "반지1",
        json!({"additional_potential_option_1": "아이템 드롭률 +5%"}),
    );
    assert!(!character["warnings"].to_string().contains("farming"));
}
