//! What each tool asks for and says on the page, where an empty field is unknown.

use crate::analysis::{Assumptions, Estimate, Reason, Winner};
use crate::api;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::rules::buff_table::Buff;
use crate::games::maplestory::tools::clears::Forecast;
use crate::games::maplestory::tools::clears::outlook::missing_fields;
use crate::games::maplestory::tools::exchange::{Advice, Effect};
use crate::games::maplestory::tools::upgrades::plan::PlanQuery;
use crate::games::maplestory::tools::{buff_worth, cubing, symbols};
use crate::games::test_support::{assert_close, with};
use crate::model::{Amount, GameTool, ItemId, Resolved};
use crate::query;
use crate::session::Edit;
use serde_json::{Value as Json, json};

/// A Hero who has typed everything but the fields that are `left_empty`.
fn player(overrides: Json, equipment: Json, left_empty: &[&str]) -> Resolved {
    let complete = json!({
        "class": "hero", "level": 275, "arcane_force": 1350, "sacred_force": 300, "target": "will", "skill_ied": 0,
        "main_base": 5000, "main_pct": 400, "main_flat": 20_000, "secondary_base": 2500, "secondary_pct": 120,
        "secondary_flat": 400, "att_base": 2400, "att_pct": 90, "damage_pct": 80, "boss_pct": 320, "normal_pct": 10,
        "final_pct": 50, "ied": 94, "crit_rate": 100, "crit_damage": 85,
    });
    let mut inputs = with(complete, overrides);
    inputs
        .as_object_mut()
        .unwrap()
        .retain(|id, _| !left_empty.contains(&id.as_str()));
    let request = json!({"game": "maplestory", "inputs": inputs, "equipment": equipment});
    Resolved::new(api::read(&request.to_string()).unwrap().document).unwrap()
}

fn asked(work: &Resolved, tool: Tool) -> Vec<String> {
    let assumptions = Assumptions::new(work, &tool.id());
    let mut ids: Vec<String> = assumptions
        .empty_fields()
        .map(|id| id.as_str().into())
        .collect();
    ids.sort();
    ids
}

/// A player who has been offered these lines in place of 30% boss damage.
fn cuber(offer: &str, left_empty: &[&str]) -> (Resolved, Advice) {
    let weapon = json!([{"slot": "weapon", "level": 200, "potential": [["boss", 30], ["other", 0], ["other", 0]]}]);
    let offer =
        json!({"cube_offer": [{"line_1": offer, "line_2": "other 0", "line_3": "other 0"}]});
    let work = player(offer, weapon, left_empty);
    let advice = cubing::advice(&work).unwrap().unwrap();
    (work, advice)
}

#[test]
fn cubing_asks_for_nothing_that_cancels_out() {
    let (work, advice) = cuber(
        "att_pct 12",
        &[
            "main_base",
            "att_base",
            "ied",
            "final_pct",
            "level",
            "crit_rate",
        ],
    );
    assert_eq!(asked(&work, Tool::Cubing), [""; 0]);
    assert_eq!(advice.proof.winner, Some(Winner::A));
    assert_eq!(advice.swap.refusal(&work.model), None);
    let Effect::Percent(range) = advice.effect else {
        panic!("the player deals damage");
    };
    assert_close(
        range.middle(),
        100.0 * (470.0 / 500.0 * 202.0 / 190.0 - 1.0),
    );
}

#[test]
fn cubing_gives_the_attack_percent_at_which_the_answer_turns() {
    let (work, advice) = cuber("att_pct 12", &["att_pct"]);
    assert_eq!(asked(&work, Tool::Cubing), ["att_pct"]);
    assert_eq!(advice.proof.winner, None);
    // 12 / (100 + attack) makes up for 30 / 470 at 88% attack.
    let turn = advice.proof.turn.unwrap();
    assert!((turn.value - 88.0).abs() < 0.01, "{}", turn.value);
    let refusal = advice.swap.refusal(&work.model).unwrap();
    assert_eq!(
        refusal.to_string(),
        "Add your attack % to update your stats."
    );
}

#[test]
fn a_better_line_of_the_same_stat_wins_with_a_range_of_gains() {
    let (_, advice) = cuber("boss 40", &["damage_pct"]);
    assert_eq!(advice.proof.winner, Some(Winner::B));
    assert!(!advice.assumptions.lacks_required_input());
    let Effect::Percent(range) = advice.effect else {
        panic!("the player deals damage");
    };
    // Damage is from 0% to 300%, beside 320% boss damage.
    assert!(
        range.contains(1000.0 / 720.0) && range.contains(1000.0 / 420.0) && range.width() < 1.01
    );
}

#[test]
fn a_line_that_grows_with_the_level_requires_it() {
    let (_, advice) = cuber("str_per9 2", &["level"]);
    assert!(
        advice
            .assumptions
            .list
            .iter()
            .any(|own| own.reason == Reason::Required(LEVEL))
    );
}

#[test]
fn each_search_asks_for_what_it_weighs() {
    let left_empty = [
        "main_pct",
        "att_pct",
        "final_pct",
        "level",
        "arcane_force",
        "normal_pct",
    ];
    let work = player(json!({}), json!([]), &left_empty);
    assert_eq!(asked(&work, Tool::BestLines), ["att_pct"]);
    // A part of Free gains asks for nothing until it is unfolded or started.
    assert_eq!(asked(&work, Tool::FreeGains), [""; 0]);
    assert_eq!(asked(&work, Tool::HyperStats), ["main_pct"]);
    let core = json!([{"main_stat": "boss", "main_level": 5}]);
    for started in [
        json!({"legion_boss": 4}),
        json!({"hyper_boss": 4}),
        json!({"hexa_core_1": core}),
    ] {
        let work = player(started, json!([]), &left_empty);
        assert_eq!(asked(&work, Tool::FreeGains), ["main_pct"]);
    }
}

#[test]
fn the_ranking_asks_by_the_gear_and_symbols_that_are_described() {
    let left_empty = [
        "boss_pct",
        "crit_damage",
        "att_base",
        "level",
        "arcane_force",
        "sacred_force",
    ];
    let asked_with =
        |overrides, equipment| asked(&player(overrides, equipment, &left_empty), Tool::Upgrades);
    assert_eq!(asked_with(json!({}), json!([])), [""; 0]);
    assert_eq!(
        asked_with(
            json!({}),
            json!([{"slot": "cape", "level": 200, "stars": 17}])
        ),
        ["att_base"]
    );
    let gloves = json!([{"slot": "gloves", "level": 200, "tier": "legendary", "potential": [["str_pct", 13]]}]);
    assert_eq!(asked_with(json!({}), gloves), ["crit_damage"]);
    // Will asks for arcane force alone.
    assert_eq!(
        asked_with(
            json!({"arcane_symbol_1": 10, "sacred_symbol_1": 3}),
            json!([])
        ),
        ["arcane_force"]
    );
}

#[test]
fn a_budget_counts_what_it_adds_to_stats_that_are_not_given() {
    let gain = |overrides, left_empty: &[&str]| {
        let work = player(
            with(
                json!({"arcane_symbol_1": 10, "market": [{"budget": 1e12, "patience": 365}]}),
                overrides,
            ),
            json!([]),
            left_empty,
        );
        query::answer(&PlanQuery, &work).unwrap().now.gain
    };
    // Ten levels give 1,000 STR, on 45,000 STR and 5,900 DEX.
    let expected = 100.0 * 4000.0 / 185_900.0;
    assert_close(gain(json!({}), &[]), expected);
    assert_close(
        gain(
            json!({"main_total": 45_000}),
            &["main_base", "main_pct", "main_flat"],
        ),
        expected,
    );
}

fn asked_by_bosses(work: &Resolved) -> Vec<String> {
    Vec::from_iter(missing_fields(work).iter().map(ToString::to_string))
}

fn will_test() -> Json {
    json!({"clear_test": [{"boss": "will", "damage": 4e13, "minutes": 2}]})
}

#[test]
fn a_forecast_needs_only_what_differs_between_bosses() {
    let minutes = |left_empty| {
        let work = player(will_test(), json!([]), left_empty);
        let estimate = Forecast::new(&work.model)
            .and_then(|forecast| forecast.estimate(Boss::with_id("seren_hard").unwrap()));
        (
            estimate.ok().map(|estimate| estimate.minutes),
            asked_by_bosses(&work),
        )
    };
    let (without_stats, asked_for) = minutes(&[
        "main_base",
        "att_base",
        "final_pct",
        "boss_pct",
        "crit_rate",
    ]);
    assert_close(without_stats.unwrap(), minutes(&[]).0.unwrap());
    assert_eq!(asked_for, [""; 0]);
    for left_empty in &[["ied"], ["level"], ["arcane_force"], ["sacred_force"]] {
        assert_eq!(minutes(left_empty), (None, vec![left_empty[0].to_string()]));
    }
}

#[test]
fn no_sacred_force_is_asked_for_below_level_260() {
    let work = player(
        with(will_test(), json!({"level": 255})),
        json!([]),
        &["sacred_force"],
    );
    assert_eq!(asked_by_bosses(&work), [""; 0]);
}

#[test]
fn a_test_is_kept_and_counted_only_while_the_whole_hit_is_known() {
    let work = player(will_test(), json!([]), &["final_pct"]);
    assert_eq!(
        Forecast::new(&work.model).unwrap().unknowns_of_hit(),
        [FINAL_PCT]
    );
    let kept = player(
        with(will_test(), json!({"tested_hit": 1e8})),
        json!([]),
        &["final_pct"],
    );
    assert!(Forecast::new(&kept.model).is_err());
    assert_eq!(asked_by_bosses(&kept), ["final_pct"]);
}

#[test]
fn a_buffs_worth_is_a_range_while_a_stat_that_it_depends_on_is_empty() {
    let work = player(
        json!({"buffs": [{"buff": "boss_slayers_15"}]}),
        json!([]),
        &["damage_pct", "att_base"],
    );
    assert_eq!(asked(&work, Tool::Buffs), ["damage_pct"]);
    let worth =
        buff_worth::worth(&work.model, &[Buff::with_id("boss_slayers_15").unwrap()]).remove(0);
    let Estimate::Range { range, .. } = worth.estimate else {
        panic!("{worth:?}");
    };
    assert!(
        range.contains(3000.0 / 720.0) && range.contains(3000.0 / 420.0) && range.width() < 3.01
    );
}

#[test]
fn until_there_is_a_class_a_tool_asks_for_that_alone_and_symbols_write_nothing() {
    let work = player(json!({"arcane_symbol_1": 20}), json!([]), &["main_base"]);
    let classless = Edit::Set(CLASS, None)
        .apply(&work, ItemId::default())
        .unwrap();
    for tool in [
        Tool::Upgrades,
        Tool::BestLines,
        Tool::HyperStats,
        Tool::Legion,
        Tool::Hexa,
    ] {
        assert_eq!(asked(&classless, tool), ["class"]);
    }
    assert_eq!(symbols::patch(&classless.model), None);
}

#[test]
fn ied_from_skills_is_doubted_where_it_would_change_the_winner() {
    // Against 300% defence, 30% more IED gives 6.6% at 94%, and under 6% once skills add 8%.
    let options = [[Amount::new(IED, 30.0)], [Amount::new(BOSS_PCT, 30.0)]];
    let is_doubted = |left_empty| {
        let work = player(json!({}), json!([]), left_empty);
        let assumptions = Assumptions::new(&work, &Tool::Compare.id());
        assumptions
            .for_options(&work.model, work.output(), &[&options[0], &options[1]])
            .counterexample
            .is_some()
    };
    assert!(is_doubted(&["skill_ied"]));
    assert!(!is_doubted(&[]));
}

#[test]
fn a_custom_class_has_a_range_until_its_multiplier_is_given() {
    let work = player(json!({"class": "custom"}), json!([]), &[]);
    let Estimate::Range { field, .. } = Estimate::of_outputs(&work.model, &[UPPER_RANGE]).remove(0)
    else {
        panic!("the multiplier is unknown");
    };
    assert_eq!(field, CLASS_MULTIPLIER);
    assert!(
        !player(json!({}), json!([]), &[])
            .model
            .is_unknown(&CLASS_MULTIPLIER)
    );
}
