use super::support::{equipped, hero, swapped};
use crate::formats::request::Request;
use crate::games::maplestory::equipment::columns::{PART_STATS, Part};
use crate::games::maplestory::equipment::pools::wanted_lines;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::swap;
use crate::games::maplestory::tools::swap::{SwapProblem, SwapSide};
use crate::games::test_support::{assert_close, with};
use crate::message::ToMessage;
use crate::model::{Amount, Resolved};
use serde_json::{Value as Json, json};

fn worn(work: &Resolved, slot: &str) -> Equip {
    Equip::worn(&work.model.inputs, Slot::with_id(slot).unwrap())
}

fn from_stars(class: &str, item: Json, key: &str) -> Option<f64> {
    let work = equipped(json!({"class": class}), json!([item]));
    let stat = PART_STATS.iter().find(|own| own.key == key).unwrap();
    worn(&work, item["slot"].as_str().unwrap()).stat(
        Part::Stars,
        stat,
        Wearer::of(&work.model.inputs),
    )
}

#[test]
fn stars_give_what_real_items_show() {
    let hat = |level, stars| json!({"slot": "hat", "level": level, "stars": stars});
    assert_eq!(
        ["int", "matt", "hp"].map(|key| from_stars("bishop", hat(150, 17), key)),
        [62.0, 19.0, 255.0].map(Some)
    );
    assert_eq!(
        ["int", "matt"].map(|key| from_stars("evan", hat(250, 22), key)),
        [159.0, 120.0].map(Some)
    );
    let staff = |name| json!({"slot": "weapon", "level": null, "name": name, "stars": 22, "scrolls": {"matt": 72}});
    assert_eq!(
        from_stars("bishop", staff("Genesis weapon"), "matt"),
        Some(276.0)
    );
    // The first 15 stars give 187 on its 517, and the next seven 16, 16, 17, 17, 18, 19 and 20.
    assert_eq!(
        from_stars("bishop", staff("Destiny weapon"), "matt"),
        Some(310.0)
    );
}

fn menu(overrides: Json, item: Json, layer: PotentialLayer, line: usize) -> Vec<String> {
    let work = equipped(overrides, json!([item]));
    let wearer = Wearer::of(&work.model.inputs);
    let place = worn(&work, item["slot"].as_str().unwrap()).place(layer, line, wearer);
    wanted_lines(place, wearer)
        .iter()
        .map(|own| own.to_message().to_string())
        .collect()
}

#[test]
fn menus_follow_the_class_the_tier_the_level_and_the_region() {
    let gloves = |level, tier| json!({"slot": "gloves", "level": level, "tier": tier});
    let mage = |region| json!({"class": "bishop", "region": region});
    assert_eq!(
        menu(
            mage("gms"),
            gloves(160, "legendary"),
            PotentialLayer::Main,
            0
        ),
        ["INT +13%", "Crit damage +8%", "LUK +13%", "All stats +10%"]
    );
    assert_eq!(
        menu(mage("kms"), gloves(200, "epic"), PotentialLayer::Main, 0),
        ["INT +6%", "LUK +6%", "All stats +3%"]
    );
    assert!(
        menu(mage("kms"), gloves(200, "unique"), PotentialLayer::Main, 1)
            .starts_with(&["INT +9%".into(), "INT +6%".into()])
    );
    let emblem = menu(
        mage("gms"),
        json!({"slot": "emblem", "level": 100}),
        PotentialLayer::Bonus,
        2,
    );
    assert!(emblem.contains(&"Magic attack +12%".into()));
    assert!(
        !emblem
            .iter()
            .any(|line| line.starts_with("Boss") || line.starts_with("Attack"))
    );
}

fn named(slot: &str, name: &str) -> Json {
    json!({"slot": slot, "level": null, "name": name})
}

fn swapping(slot: &str, other: Json, equipment: Json) -> Resolved {
    let stats = json!({"secondary_base": 500, "main_pct": 100, "boss_pct": 200, "ied": 90, "target_pdr": 300});
    equipped(
        with(stats, json!({"swap_slot": slot, "swap_item": [other]})),
        equipment,
    )
}

fn root_abyss() -> Json {
    json!([
        named("hat", "CRA hat"),
        named("top", "cra top"),
        named("bottom", "CRA bottom"),
        named("weapon", "Fafnir weapon")
    ])
}

#[test]
fn a_swap_counts_the_item_and_the_set_effects_and_can_be_made_back() {
    let before = swapping(
        "hat",
        json!({"name": "Eternal hat", "line_1": "str_pct 13"}),
        root_abyss(),
    );
    let result = swap::advice(&before).unwrap();
    assert_eq!(
        result.sets[0].to_message().to_string(),
        "CRA set, from 4 to 3 pieces: you lose Boss damage +30%."
    );
    assert_eq!(result.omissions[0].on, SwapSide::Worn);
    let after = swapped(&before, &result.advice.swap);
    let totals = |work: &Resolved| {
        [MAIN_BASE, SECONDARY_BASE, MAIN_PCT, ATT_BASE, BOSS_PCT].map(|id| work.model.value(&id))
    };
    assert_eq!(totals(&after), [1040.0, 540.0, 113.0, 1008.0, 170.0]);
    assert_close(after.model.value(&IED), 100.0 - 10.0 / 0.9 * 0.85);
    assert_eq!(
        swapped(&after, &result.advice.swap).document,
        after.document
    );
    let back = swapped(&after, &swap::advice(&after).unwrap().advice.swap);
    assert_eq!(back.document, before.document);
}

#[test]
fn a_lucky_weapon_keeps_a_set_whole() {
    let result = swap::advice(&swapping(
        "weapon",
        json!({"name": "Genesis weapon"}),
        root_abyss(),
    ))
    .unwrap();
    // A Hero's two-handed sword has 340 attack in place of 171, and 20 IED in place of 10.
    assert!(result.advice.change.contains(&Amount::new(ATT_BASE, 169.0)));
    assert!(
        result
            .advice
            .change
            .iter()
            .all(|amount| amount.field != BOSS_PCT)
    );
}

#[test]
fn an_overall_takes_the_bottom_off_too() {
    let result = swap::advice(&swapping(
        "top",
        json!({"name": "AbsoLab overall"}),
        root_abyss(),
    ))
    .unwrap();
    // 65 in place of twice 30; 5 attack in place of twice 2, and the 50 of three pieces.
    assert!(result.advice.change.contains(&Amount::new(MAIN_BASE, 5.0)));
    assert!(result.advice.change.contains(&Amount::new(ATT_BASE, -49.0)));
}

#[test]
fn a_custom_class_is_asked_for_its_weapons_attack() {
    let problem = |other: Json| {
        let inputs = json!({"class": "custom", "secondary_base": 500, "boss_pct": 200, "ied": 90, "swap_slot": "weapon", "swap_item": [other]});
        let worn = json!([{"slot": "weapon", "name": "Fafnir weapon", "level": 150, "base": {"att": 150}}]);
        swap::advice(&equipped(inputs, worn)).err()
    };
    assert_eq!(
        problem(json!({"name": "Genesis weapon"})),
        Some(SwapProblem::UnknownAttack(SwapSide::Other))
    );
    assert_eq!(
        problem(json!({"name": "Genesis weapon", "base_att": 300})),
        None
    );
}

#[test]
fn a_swap_asks_for_what_it_lacks() {
    let problem = |slot, other, equipment| swap::advice(&swapping(slot, other, equipment)).err();
    assert_eq!(
        problem("hat", json!({"name": "Eternal hat"}), json!([])),
        Some(SwapProblem::NoBase(SwapSide::Worn))
    );
    assert_eq!(
        problem(
            "weapon",
            json!({"name": "Destiny weapon", "stars": 26}),
            root_abyss()
        ),
        Some(SwapProblem::UnknownStars(SwapSide::Other))
    );
    assert_eq!(
        problem(
            "top",
            json!({"name": "AbsoLab overall"}),
            json!([named("top", "CRA top")])
        ),
        Some(SwapProblem::NoBottom)
    );
}

#[test]
fn equipment_changes_no_total_and_comes_back_as_it_was_given() {
    let equipment = json!([
        {"slot": "weapon", "level": 200, "tier": "legendary", "potential": [["att_pct", 13], ["boss", 30]], "locked": true},
        {"slot": "cape", "level": 200, "stars": 17, "spare_price": 0, "spares": 2, "replacing": true, "flame": {"str": 66, "all_pct": 4}},
    ]);
    let work = equipped(json!({}), equipment.clone());
    assert_eq!(work.model.displayed, hero(json!({})).model.displayed);
    assert_eq!(json!(Request::new(&work, None))["equipment"], equipment);
}

#[test]
fn a_kind_of_slot_takes_the_first_that_is_free() {
    let work = equipped(
        json!({}),
        json!([named("ring", "second"), named("ring_1", "first")]),
    );
    assert_eq!(
        [worn(&work, "ring_1").name(), worn(&work, "ring_2").name()],
        ["first", "second"]
    );
}

#[test]
fn bad_equipment_is_refused_by_its_path() {
    let hat = |more| json!([with(json!({"slot": "hat", "level": 150}), more)]);
    for (equipment, words) in [
        (json!([{"slot": "hat"}]), "level"),
        (hat(json!({"slot": "hatt"})), "Did you mean “hat”"),
        (hat(json!({"stars": 31})), "equipment[0]: stars"),
        (hat(json!({"potential": [["strength", 12]]})), "strength 12"),
        (hat(json!({"potential": [["ied", 100]]})), "ied 100"),
        (hat(json!({"flame": {"ied": 5}})), "flame"),
        (json!([named("hat", ""), named("hat", "")]), "already fill"),
    ] {
        let refusal =
            crate::calculate(&json!({"game": "maplestory", "equipment": equipment})).unwrap_err();
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
    assert!(crate::calculate(&json!({"game": "neopets", "equipment": []})).is_err());
}

#[test]
fn a_liberated_weapon_brings_its_final_damage_once() {
    let final_damage = |worn: &str| {
        let result = swap::advice(&swapping(
            "weapon",
            json!({"name": "Destiny weapon"}),
            json!([named("weapon", worn)]),
        ))
        .unwrap();
        result.advice.change.contains(&Amount::new(FINAL_PCT, 10.0))
    };
    assert_eq!(
        ["Arcane Umbra weapon", "Genesis weapon"].map(final_damage),
        [true, false]
    );
}

#[test]
fn the_advice_names_what_it_does_not_count() {
    let caveats = |slot, other, worn| {
        let advice = swap::advice(&swapping(slot, other, json!([worn])))
            .unwrap()
            .advice;
        Vec::from_iter(
            advice
                .caveats
                .iter()
                .map(|own| own.to_message().to_string()),
        )
        .join(" ")
    };
    let hat = with(
        named("hat", "CRA hat"),
        json!({"potential": [["cooldown", 2], ["cooldown", 1]]}),
    );
    let about_hat = caveats("hat", json!({"name": "Eternal hat"}), hat);
    assert!(
        about_hat.contains("lose cooldown −3 s") && about_hat.contains("weapon, top and bottom"),
        "{about_hat}"
    );
    assert!(
        caveats(
            "ring_1",
            json!({"name": "Meister Ring", "line_1": "str_pct 9"}),
            named("ring_1", "Ring of Restraint")
        )
        .contains("ring's skill")
    );
}

#[test]
fn a_renamed_item_is_offered_the_stats_of_its_new_name() {
    let as_listed = |level| {
        let work = equipped(
            json!({}),
            json!([{"slot": "cape", "level": level, "name": "Arcane Umbra cape", "base": {"str": 35}}]),
        );
        worn(&work, "cape")
            .as_listed(Wearer::of(&work.model.inputs))
            .and_then(|listed| listed.level())
    };
    assert_eq!([as_listed(160), as_listed(200)], [Some(200.0), None]);
}
