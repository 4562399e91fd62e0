use super::support::{bishop, edited};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::{BOSSES, Boss};
use crate::games::maplestory::tools::clears::enemies::Force;
use crate::games::maplestory::tools::clears::estimate::{ClearEstimate, Reach};
use crate::games::maplestory::tools::clears::outlook::{Outlook, missing_fields};
use crate::games::maplestory::tools::clears::problem::ForecastProblem;
use crate::games::maplestory::tools::clears::{Forecast, duration, measurement, next_boss};
use crate::games::test_support::{assert_close, on_page, with};
use crate::message::ToMessage;
use crate::model::{Document, ItemId, ProvenanceKey, Resolved, RowId, Value};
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
    assert_eq!(seren.brief().to_string(), "+3.5% damage");
    // 126,000 billion at 20,000 a minute.
    let will = estimate(&tested(json!({})), "will").unwrap();
    assert_eq!(will.brief().to_string(), "6:18 of 30:00");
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
    let hit = Forecast::new(&work.model).unwrap().hit_on_tested();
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

#[test]
fn hard_lucid_takes_more_than_her_hp_suggests_unless_the_test_is_a_clear_of_her() {
    let lucid = estimate(&tested(json!({})), "lucid").unwrap();
    assert_close(
        lucid.share().unwrap(),
        lucid.minutes / 30.0 * 100.0 * 0.86 / 0.41,
    );
    let cleared =
        bishop(json!({"clear_test": [{"method": "clear", "boss": "lucid", "minutes": 24}]}));
    assert_close(estimate(&cleared, "lucid").unwrap().share().unwrap(), 80.0);
}

#[test]
fn bosses_are_grouped_by_how_much_of_the_timer_they_take() {
    let outlook = Outlook::new(&tested(json!({}))).unwrap();
    let reach = |id| outlook.of_boss(Boss::with_id(id).unwrap()).unwrap().reach();
    // Will takes 6.3 of 30 minutes and Seren 31.0. Hard Lucid's 5.9 count 2.1 times.
    for (id, expected) in [
        ("zakum_chaos", Reach::Trivial),
        ("cygnus_easy", Reach::Trivial),
        ("will", Reach::Comfortable),
        ("seren_hard", Reach::NotYet),
        ("kaling_extreme", Reach::FarOff),
        ("kai_normal", Reach::UnknownTimer),
    ] {
        assert_eq!(reach(id), expected, "{id}");
    }
    assert_eq!(outlook.next().unwrap().boss.id.as_str(), "seren_hard");
}

#[test]
fn a_clear_at_the_buzzer_is_the_hardest_boss_in_reach() {
    let test = json!([{"method": "clear", "boss": "will", "minutes": 30}]);
    let outlook = Outlook::new(&bishop(json!({"clear_test": test}))).unwrap();
    let hardest = outlook.hardest().unwrap();
    assert_eq!(
        (hardest.boss.id.as_str(), hardest.reach()),
        ("will", Reach::Tight)
    );
}

#[test]
fn a_boss_that_is_tight_for_its_difficulty_says_so() {
    // Lucid has 117.6 to Will's 126, so her HP takes 11.2 minutes, and a clear 86 / 41 times that.
    let test = json!([{"method": "clear", "boss": "will", "minutes": 12}]);
    let outlook = Outlook::new(&bishop(json!({"clear_test": test}))).unwrap();
    let lucid = outlook.of_boss(Boss::with_id("lucid").unwrap()).unwrap();
    assert_eq!(lucid.brief().to_string(), "23:30 of 30:00");
    assert_eq!(
        lucid.caveat().unwrap().to_string(),
        "Tight: Lucid is harder than her HP suggests."
    );
}

/// The example after these edits, as the page reads it.
fn example_after(edits: impl IntoIterator<Item = Edit>) -> Resolved {
    let game = on_page(json!({"game": "maplestory"})).game().clone();
    let example = Resolved::new(Document::example(&game)).unwrap();
    let apply = |work: Resolved, edit: Edit| edit.apply(&work, ItemId::default()).unwrap();
    edits.into_iter().fold(example, apply)
}

#[test]
fn the_sample_test_is_only_for_the_untouched_example() {
    let example = example_after([]);
    let outlook = Outlook::new(&example).unwrap();
    let (boss, minutes) = measurement::SAMPLE_CLEAR;
    let tested = outlook
        .of_boss(Boss::with_id(boss.as_str()).unwrap())
        .unwrap();
    assert_close(tested.estimate.as_ref().unwrap().minutes, minutes);
    assert!(next_boss(&example).is_some());

    let touched = example_after([Edit::Set(BOSS_PCT, Some(300.0.into()))]);
    assert!(matches!(
        Outlook::new(&touched),
        Err(ForecastProblem::IncompleteTest(_))
    ));
    assert!(next_boss(&touched).is_none());
}

#[test]
fn a_real_test_gives_no_minutes_while_a_stat_that_it_needs_is_a_sample() {
    let test = || Edit::Set(CLEAR_TEST, Some(Value::record(measurement::sample_test())));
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
