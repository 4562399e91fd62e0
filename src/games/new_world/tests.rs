use super::gems::GemTable;
use super::hits::HitTable;
use super::ids::*;
use crate::api;
use crate::api::job::Job;
use crate::api::report::{Found, Report, Status, Taking};
use crate::games::test_support::{assert_close, model, resolved, warnings, with};
use crate::model::{Inputs, Model, Resolved, Scenario};
use serde_json::{Value as Json, json};
use std::rc::Rc;

const GAME: &str = "new_world";

/// A weapon that hits for 1,000 and never crits by chance.
fn plain_work(overrides: Json) -> Resolved {
    let weapon = json!({"base_damage": 1000, "weapon_crit_pct": 0});
    resolved(GAME, with(weapon, overrides))
}

fn plain(overrides: Json) -> Rc<Model> {
    plain_work(overrides).model
}

/// What the overrides multiply the plain weapon's hit by, before rounding.
fn factor(overrides: Json) -> f64 {
    let model = plain(overrides);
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
    // Recorded in game under an older curve, so these attributes are those that give the recorded S today.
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
fn each_cap_holds_warns_and_lets_exempt_sources_through() {
    // Against this armour, which would stop half, a hit is 1000 / (1 + armour factor).
    let armoured = json!({"target": "custom", "target_physical_armour": 100_f64.powf(1.2)});
    let under = |effects: Json| plain_work(with(armoured.clone(), json!({"effects": effects})));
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
    assert_eq!(warnings(&plain_work(gemmed.clone())).len(), 1);
    let fire = with(effect("empower", 5.0), json!({"damage_type": "fire"}));
    let uneven = plain_work(with(gemmed, json!({"effects": [fire]})));
    assert_eq!(
        warnings(&uneven),
        [
            "Empower adds up to 60% but stops at 50%, so 10% is wasted.",
            "Empower adds up to 65% but stops at 50%, so 15% is wasted.",
        ]
    );
}

#[test]
fn base_damage_and_crits_have_their_limits() {
    let reduced = plain(json!({"target_base_reduction_pct": 150}));
    assert_eq!(reduced.shown(&HIT), 0.0);
    let resilient = plain(json!({"target_crit_reduction_pct": 50}));
    assert_eq!(resilient.shown(&CRIT_HIT), 1000.0);
    let certain = plain(json!({"weapon_crit_pct": 50, "crit_chance_pct": 90}));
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
        plain(json!({"effects": [half, half]})).shown(&MEAN_HIT),
        0.25 * 1500.0 + 0.5 * 1400.0 + 0.25 * 1000.0,
    );
    assert!(refusal(json!({"effects": vec![half; 5]})).contains("At most four"));
}

#[test]
fn headshots_count_unless_the_target_is_immune_or_the_weapon_magic() {
    let bow = json!({
        "weapon": "bow", "ammo_pct": 20, "load": "light", "headshot_pct": 10, "positional_pct": 50,
        "target": "custom", "target_health": 6000,
    });
    let archer = plain(bow.clone());
    assert_eq!(archer.shown(&HIT), 1380.0);
    assert_eq!(archer.shown(&HEADSHOT_HIT), 1860.0);
    assert_eq!(archer.shown(&MEAN_HIT), 1620.0);
    assert_eq!(archer.shown(&HITS_TO_KILL_BEST), 4.0);
    assert_eq!(archer.shown(&HITS_TO_KILL_WORST), 5.0);
    let immune = plain(with(bow, json!({"target_headshot_immune": true})));
    assert_eq!(immune.shown(&MEAN_HIT), 1380.0);
    let mage = plain(json!({"weapon": "fire_staff", "positional_pct": 100}));
    assert_eq!(mage.shown(&MEAN_HIT), 1000.0);
}

#[test]
fn pellets_and_ticks_are_each_rounded_down() {
    let blunderbuss = model(GAME, json!({"weapon": "blunderbuss"}));
    assert_eq!(blunderbuss.shown(&HIT), 17.0 * 6.0);
    let burn = plain(json!({"dot_pct": 3.25, "dot_seconds": 7, "dot_interval": 2}));
    assert_eq!(burn.shown(&DOT_TOTAL), 32.0 * 3.0);
}

fn texts<T: ToString>(values: &[T]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

#[test]
fn the_table_of_hits_gives_each_part_before_and_after_armour() {
    // Half of the hit is fire, and elemental armour stops a little over half of that.
    let table = HitTable::new(&plain(json!({
        "gem": "ruby", "gem_rank": 4, "seen_hit": 1000,
        "target": "custom", "target_elemental_armour": 252, "target_health": 3000,
    })));
    assert_eq!(table.columns[0].to_string(), "Slash, before armour");
    assert_eq!(
        table.columns[3].to_string(),
        "Fire from the gem, after armour"
    );
    assert_eq!(texts(&table.rows[0].cells), ["500", "500", "500", "249"]);
    let totals: Vec<_> = table.rows.iter().map(|row| row.total).collect();
    assert_eq!(texts(&totals), ["749", "974", "–", "974"]);
    assert_eq!(table.mean.to_string(), "Mean hit: 749.");
    assert_eq!(
        table.to_kill.unwrap().to_string(),
        "Hits to kill: 4 at best, 5 on average, 5 at worst."
    );
    assert_eq!(
        table.nearest.unwrap().to_string(),
        "The nearest prediction is the crit, 974, which is off by -2.60%."
    );
}

fn best_gems(table: &GemTable, family: usize) -> Vec<&str> {
    let best = table.rows.iter().filter(|row| row.cells[family].is_best);
    best.map(|row| row.label.as_str()).collect()
}

#[test]
fn the_gem_table_meets_each_familys_weakness() {
    const ANGRY_EARTH: usize = 2;
    let table = GemTable::new(&plain(json!({"gem_rank": 4})));
    // A sword's slash is +20, and with a ruby half of it is fire, at +30.
    assert_close(table.rows[0].cells[ANGRY_EARTH].mean_hit, 1200.0);
    assert_close(table.rows[1].cells[ANGRY_EARTH].mean_hit, 1250.0);
    assert_eq!(best_gems(&table, ANGRY_EARTH), ["Ruby"]);
}

#[test]
fn a_gem_that_only_equals_no_gem_is_not_marked() {
    const BEAST: usize = 5;
    let table = GemTable::new(&plain(json!({})));
    assert_eq!(best_gems(&table, BEAST), ["An empty socket"]);
}

/// The proven best split, which must be found within `most_nodes` partial builds.
pub fn best_attributes(work: &Resolved, most_nodes: f64) -> Found {
    let scenario = Scenario {
        document: work.document.clone(),
        view: Some(ATTRIBUTES_TOOL),
    };
    let Report {
        status, results, ..
    } = Job::new(&scenario).run(&mut |progress| {
        if let Status::Searching {
            partial_builds_tried,
            ..
        } = progress().status
        {
            assert!(partial_builds_tried < most_nodes);
        }
    });
    assert!(matches!(status, Status::Proven { .. }), "{status:?}");
    results[0].clone()
}

#[test]
fn the_best_attributes_match_trying_every_split() {
    const FREE_POINTS: u8 = 110;
    let inputs = json!({
        "weapon": "rapier", "second_weapon": "bow", "second_share_pct": 30,
        "attribute_points": 130, "least_constitution": 25,
    });
    let work = resolved(GAME, inputs);
    let pair = &work.model;
    let output = pair.output(&PAIR_MEAN_HIT).unwrap();
    let mut best: f64 = 0.0;
    for strength in 0..=FREE_POINTS {
        for dexterity in 0..=FREE_POINTS - strength {
            let intelligence = FREE_POINTS - strength - dexterity;
            let mut values = pair.values.clone();
            values[pair.index(&STRENGTH).unwrap()] += f64::from(strength);
            values[pair.index(&DEXTERITY).unwrap()] += f64::from(dexterity);
            values[pair.index(&INTELLIGENCE).unwrap()] += f64::from(intelligence);
            best = best.max(pair.smooth(output, &values));
        }
    }
    assert_close(best_attributes(&work, f64::INFINITY).value.unwrap(), best);
}

#[test]
fn taking_a_split_records_every_attribute() {
    let work = resolved(GAME, json!({"focus": 45, "least_constitution": 15}));
    let found = best_attributes(&work, f64::INFINITY);
    let Taking::Swap(swap) = &found.builds[0].taking else {
        panic!("attributes are not items");
    };
    let expected = Inputs::of(&[
        (STRENGTH, 35.0),
        (DEXTERITY, 5.0),
        (INTELLIGENCE, 5.0),
        (FOCUS, 5.0),
        (CONSTITUTION, 15.0),
    ]);
    assert_eq!(swap.records, expected);
}

#[test]
fn a_pair_that_uses_all_four_attributes_is_proven_in_few_nodes() {
    let inputs = json!({
        "weapon": "hatchet", "second_weapon": "void_gauntlet", "level": 65, "attribute_points": 600,
    });
    best_attributes(&resolved(GAME, inputs), 2e6);
}
