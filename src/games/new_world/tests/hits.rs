//! The formula of a single hit, and the player's own list of buffs.

use super::{GAME, hit_summary, mean, plain, plain_model, texts, veteran, veteran_without_steps};
use crate::analysis::{Assumptions, Reason};
use crate::api;
use crate::games::new_world::ids::*;
use crate::games::new_world::tools::hit_table::HitTable;
use crate::games::test_support::{assert_close, model, warnings, with};
use crate::model::{ItemId, Resolved, ToolId};
use crate::session::Edit;
use serde_json::{Value as Json, json};

/// What the overrides multiply the plain weapon's hit by, before rounding.
fn factor(overrides: Json) -> f64 {
    let model = plain_model(overrides);
    model.smooth(model.main_output(), &model.values) / 1000.0
}

fn effect(kind: &str, amount: f64) -> Json {
    json!({"on": true, "kind": kind, "amount": amount})
}

fn refusal(inputs: Json) -> String {
    let request = json!({"game": GAME, "inputs": inputs});
    api::calculate(&request).unwrap_err().to_string()
}

#[test]
fn the_recorded_hits_come_out() {
    // Recorded in game under an older curve, so these attributes are those that give the recorded values on today's curve.
    let pvp = json!({"target": "player", "strength_scaling": 0.009});
    let high = json!({
        "level": 61, "gear_score": 625, "mean_gear_score": 109, "base_bonus_pct": 30,
        "strength": 79, "dexterity": 99.0 + 31.25 / 1.15, "target_level": 11,
    });
    let low = json!({
        "level": 11, "mean_gear_score": 74, "base_bonus_pct": 25, "strength": 32.3,
        "target_level": 61,
    });
    let hit_and_crit = |attacker: &Json, target: Json| {
        let model = model(GAME, with(with(pvp.clone(), attacker.clone()), target));
        [model.shown(&HIT), model.shown(&CRIT_HIT)]
    };
    let little_armour = json!({"target_gear_score": 32, "target_physical_armour": 17});
    let more_armour = json!({"target_gear_score": 76, "target_physical_armour": 71});
    let no_armour = json!({"target_gear_score": 109});
    assert_eq!(hit_and_crit(&high, little_armour), [258.0, 318.0]);
    assert_eq!(hit_and_crit(&high, more_armour), [252.0, 310.0]);
    assert_eq!(hit_and_crit(&low, no_armour), [264.0, 328.0]);
}

#[test]
fn each_band_of_the_attribute_curve_starts_and_ends_where_listed() {
    let curve = |points: u16| factor(json!({"strength": points, "strength_scaling": 1})) - 1.0;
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
        assert_close(curve(first) - curve(first - 1), each);
        assert_close(curve(last) - curve(last - 1), each);
    }
    assert_close(curve(500), 505.7);
}

#[test]
fn gear_score_rises_in_steps_of_five() {
    let factors = [
        (104, 1.0),
        (105, 1.0112),
        (500, 2.437614),
        (504, 2.437614),
        (700, 3.282455),
        (800, 3.809041),
    ];
    for (score, expected) in factors {
        let actual = factor(json!({"gear_score": score}));
        assert!((actual - expected).abs() < 1e-6, "{score}");
    }
}

#[test]
fn gear_score_past_the_highest_is_no_gain() {
    let inputs = json!({"gear_score": 800, "level": 70, "target_mitigation_pct": 35});
    let request = json!({"game": "new_world", "inputs": inputs, "a": {"gear_score": 8}, "b": {"strength": 1}});
    assert_eq!(api::compare(&request).unwrap()["gain_a"], 0.0);
}

#[test]
fn each_cap_holds_warns_and_lets_exempt_sources_through() {
    // Against this armour, which would stop half, a hit is 1000 / (1 + armour factor).
    let armoured = json!({"target": "custom", "target_physical_armour": 100_f64.powf(1.2)});
    let under = |effects: Json| plain(with(armoured.clone(), json!({"effects": effects})));
    let caps = [
        ("empower", 50.0, 750.0, 800.0),
        ("weaken", 50.0, 250.0, 200.0),
        ("fortify", 50.0, 250.0, 200.0),
        ("rend", 30.0, 650.0, 700.0),
        ("armour_fortify", 200.0, 250.0, 243.0),
        ("armour_rend", 70.0, 769.0, 833.0),
    ];
    for (kind, cap, hit_at_cap, hit_with_exempt) in caps {
        let exact = under(json!([effect(kind, cap)]));
        assert_eq!(exact.model.shown(&HIT), hit_at_cap, "{kind}");
        assert!(warnings(&exact).is_empty(), "{kind}");

        let over = under(json!([effect(kind, cap), effect(kind, 15.0)]));
        assert_eq!(over.model.shown(&HIT), hit_at_cap, "{kind}");
        assert!(warnings(&over)[0].contains("15% is wasted"), "{kind}");

        let exempt = with(effect(kind, 10.0), json!({"exempt": true}));
        let past = under(json!([effect(kind, cap + 5.0), exempt]));
        assert_eq!(past.model.shown(&HIT), hit_with_exempt, "{kind}");
    }
}

#[test]
fn the_parts_of_a_hit_share_a_warning_unless_their_totals_differ() {
    let gemmed = json!({"gem": "ruby", "empower_pct": 60});
    assert_eq!(warnings(&plain(gemmed.clone())).len(), 1);
    let fire = with(effect("empower", 5.0), json!({"damage_type": "fire"}));
    let uneven = plain(with(gemmed, json!({"effects": [fire]})));
    assert_eq!(
        warnings(&uneven),
        [
            "Empower caps at 50%. You have 60%, so 10% is wasted.",
            "Empower caps at 50%. You have 65%, so 15% is wasted.",
        ]
    );
}

#[test]
fn base_damage_and_crits_have_their_limits() {
    let reduced = plain_model(json!({"target_base_reduction_pct": 150}));
    assert_eq!(reduced.shown(&HIT), 0.0);
    let resilient = plain_model(json!({"target_crit_reduction_pct": 50}));
    assert_eq!(resilient.shown(&CRIT_HIT), 1000.0);
    let certain = plain_model(json!({"weapon_crit_pct": 50, "crit_chance_pct": 90}));
    assert_eq!(certain.shown(&MEAN_HIT), 1300.0);
}

#[test]
fn inputs_past_the_games_limits_are_refused() {
    let too_far = [
        ("level", 71),
        ("gear_score", 801),
        ("strength", 4),
        ("focus", 501),
    ];
    for (id, value) in too_far {
        assert!(refusal(json!({id: value})).contains(id));
    }
}

#[test]
fn uptime_weights_the_capped_results() {
    let half = with(effect("empower", 40.0), json!({"uptime_pct": 50}));
    assert_close(
        plain_model(json!({"effects": [half, half]})).shown(&MEAN_HIT),
        0.25 * 1500.0 + 0.5 * 1400.0 + 0.25 * 1000.0,
    );
    assert!(refusal(json!({"effects": vec![half; 5]})).contains("Only four"));
}

#[test]
fn a_buff_that_is_off_takes_none_of_the_uptimes() {
    let buff = |is_on: bool| json!({"on": is_on, "amount": 5, "uptime_pct": 50});
    assert_close(
        mean(&plain(
            json!({"effects": ([true, true, true, true, false].map(buff))}),
        )),
        1100.0,
    );
}

#[test]
fn headshots_count_unless_the_target_is_immune_or_the_weapon_magic() {
    let bow = json!({
        "weapon": "bow", "ammo_pct": 20, "load": "light", "headshot_pct": 10, "positional_pct": 50,
        "target": "custom", "target_health": 6000,
    });
    let archer = plain_model(bow.clone());
    assert_eq!(archer.shown(&HIT), 1380.0);
    assert_eq!(archer.shown(&HEADSHOT_HIT), 1860.0);
    assert_eq!(archer.shown(&MEAN_HIT), 1620.0);
    assert_eq!(archer.shown(&HITS_TO_KILL_BEST), 4.0);
    assert_eq!(archer.shown(&HITS_TO_KILL_WORST), 5.0);
    let immune = plain_model(with(bow, json!({"target_headshot_immune": true})));
    assert_eq!(immune.shown(&MEAN_HIT), 1380.0);
    let mage = plain_model(json!({"weapon": "fire_staff", "positional_pct": 100}));
    assert_eq!(mage.shown(&MEAN_HIT), 1000.0);
}

#[test]
fn pellets_and_ticks_are_each_rounded_down() {
    let blunderbuss = model(GAME, json!({"weapon": "blunderbuss"}));
    assert_eq!(blunderbuss.shown(&HIT), 17.0 * 6.0);
    let burn = plain_model(json!({"dot_pct": 3.25, "dot_seconds": 7, "dot_interval": 2}));
    assert_eq!(burn.shown(&DOT_TOTAL), 32.0 * 3.0);
}

#[test]
fn the_table_of_hits_gives_each_part_before_and_after_armour() {
    // Half of the hit is fire, and elemental armour stops a little over half of that.
    let model = plain_model(json!({
        "gem": "ruby", "gem_rank": 4, "seen_hit": 1000,
        "target": "custom", "target_elemental_armour": 252, "target_health": 3000,
    }));
    let table = HitTable::new(&model);
    assert_eq!(table.columns[0].to_string(), "Slash, before armor");
    assert_eq!(
        table.columns[3].to_string(),
        "Fire from the gem, after armor"
    );
    assert_eq!(
        texts(table.rows[0].figures()),
        ["749", "500", "500", "500", "249"]
    );
    let totals = table.rows.iter().filter_map(|row| row.figures().next());
    assert_eq!(texts(totals), ["749", "974", "–", "974"]);
    assert_eq!(
        hit_summary(&model),
        [
            "You hit for 749 on average.",
            "5 hits to kill. 4 at best, 5 at worst."
        ]
    );
    assert_eq!(
        table.nearest_to_seen.unwrap().to_string(),
        "Closest match: crit, 974 (-2.60%)."
    );
}

#[test]
fn a_target_that_any_hit_kills_takes_one_hit() {
    let model = plain_model(json!({"target": "custom", "target_health": 900}));
    assert_eq!(hit_summary(&model)[1], "1 hit to kill.");
}

#[test]
fn numbers_typed_for_another_weapon_are_named_beside_the_answer() {
    let assumptions = Assumptions::new(
        &veteran(json!({"weapon": "bow", "base_damage": 64})),
        &ToolId::COMPARE,
    );
    let is_named = |reason: &Reason| matches!(reason, Reason::Doubt(said) if said.to_string().contains("the bow's weapon base damage"));
    assert!(
        assumptions
            .list
            .iter()
            .any(|assumption| is_named(&assumption.reason))
    );
}

#[test]
fn one_weapons_typed_numbers_do_not_stay_on_the_next() {
    let sword =
        veteran_without_steps(json!({"weapon": "sword", "strength": 350, "base_damage": 64}));
    let hammer = Edit::Set(WEAPON, Some("war_hammer".into()))
        .apply(&sword, ItemId::default())
        .unwrap();
    let listed = veteran_without_steps(json!({"weapon": "war_hammer", "strength": 350}));
    let listed = Resolved::new(listed.document).unwrap();
    assert_eq!(hammer.model.shown(&HIT), listed.model.shown(&HIT));
}
