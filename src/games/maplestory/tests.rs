use super::*;
use crate::api::report::search;
use crate::formats::json::Json;
use crate::games::tests::{assert_close, model, with};
use serde_json::json;

fn hero(overrides: Json) -> Json {
    with(json!({"main_base": 1000, "att_base": 1000}), overrides)
}

/// The boss hit as a multiple of a plain hero's.
fn factor(overrides: Json) -> f64 {
    model("maplestory", hero(overrides)).shown("boss_hit") / (1.44 * 4000.0 * 10.0 * 0.95)
}

#[test]
fn the_boss_hit_multiplies_every_factor() {
    let stats = json!({"damage_pct": 20, "boss_pct": 80, "normal_pct": 30, "final_pct": 10, "crit_rate": 50, "crit_damage": 65,
        "ied": 80, "skill_ied": 50, "skill_pct": 300, "ignore_resistance_pct": 10, "target": "lucid", "level": 230, "arcane_force": 396});
    assert_close(
        factor(stats.clone()),
        3.0 * 2.0 * 1.1 * 1.5 * 0.7 * 0.55 * 1.1 * 1.1,
    );
    assert_close(
        factor(with(stats, json!({"mode": "mobbing"}))),
        3.0 * 1.5 * 1.1 * 1.5 * 0.99,
    );
}

#[test]
fn level_and_force_follow_their_tables() {
    for (lead, expected) in [
        (9, 1.2),
        (4, 1.18),
        (0, 1.1),
        (-1, 1.0584),
        (-4, 0.918),
        (-5, 0.88),
        (-6, 0.85),
        (-39, 0.03),
        (-40, 0.0),
    ] {
        assert_close(
            factor(json!({"level": 250 + lead, "target_level": 250})),
            expected,
        );
    }
    for (own, expected) in [
        (35, 0.1),
        (36, 0.3),
        (359, 0.8),
        (360, 1.0),
        (539, 1.3),
        (540, 1.5),
    ] {
        assert_close(
            factor(json!({"arcane_force": own, "target_arcane_force": 360})),
            expected,
        );
    }
    for (own, expected) in [(109, 0.05), (110, 0.1), (199, 0.9), (200, 1.0), (260, 1.25)] {
        assert_close(
            factor(json!({"sacred_force": own, "target_sacred_force": 200})),
            expected,
        );
    }
}

#[test]
fn a_wall_of_defence_names_the_ied_needed() {
    assert!(
        model("maplestory", hero(json!({"ied": 70, "target": "limbo"}))).warnings()[0]
            .contains("73.68%")
    );
}

#[test]
fn all_stat_leaves_hp_alone_and_xenons_stat_is_all_three() {
    let fields = |class: &str, line: &str| {
        model("maplestory", json!({"class": class}))
            .sources(&crate::model::change(&[(line, 9.0)]))
            .unwrap()
            .len()
    };
    assert_eq!(
        [
            fields("demon_avenger", "all_stat_pct"),
            fields("shadower", "all_stat_pct"),
            fields("xenon", "stat_pct")
        ],
        [1, 3, 3]
    );
}

#[test]
fn symbols_give_each_class_its_own_flat_stat() {
    for (class, stat) in [
        ("adele", 2200.0 + 2500.0),
        ("xenon", 1056.0 + 1200.0),
        ("demon_avenger", 46_200.0 + 52_500.0),
    ] {
        let inputs = model(
            "maplestory",
            json!({"class": class, "arcane_symbol_1": 20, "sacred_symbol_2": 11, "grand_symbol_1": 3}),
        )
        .inputs;
        assert_eq!(
            symbols::totals(&inputs),
            symbols::Totals {
                stat,
                arcane_force: 220.0,
                sacred_force: 140.0
            }
        );
    }
}

#[test]
fn levels_give_the_published_hyper_points() {
    for (level, points) in [
        (139.0, 0.0),
        (200.0, 339.0),
        (250.0, 894.0),
        (275.0, 1266.0),
        (300.0, 1699.0),
    ] {
        assert_eq!(
            hyper_stats::points(&Inputs::of(&[("level", level)])),
            Some(points)
        );
    }
}

fn best(task: &str, overrides: Json) -> f64 {
    let inputs = hero(with(
        json!({"target_pdr": 300, "ied": 90, "boss_pct": 100, "crit_rate": 50}),
        overrides,
    ));
    search(
        task,
        &json!({"game": "maplestory", "inputs": inputs}),
        &mut |_| {},
    )
    .unwrap()["results"][0]["value"]
        .as_f64()
        .unwrap()
}

/// The rules' formula for [`best`]'s hero, with the share of defence that is left.
fn hit(stat: f64, attack: f64, damage: f64, crit: [f64; 2], left: f64) -> f64 {
    1.44 * stat * attack / 100.0
        * 0.95
        * (1.0 + damage / 100.0)
        * (1.0 + crit[0].min(100.0) / 100.0 * (35.0 + crit[1]) / 100.0)
        * (1.0 - 3.0 * left)
}

#[test]
fn hyper_stats_match_trying_every_level() {
    // 24 points reach level 4 at most. The hero has level 2 of IED now, which comes off first.
    let costs = [0, 1, 3, 7, 15];
    let splits = (0..5_usize.pow(8))
        .map(|number| std::array::from_fn::<_, 8, _>(|row| number / 5_usize.pow(row as u32) % 5));
    let expected = splits
        .filter(|levels| levels.iter().map(|&level| costs[level]).sum::<u32>() <= 24)
        .map(|levels| {
            let [main, other, attack, damage, boss, rate, crit, ied] =
                levels.map(|level| level as f64);
            hit(
                4000.0 + 120.0 * main + 30.0 * other,
                1000.0 + 3.0 * attack,
                100.0 + 3.0 * (damage + boss),
                [50.0 + rate, crit],
                0.1 / 0.94 * (1.0 - 0.03 * ied),
            )
        });
    assert_close(
        best("hyper_stats", json!({"hyper_points": 24, "hyper_ied": 2})),
        expected.fold(0.0, f64::max),
    );
}

#[test]
fn best_lines_match_trying_every_line() {
    // Boss, IED, attack and crit rate, of which the emblem has no boss line. Damage% never beats boss or attack here.
    // The weapon's locked first line is 40 boss, which the stats include.
    let (plain, prime) = ([30.0, 30.0, 9.0, 9.0], [40.0, 40.0, 12.0, 12.0]);
    let builds = (0..4_usize.pow(8))
        .map(|number| std::array::from_fn::<_, 8, _>(|line| number / 4_usize.pow(line as u32) % 4));
    let expected = builds
        .filter(|kinds| !kinds[5..].contains(&0))
        .map(|kinds| {
            let amounts = |kind| {
                (0..8)
                    .filter(move |&line| kinds[line] == kind)
                    .map(move |line| {
                        if line % 3 == 2 {
                            prime[kind]
                        } else {
                            plain[kind]
                        }
                    })
            };
            let left = amounts(1).fold(0.1, |left, ied| left * (1.0 - ied / 100.0));
            hit(
                4000.0,
                1000.0 + 10.0 * amounts(2).sum::<f64>(),
                100.0 + amounts(0).sum::<f64>(),
                [50.0 + amounts(3).sum::<f64>(), 0.0],
                left,
            )
        });
    assert_close(
        best(
            "best_lines",
            json!({"weapon_line_1": "boss_40", "weapon_lock_1": true}),
        ),
        expected.fold(0.0, f64::max),
    );
}
