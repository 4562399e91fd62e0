//! The example, the pet's summary, and a question that is shared by link.

use super::work;
use crate::analysis::{Assumption, Assumptions};
use crate::games::GameModule;
use crate::games::neopets::ids::*;
use crate::games::neopets::tools::training::TrainingReport;
use crate::games::neopets::{Neopets, Tool};
use crate::games::test_support::summary;
use crate::model::{Document, GameTool, ItemId, Resolved};
use crate::session::Edit;
use serde_json::json;

fn example() -> Resolved {
    Resolved::new(Document::example(&Neopets::game().into())).unwrap()
}

fn edited(work: &Resolved, edit: Edit) -> Resolved {
    edit.apply(work, ItemId::default()).unwrap()
}

#[test]
fn the_example_has_both_a_purchase_and_a_training_that_help() {
    let report = TrainingReport::new(&example().model).unwrap();
    for (sentence, start) in [(report.headline, "Train "), (report.detail, "Buy ")] {
        let sentence = sentence.to_string();
        assert!(
            sentence.starts_with(start) && !sentence.contains('?'),
            "{sentence}"
        );
    }
}

#[test]
fn a_summary_has_only_what_the_player_gave() {
    assert_eq!(summary(&example()), "");
    let with_health = edited(&example(), Edit::Set(HIT_POINTS, Some(1200.0.into())));
    assert_eq!(summary(&with_health), "1,200 HP");
    let with_level = edited(&with_health, Edit::Set(LEVEL, Some(250.0.into())));
    assert_eq!(summary(&with_level), "Level 250 · 1,200 HP");
}

#[test]
fn a_sample_is_named_only_by_a_tool_that_reads_it() {
    let work = edited(&example(), Edit::Set(HIT_POINTS, Some(700.0.into())));
    let named = |tool: Tool| {
        let list = Assumptions::new(&work, &tool.id()).list;
        [WEAPON_1, WEAPON_3, WEAPON_TO_BUY].map(|id| {
            list.iter()
                .filter_map(Assumption::field)
                .any(|named| *named == id)
        })
    };
    assert_eq!(named(Tool::Fight), [true, false, false]);
    assert_eq!(named(Tool::BestMove), [true, true, false]);
    assert_eq!(named(Tool::Training), [true, true, true]);
}

#[test]
fn a_shared_question_brings_its_foe_and_leaves_the_readers_pet() {
    let asker = work(json!({
        "rules": "classic", "hit_points": 10, "weapon_1": "fire 1",
        "foe_hit_points": 77, "foe_defence": 0, "foe_weapon_1": "air 5", "foe_weapon_8": "air 8",
    }));
    let reader = work(json!({
        "hit_points": 500, "weapon_1": "fire 9",
        "foe_hit_points": 900, "foe_weapon_1": "dark 1", "foe_weapon_2": "dark 2",
    }));
    let asked = edited(&reader, Edit::Ask(asker.document.clone()));
    assert_eq!(
        json!(asked.document.inputs),
        json!({
            "rules": "classic", "hit_points": 500, "strength": 13, "defence": 13, "weapon_1": "fire 9",
            "foe_hit_points": 77, "foe_strength": 13, "foe_defence": 0, "foe_weapon_1": "air 5", "foe_weapon_8": "air 8",
        })
    );
}
