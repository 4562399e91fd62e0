use super::support::{bishop, edited, hero, hit};
use crate::analysis::{Assumptions, OptionComparison, Reason};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::classes::CLASSES;
use crate::games::test_support::{assert_close, warnings};
use crate::model::{Amount, Resolved, ToolId};
use crate::session::{Edit, QuestionEdit};
use serde_json::json;

fn weighing(work: &Resolved, a: Amount, b: Amount) -> Resolved {
    edited(
        work,
        QuestionEdit::Options(vec![a.alone().into(), b.alone().into()].into()).into(),
    )
}

#[test]
fn the_bishops_skills_change_the_winner() {
    for (class_skills, expected) in [(false, ["13.05", "7.17"]), (true, ["5.10", "6.06"])] {
        let work = weighing(
            &bishop(json!({"class_skills": class_skills})),
            Amount::new(IED, 40.0),
            Amount::new(BOSS_PCT, 40.0),
        );
        let gains = OptionComparison::new(&work).unwrap().comparison.gains;
        assert_eq!(
            Vec::from_iter(gains.iter().map(|gain| format!("{:.2}", gain.unwrap()))),
            expected
        );
    }
}

#[test]
fn skills_never_change_the_windows_range() {
    for class in CLASSES.iter() {
        let with_skills =
            |is_on| hero(json!({"class": class.id, "class_skills": is_on, "target_pdr": 50}));
        assert_eq!(
            with_skills(true).model.shown(&UPPER_RANGE),
            with_skills(false).model.shown(&UPPER_RANGE)
        );
        assert!(
            hit(&with_skills(true)) > hit(&with_skills(false)),
            "{}",
            class.name
        );
    }
}

#[test]
fn an_archer_gets_every_average_and_converts_all_crit_rate() {
    let archer = hero(
        json!({"class": "bowmaster", "class_skills": true, "level": 260, "crit_rate": 120, "target_pdr": 100}),
    );
    // 48.2% of 1,318 AP; 100.2 attack and 12.9%; 80.2 damage; 0.2425 a point of crit rate; 15.5 IED.
    let range = 1.3 * 4.0 * (1000.0 + 0.482 * 1318.0) * 1100.2 * 1.129 / 100.0;
    assert_close(
        hit(&archer),
        range * 0.925 * 1.802 * (1.35 + 0.2425 * 1.2) * 0.155,
    );
    assert_eq!(warnings(&archer), [""; 0]);
}

#[test]
fn ied_can_be_ticked_skill_by_skill() {
    // Angelic Wrath's 44 stacks on the nodes' 20.
    assert_close(
        bishop(json!({"class_ied_by_skill": true}))
            .model
            .value(&CLASS_IED),
        55.2,
    );
    assert_close(
        bishop(json!({"class_ied_by_skill": true, "class_ied_source_1": false}))
            .model
            .value(&CLASS_IED),
        44.0,
    );
}

#[test]
fn edited_figures_do_not_go_to_the_next_class() {
    let changed = edited(
        &bishop(json!({"class_damage": 10})),
        Edit::Set(CLASS, Some("kanna".into())),
    );
    assert_eq!(changed.model.value(&CLASS_DAMAGE), 70.0);
}

#[test]
fn the_second_figure_for_ied_is_named_only_where_it_changes_the_winner() {
    // With Kanna's 78, a 40 IED line gives 2.3%, and with 20 it gives 9.8%. 40 boss gives 6.4%, and 5 boss 0.8%.
    for (boss, is_named) in [(40.0, true), (5.0, false)] {
        let work = weighing(
            &bishop(json!({"class": "kanna"})),
            Amount::new(IED, 40.0),
            Amount::new(BOSS_PCT, boss),
        );
        let assumptions = Assumptions::new(&work, &ToolId::COMPARE).for_options(
            &work.model,
            work.output(),
            &work.options().changes(),
        );
        let names_it = |reason: &Reason| matches!(reason, Reason::Doubt(message) if message.to_string().contains("MapleScouter says 78%"));
        assert_eq!(
            assumptions.list.iter().any(|own| names_it(&own.reason)),
            is_named
        );
        assert_eq!(assumptions.counterexample.is_some(), is_named);
    }
}
