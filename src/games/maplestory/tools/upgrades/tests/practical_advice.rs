//! The planner suggests only what the game allows, and never gives up lines whose worth the formula cannot measure.

use super::planner::{character, ranked};
use crate::games::maplestory::rules::classes::CLASSES;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::test_support::{assert_close, with};
use crate::model::Resolved;
use fastrand::Rng;
use serde_json::{Value as Json, json};

/// The texts of the steps whose text has these words.
fn steps(work: &Resolved, words: &str) -> Vec<String> {
    let texts = ranked(work)
        .rows
        .into_iter()
        .map(|row| row.text.to_string());
    texts.filter(|text| text.contains(words)).collect()
}

/// An item's slot and name, with the most stars that it takes, and whether it takes cubes and flames.
/// The limits are the game's, as `docs/games/maplestory-upgrades.md` cites them.
const ITEMS: [(&str, &str, usize, bool, bool); 14] = [
    ("weapon", "Arcane Umbra weapon", 30, true, true),
    ("weapon", "Genesis weapon", 0, true, true),
    ("secondary", "Princess No secondary", 0, true, false),
    ("emblem", "Gold Maple Leaf Emblem", 0, true, false),
    ("hat", "CRA hat", 30, true, true),
    ("hat", "Challenger hat", 0, false, false),
    ("shoulder", "Royal Black Metal Shoulder", 15, true, false),
    ("earrings", "Dea Sidus Earring", 20, true, true),
    ("ring_1", "Ring of Restraint", 0, false, false),
    ("ring_2", "Awake Ring", 0, true, false),
    ("ring_3", "Silver Blossom Ring", 10, true, false),
    ("heart", "Black Heart", 0, false, false),
    ("pocket", "Pink Holy Cup", 0, false, true),
    ("badge", "Crystal Ventus Badge", 0, false, false),
];

#[test]
fn every_step_for_a_random_character_can_be_done_and_keeps_what_is_not_counted() {
    const LINES: [(&str, u8); 6] = [
        ("all_pct", 3),
        ("other", 0),
        ("other", 0),
        ("cooldown", 1),
        ("drop", 20),
        ("unknown", 0),
    ];
    let mut rng = Rng::with_seed(1);
    let mut step_count = 0;
    for _ in 0..60 {
        let class = rng.choice(CLASSES.iter()).unwrap();
        let mut worn = ITEMS.to_vec();
        rng.shuffle(&mut worn);
        worn.truncate(4);
        worn.sort_by_key(|(slot, ..)| *slot);
        worn.dedup_by_key(|(slot, ..)| *slot);
        let described = |&(slot, name, most_stars, ..): &(&str, &str, usize, bool, bool)| {
            let mut item = json!({"slot": slot, "level": null, "name": name, "stars": rng.usize(..=most_stars.min(20)), "flame": {"all_pct": 1}});
            if name.contains("Restraint") || name.contains("Awake") || name.contains("Princess") {
                item["level"] = 120.into();
            }
            with(
                item,
                json!({"tier": "epic", "potential": [rng.choice(LINES), ("other", 0), ("other", 0)]}),
            )
        };
        let equipment: Vec<Json> = worn.iter().map(described).collect();
        let has_spares = rng.bool();
        let inputs = json!({
            "class": class.id.as_str(), "region": rng.choice(["gms", "kms"]), "secondary_base": 2000, "secondary_pct": 100,
            "tertiary_base": 2000, "tertiary_pct": 100, "market": [if has_spares { json!({"spare": 1e9}) } else { json!({}) }],
        });
        for row in ranked(&character(inputs, equipment.clone().into())).rows {
            let place = worn
                .iter()
                .position(|(slot, ..)| {
                    Some(*slot) == row.purchase.slot().map(|slot| slot.id.as_str())
                })
                .unwrap();
            let (slot, _, most_stars, takes_cubes, takes_flames) = worn[place];
            let first_line = equipment[place]["potential"][0][0].as_str().unwrap();
            let can_be_done = match row.purchase {
                Purchase::Stars { to, .. } => to <= most_stars && (has_spares || row.spares == 0.0),
                Purchase::Cubes { .. } => takes_cubes && ["all_pct", "other"].contains(&first_line),
                _ => takes_flames,
            };
            let is_second_sword = class.job() == "zero" && slot == "secondary";
            assert!(
                can_be_done && !is_second_sword,
                "{} for a {} in {}",
                row.text,
                class.name,
                equipment[place]
            );
            step_count += 1;
        }
    }
    assert!(step_count > 300, "{step_count}");
}

#[test]
fn a_cooldown_hat_is_starred_and_flamed_but_cubed_only_if_the_player_says_so() {
    let hat = json!({
        "slot": "hat", "level": 150, "stars": 12, "flame": {"str": 20}, "tier": "legendary",
        "potential": [["cooldown", 2], ["other", 0], ["other", 0]],
    });
    let kept = character(json!({}), json!([hat]));
    assert_eq!(steps(&kept, "cubes"), [""; 0]);
    assert!(!steps(&kept, "Star").is_empty() && !steps(&kept, "lame").is_empty());
    assert!(
        !steps(
            &character(json!({}), json!([with(hat, json!({"damage_only": true}))])),
            "cubes"
        )
        .is_empty()
    );
}

#[test]
fn saved_symbols_shorten_the_wait() {
    // Level 5 to 6 takes 9 × 25 + 20 × 5 = 325 symbols.
    let days = |saved: u16| {
        ranked(&character(
            json!({"sacred_symbol_2": 5, "sacred_saved_2": saved}),
            json!([]),
        ))
        .rows[0]
            .days
    };
    assert!(days(0) > days(200) && days(324) == 1.0);
    assert_eq!(days(325), 0.0);
}

#[test]
fn a_level_100_emblem_has_the_pools_of_a_level_120_one() {
    let first = |level: u8, tier: &str| {
        let emblem = json!({"slot": "emblem", "level": level, "tier": tier, "potential": [["other", 0], ["other", 0], ["other", 0]]});
        ranked(&character(json!({"region": "kms"}), json!([emblem])))
            .rows
            .remove(0)
    };
    assert_close(first(100, "unique").gain, first(120, "unique").gain);
    assert!(first(100, "epic").gain > 0.0);
}

#[test]
fn a_level_250_weapon_rolls_its_own_higher_lines() {
    // Its best three boss lines are of 45% each, and those of a level 200 weapon of 40%.
    let chance = |level: u8| {
        let target = json!([{"of": ["boss"], "sum": 135}]);
        let request = json!({"game": "maplestory", "question": "cube_target", "region": "kms", "cube": "black", "slot": "weapon", "level": level, "tier": "legendary", "target": target});
        crate::odds(&request).unwrap()["chance"].as_f64().unwrap()
    };
    assert!(chance(250) > 0.0);
    assert_eq!(chance(200), 0.0);
}

#[test]
fn a_spare_of_unknown_price_is_not_free() {
    let eye = |region: &str, market: Json| {
        let item = json!({"slot": "eye", "level": 160, "stars": 18});
        ranked(&character(
            json!({"region": region, "market": [market]}),
            json!([item]),
        ))
    };
    assert!(
        eye("gms", json!({}))
            .rows
            .iter()
            .all(|row| row.spares == 0.0)
    );
    assert!(eye("gms", json!({"spare": 0})).rows[0].spares > 0.0);
    // From 18 stars, KMS has no protection.
    let korean = eye("kms", json!({}));
    assert!(
        korean.rows.is_empty()
            && korean
                .warnings
                .iter()
                .any(|warning| warning.to_string().contains("price of a spare"))
    );
}

#[test]
fn gollux_gear_has_no_flame_advantage() {
    let cost = |item: Json| {
        let pendant =
            json!({"slot": "pendant_1", "level": 150, "flame": {"str": 32, "all_pct": 3}});
        ranked(&character(
            json!({"secondary_base": 2000, "secondary_pct": 100}),
            json!([with(pendant, item)]),
        ))
        .rows[0]
            .cost
    };
    assert_eq!(
        cost(json!({"name": "Superior Engraved Gollux Pendant"})),
        cost(json!({"advantaged": false}))
    );
    assert!(cost(json!({"advantaged": false})) > cost(json!({})));
}
