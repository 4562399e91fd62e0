//! Readiness from Combat Power. The two characters are real, and their figures were worked out apart from this code.

use super::support::{edited, hero, swapped};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::estimate::{ClearEstimate, Reach};
use crate::games::maplestory::tools::clears::problem::ForecastProblem;
use crate::games::maplestory::tools::clears::{COMBAT_POWER, Forecast, caveat};
use crate::games::test_support::{assert_close, with};
use crate::message::message;
use crate::model::{Amount, Inputs, Resolved, Swap};
use crate::session::Edit;
use serde_json::{Value as Json, json};

fn mercedes(overrides: Json) -> Resolved {
    let window = json!({
        "class": "mercedes", "class_skills": true, "region": "kms", "combat_power": 334_367_039,
        "level": 300, "ied": 96.62, "crit_rate": 171, "sacred_force": 820,
    });
    hero(with(window, overrides))
}

fn ren(overrides: Json) -> Resolved {
    let window = json!({
        "class": "ren", "class_skills": true, "combat_power": 19_547_691,
        "level": 272, "ied": 93.14, "crit_rate": 82, "crit_damage": 86.5, "arcane_force": 1230,
    });
    hero(with(window, overrides))
}

fn estimate(work: &Resolved, boss: &str) -> ClearEstimate {
    let forecast = Forecast::new(&work.model).unwrap();
    forecast.estimate(Boss::with_id(boss).unwrap()).unwrap()
}

fn trillions_a_minute(work: &Resolved) -> f64 {
    let forecast = Forecast::new(&work.model).unwrap();
    forecast.baseline.billions_a_minute(&work.model.inputs) / 1000.0
}

fn minutes_and_readiness(estimate: &ClearEstimate) -> String {
    format!(
        "{:.2} {:.0}%",
        estimate.minutes,
        estimate.readiness().unwrap()
    )
}

#[test]
fn the_mercedes_is_not_yet_ready_for_chaos_kalos() {
    let work = mercedes(json!({}));
    assert_eq!(format!("{:.2}", trillions_a_minute(&work)), "137.17");
    let kalos = estimate(&work, "kalos_chaos");
    assert_eq!(minutes_and_readiness(&kalos), "19.49 78%");
    assert_eq!(kalos.time().to_string(), "17–22 min");
    assert_eq!(kalos.reach(), Some(Reach::NotYet));
}

#[test]
fn hard_will_is_tight_for_the_ren() {
    let work = ren(json!({}));
    assert_eq!(format!("{:.3}", trillions_a_minute(&work)), "4.991");
    let will = estimate(&work, "will");
    assert_eq!(minutes_and_readiness(&will), "20.09 128%");
    assert_eq!(will.time().to_string(), "13–32 min");
    assert_eq!(will.reach(), Some(Reach::Tight));
}

#[test]
fn the_range_is_narrow_only_for_players_like_those_of_the_records() {
    let slow_end = |overrides| estimate(&mercedes(overrides), "kalos_chaos").spread.slow;
    assert_eq!(slow_end(json!({"class": "hero_one_handed"})), 1.15);
    assert_eq!(slow_end(json!({"class": "lethe"})), 1.6);
    assert_eq!(slow_end(json!({"region": "gms"})), 1.6);
    assert_eq!(slow_end(json!({"combat_power": 299e6})), 1.6);
    let unlisted = mercedes(json!({"class": "lethe", "combat_power": 500e6}));
    assert_close(trillions_a_minute(&unlisted), 206.0);
}

#[test]
fn a_test_replaces_combat_power_once_it_is_complete() {
    let begun = ren(json!({"clear_test": [{"method": "clear", "boss": "will"}]}));
    assert_eq!(estimate(&begun, "will"), estimate(&ren(json!({})), "will"));
    let done = ren(json!({"clear_test": [{"method": "clear", "boss": "will", "minutes": 10}]}));
    assert_eq!(estimate(&done, "will").time().to_string(), "8.5–12 min");
}

#[test]
fn combat_power_below_two_million_is_refused() {
    let problem = |power: f64| Forecast::new(&ren(json!({"combat_power": power})).model).err();
    assert_eq!(problem(1_999_999.0), Some(ForecastProblem::LowCombatPower));
    assert_eq!(problem(2e6), None);
}

#[test]
fn recorded_upgrades_count_until_a_new_combat_power_is_typed() {
    let ten_percent_more = |level: f64| Swap {
        off: Vec::new(),
        on: vec![Amount::new(FINAL_PCT, 10.0)],
        records: Inputs::of(&[(HYPER_DAMAGE, level)]),
    };
    let work = ren(json!({}));
    let before = estimate(&work, "will").minutes;
    let twice = swapped(
        &swapped(&work, &ten_percent_more(1.0)),
        &ten_percent_more(2.0),
    );
    assert_close(estimate(&twice, "will").minutes, before / 1.21);
    let doubled = edited(&twice, Edit::Set(COMBAT_POWER, Some(39_095_382.0.into())));
    assert_close(
        estimate(&doubled, "will").minutes,
        before / 2_f64.powf(1.14),
    );
}

#[test]
fn the_caveat_is_the_one_that_matters_most() {
    let of = |overrides| caveat::of(&Forecast::new(&ren(overrides).model).unwrap());
    let little_hexa = message!("maplestory-clear-caveat-little-hexa");
    let with_mastery = |level: u8| of(json!({"hexa_levels": [{"origin": 5, "mastery1": level}]}));
    assert_eq!(of(json!({"level": 259})), little_hexa);
    assert_eq!(with_mastery(14), little_hexa);
    assert_ne!(with_mastery(15), little_hexa);
    assert!(of(json!({})).to_string().contains("82% crit rate"));
    assert_eq!(
        of(json!({"crit_rate": 100})),
        message!("maplestory-clear-caveat-combat-power")
    );
}

#[test]
fn the_api_needs_no_stat_or_attack() {
    let inputs = json!({
        "class": "mercedes", "class_skills": true, "combat_power": 334_367_039,
        "level": 300, "ied": 96.62, "crit_rate": 171, "sacred_force": 820,
    });
    let request = json!({"game": "maplestory", "region": "kms", "inputs": inputs});
    let answer = crate::readiness(&request).unwrap();
    let bosses = answer["bosses"].as_array().unwrap();
    let boss = |id: &str| bosses.iter().find(|own| own["boss"] == id).unwrap();
    let kalos = boss("kalos_chaos");
    let between = &kalos["minutes_between"];
    let figures = [
        &kalos["minutes"],
        &between[0],
        &between[1],
        &kalos["readiness_pct"],
    ];
    assert_eq!(
        figures.map(|figure| format!("{:.1}", figure.as_f64().unwrap())),
        ["19.5", "16.6", "22.4", "78.0"]
    );
    assert_eq!(kalos["verdict"], "not_yet");
    assert_eq!(boss("will")["verdict"], "comfortable");
    assert_eq!(boss("kai_hard")["verdict"], Json::Null);
}
