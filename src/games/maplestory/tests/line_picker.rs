//! The picker's entries for potential lines, and what it makes of a typed line.

use super::support::equipped;
use crate::games::maplestory::equipment::pools::wanted_lines;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, SLOTS, Slot};
use crate::games::maplestory::picker::lines::{box_text, list, not_a_line, picked_line};
use crate::games::maplestory::rules::attribute::Attribute::{Att, Luk, Matt};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::matching::Confidence;
use crate::model::{PickerEntry, PickerList};
use serde_json::{Value as Json, json};

fn wearer(class: &str) -> Wearer {
    Wearer::of(&equipped(json!({"class": class}), json!([])).model.inputs)
}

/// The list for one line of a Night Lord's weapon, in GMS.
fn weapon_lines(item: Json, at: usize) -> PickerList {
    let inputs = equipped(json!({"class": "night_lord"}), json!([item]))
        .model
        .inputs
        .clone();
    let wearer = Wearer::of(&inputs);
    let weapon = Equip::worn(&inputs, Slot::with_id("weapon").unwrap());
    list(weapon.place(PotentialLayer::Main, at, wearer), wearer)
}

fn legendary_first_line() -> PickerList {
    weapon_lines(
        json!({"slot": "weapon", "tier": "legendary", "level": 200}),
        0,
    )
}

/// The entry of that name for the weapon's second line.
fn offer(item: Json, name: &str) -> PickerEntry {
    let entry = weapon_lines(item, 1).search(name).entries.remove(0);
    assert_eq!(entry.name.to_string(), name);
    entry
}

#[test]
fn an_entry_says_what_its_line_does_and_which_items_roll_it() {
    let detail = |level: Option<u32>, name| {
        offer(
            json!({"slot": "weapon", "tier": "legendary", "level": level}),
            name,
        )
        .detail
        .to_string()
    };
    assert_eq!(
        detail(None, "Boss damage +30%"),
        "Adds to your damage % on bosses · unique below level 201"
    );
    assert!(detail(None, "Attack +13%").ends_with("· legendary from level 151"));
    assert!(detail(None, "LUK +9%").ends_with("· unique below level 151"));
    assert!(detail(Some(200), "Attack +13%").ends_with("· legendary"));
}

#[test]
fn an_entry_that_the_tables_lack_is_doubted_and_one_for_another_class_adds_nothing() {
    let weapon = json!({"slot": "weapon", "tier": "legendary", "level": 200});
    let unlisted = |name| offer(weapon.clone(), name);
    assert!(
        unlisted("Boss damage +45%")
            .doubt
            .to_string()
            .starts_with("Your own entry.")
    );
    assert_eq!(
        unlisted("Magic attack +13%").detail.to_string(),
        "No use to your class"
    );
}

#[test]
fn a_held_line_is_marked_if_it_is_for_another_class_or_cubes_do_not_roll_it_there() {
    let emblem = json!([{"slot": "emblem", "level": 100, "tier": "unique"}]);
    let work = equipped(json!({"class": "bishop"}), emblem);
    let wearer = Wearer::of(&work.model.inputs);
    let emblem = Equip::worn(&work.model.inputs, Slot::with_id("emblem").unwrap());
    let place = emblem.place(PotentialLayer::Main, 0, wearer);
    for (stat, value, text) in [
        (Stat::Percent(Matt), 9.0, "Magic attack +9%"),
        (
            Stat::Percent(Matt),
            12.0,
            "Magic attack +12% (another tier)",
        ),
        (Stat::Percent(Att), 9.0, "Attack +9% (no use to you)"),
        (Stat::Boss, 30.0, "Boss damage +30% (unlisted)"),
        (Stat::Other, 0.0, "Nothing useful"),
    ] {
        assert_eq!(
            box_text(Gain::new(stat, value), place, wearer).to_string(),
            text
        );
    }
}

#[test]
fn every_listed_line_is_read_back_from_its_id() {
    let mut count = 0;
    for wearer in ["xenon", "bishop", "demon_avenger"].map(wearer) {
        for slot in SLOTS.iter() {
            for layer in PotentialLayer::BOTH {
                let place = Equip::worn(&Default::default(), slot).place(layer, 1, wearer);
                for line in wanted_lines(place, wearer) {
                    assert_eq!(picked_line(&line.id()), Ok(line));
                    count += 1;
                }
            }
        }
    }
    assert!(count > 1000, "{count}");
}

#[test]
fn a_line_of_any_possible_amount_is_read_and_other_text_is_refused_by_name() {
    let lines = legendary_first_line();
    let picked = |typed| picked_line(&lines.search(typed).entries[0].id);
    assert_eq!(picked("Boss damage +45%"), Ok(Gain::new(Stat::Boss, 45.0)));
    assert_eq!(picked("boss 12.5"), Ok(Gain::new(Stat::Boss, 12.5)));
    assert_eq!(
        picked("LUK +3 per 9 levels"),
        Ok(Gain::new(Stat::PerLevels(Luk), 3.0))
    );
    assert_eq!(picked("Nothing useful"), Ok(Gain::NOTHING));
    assert_eq!(
        picked("IED +100%").unwrap_err().to_string(),
        "No line gives IED +100%."
    );
    assert_eq!(
        picked("boss 400").unwrap_err().to_string(),
        "No line gives Boss damage +400%."
    );
    for text in ["IED", "IED +%", "LUK +1,2,3", "<b>", "qqq"] {
        assert!(
            !lines.search(text).is_complete && lines.entry_named(text).is_none(),
            "{text}"
        );
        assert!(not_a_line(text).to_string().contains(text), "{text}");
    }
}

#[test]
fn a_line_is_found_by_what_players_and_the_game_call_it_and_never_with_another_amount_or_stat() {
    let lines = legendary_first_line();
    for (typed, name) in [
        ("boss 40", "Boss damage +40%"),
        ("40% BOSS", "Boss damage +40%"),
        ("bsos 35", "Boss damage +35%"),
        ("Boss Monster Damage: +40%", "Boss damage +40%"),
        ("boss 4", "Boss damage +4%"),
        ("atack 13", "Attack +13%"),
        ("att 32", "Attack +32"),
        ("att 32%", "Attack +32%"),
        ("Magic ATT +13%", "Magic attack +13%"),
        ("Ignore Enemy Defense +35%", "IED +35%"),
        ("dmg 13", "Damage +13%"),
        ("main stat 13", "LUK +13%"),
        ("ＬＵＫ　１３％", "LUK +13%"),
        ("int 13", "INT +13%"),
        ("LUK per 9 Character Levels: +2", "LUK +2 per 9 levels"),
        ("Skill Cooldowns: -2 sec", "Cooldown −2 s"),
        ("ATT per 10 Character Levels: +1", "Attack +1 per 9 levels"),
        ("LUK: +13", "LUK +13"),
        ("All Stats: +20", "All stats +20"),
        ("hp 300", "HP +300"),
        ("13 percent att", "Attack +13%"),
        ("Boss damage +35% (unlisted)", "Boss damage +35%"),
        ("dse", "Nothing useful"),
        ("Enables the <Decent Sharp Eyes> skill", "Nothing useful"),
        ("DEF +12%", "Nothing useful"),
        ("10% chance to ignore 20% damage", "Nothing useful"),
        ("matt 13", "Magic attack +13%"),
        ("none", "Nothing useful"),
    ] {
        let found = lines.search(typed);
        let first = found.entries.first().map(|entry| entry.name.to_string());
        assert_eq!(first.as_deref(), Some(name), "{typed}");
        assert!(found.confidence > Confidence::Remote, "{typed}");
    }
}

#[test]
fn a_text_that_is_not_one_line_finds_nothing_and_gets_advice() {
    let lines = legendary_first_line();
    for (typed, advice) in [
        ("int", Some("Add its amount")),
        ("fd 10", None),
        ("12 att 9 att", Some("One at a time")),
        ("IED +1% (unlisted)boss 35", Some("One at a time")),
        ("boss 35 / att 10 / att 10", Some("One at a time")),
    ] {
        let found = lines.search(typed);
        assert_eq!(found.entries, [], "{typed}");
        let given = found.advice.map(|advice| advice.to_string());
        assert_eq!(given.is_some(), advice.is_some(), "{typed}");
        assert!(
            given
                .unwrap_or_default()
                .starts_with(advice.unwrap_or_default()),
            "{typed}"
        );
    }
}

#[test]
fn only_a_stat_with_its_amount_is_taken_on_leaving_the_box() {
    let lines = legendary_first_line();
    for (typed, is_complete) in [
        ("30 boss", true),
        ("Attack +12%", true),
        ("bsos 30", false),
        ("boss", false),
        ("30", false),
    ] {
        assert_eq!(lines.search(typed).is_complete, is_complete, "{typed}");
    }
}

#[test]
fn every_listed_line_is_the_first_match_for_its_own_name() {
    let wearer = wearer("xenon");
    let weapon = Equip::worn(&Default::default(), Slot::with_id("weapon").unwrap());
    for layer in PotentialLayer::BOTH {
        let lines = list(weapon.place(layer, 1, wearer), wearer);
        assert!(lines.entries.len() > 50);
        for entry in &lines.entries {
            assert_eq!(
                &lines.search(&entry.name.to_string().to_lowercase()).entries[0],
                entry
            );
        }
    }
}
