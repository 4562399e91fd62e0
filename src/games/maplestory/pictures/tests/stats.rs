use super::support::*;
use crate::formats::pictures::Review;
use crate::games::maplestory::ids::{CLASS, LEVEL};
use crate::games::maplestory::page::range_check::RangeCheck;
use crate::games::maplestory::pictures::PanelKind;
use crate::games::maplestory::rules::world::World;
use crate::model::FieldId;
use serde_json::json;

fn class_doubt(review: &Review<PanelKind>) -> String {
    review.questions[0]
        .doubt
        .as_ref()
        .unwrap()
        .reason
        .to_string()
}

#[test]
fn the_class_is_asked_for_among_those_that_fit() {
    let mut batch = pasted(&[window(json!({}))]);
    let asked = review(&batch, &example());
    assert_eq!(
        class_doubt(&asked),
        "Pick your class. These stats fit Adele or Ren."
    );
    assert_eq!(asked.changes.unwrap_err().to_string(), "Pick your class.");

    batch.answer(&CLASS, Some("ren".into()));
    batch.answer(&LEVEL, Some(285.0.into()));
    batch.answer(&FieldId::new("world"), Some("heroic".into()));
    let work = accepted(&batch, &example());
    let ids = [
        "class",
        "level",
        "main_total",
        "secondary_total",
        "att_total",
        "ied",
        "sacred_force",
        "combat_power",
    ];
    assert_eq!(
        inputs(&work, &ids),
        json!(["ren", 285, 71420, 12088, 7081, 96.85, 760, 403_230_253])
    );
    assert_eq!(
        World::given(&work.document.inputs, &work.document.provenance),
        Some(World::Heroic)
    );
    assert_eq!(RangeCheck::of(&work), RangeCheck::Matches);
    assert_eq!(work.document.example_keys(), []);
    assert_eq!(record(&work, "hat"), json!({}));
}

#[test]
fn the_only_class_that_fits_is_picked_and_named() {
    // Only a Hero's multiplier is 1.44.
    let batch = pasted(&[window(json!({"upper_range": 140_141_346}))]);
    assert_eq!(
        notes(&review(&batch, &example()).cards[0]),
        ["Only Hero fits these stats, so we picked it."]
    );
    assert!(!accepted(&batch, &example()).model.has_unmade_choice());
}

#[test]
fn another_characters_window_is_not_entered_without_asking() {
    let bishop = player(json!({"class": "bishop", "main_pct": 300}), json!([]));
    let mut batch = pasted(&[window(json!({}))]);
    assert_eq!(
        class_doubt(&review(&batch, &bishop)),
        "These stats don't fit Bishop. Check your class."
    );
    assert!(review(&batch, &bishop).changes.is_err());
    batch.answer(&CLASS, Some("adele".into()));
    assert_eq!(
        inputs(&accepted(&batch, &bishop), &["main_total", "main_pct"]),
        json!([71420, null])
    );
}

#[test]
fn stats_go_in_by_the_class() {
    let rows = json!({"str": 900, "dex": 8000, "int": 700, "luk": 50000, "att": 5000, "upper_range": 84_004_502});
    let work = accepted(
        &pasted(&[window(rows)]),
        &player(json!({"class": "night_lord"}), json!([])),
    );
    let ids = [
        "main_total",
        "secondary_total",
        "tertiary_total",
        "att_total",
    ];
    assert_eq!(inputs(&work, &ids), json!([50000, 8000, null, 5000]));
}

#[test]
fn a_multiplier_of_the_players_own_explains_the_range() {
    let batch = pasted(&[window(json!({"upper_range": 2 * 126_517_810}))]);
    let work = accepted(
        &batch,
        &player(json!({"weapon_multiplier": 2.6}), json!([])),
    );
    assert_eq!(inputs(&work, &["main_total"]), json!([71420]));
}

#[test]
fn a_popout_gives_the_parts_if_they_give_the_windows_total() {
    // 3,765 × 1.88 is 7,078.2, and 3,767 × 1.88 is 7,081.96.
    let attack = |base| {
        let batch = pasted(&[
            popout("att", json!({"base": base, "pct": 88})),
            window(json!({})),
        ]);
        inputs(
            &accepted(&batch, &player(json!({}), json!([]))),
            &["att_base", "att_pct", "att_total"],
        )
    };
    assert_eq!(attack(3767), json!([3767, 88, null]));
    assert_eq!(attack(3765), json!([null, null, 7081]));
}

#[test]
fn a_popout_fills_a_row_that_it_hides() {
    let batch = pasted(&[
        window(json!({"sacred": "?"})),
        popout("sacred", json!({"current": 760})),
    ]);
    let work = player(json!({}), json!([]));
    assert_eq!(
        cell(&review(&batch, &work).cards[0], "sacred_force").doubt,
        None
    );
    assert_eq!(
        inputs(&accepted(&batch, &work), &["sacred_force"]),
        json!([760])
    );
}

#[test]
fn a_doubtful_stat_never_keeps_a_sample_and_keeps_the_players_value_only_aloud() {
    let mut batch = pasted(&[window(json!({"boss_pct": "?"}))]);
    let own = player(json!({"boss_pct": 400}), json!([]));
    assert_eq!(
        notes(&review(&batch, &own).cards[0]),
        ["Your old boss damage stays unless you fill it in."]
    );
    assert_eq!(inputs(&accepted(&batch, &own), &["boss_pct"]), json!([400]));
    batch.answer(&CLASS, Some("ren".into()));
    assert!(
        accepted(&batch, &example())
            .model
            .is_unknown(&FieldId::new("boss_pct"))
    );
}

#[test]
fn parts_stay_while_they_give_the_total() {
    let batch = pasted(&[window(json!({}))]);
    let ids = ["att_base", "att_pct", "att_total"];
    let same = player(json!({"att_base": 3767, "att_pct": 88}), json!([]));
    assert_eq!(
        inputs(&accepted(&batch, &same), &ids),
        json!([3767, 88, null])
    );
    let outdated = player(json!({"att_base": 3500, "att_pct": 88}), json!([]));
    assert_eq!(
        inputs(&accepted(&batch, &outdated), &ids),
        json!([null, 88, 7081])
    );
    assert!(notes(&review(&batch, &outdated).cards[0])[0].contains("stay for attack"));
}

#[test]
fn buffs_that_could_count_twice_are_pointed_out() {
    let work = player(json!({"buffs": [{"buff": "boss_slayers_15"}]}), json!([]));
    assert!(
        notes(&review(&pasted(&[window(json!({}))]), &work).cards[0])[0].contains("count twice")
    );
}

#[test]
fn stats_that_were_accepted_are_no_longer_missing() {
    let batch = pasted(&[
        window(json!({})),
        popout("att", json!({"base": 3767, "pct": 88})),
    ]);
    let work = accepted(&batch, &player(json!({}), json!([])));
    let checklist = review(&Pictures::default(), &work).checklist;
    let are_read = Vec::from_iter(checklist[..4].iter().map(|wanted| wanted.is_read));
    // The window, and then the pop-outs of STR, DEX and attack.
    assert_eq!(are_read, [true, false, false, true]);
}
