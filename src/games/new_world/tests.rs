use super::analyses;
use crate::api::{self, report::search};
use crate::formats::json::Json;
use crate::games::tests::{assert_close, model, with};
use crate::model::Model;
use serde_json::json;

/// A weapon that hits for 1,000 and never crits by chance.
fn plain(overrides: Json) -> Model {
    model(
        "new_world",
        with(
            json!({"base_damage": 1000, "weapon_crit_pct": 0}),
            overrides,
        ),
    )
}

fn effect(kind: &str, amount: f64) -> Json {
    json!({"on": true, "kind": kind, "amount": amount})
}

#[test]
fn the_recorded_hits_come_out() {
    // Recorded in game under an older curve, so these attributes are those that give the recorded S today.
    let pvp = json!({"target": "player", "strength_scaling": 0.009});
    let high = with(
        pvp.clone(),
        json!({"level": 61, "mean_gear_score": 109, "strength": 79, "dexterity": 99.0 + 31.25 / 1.15, "gear_score": 625, "base_bonus_pct": 30, "target_level": 11}),
    );
    let cases = [
        (
            with(
                high.clone(),
                json!({"target_gear_score": 32, "target_physical_armour": 17}),
            ),
            [258.0, 318.0],
        ),
        (
            with(
                high,
                json!({"target_gear_score": 76, "target_physical_armour": 71}),
            ),
            [252.0, 310.0],
        ),
        (
            with(
                pvp,
                json!({"level": 11, "mean_gear_score": 74, "strength": 32.3, "base_bonus_pct": 25, "target_level": 61, "target_gear_score": 109}),
            ),
            [264.0, 328.0],
        ),
    ];
    for (inputs, hits) in cases {
        assert_eq!(
            ["hit", "crit_hit"].map(|id| model("new_world", inputs.clone()).shown(id)),
            hits
        );
    }
}

#[test]
fn each_band_of_the_attribute_curve_starts_and_ends_where_listed() {
    let curve = |points: u16| plain(json!({"strength": points})).step("Strength curve");
    let bands = [
        (6, 49, 1.25),
        (50, 99, 1.2),
        (100, 149, 1.15),
        (150, 199, 1.1),
        (200, 248, 1.05),
        (249, 298, 1.0),
        (299, 349, 0.95),
        (350, 398, 0.9),
        (399, 450, 0.85),
        (451, 500, 0.8),
    ];
    for (first, last, each) in bands {
        [first, last]
            .into_iter()
            .for_each(|point| assert_close(curve(point) - curve(point - 1), each));
    }
    assert_close(curve(500), 505.7);
}

#[test]
fn gear_score_rises_in_steps_of_five() {
    for (score, factor) in [
        (104, 1.0),
        (105, 1.0112),
        (500, 2.437614),
        (504, 2.437614),
        (700, 3.282455),
        (800, 3.809041),
    ] {
        assert!(
            (plain(json!({"gear_score": score})).step("Gear score factor") - factor).abs() < 1e-6,
            "{score}"
        );
    }
}

#[test]
fn each_cap_holds_warns_and_lets_exempt_sources_through() {
    // Against this armour, which would stop half, a hit is 1000 / (1 + armour factor).
    let armoured = json!({"target": "custom", "target_physical_armour": 100_f64.powf(1.2)});
    let caps = [
        ("empower", 50.0, 750.0, 800.0),
        ("weaken", 50.0, 250.0, 200.0),
        ("fortify", 50.0, 250.0, 200.0),
        ("rend", 30.0, 650.0, 700.0),
        ("armour_fortify", 200.0, 250.0, 243.0),
        ("armour_rend", 70.0, 769.0, 833.0),
    ];
    for (kind, cap, capped, with_exempt) in caps {
        let under = |effects: Json| plain(with(armoured.clone(), json!({"effects": effects})));
        let (exact, over) = (
            under(json!([effect(kind, cap)])),
            under(json!([effect(kind, cap), effect(kind, 15.0)])),
        );
        assert_eq!(
            [exact.shown("hit"), over.shown("hit")],
            [capped; 2],
            "{kind}"
        );
        assert!(
            exact.warnings().is_empty() && over.warnings()[0].contains("15% is wasted"),
            "{kind}"
        );
        assert_eq!(
            under(json!([
                effect(kind, cap + 5.0),
                with(effect(kind, 10.0), json!({"exempt": true}))
            ]))
            .shown("hit"),
            with_exempt,
            "{kind}"
        );
    }
}

#[test]
fn base_damage_crit_and_the_inputs_have_their_limits() {
    assert_eq!(
        plain(json!({"target_base_reduction_pct": 150})).shown("hit"),
        0.0
    );
    assert_eq!(
        plain(json!({"target_crit_reduction_pct": 50})).shown("crit_hit"),
        1000.0
    );
    assert_eq!(
        plain(json!({"weapon_crit_pct": 50, "crit_chance_pct": 90})).shown("mean_hit"),
        1300.0
    );
    for (id, value) in [
        ("level", 71),
        ("gear_score", 801),
        ("strength", 4),
        ("focus", 501),
    ] {
        assert!(
            api::calculate(&json!({"game": "new_world", "inputs": {id: value}}))
                .unwrap_err()
                .0
                .contains(id)
        );
    }
}

#[test]
fn uptime_weights_the_capped_results() {
    let half = with(effect("empower", 40.0), json!({"uptime_pct": 50}));
    assert_close(
        plain(json!({"effects": [half, half]})).shown("mean_hit"),
        0.25 * 1500.0 + 0.5 * 1400.0 + 0.25 * 1000.0,
    );
    assert!(
        api::calculate(&json!({"game": "new_world", "inputs": {"effects": vec![half; 5]}}))
            .is_err()
    );
}

#[test]
fn headshots_pellets_ticks_and_hits_to_kill_follow_the_rules() {
    let bow = json!({"weapon": "bow", "ammo_pct": 20, "load": "light", "headshot_pct": 10, "positional_pct": 50, "target": "custom", "target_health": 6000});
    let archer = plain(bow.clone());
    assert_eq!(
        [
            "hit",
            "headshot_hit",
            "mean_hit",
            "hits_to_kill_best",
            "hits_to_kill_worst"
        ]
        .map(|id| archer.shown(id)),
        [1380.0, 1860.0, 1620.0, 4.0, 5.0]
    );
    assert_eq!(
        plain(with(bow, json!({"target_headshot_immune": true}))).shown("mean_hit"),
        1380.0
    );
    assert_eq!(
        plain(json!({"weapon": "fire_staff", "positional_pct": 100})).shown("mean_hit"),
        1000.0
    );
    assert_eq!(
        model("new_world", json!({"weapon": "blunderbuss"})).shown("hit"),
        17.0 * 6.0
    );
    assert_eq!(
        plain(json!({"dot_pct": 3.25, "dot_seconds": 7, "dot_interval": 2})).shown("dot_total"),
        32.0 * 3.0
    );
}

#[test]
fn the_gem_table_meets_each_familys_weakness() {
    let table = analyses::gem_table(&plain(json!({"gem_rank": 4})));
    // A sword on Angry Earth: slash +20, and with a ruby half of it fire +30.
    assert_close(table[0].1[1], 1200.0);
    assert_close(table[1].1[1], 1250.0);
}

#[test]
fn the_best_attributes_match_trying_every_split() {
    let inputs = json!({"weapon": "rapier", "second_weapon": "bow", "second_share_pct": 30, "attribute_points": 130, "least_constitution": 25});
    let pair = model("new_world", inputs.clone());
    let fields = ["strength", "dexterity", "intelligence"].map(|id| pair.index(id).unwrap());
    let splits = (0..=110).flat_map(|first| {
        (0..=110 - first).map(move |second| [first, second, 110 - first - second])
    });
    let expected = splits.map(|split| {
        let mut values = pair.values.clone();
        fields
            .iter()
            .zip(split)
            .for_each(|(&field, points)| values[field] += f64::from(points));
        pair.smooth(pair.output(Some("pair_mean_hit")).unwrap(), &values)
    });
    let found = search(
        "attributes",
        &json!({"game": "new_world", "inputs": inputs}),
        &mut |_| {},
    )
    .unwrap();
    assert_close(
        found["results"][0]["value"].as_f64().unwrap(),
        expected.fold(0.0, f64::max),
    );
}

#[test]
fn a_pair_that_uses_all_four_attributes_is_proven_in_few_nodes() {
    let inputs = json!({"weapon": "hatchet", "second_weapon": "void_gauntlet", "level": 65, "attribute_points": 600});
    let few =
        &mut |progress: &dyn Fn() -> Json| assert!(progress()["nodes"].as_f64().unwrap() < 2e6);
    assert_eq!(
        search(
            "attributes",
            &json!({"game": "new_world", "inputs": inputs}),
            few
        )
        .unwrap()["proven"],
        true
    );
}
