use super::{FreeGains, FreeGainsQuery, Part, PartStatus};
use crate::analysis::Estimate;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::tests::support::{hero, hit, swapped};
use crate::games::maplestory::tools::hyper_stats::HyperStatSearch;
use crate::games::maplestory::tools::legion::LegionSearch;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::test_support::{assert_close, on_page, with};
use crate::model::{Amount, Document, ItemId, ProvenanceKey, Resolved};
use crate::query;
use crate::session::Edit;
use serde_json::{Value as Json, json};

fn bosser(overrides: Json) -> Resolved {
    let stats = json!({"target_pdr": 300, "ied": 90, "boss_pct": 100, "crit_rate": 50});
    hero(with(stats, overrides))
}

fn gains(work: &Resolved) -> FreeGains {
    query::answer(&FreeGainsQuery, work).unwrap()
}

fn on_page_after(work: &Resolved, edit: Edit) -> Resolved {
    edit.apply(work, ItemId::default()).unwrap()
}

fn example() -> Resolved {
    Resolved::new(Document::example(hero(json!({})).game())).unwrap()
}

/// Every way to pay at most `budget` for a level of each of `N` stats, where a level's cost is in `costs`.
fn affordable<const N: usize>(costs: &[usize], budget: usize) -> Vec<[f64; N]> {
    let levels = |number: usize| -> [usize; N] {
        std::array::from_fn(|at| number / costs.len().pow(at as u32) % costs.len())
    };
    let fits =
        |levels: &[usize; N]| levels.iter().map(|&level| costs[level]).sum::<usize>() <= budget;
    let all = (0..costs.len().pow(N as u32)).map(levels);
    all.filter(fits)
        .map(|levels| levels.map(|level| level as f64))
        .collect()
}

/// The Hero has 4 hyper points and 3 legion cells, all in DEX. Two more points of crit rate are worth more than any other
/// stat, and a third is worth nothing.
fn two_short_of_full_crit() -> Resolved {
    hero(json!({
        "main_base": 20_000, "att_base": 5000, "secondary_base": 15, "secondary_flat": 60, "boss_pct": 900,
        "crit_rate": 98, "crit_damage": 100, "hyper_points": 4, "hyper_secondary": 2, "legion_secondary": 3,
    }))
}

#[test]
fn the_total_matches_trying_every_pair_of_setups() {
    let damage = |main: f64, other: f64, attack: f64, boss: f64, rate: f64, crit: f64| {
        let crits = 1.0 + (98.0 + rate).min(100.0) / 100.0 * (135.0 + crit) / 100.0;
        (4.0 * (20_000.0 + main) + other) * (5000.0 + attack) * (1000.0 + boss) * crits
    };
    let boards = affordable::<6>(&[0, 1, 2, 3], 3);
    let mut best: f64 = 0.0;
    // The target has no defense, so IED is left out.
    for [main, other, attack, any, boss, rate, crit] in affordable(&[0, 1, 3], 4) {
        for cells in &boards {
            best = best.max(damage(
                30.0 * main + 5.0 * cells[0],
                30.0 * other + 5.0 * cells[1],
                3.0 * attack + cells[2],
                3.0 * (any + boss) + cells[3],
                rate + cells[4],
                crit + 0.5 * cells[5],
            ));
        }
    }
    let present = damage(0.0, 75.0, 0.0, 0.0, 0.0, 0.0);
    assert_close(
        gains(&two_short_of_full_crit()).gain,
        100.0 * (best / present - 1.0),
    );
}

#[test]
fn two_parts_do_not_fill_the_same_missing_crit_rate() {
    let before = two_short_of_full_crit();
    let added_crit_rate = |change: &[Amount]| -> f64 {
        change
            .iter()
            .filter(|own| own.field == CRIT_RATE)
            .map(|own| own.amount)
            .sum()
    };
    let alone = [
        query::answer(&HyperStatSearch, &before),
        query::answer(&LegionSearch, &before),
    ];
    let added_alone =
        alone.map(|report| added_crit_rate(&report.unwrap().results[0].builds[0].change));
    assert!(added_alone[0] + added_alone[1] > 2.0, "{added_alone:?}");
    assert_eq!(added_crit_rate(&gains(&before).change(&before.model)), 2.0);
}

#[test]
fn each_move_gives_what_it_promises_and_the_rest_then_stand() {
    let core = json!([{"main_stat": "damage", "main_level": 8, "second_stat": "boss", "second_level": 7, "third_stat": "ied", "third_level": 5}]);
    let start = bosser(json!({
        "damage_pct": 50, "secondary_base": 100, "secondary_flat": 150, "hyper_points": 25, "hyper_secondary": 5,
        "legion_secondary": 10, "hexa_core_1": core,
    }));
    let found = gains(&start);
    assert_eq!(found.moves.len(), 3);
    assert_close(
        hit(&swapped(&start, &found.swap)) / hit(&start),
        1.0 + found.gain / 100.0,
    );
    let present = hit(&start);
    let mut work = start;
    for (made, step) in (1..).zip(&found.moves) {
        let after = swapped(&work, &step.swap);
        assert_close(hit(&after) / hit(&work), 1.0 + step.gain / 100.0);
        assert_eq!(gains(&after).moves.len(), 3 - made);
        work = after;
    }
    assert_close(hit(&work) / present, 1.0 + found.gain / 100.0);
}

#[test]
fn a_move_says_how_many_points_go_where() {
    // With one point of attack, nothing comes near more attack. Level 3 costs 7 points, and level 4 costs 15.
    let instruction = |points: u32, dex_level: u32| {
        let levels = json!({"hyper_points": points, "hyper_secondary": dex_level, "hyper_att": 1});
        let work = hero(with(
            json!({"att_base": 4, "main_base": 90_000, "secondary_flat": 90, "boss_pct": 900}),
            levels,
        ));
        gains(&work).moves[0].instruction.to_string()
    };
    assert_eq!(instruction(7, 0), "Put 6 points into Attack.");
    assert_eq!(
        instruction(15, 3),
        "Move 7 points from DEX to Attack, plus 7 unused."
    );
    assert_eq!(
        instruction(3, 1),
        "Move 1 point from DEX to Attack, plus 1 unused."
    );
    let cells = hero(json!({"att_base": 4, "secondary_base": 50, "legion_secondary": 10}));
    assert_eq!(
        gains(&cells).moves[0].instruction.to_string(),
        "Move 10 cells from DEX to Attack."
    );
}

#[test]
fn hexa_cores_trade_their_main_lines() {
    // Attack is by far the best, and only one core can have it as its main line: the one with the higher level.
    let core = |stat: &str, level: u32| json!([{"main_stat": stat, "main_level": level}]);
    let before = bosser(
        json!({"att_base": 20, "hexa_core_1": core("attack_flat", 1), "hexa_core_2": core("boss", 10)}),
    );
    let after = swapped(&before, &gains(&before).swap);
    // A main line has one unit of 5 attack at level 1, and 20 at level 10.
    assert_close(after.model.value(&ATT_BASE), 20.0 - 5.0 + 100.0);
}

#[test]
fn a_part_that_is_empty_or_wrong_does_not_hold_up_the_others() {
    let same_main = json!([{"main_stat": "boss", "main_level": 1}]);
    let work = bosser(
        json!({"secondary_base": 50, "legion_secondary": 10, "hexa_core_1": same_main, "hexa_core_2": same_main}),
    );
    assert_eq!(Part::HyperStats.status(&work), PartStatus::Empty);
    assert!(matches!(
        Part::Hexa.status(&work),
        PartStatus::Unfinished(_)
    ));
    assert_eq!(
        Vec::from_iter(gains(&work).moves.iter().map(|step| step.part)),
        [Part::Legion]
    );
    for impossible in [
        json!({"hyper_boss": 5, "hyper_points": 24}),
        json!({"legion_boss": 10, "legion_cells": 9}),
        json!({"legion_boss": 10, "legion_most_outer": 9}),
    ] {
        assert_eq!(Part::ready(&bosser(impossible)), []);
    }
}

#[test]
fn a_player_with_no_levels_yet_says_so() {
    let work = on_page(json!({"game": "maplestory", "inputs": {"class": "hero", "level": 200}}));
    assert_eq!(Part::ready(&work), []);
    let none_yet = Edit::Accept(vec![ProvenanceKey::Field(
        Part::HyperStats.fields().remove(0),
    )]);
    assert_eq!(
        Part::ready(&on_page_after(&work, none_yet)),
        [Part::HyperStats]
    );
}

#[test]
fn the_untouched_example_has_an_exact_gain() {
    let work = example();
    assert_eq!(Part::ready(&work), Part::ALL);
    let found = gains(&work);
    let total = EstimatedGain::of_change(&work.model, &found.change(&work.model));
    assert_eq!(total.estimate, Estimate::Exact);
    assert_close(total.typical.unwrap(), found.gain);
}

#[test]
fn a_gain_is_not_exact_while_it_rests_on_samples() {
    let work = on_page_after(&example(), Edit::Set(BOSS_PCT, Some(320.0.into())));
    let more_boss = [Amount::new(BOSS_PCT, 30.0)];
    let Estimate::Range { range, field } =
        EstimatedGain::of_change(&work.model, &more_boss).estimate
    else {
        panic!("damage % is a sample");
    };
    assert_eq!(field, DAMAGE_PCT);
    // Real players have from 0% to 300% damage. The range is for more than the sample's 85%.
    assert!(
        range.low < 3000.0 / 700.0 && range.high > 3000.0 / 480.0,
        "{range:?}"
    );
    let typed = on_page_after(&work, Edit::Set(DAMAGE_PCT, Some(80.0.into())));
    assert_eq!(
        EstimatedGain::of_change(&typed.model, &more_boss).estimate,
        Estimate::Exact
    );
}

#[test]
fn hyper_stats_ask_for_a_stat_once_some_numbers_are_the_players() {
    let mut work = example();
    for (id, value) in [(BOSS_PCT, 320.0), (HYPER_POINTS, 600.0), (HYPER_BOSS, 15.0)] {
        work = on_page_after(&work, Edit::Set(id, Some(value.into())));
    }
    let total = EstimatedGain::of_change(&work.model, &gains(&work).change(&work.model));
    assert!(work.model.is_sample(total.field_to_ask().unwrap()));
}

#[test]
fn the_examples_levels_are_not_taken_for_the_players() {
    let work = on_page_after(&example(), Edit::Set(HYPER_BOSS, Some(3.0.into())));
    assert!(matches!(
        Part::HyperStats.status(&work),
        PartStatus::Samples(_)
    ));
    assert_eq!(Part::ready(&work), []);
}

#[test]
fn a_move_that_gives_up_crit_rate_relies_on_the_one_that_replaces_it() {
    // The example has exactly 100% crit rate. Its legion is to give more, and its hyper stats less.
    let moves = gains(&example()).moves;
    let relying = moves.iter().filter(|step| step.relies_on_earlier);
    assert_eq!(
        Vec::from_iter(relying.map(|step| step.part)),
        [Part::HyperStats]
    );
}
