use super::support::{bishop, edited, hit};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::{BOSSES, Boss};
use crate::games::maplestory::tools::clears::enemies::Force;
use crate::games::maplestory::tools::clears::estimate::{ClearEstimate, Reach};
use crate::games::maplestory::tools::clears::outlook::{BossVerdict, Outlook, missing_fields};
use crate::games::maplestory::tools::clears::problem::ForecastProblem;
use crate::games::maplestory::tools::clears::{
    COMBAT_POWER, Forecast, caveat, duration, goal, measurement, next_boss,
};
use crate::games::test_support::{assert_close, on_page, with};
use crate::message::ToMessage;
use crate::model::{Document, ItemId, ProvenanceKey, Resolved, RowId};
use crate::session::Edit;
use serde_json::{Value as Json, json};

/// 20,000 billion a minute on Hard Will.
fn tested(overrides: Json) -> Resolved {
    bishop(with(
        json!({"clear_test": [{"boss": "will", "damage": 4e13, "minutes": 2}]}),
        overrides,
    ))
}

fn estimate(work: &Resolved, boss: &str) -> Result<ClearEstimate, ForecastProblem> {
    Forecast::new(&work.model)?.estimate(Boss::with_id(boss).unwrap())
}

fn minutes(work: &Resolved, boss: &str) -> f64 {
    estimate(work, boss).unwrap().minutes
}

#[test]
fn the_bishop_is_three_percent_short_of_hard_seren() {
    let seren = estimate(&tested(json!({})), "seren_hard").unwrap();
    assert_eq!(
        format!("{:.4}", 483_000.0 / 20_000.0 / seren.minutes),
        "0.7781"
    );
    assert_eq!(duration(seren.minutes).to_string(), "31.0");
    assert_eq!(format!("{:.0}", seren.share().unwrap()), "103");
    // 126,000 billion at 20,000 a minute.
    let will = estimate(&tested(json!({})), "will").unwrap();
    assert_eq!(will.time().to_string(), "5.4–7.2 min");
}

#[test]
fn every_boss_has_an_estimate() {
    let work = tested(json!({}));
    for boss in BOSSES.iter() {
        assert!(minutes(&work, boss.id.as_str()) > 0.0, "{}", boss.id);
    }
}

#[test]
fn each_phase_meets_its_own_level() {
    // At 278 the phases of level 265 take 1.2, and those of 275 take 1.16. 1,350 force gives 1 here, and 1.5 on Will.
    let expected = (199_500.0 + 273_000.0 * 1.2 / 1.16) * 1.5 / 20_000.0;
    assert_close(minutes(&tested(json!({})), "black_mage_hard"), expected);
}

#[test]
fn a_known_clear_gives_its_own_time_back() {
    let work = bishop(
        json!({"clear_test": [{"method": "clear", "boss": "black_mage_hard", "minutes": 40, "own_share": 50}]}),
    );
    assert_close(minutes(&work, "black_mage_hard"), 80.0);
}

#[test]
fn a_party_a_short_timer_and_a_typed_limit_count() {
    assert_close(
        minutes(&tested(json!({"party_pct": 200})), "will"),
        126_000.0 / 60_000.0,
    );
    let short = estimate(&tested(json!({"short_timer": true})), "will").unwrap();
    assert_close(short.share().unwrap(), 100.0 * 84_348.7 / 20_000.0 / 20.0);
    assert_eq!(
        estimate(&tested(json!({})), "kai_normal").unwrap().limit,
        None
    );
    assert_eq!(
        estimate(
            &tested(json!({"time_limits": [{"kai_normal": 15}]})),
            "kai_normal"
        )
        .unwrap()
        .limit,
        Some(15.0)
    );
}

#[test]
fn a_dummy_is_another_enemy() {
    let on_dummy = |is_boss: &str, resists: &str| {
        let dummy = json!({
            "method": "dummy", "dummy_level": 250, "dummy_pdr": 300, "dummy_kind": is_boss, "dummy_element": resists,
            "damage": 2e13, "minutes": 1,
        });
        minutes(&bishop(json!({"clear_test": [dummy]})), "will")
    };
    // Will gives 1.5 for force, and the window has 356 boss damage beside 102 + 102.2 damage.
    assert_close(on_dummy("yes", "yes"), 6.3 / 1.5);
    assert_close(on_dummy("yes", "no"), 6.3 / 1.5 * 2.0);
    assert_close(on_dummy("no", "yes"), 6.3 / 1.5 * 304.2 / 660.2);
}

#[test]
fn upgrades_count_once_the_test_is_kept_and_until_it_changes() {
    let work = tested(json!({}));
    let hit = Forecast::new(&work.model).unwrap().baseline_hit();
    let kept = edited(&work, Edit::Set(TESTED_HIT, Some(hit.into())));
    let stronger = edited(&kept, Edit::Set(FINAL_PCT, Some(50.0.into())));
    assert_close(minutes(&stronger, "will"), 6.3 / 1.5);
    let retest = Edit::SetCell {
        list: CLEAR_TEST,
        row: RowId::default(),
        column: measurement::MINUTES,
        value: Some(1.0.into()),
    };
    assert_close(minutes(&edited(&stronger, retest), "will"), 3.15);
}

#[test]
fn losses_are_against_the_best_of_each_factor() {
    let work = tested(json!({}));
    let lost = Forecast::new(&work.model)
        .unwrap()
        .losses(Boss::with_id("kalos_chaos").unwrap());
    // Seven levels below gives 0.83, ten force over 1.05, and 8.2% × 46% of 380% defence is left.
    assert_close(lost.level, 100.0 * (1.0 - 0.83 / 1.2));
    assert_close(lost.force, 100.0 * (1.0 - 1.05 / 1.25));
    assert_close(lost.defence, 380.0 * 0.082 * 0.46);
}

#[test]
fn a_missing_number_is_asked_for_and_not_guessed() {
    let without = |id| edited(&tested(json!({})), Edit::Set(id, None));
    assert_eq!(
        estimate(&without(LEVEL), "will")
            .err()
            .map(|problem| problem.to_message().to_string()),
        Some("Add your level to finish.".into())
    );
    assert_eq!(
        estimate(&without(ARCANE_FORCE), "lotus").err(),
        Some(ForecastProblem::MissingForce(Force::Arcane))
    );
    assert_eq!(
        estimate(&without(SACRED_FORCE), "seren_hard").err(),
        Some(ForecastProblem::MissingForce(Force::Sacred))
    );
    assert_eq!(
        estimate(&without(IED), "lotus").err(),
        Some(ForecastProblem::NoDamage)
    );
    assert_eq!(
        estimate(&tested(json!({"level": 250})), "jupiter").err(),
        Some(ForecastProblem::NoDamage)
    );
}

fn reach(work: &Resolved, boss: &str) -> Option<Reach> {
    estimate(work, boss).unwrap().reach()
}

fn cleared(boss: &str, minutes: f64) -> Resolved {
    bishop(json!({"clear_test": [{"method": "clear", "boss": boss, "minutes": minutes}]}))
}

#[test]
fn a_verdict_holds_at_both_ends_of_the_range() {
    // The weakest clears of Hard Will take 0.86 × 30 = 25.8 minutes. That is 22.43 × 1.15, and 30.35 × 0.85.
    for (minutes, expected) in [
        (22.4, Reach::Comfortable),
        (22.5, Reach::Tight),
        (30.3, Reach::Tight),
        (30.4, Reach::NotYet),
    ] {
        let test = json!([{"boss": "will", "damage": 126e12, "minutes": minutes}]);
        let work = bishop(json!({"clear_test": test}));
        assert_eq!(reach(&work, "will"), Some(expected), "{minutes}");
    }
    assert_eq!(reach(&tested(json!({})), "kai_normal"), None);
}

#[test]
fn hard_lucid_takes_more_than_her_hp_suggests() {
    // Lucid has 117.6 to Will's 126, so her HP takes 16.8 minutes. Her weakest clears take 0.41 × 30 = 12.3.
    let outlook = Outlook::new(&cleared("will", 18.0)).unwrap();
    let lucid = outlook.of_boss(Boss::with_id("lucid").unwrap()).unwrap();
    assert_close(lucid.readiness().unwrap(), 100.0 * 12.3 / 16.8);
    assert_eq!(lucid.brief().to_string(), "+37% damage");
    assert_eq!(
        caveat::of_boss(&outlook.model, lucid).unwrap().to_string(),
        "Lucid is harder than her HP suggests. Try once the middle of this range is 12 min or less."
    );
}

#[test]
fn a_party_is_no_larger_than_the_boss_admits() {
    let speedup = |boss| {
        minutes(&tested(json!({})), boss) / minutes(&tested(json!({"party_pct": 500})), boss)
    };
    assert_close(speedup("will"), 6.0);
    assert_close(speedup("lotus_extreme"), 2.0);
    assert_close(speedup("kai_normal"), 1.0);
}

#[test]
fn in_a_party_the_shortfall_is_in_the_players_own_damage() {
    // Alone, Hard Will would take 77.4 minutes, three times the 25.8 of the weakest clears. A teammate gives one third.
    let test = json!([{"boss": "will", "damage": 126e12, "minutes": 77.4}]);
    let will = estimate(
        &bishop(json!({"clear_test": test, "party_pct": 100})),
        "will",
    )
    .unwrap();
    assert_close(will.own_damage_for(100.0).unwrap(), 2.0);
}

#[test]
fn a_solo_player_is_told_the_party_that_would_do() {
    // Hard Will's weakest clears take 25.8 minutes, and six players can enter.
    let party = |minutes: f64, party_pct: u32| {
        let test = json!([{"boss": "will", "damage": 126e12 / minutes, "minutes": 1}]);
        let work = bishop(json!({"clear_test": test, "party_pct": party_pct}));
        let forecast = Forecast::new(&work.model).unwrap();
        let will = BossVerdict::new(&forecast, Boss::with_id("will").unwrap());
        will.unwrap().party_needed()
    };
    assert_eq!(party(90.0, 0), Some(4));
    assert_eq!(party(160.0, 0), None);
    assert_eq!(party(90.0, 100), None);
}

#[test]
fn a_boss_that_asks_for_more_force_says_how_much() {
    let outlook = Outlook::new(&tested(json!({"sacred_force": 180}))).unwrap();
    let kalos = outlook
        .of_boss(Boss::with_id("kalos_normal").unwrap())
        .unwrap();
    let caveat = caveat::of_boss(&outlook.model, kalos).unwrap();
    assert_eq!(caveat.to_string(), "Needs 120 more sacred force.");
}

#[test]
fn the_player_is_ready_for_a_boss_that_they_clear() {
    for (boss, minutes) in [("lucid", 24.0), ("will", 30.0)] {
        let outlook = Outlook::new(&cleared(boss, minutes)).unwrap();
        let verdict = outlook.of_boss(Boss::with_id(boss).unwrap()).unwrap();
        assert!(verdict.is_ready(), "{boss}");
        assert_eq!(verdict.reach(), Some(Reach::Tight), "{boss}");
    }
}

#[test]
fn the_next_boss_is_never_seasonal_nor_from_another_region() {
    for minutes in 1..=30 {
        let outlook = Outlook::new(&cleared("will", minutes.into())).unwrap();
        let name = outlook.next().unwrap().boss.name_without_difficulty();
        assert!(!["Mayrin", "Kai", "Bellona"].contains(&name), "{minutes}");
        let nearest = &outlook.ranked[outlook.nearest()];
        assert_eq!(nearest.len(), 6);
        assert!(Some(&nearest[2]) == outlook.hardest() && Some(&nearest[3]) == outlook.next());
    }
}

#[test]
fn a_boss_above_the_players_level_is_not_yet_whatever_their_damage() {
    let outlook = Outlook::new(&cleared("will", 0.1)).unwrap();
    let star = Boss::with_id("malefic_star_normal").unwrap();
    let verdict = outlook.of_boss(star).unwrap();
    assert!(verdict.readiness().unwrap() > 115.0);
    assert_eq!(verdict.reach(), Some(Reach::NotYet));
    assert_eq!(verdict.brief().to_string(), "From level 280");
}

#[test]
fn the_needed_hit_gives_exactly_full_readiness() {
    let seren = Boss::with_id("seren_hard").unwrap();
    for party_pct in [0, 30] {
        let work = tested(json!({"party_pct": party_pct, "mode": "mobbing", "target_pdr": 10}));
        let need = goal::need(&work.model, seren).unwrap();
        let on_seren = hit(&tested(json!({"target": "seren_hard"})));
        let forecast = Forecast::new(&work.model).unwrap();
        for (wanted, readiness) in [(need.hit, 100.0), (need.comfortable_hit, 115.0)] {
            let final_pct = 100.0 * (wanted / on_seren - 1.0);
            let values = work.model.values_with([(&FINAL_PCT, final_pct)]);
            let after = forecast.estimate_with(seren, &values).unwrap();
            assert_close(after.readiness().unwrap(), readiness);
            assert!(forecast.is_ready_with(seren, &values));
        }
        let aimed = &need.model;
        assert_close(aimed.smooth(aimed.main_output(), &aimed.values), on_seren);
        assert!(!forecast.is_ready_with(seren, &work.model.values));
    }
}

#[test]
fn a_goal_that_damage_cannot_reach_says_why() {
    let why = |work: Resolved, boss: &str| {
        let need = goal::need(&work.model, Boss::with_id(boss).unwrap());
        need.err().unwrap().to_string()
    };
    assert!(why(bishop(json!({})), "will").contains("Combat Power"));
    assert!(why(tested(json!({})), "limbo").contains("level 285"));
    assert!(why(tested(json!({})), "kai_normal").contains("timer"));
    assert!(why(tested(json!({"ied": 40})), "seren_hard").contains("no damage"));
}

/// The example after these edits, as the page reads it.
fn example_after(edits: impl IntoIterator<Item = Edit>) -> Resolved {
    let game = on_page(json!({"game": "maplestory"})).game().clone();
    let example = Resolved::new(Document::example(&game)).unwrap();
    let apply = |work: Resolved, edit: Edit| edit.apply(&work, ItemId::default()).unwrap();
    edits.into_iter().fold(example, apply)
}

#[test]
fn the_examples_combat_power_is_only_for_the_untouched_example() {
    assert!(next_boss(&example_after([])).is_some());
    let touched = example_after([Edit::Set(BOSS_PCT, Some(300.0.into()))]);
    assert!(matches!(
        Outlook::new(&touched),
        Err(ForecastProblem::NoBaseline)
    ));
    let own_power = example_after([Edit::Set(COMBAT_POWER, Some(2e7.into()))]);
    assert_eq!(
        missing_fields(&own_power),
        [CLASS, LEVEL, IED, CRIT_RATE, ARCANE_FORCE, SACRED_FORCE]
    );
}

#[test]
fn a_new_character_aims_at_the_next_boss_until_the_player_picks_a_target() {
    let number = |id, value: f64| Edit::Set(id, Some(value.into()));
    let typed = [
        Edit::ClearExample,
        number(COMBAT_POWER, 3e7),
        Edit::Set(CLASS, Some("ren".into())),
        number(LEVEL, 272.0),
        number(IED, 93.0),
        number(CRIT_RATE, 100.0),
        number(ARCANE_FORCE, 1320.0),
        number(SACRED_FORCE, 250.0),
    ];
    let after = |edits: &[Edit]| example_after(typed.iter().chain(edits).cloned());
    let target = |work: &Resolved| Boss::of(&work.model.inputs).unwrap();
    let stronger = number(COMBAT_POWER, 6e7);
    let [first, later] = [after(&[]), after(std::slice::from_ref(&stronger))];
    assert_ne!(target(&first), target(&later));
    // Below level 260, nothing lies between Verus Hilla and the far harder Black Mage.
    let mut far_count = 0;
    for millions in (15..=85).step_by(10) {
        let work = after(&[
            number(LEVEL, 259.0),
            number(COMBAT_POWER, f64::from(millions) * 1e6),
        ]);
        let outlook = Outlook::new(&work).unwrap();
        let next = outlook.next().unwrap();
        let is_far = next.readiness().unwrap() <= 50.0;
        far_count += usize::from(is_far);
        assert_eq!(
            target(&work),
            if is_far {
                outlook.hardest().unwrap()
            } else {
                next
            }
            .boss
        );
    }
    assert!((1..8).contains(&far_count), "{far_count}");
    assert_eq!(target(&after(&[number(IED, 70.0)])), target(&first));
    let picked = after(&[Edit::Set(TARGET, Some("will".into())), stronger]);
    assert_eq!(target(&picked).id.as_str(), "will");
}

#[test]
fn a_real_test_gives_no_minutes_while_a_stat_that_it_needs_is_a_sample() {
    let clear = cleared("will", 9.0).model.inputs.get(&CLEAR_TEST).cloned();
    let test = || Edit::Set(CLEAR_TEST, clear.clone());
    let needed = [CLASS, LEVEL, IED, ARCANE_FORCE, SACRED_FORCE];
    let only_tested = example_after([test()]);
    assert_eq!(missing_fields(&only_tested), needed);
    assert!(Outlook::new(&only_tested).is_err());

    let accepting = |ids: Vec<_>| Edit::Accept(ids.into_iter().map(ProvenanceKey::Field).collect());
    for left in &needed {
        let others = needed.iter().filter(|id| *id != left).cloned().collect();
        let work = example_after([test(), accepting(others)]);
        assert_eq!(missing_fields(&work), std::slice::from_ref(left));
        assert!(Outlook::new(&work).is_err(), "{left}");
        // Other tools ask the forecast directly. Normal Seren needs sacred force, and the test arcane force.
        assert!(estimate(&work, "seren_normal").is_err(), "{left}");
    }
    // Attack, boss damage and the rest are still samples, but they cancel out.
    assert!(Outlook::new(&example_after([test(), accepting(needed.into())])).is_ok());
}
