//! The tables, and the order that they give.

use super::support::*;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::tools::hexa_skills::class_table::{CLASS_CORES, table_total};
use crate::games::maplestory::tools::hexa_skills::*;
use crate::games::test_support::{assert_close, with};
use serde_json::json;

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
