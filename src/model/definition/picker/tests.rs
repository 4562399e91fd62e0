//! What players type into the games' boxes, and what the picker then offers first.

use super::*;
use crate::games::test_support::resolved;
use crate::matching::Confidence::{Named, Near, Remote};
use serde_json::json;

fn list_for(game: &str, list: Option<&str>, field: &str) -> PickerList {
    let work = resolved(game, json!({}));
    let list = list.map(FieldId::new);
    let target = PickerTarget {
        field: &FieldId::new(field),
        list: list.as_ref(),
        row: &Inputs::default(),
    };
    work.game()
        .adviser
        .picker_list(&work.model, &target)
        .unwrap()
}

#[track_caller]
fn assert_first(list: &PickerList, cases: &[(&str, &str, Confidence)]) {
    for &(typed, name, confidence) in cases {
        let found = list.search(typed);
        let first = found.entries.first().map(|entry| entry.name.to_string());
        assert_eq!(
            (first.as_deref(), found.confidence),
            (Some(name), confidence),
            "{typed}"
        );
    }
}

#[test]
fn a_class_is_found_by_a_typo_its_initials_or_a_nickname() {
    let classes = list_for("maplestory", None, "class");
    assert_first(
        &classes,
        &[
            ("bishpo", "Bishop", Near),
            ("hreo", "Hero", Near),
            ("NL", "Night Lord", Near),
            ("fp mage", "Fire/Poison", Named),
            ("da", "Demon Avenger", Named),
            ("shad", "Shadower", Named),
            ("viper", "Buccaneer", Named),
            ("custom", "Custom class", Named),
        ],
    );
    assert!(classes.search("Starweaver").entries.is_empty());
}

#[test]
fn a_boss_is_found_by_its_difficulty_as_a_word_or_a_letter() {
    let bosses = list_for("maplestory", None, "target");
    assert_first(
        &bosses,
        &[
            ("extreme lotus", "Lotus (Extreme)", Named),
            ("easy will", "Will (Easy)", Named),
            ("hlucid", "Lucid (Hard)", Named),
            ("xlotus", "Lotus (Extreme)", Named),
            ("cvel", "Vellum (Chaos)", Named),
            ("vhilla", "Verus Hilla (Normal)", Named),
            ("bm", "Black Mage (Hard)", Named),
            ("other boss", "Custom target", Near),
        ],
    );
    assert!(bosses.search("qqqq").entries.is_empty());
}

#[test]
fn every_class_and_boss_is_the_first_match_for_its_own_name() {
    for field in ["class", "target"] {
        let list = list_for("maplestory", None, field);
        assert!(list.entries.len() > 50);
        for entry in &list.entries {
            assert_eq!(
                &list.search(&entry.name.to_string().to_lowercase()).entries[0],
                entry
            );
        }
    }
}

#[test]
fn an_item_is_found_by_a_typo_or_by_its_real_name() {
    assert_first(
        &list_for("maplestory", Some("weapon"), "name"),
        &[
            ("genesis", "Genesis weapon", Named),
            ("Fafnur weapon", "Fafnir weapon", Near),
            ("arcane staff", "Arcane Umbra weapon", Named),
        ],
    );
}

#[test]
fn the_names_of_neopets_are_found() {
    assert_first(
        &list_for("neopets", None, "weapon_1"),
        &[
            ("atack frok", "Attack Fork", Near),
            ("THUNDER st", "Thunder Sticks", Named),
            ("attack pea", "Attack Pea", Named),
        ],
    );
    assert_first(
        &list_for("neopets", None, "ability"),
        &[("icicle", "An Icicle", Named)],
    );
    assert_first(
        &list_for("neopets", None, "challenger"),
        &[("jetsam", "Jetsam Ace", Named)],
    );
}

#[test]
fn the_names_of_new_world_are_found() {
    let bosses = list_for("new_world", None, "boss");
    assert_first(
        &bosses,
        &[("typhon", "Typhon", Named), ("zhou", "Zhou Taiying", Named)],
    );
    let unlisted = bosses.search("Ser Loth");
    assert_eq!(unlisted.confidence, Remote);
    assert!(
        unlisted
            .entries
            .iter()
            .any(|entry| entry.name.to_string() == "Greater Lotus Ameretat")
    );
    assert_first(
        &list_for("new_world", None, "ability"),
        &[("perforate", "Perforate", Named)],
    );
    assert_first(
        &list_for("new_world", Some("perks"), "perk"),
        &[("corupted bane", "Corrupted Bane (older)", Near)],
    );
}

#[test]
fn a_name_or_id_typed_in_full_is_its_entry_and_a_part_is_not() {
    let bosses = list_for("maplestory", None, "target");
    let id = |typed| bosses.entry_named(typed).map(|entry| entry.id.as_str());
    assert_eq!(
        [id("Lucid (Hard)"), id("lucid hard"), id("lucid")],
        [Some("lucid"); 3]
    );
    assert_eq!(id("luci"), None);
}
