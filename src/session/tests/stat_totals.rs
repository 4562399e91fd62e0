//! A MapleStory player who knows the stat window's totals, and not their tooltips.

use super::browser::{Player, Profile, field};
use crate::analysis::{Estimate, Winner};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::import::corrected;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::stats;
use crate::games::maplestory::tools::stat_doubts::{self, Suspicion};
use crate::games::test_support::{warnings, with};
use crate::model::{Amount, FieldId, Inputs, Patch, ProvenanceKey, Resolved, Swap, ValueOrigin};
use crate::session::Edit;
use serde_json::{Value as Json, json};
use std::rc::Rc;

/// round(1.75 × (4 × 50,000 + 6,000) × 5,100 / 100)
const RANGE: f64 = 18_385_500.0;

fn night_lord(stats: Json) -> Player {
    let others = json!({"class": "night_lord", "level": 275, "crit_rate": 100, "crit_damage": 90});
    let scenario = json!({"game": "maplestory", "inputs": with(others, stats), "a": {"main_pct": 12}, "b": {"crit_damage": 8}});
    let mut player = Player::with(&scenario);
    player.enter_all(&[("damage_pct", "0"), ("final_pct", "0")]);
    player
}

fn with_totals(parts: Json) -> Player {
    night_lord(with(
        json!({"main_total": 50_000, "secondary_total": 6000, "att_total": 5100}),
        parts,
    ))
}

fn work(player: &Player) -> Rc<Resolved> {
    player.session.shown().resolved.clone()
}

fn doubts(player: &Player) -> Vec<String> {
    let work = work(player);
    let doubts = stat_doubts::doubts(&work.model, &work.fitted.provenance);
    doubts
        .iter()
        .map(|doubt| doubt.message.to_string())
        .collect()
}

fn move_to_totals(player: &mut Player) {
    let work = work(player);
    let [Suspicion::TotalsAsBases(tooltips)] =
        &stat_doubts::suspicions(&work.model, &work.fitted.provenance)[..]
    else {
        panic!("no total is noticed");
    };
    player.act(Edit::Enter(stat_doubts::move_to_totals(
        &work.model,
        &work.fitted,
        tooltips,
    )));
}

#[track_caller]
fn assert_exact_range(player: &Player, expected: f64) {
    assert_eq!(
        Estimate::of_outputs(&work(player).model, &[UPPER_RANGE]),
        [Estimate::Exact]
    );
    assert_eq!(player.output("upper_range"), expected);
}

/// `mark` tells one swap from another.
fn swap(id: FieldId, off: f64, on: f64, mark: f64) -> Swap {
    Swap {
        off: vec![Amount::new(id.clone(), off)],
        on: vec![Amount::new(id, on)],
        records: Inputs::of(&[(HYPER_IED, mark)]),
    }
}

#[test]
fn totals_alone_give_the_range_and_settle_a_clear_question() {
    let player = with_totals(json!({}));
    assert_exact_range(&player, RANGE);
    let advice = player.advice();
    assert_eq!(advice.winner, Some(Winner::B));
    // A base of 5,000 would gain 600 LUK.
    assert!(
        advice.gains[0]
            .unwrap()
            .contains(100.0 * 4.0 * 600.0 / 206_000.0)
    );
    assert_eq!(
        [doubts(&player), warnings(&work(&player))].concat(),
        [""; 0]
    );
}

#[test]
fn the_boxes_for_totals_show_themselves_once_one_is_filled() {
    let is_open = |player: &Player| {
        let work = work(player);
        let mut sections = work.page_setup().form.iter();
        sections
            .find(|section| section.fields.contains(&ATT_TOTAL))
            .unwrap()
            .opens_itself
    };
    assert_eq!(
        [
            is_open(&night_lord(json!({}))),
            is_open(&with_totals(json!({})))
        ],
        [false, true]
    );
}

#[test]
fn totals_typed_as_base_values_are_noticed_and_moved_together() {
    let mut player = night_lord(
        json!({"main_base": 50_000, "secondary_base": 6000, "att_base": 5100, "att_pct": 70}),
    );
    player.enter(&field("main_pct"), "0");
    assert!(
        player
            .qualifications("compare")
            .concat()
            .contains("Base Values of LUK, DEX and attack the stat window's totals?")
    );
    move_to_totals(&mut player);
    let boxes = [
        "main_total",
        "main_base",
        "main_pct",
        "secondary_total",
        "att_total",
        "att_pct",
    ];
    assert_eq!(
        boxes.map(|id| player.sees(&field(id))),
        ["50,000", "", "", "6,000", "5,100", "70"]
    );
    assert_exact_range(&player, RANGE);
    assert_eq!(doubts(&player), [""; 0]);
}

#[test]
fn a_total_typed_over_the_example_loses_the_samples_of_its_parts() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    player.enter(&field("main_base"), "50000");
    move_to_totals(&mut player);
    let boxes = ["main_total", "main_pct", "main_flat", "secondary_base"];
    assert_eq!(
        boxes.map(|id| player.sees(&field(id))),
        ["50,000", "", "", "2,400"]
    );
}

#[test]
fn only_a_base_that_no_player_has_is_doubted() {
    for (stats, count) in [
        (json!({"main_base": 5200, "att_base": 3000}), 0),
        (json!({"main_base": 5200, "att_base": 5100}), 1),
        (json!({"class": "xenon", "main_base": 5200}), 0),
        (json!({"class": "xenon", "main_base": 30_000}), 1),
        (json!({"class": "demon_avenger", "main_base": 100_000}), 0),
    ] {
        assert_eq!(doubts(&night_lord(stats.clone())).len(), count, "{stats}");
    }
}

#[test]
fn a_flat_part_that_an_old_import_took_out_goes_back_into_the_total() {
    let mut player = night_lord(json!({"main_base": 29_000, "main_flat": 21_000}));
    player.act(Edit::Accept(vec![ProvenanceKey::Field(MAIN_FLAT)]));
    move_to_totals(&mut player);
    assert_eq!(
        [player.total("main_total"), player.total("main_flat")],
        [50_000.0, 21_000.0]
    );
}

#[test]
fn a_released_save_with_an_estimated_split_keeps_its_range_and_its_doubt() {
    let mut player = night_lord(json!({"secondary_base": 6000, "att_pct": 70}));
    let enter = |numbers: &[(FieldId, f64)], origin| {
        Edit::EnterAs(
            Patch::between(&Inputs::default(), &Inputs::of(numbers)),
            origin,
        )
    };
    player.act(enter(
        &[
            (MAIN_BASE, 5000.0),
            (MAIN_PCT, 480.0),
            (MAIN_FLAT, 21_000.0),
        ],
        ValueOrigin::Estimate,
    ));
    player.act(enter(&[(ATT_BASE, 3000.0)], ValueOrigin::Confirmed));
    let reopened = Player::at(&Profile::new(), &player.address());
    assert_exact_range(&reopened, RANGE);
    assert!(
        reopened
            .qualifications("compare")
            .concat()
            .contains("Ours are an estimate")
    );
}

#[test]
fn a_total_that_its_parts_contradict_is_pointed_out() {
    let warned = |parts: Json| warnings(&work(&with_totals(parts))).concat();
    assert_eq!(
        warned(json!({"main_base": 5000, "main_pct": 480, "main_flat": 21_000})),
        ""
    );
    assert_eq!(warned(json!({"main_base": 5000, "main_pct": 400})), "");
    let differing = warned(json!({"main_base": 5000, "main_pct": 400, "main_flat": 21_000}));
    assert!(
        differing.starts_with("Your LUK total is 50,000, but its hover numbers give 46,000"),
        "{differing}"
    );
    assert!(warned(json!({"main_base": 5000, "main_pct": 1000})).contains("at least 55,000"));
}

#[test]
fn a_swap_on_a_total_that_settles_its_parts_moves_the_range_and_swaps_back() {
    let mut player = with_totals(json!({"att_pct": 70}));
    player.act(Edit::Swap(swap(ATT_PCT, 9.0, 12.0, 1.0)));
    // 5,100 is 3,000 at 70%, which is 5,190 at 73%.
    assert_exact_range(&player, RANGE / 5100.0 * 5190.0);
    assert_eq!(
        ["att_base", "att_total"].map(|id| player.sees(&field(id))),
        ["3,000", ""]
    );
    player.act(Edit::Swap(swap(ATT_PCT, 12.0, 9.0, 2.0)));
    assert_exact_range(&player, RANGE);
}

#[test]
fn a_swap_on_a_total_whose_parts_are_unknown_is_refused() {
    let mut player = with_totals(json!({"main_pct": 480}));
    let better = swap(MAIN_PCT, 9.0, 12.0, 1.0);
    assert!(
        better
            .refusal(&work(&player).model)
            .unwrap()
            .to_string()
            .starts_with("Add your flat LUK")
    );
    player.act(Edit::Swap(better));
    assert_eq!(
        ["main_pct", "main_total"].map(|id| player.total(id)),
        [480.0, 50_000.0]
    );
    assert!(
        swap(CRIT_DAMAGE, 0.0, 8.0, 1.0)
            .refusal(&work(&player).model)
            .is_none()
    );
}

#[test]
fn a_corrected_percentage_never_writes_a_typical_value() {
    let attack = stats::attack(Class::with_id("night_lord").unwrap());
    let patch = |player: Player| corrected(&work(&player).model, &attack, 70.0);
    assert!(patch(night_lord(json!({"att_base": 3000}))).is_none());
    assert_eq!(
        patch(with_totals(json!({})))
            .unwrap()
            .applied_to(&Inputs::default()),
        Inputs::of(&[(ATT_PCT, 70.0)])
    );
}
