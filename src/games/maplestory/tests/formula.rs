use super::support::hero;
use crate::games::maplestory::ids::*;
use crate::games::test_support::{assert_close, warnings, with};
use crate::model::Amount;
use serde_json::{Value as Json, json};

/// The boss hit as a multiple of a plain hero's.
fn factor(overrides: Json) -> f64 {
    const PLAIN_HIT: f64 = 1.44 * 4000.0 * 10.0 * 0.95;
    hero(overrides).model.shown(&BOSS_HIT) / PLAIN_HIT
}

#[test]
fn the_boss_hit_multiplies_every_factor() {
    let stats = json!({
        "damage_pct": 20, "boss_pct": 80, "normal_pct": 30, "final_pct": 10,
        "crit_rate": 50, "crit_damage": 65, "ied": 80, "skill_ied": 50, "skill_pct": 300,
        "ignore_resistance_pct": 10, "target": "lucid", "level": 230, "arcane_force": 396,
    });
    let mobbing = with(stats.clone(), json!({"mode": "mobbing"}));
    assert_close(
        factor(stats),
        3.0 * 2.0 * 1.1 * 1.5 * 0.7 * 0.55 * 1.1 * 1.1,
    );
    assert_close(factor(mobbing), 3.0 * 1.5 * 1.1 * 1.5 * 0.99);
}

#[test]
fn level_follows_its_table() {
    let at_lead = |lead: i32| factor(json!({"level": 250 + lead, "target_level": 250}));
    assert_close(at_lead(9), 1.2);
    assert_close(at_lead(4), 1.18);
    assert_close(at_lead(0), 1.1);
    assert_close(at_lead(-1), 1.0584);
    assert_close(at_lead(-4), 0.918);
    assert_close(at_lead(-5), 0.88);
    assert_close(at_lead(-6), 0.85);
    assert_close(at_lead(-39), 0.03);
    assert_close(at_lead(-40), 0.0);
}

#[test]
fn arcane_force_follows_its_table() {
    let at_force = |own: i32| factor(json!({"arcane_force": own, "target_arcane_force": 360}));
    assert_close(at_force(35), 0.1);
    assert_close(at_force(36), 0.3);
    assert_close(at_force(359), 0.8);
    assert_close(at_force(360), 1.0);
    assert_close(at_force(539), 1.3);
    assert_close(at_force(540), 1.5);
}

#[test]
fn sacred_force_follows_its_table() {
    let at_force = |own: i32| factor(json!({"sacred_force": own, "target_sacred_force": 200}));
    assert_close(at_force(109), 0.05);
    assert_close(at_force(110), 0.1);
    assert_close(at_force(199), 0.9);
    assert_close(at_force(200), 1.0);
    assert_close(at_force(260), 1.25);
}

#[test]
fn a_wall_of_defence_names_the_ied_needed() {
    let walled = hero(json!({"ied": 70, "target": "limbo"}));
    assert!(warnings(&walled)[0].contains("73.68%"));
}

#[test]
fn a_target_far_above_the_player_is_warned_of() {
    assert_eq!(
        warnings(&hero(json!({"level": 210, "target_level": 250}))),
        ["No damage gets through: the target is 40+ levels above you."]
    );
}

#[test]
fn all_stat_leaves_hp_alone_and_xenons_stat_is_all_three() {
    let stats_raised = |class: &str, line| {
        let model = hero(json!({"class": class})).model;
        model.sources(&[Amount::new(line, 9.0)]).unwrap().len()
    };
    assert_eq!(stats_raised("demon_avenger", ALL_STAT_PCT), 1);
    assert_eq!(stats_raised("shadower", ALL_STAT_PCT), 3);
    assert_eq!(stats_raised("xenon", STAT_PCT), 3);
}

#[test]
fn a_custom_class_goes_by_its_own_figures_and_says_which_it_lacks() {
    let blank = json!({"class": "custom", "class_stats": "luk_dex_str", "secondary_base": 300, "tertiary_base": 200, "ied": 90});
    let lacking = warnings(&hero(blank.clone()));
    assert!(lacking[0].contains("We use 1.3 for now"));
    assert!(lacking[1].contains("We use 90% for now"));
    let typed = hero(with(
        blank,
        json!({"class_multiplier": 1.6, "class_mastery": 80}),
    ));
    // 1.6 × (4 × 1,000 + 300 + 200) × 1,000 / 100
    assert_close(typed.model.shown(&UPPER_RANGE), 72_000.0);
    assert!(warnings(&typed).is_empty());
}
