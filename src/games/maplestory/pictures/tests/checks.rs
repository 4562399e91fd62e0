use super::support::*;
use crate::games::test_support::with;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;

const NONE: [&str; 0] = [];

/// A real weapon, with a tier 7 attack flame: 340 × 6 × 7 × 1.1⁴ / 100, rounded up.
fn sword(overrides: Json) -> Json {
    let sword = json!({
        "name": "Genesis Sword", "category": "weapon", "level": 200, "stars": 22,
        "base": {"str": 150, "dex": 150, "att": 340},
        "star_stats": {"str": 145, "dex": 145, "hp": 255, "att": 228},
        "flame": {"dex": 30, "luk": 85, "att": 210, "boss": 10},
        "potential": ["legendary", "att_pct 13", "boss 30", "att_pct 13"],
    });
    with(sword, overrides)
}

#[test]
fn real_panels_pass() {
    for reading in [cape(json!({})), item(sword(json!({}))), window(json!({}))] {
        assert_eq!(doubtful(reading), NONE);
    }
}

#[test]
fn stars_must_give_the_rows_their_parts() {
    for stars in [20, 22] {
        let response = response(&cape(json!({"stars": stars})));
        assert_eq!(response["doubtful"], json!(["stars"]));
        assert_eq!(
            response["warnings"],
            json!(["Its stats fit a star count of 21."])
        );
    }
    // Past 22 stars only the attack tells.
    assert_eq!(doubtful(item(sword(json!({"stars": 23})))), ["stars"]);
}

#[test]
fn hidden_stars_follow_from_the_parts_unless_the_item_may_be_superior() {
    assert_eq!(
        response(&cape(json!({"stars": "?"})))["values"]["stars"],
        21
    );
    assert_eq!(
        doubtful(cape(json!({"stars": "?", "name": "?"}))),
        ["name", "stars"]
    );
}

#[test]
fn items_with_star_rules_of_their_own_keep_their_stars() {
    // A Tyrant item's first star gives as much as eight of another's.
    let tyrant = json!({"name": "Tyrant Hyades Cloak", "category": "cape", "level": 150, "stars": 1, "star_stats": {"str": 19}});
    assert_eq!(doubtful(item(tyrant.clone())), NONE);
    assert_eq!(
        doubtful(item(with(tyrant.clone(), json!({"name": "Plain Cloak"})))),
        ["stars"]
    );
    let unlike_any = json!({"name": "Plain Cloak", "star_stats": {"str": 17}});
    assert_eq!(doubtful(item(with(tyrant, unlike_any))), NONE);
}

#[test]
fn stars_stay_within_the_levels_limit() {
    let heart = |stars| {
        item(
            json!({"name": "Fairy Heart", "category": "mechanical heart", "level": 100, "stars": stars}),
        )
    };
    assert_eq!(doubtful(heart(8)), NONE);
    assert_eq!(doubtful(heart(9)), ["stars"]);
}

#[test]
fn an_unlisted_items_level_must_suit_its_star_parts() {
    let misread = json!({"name": "Plain Cape", "level": 160, "flame": {}});
    assert_eq!(doubtful(cape(misread)), ["level", "stars"]);
}

#[test]
fn a_listed_item_has_its_own_level_and_slot() {
    assert_eq!(doubtful(cape(json!({"level": 208}))), ["level"]);
    assert_eq!(doubtful(cape(json!({"category": "belt"}))), ["name"]);
    assert_eq!(
        response(&cape(json!({"category": "?"})))["details"]["slot"],
        "cape"
    );
}

#[test]
fn a_flame_is_at_most_four_lines_of_possible_tiers() {
    let flamed = |flame: Json| doubtful(cape(json!({"flame": flame})));
    assert_eq!(flamed(json!({"str": 77, "all_pct": 7})), NONE);
    assert_eq!(flamed(json!({"str": 78, "all_pct": 7})), ["flame.str"]);
    assert_eq!(flamed(json!({"str": 77, "all_pct": 8})), ["flame.all_pct"]);
    assert_eq!(flamed(json!({"str": 77, "boss": 10})), ["flame.boss"]);
    assert_eq!(
        flamed(json!({"str": 33, "hp": 1800, "att": 3, "matt": 3, "all_pct": 3})),
        ["flame"]
    );
    // The hidden stat may be the other half of a pair.
    assert_eq!(flamed(json!({"str": 42, "luk": "?"})), ["flame.luk"]);
}

#[test]
fn every_flame_that_the_rules_give_passes() {
    const STATS: [&str; 4] = ["str", "dex", "int", "luk"];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let level = rng.u32(100..=200);
        // Each line is its stats, and what a tier gives of them.
        let mut lines = vec![
            (vec!["hp"], level / 10 * 30),
            (vec!["all_pct"], 1),
            (vec!["att"], 1),
        ];
        for (at, first) in STATS.into_iter().enumerate() {
            lines.push((vec![first], level / 20 + 1));
            lines.extend(
                STATS[at + 1..]
                    .iter()
                    .map(|second| (vec![first, second], level / 40 + 1)),
            );
        }
        rng.shuffle(&mut lines);
        let (mut after, mut tier_sum) = (BTreeMap::new(), 0);
        for (stats, step) in &lines[..4] {
            let tier = rng.u32(3..=7);
            tier_sum += tier;
            for stat in stats {
                *after.entry(stat).or_insert(0) += tier * step;
            }
        }
        assert_eq!(
            doubtful(item(
                json!({"category": "hat", "level": level, "flame": after})
            )),
            NONE,
            "{after:?}"
        );
        assert_eq!(
            doubtful(flame(json!({"after": after, "tier_sum": tier_sum}))),
            NONE,
            "{after:?}"
        );
    }
}

#[test]
fn a_weapons_flame_follows_from_its_base_attack() {
    let misread = json!({"flame": {"dex": 30, "luk": 85, "att": 216, "boss": 10}});
    assert_eq!(doubtful(item(sword(misread.clone()))), ["flame.att"]);
    assert_eq!(
        doubtful(item(sword(with(misread, json!({"base": {"att": "?"}}))))),
        NONE
    );
}

#[test]
fn a_flame_windows_tiers_add_up() {
    // A real result, of tiers 6, 6, 5 and 6.
    let result = |speed| {
        let after = json!({"int": 66, "level_reduction": 30, "hp": 3000, "speed": speed});
        flame(json!({"name": "Arcane Umbra Mage Cape", "tier_sum": 23, "after": after}))
    };
    assert_eq!(doubtful(result(6)), NONE);
    assert_eq!(
        response(&result(5))["warnings"],
        json!(["The lines' tiers don't add up to 23."])
    );
    assert_eq!(response(&result(5))["values"], json!({}));
}

#[test]
fn a_line_suits_its_slot_level_and_tier() {
    let second = |line: &str| {
        doubtful(cape(
            json!({"potential": ["legendary", "str_pct 13", line, "other 0"]}),
        ))
    };
    // Korea's amounts are a point lower at this level.
    for line in [
        "str_pct 10",
        "str_pct 9",
        "all_pct 7",
        "str_pct 13 legendary",
        "crit_rate 6",
    ] {
        assert_eq!(second(line), NONE, "{line}");
    }
    for line in [
        "str_pct 18",
        "str_pct 6",
        "att_pct 13",
        "str_pct 13 unique",
        "str_pct 130",
    ] {
        assert_eq!(second(line), ["potential[1]"], "{line}");
    }
    let low_first_line = json!({"potential": ["legendary", "str_pct 10", "other 0", "other 0"]});
    assert_eq!(doubtful(cape(low_first_line)), ["tier", "potential[0]"]);
}

#[test]
fn a_bonus_potential_has_amounts_of_its_own() {
    let lines = json!(["epic", "str_pct 4", "att_flat 10", "other 0"]);
    assert_eq!(doubtful(cape(json!({"bonus": lines}))), NONE);
    assert!(doubtful(cape(json!({"potential": lines}))).contains(&"potential[1]".into()));
    assert_eq!(
        doubtful(cube(
            json!({"after": ["legendary", "boss 18", "boss 12", "ied 4"]})
        )),
        NONE
    );
    assert_eq!(
        doubtful(cube(
            json!({"after": ["legendary", "boss 40", "boss 30", "boss 18"]})
        )),
        ["after[2]"]
    );
}

#[test]
fn the_black_hearts_lines_are_fixed() {
    let heart = |name| {
        item(
            json!({"name": name, "category": "mechanical heart", "level": 120, "potential": ["epic", "boss 30", "ied 30"]}),
        )
    };
    assert_eq!(doubtful(heart("Black Heart")), NONE);
    assert_eq!(
        doubtful(heart("Plain Heart")),
        ["potential[0]", "potential[1]"]
    );
}

#[test]
fn the_stats_give_the_range_for_some_class() {
    let in_range = [
        "str",
        "dex",
        "att",
        "upper_range",
        "damage_pct",
        "final_pct",
    ];
    assert_eq!(doubtful(window(json!({"att": 7031}))), in_range);
    assert_eq!(doubtful(window(json!({"final_pct": 169.42}))), in_range);
    assert_eq!(doubtful(window(json!({"att": "?"}))), ["att"]);
}

#[test]
fn values_stay_in_sane_ranges() {
    let misread = json!({"ied": 968.5, "boss_pct": 4820, "arcane": 13.6});
    assert_eq!(doubtful(window(misread)), ["boss_pct", "ied", "arcane"]);
}

#[test]
fn a_popouts_parts_give_its_total() {
    // 5,001 × 5.2 is 26,005.2.
    let parts = |current| {
        popout(
            "str",
            json!({"current": current, "base": 5001, "pct": 420, "not_applied": 300}),
        )
    };
    assert_eq!(doubtful(parts(26_305)), NONE);
    assert_eq!(
        doubtful(parts(26_306)),
        ["current", "base", "pct", "not_applied"]
    );
}
