//! Gains from a player's own shares of damage.

use super::support::*;
use crate::games::maplestory::tools::hexa_skills::fields::{HELD, LEVELS, SHARES};
use crate::games::maplestory::tools::hexa_skills::shares::measured_skills;
use crate::games::maplestory::tools::hexa_skills::*;
use crate::games::maplestory::tools::history::running_totals;
use crate::games::test_support::assert_close;
use crate::model::{ItemId, Resolved};
use crate::session::Edit;
use serde_json::json;

fn gain(work: &Resolved, core: Core, to: usize) -> f64 {
    Matrix::of(&work.model).steps([(core, to)])[0].gain
}

#[test]
fn a_boosts_share_replaces_the_class_table() {
    let shares = json!({"hexa_shares": [{"core": "boost2", "share": 8}]});
    let ren = character("ren", all_at(9), shares.clone());
    assert_rounds_to(gain(&ren, Core::Boost2, 10), "0.403");
    assert_rounds_to(gain(&ren, Core::Mastery3, 14), "1.361");
    // A boost gives 11% at level 1 and 60% at level 30.
    let locked = character("ren", all_at(0), shares);
    assert_close(gain(&locked, Core::Boost2, 1), 0.88);
    assert_close(gain(&locked, Core::Boost2, 30), 4.8);
}

fn lethe() -> Resolved {
    let shares = json!([
        {"core": "mastery2", "share": 14.26, "percent_now": 690, "percent_next": 703},
        {"core": "mastery2", "share": 7.28, "percent_now": 302, "percent_next": 306},
    ]);
    let others = json!({"hexa_shares": shares, "hexa_held": [{"fragments": 200, "erda": 5}]});
    character("lethe", json!({"mastery2": 19}), others)
}

#[test]
fn a_masterys_skills_each_add_their_share() {
    let step = Matrix::of(&lethe().model).steps([(Core::Mastery2, 20)])[0];
    assert_rounds_to(step.gain, "0.365");
    assert_eq!(
        step.cost(),
        Cost {
            erda: 8,
            fragments: 175
        }
    );
}

#[test]
fn origin_and_ascent_count_their_own_ied_and_boss_damage() {
    let measured = |core: Core, from: usize| {
        let others = json!({
            "main_base": 1000, "att_base": 1000, "boss_pct": 300, "ied": 90, "target": "lucid", "mode": "mobbing",
            "hexa_shares": [{"core": core.id(), "share": 10}],
        });
        gain(
            &character("lethe", json!({core.id(): from}), others),
            core,
            from + 1,
        ) / 10.0
            + 1.0
    };
    // Against 300% defence, 90% IED leaves 0.7 of a hit. The skill's own IED takes its part of the other 0.3.
    assert_close(measured(Core::Origin, 1), 32.0 / 31.0);
    assert_close(measured(Core::Origin, 9), 40.0 / 39.0 * 0.76 / 0.7);
    assert_close(measured(Core::Origin, 19), 50.0 / 49.0 * 420.0 / 400.0);
    assert_close(
        measured(Core::Origin, 29),
        60.0 / 59.0 * 450.0 / 420.0 * 0.85 / 0.76,
    );
    assert_close(
        measured(Core::Ascent, 9),
        15.0 / 14.0 * 450.0 / 440.0 * 0.91 / 0.88,
    );
    assert_close(measured(Core::Ascent, 29), 35.0 / 34.0 / 0.94);
}

#[test]
fn a_share_that_cannot_be_counted_says_why() {
    for (row, reason) in [
        (json!({"core": "boost1"}), "share of your damage"),
        (
            json!({"core": "boost2", "share": 5}),
            "Type your Boost 2 level",
        ),
        (json!({"core": "ascent", "share": 5}), "at level 0"),
        (
            json!({"core": "mastery1", "share": 5, "percent_now": 300}),
            "from its tooltip",
        ),
        (
            json!({"core": "mastery1", "share": 5, "percent_now": 300, "percent_next": 30}),
            "is lower",
        ),
        (json!({"core": "boost1", "share": 90}), "add up to 110%"),
    ] {
        let levels = json!({"origin": 1, "ascent": 0, "mastery1": 3, "boost1": 1});
        let work = character("ren", levels, json!({"hexa_shares": [row, {"share": 20}]}));
        let problem = measured_skills(&work.model)
            .remove(0)
            .err()
            .unwrap()
            .to_string();
        assert!(problem.contains(reason), "{problem}");
    }
}

#[test]
fn a_recorded_step_is_paid_for_kept_in_the_history_and_brings_the_shares_up_to_date() {
    let before = lethe();
    let steps = Matrix::of(&before.model).steps([(Core::Mastery2, 20)]);
    let edit = Edit::Swap(levelling::swap(&before.model, &steps, "2026-11-30"));
    let after = edit.apply(&before, ItemId::default()).unwrap();
    let stored = |id| json!(after.document.inputs.get(&id));
    assert_eq!(stored(LEVELS), json!([{"mastery2": 20}]));
    assert_eq!(stored(HELD), json!([{"fragments": 25, "erda": 0}]));
    // 14.26 × 703 / 690 / 1.00365
    let share =
        json!({"core": "mastery2", "share": 14.48, "percent_now": 703, "percent_next": 716});
    assert_eq!(stored(SHARES)[0], share);
    let total = running_totals(&after.model.inputs).remove(0);
    assert_eq!((total.gain, total.fragments), (0.3651, 175.0));
}
