use super::best_use::best_use;
use super::class_table::{CLASS_CORES, table_total};
use super::fields::{HELD, LEVELS, SHARES};
use super::shares::measured_skills;
use super::*;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::tools::history::running_totals;
use crate::games::test_support::{assert_close, resolved, with};
use crate::model::{ItemId, Resolved};
use crate::session::Edit;
use fastrand::Rng;
use serde_json::{Value as Json, json};
use strum::IntoEnumIterator;

fn character(class: &str, levels: Json, others: Json) -> Resolved {
    let inputs = json!({"class": class, "hexa_levels": [levels]});
    resolved("maplestory", with(inputs, others))
}

fn matrix(class: &str, levels: Json) -> Matrix {
    Matrix::of(&character(class, levels, json!({})).model)
}

/// The eleven cores that the class table has, all at one level.
fn all_at(level: usize) -> Json {
    let cores = Core::iter().filter(|core| ![Core::Skill3, Core::Common3].contains(core));
    cores
        .map(|core| (core.id(), level.max(core.starting_level())))
        .collect()
}

fn gain(work: &Resolved, core: Core, to: usize) -> f64 {
    Matrix::of(&work.model).steps([(core, to)])[0].gain
}

#[track_caller]
fn assert_rounds_to(actual: f64, expected: &str) {
    let decimals = expected.split_once('.').unwrap().1.len();
    assert_eq!(format!("{actual:.decimals$}"), expected);
}

#[test]
fn whole_cores_cost_their_published_totals() {
    for (core, erda, fragments) in [
        (Core::Ascent, 150, 4500),
        (Core::Skill3, 117, 3442),
        (Core::Mastery4, 83, 2252),
        (Core::Boost1, 123, 3383),
        (Core::Hecate, 208, 6268),
        (Core::Common3, 137, 4035),
    ] {
        assert_eq!(
            Cost::of_levels(core, 0, HIGHEST_LEVEL),
            Cost { erda, fragments }
        );
    }
}

#[test]
fn every_row_of_the_class_table_is_of_a_listed_class_and_never_falls() {
    for row in CLASS_CORES.iter() {
        assert_eq!(
            Class::with_id(&row.class).map(Class::job),
            Some(&*row.class)
        );
        assert!(
            row.points_by_level().is_sorted(),
            "{} {:?}",
            row.class,
            row.core
        );
    }
}

#[test]
fn a_new_ren_starts_with_her_third_mastery() {
    let first = best_order(&matrix("ren", all_at(0)))[0];
    assert_eq!(
        (first.core, first.to, first.cost().fragments),
        (Core::Mastery3, 1, 50)
    );
    assert_rounds_to(first.gain, "5.61");
}

#[test]
fn a_dear_tenth_level_is_paid_for_by_the_cheap_ones_after_it() {
    let ren = character("ren", all_at(9), json!({}));
    assert_rounds_to(table_total(&ren.model.inputs).unwrap(), "135.97");
    let first = best_order(&Matrix::of(&ren.model))[0];
    // MapleScouter takes the same step, at 1.353%.
    assert_eq!((first.core, first.from, first.to), (Core::Mastery3, 9, 14));
    assert_eq!(
        first.cost(),
        Cost {
            erda: 13,
            fragments: 290
        }
    );
    assert_rounds_to(first.gain, "1.361");
}

#[test]
fn the_whole_order_adds_up_to_the_tables_last_column() {
    let order = best_order(&matrix("ren", all_at(0)));
    // The sum of Ren's eleven amounts at level 30.
    assert_close(total_gain(&order), 89.13);
    let cost: Cost = order.iter().map(Step::cost).sum();
    assert_eq!(cost.fragments, 4400 + 4500 + 4 * 2252 + 4 * 3383 + 6268);
}

#[test]
fn a_core_without_data_is_named_and_gets_no_step_past_its_data() {
    let hero = matrix("hero_one_handed", with(all_at(10), json!({"origin": 25})));
    assert_eq!(
        hero.lacking_data(),
        [Core::Origin, Core::Boost3, Core::Boost4]
    );
    let order = best_order(&hero);
    let last = |core| {
        order
            .iter()
            .rfind(|step| step.core == core)
            .map(|step| step.to)
    };
    let cores = [Core::Origin, Core::Ascent, Core::Boost3, Core::Mastery1];
    assert_eq!(cores.map(last), [None, Some(19), None, Some(30)]);
    // The Origin counts at its last known amount, that of level 20.
    let origin_alone = character("hero", json!({"origin": 25}), json!({}));
    assert_close(table_total(&origin_alone.model.inputs).unwrap(), 104.05);
    assert!(best_order(&matrix("lethe", all_at(5))).is_empty());
}

#[test]
fn an_empty_level_is_asked_for_and_not_taken_as_zero() {
    let mut levels = all_at(9);
    levels.as_object_mut().unwrap().remove("mastery3");
    let ren = matrix("ren", levels);
    assert_eq!(ren.lacking_level(), [Core::Mastery3]);
    assert!(
        best_order(&ren)
            .iter()
            .all(|step| step.core != Core::Mastery3)
    );
    assert!(!ren.is_sample && matrix("ren", json!({})).is_sample);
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

/// The best gain of every combination of goals that fits.
fn exhaustive(cores: &[CoreGains], left: Cost) -> f64 {
    let Some((first, rest)) = cores.split_first() else {
        return 0.0;
    };
    let with_rest = |goal: &super::matrix::Goal| {
        Some(goal.gain + exhaustive(rest, left.checked_sub(goal.cost)?))
    };
    let best = first.goals().iter().filter_map(with_rest).reduce(f64::max);
    best.unwrap_or_else(|| exhaustive(rest, left))
}

#[test]
fn the_best_use_equals_exhaustive_search() {
    for seed in 0..240 {
        let mut rng = Rng::with_seed(seed);
        let class = &rng.choice(CLASS_CORES.iter()).unwrap().class;
        // Few cores can have large amounts, and all of them small ones.
        let (count, most_erda) = if seed % 2 == 0 { (3, 200) } else { (13, 14) };
        let cores = rng.choose_multiple(Core::iter(), count).into_iter();
        let levels = cores.map(|core| (core.id(), rng.usize(core.starting_level()..25)));
        let matrix = matrix(class, levels.collect());
        let (erda, fragments) = (rng.usize(..=most_erda), rng.usize(..=30 * most_erda));
        let held = Held {
            erda: (seed % 7 != 0).then_some(erda),
            fragments: (seed % 7 != 1).then_some(fragments),
        };
        let limit = Cost {
            erda: held.erda.unwrap_or(usize::MAX),
            fragments: held.fragments.unwrap_or(usize::MAX),
        };
        let steps = best_use(&matrix, held);
        assert!(
            limit
                .checked_sub(steps.iter().map(Step::cost).sum())
                .is_some(),
            "{seed}"
        );
        assert_close(total_gain(&steps), exhaustive(&matrix.cores, limit));
    }
}

#[test]
fn with_a_whole_matrix_to_fill_the_best_use_is_never_below_the_order() {
    for (class, erda, fragments) in [
        ("ren", 600, 16_000),
        ("shade", 1300, 9000),
        ("evan", 300, 30_000),
        ("zero", 1000, 27_500),
    ] {
        let (matrix, limit) = (matrix(class, all_at(0)), Cost { erda, fragments });
        let mut order = best_order(&matrix);
        while limit
            .checked_sub(order.iter().map(Step::cost).sum())
            .is_none()
        {
            order.pop();
        }
        let held = Held {
            erda: Some(erda),
            fragments: Some(fragments),
        };
        let steps = best_use(&matrix, held);
        assert!(
            limit
                .checked_sub(steps.iter().map(Step::cost).sum())
                .is_some()
        );
        assert!(total_gain(&steps) >= total_gain(&order), "{class}");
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
