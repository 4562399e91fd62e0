//! The verdict on a fight, and the lists of skills and monsters.

use super::patched;
use crate::games::deepest_world::assessment::{Assessment, Decision};
use crate::games::deepest_world::ids::*;
use crate::games::deepest_world::matchups;
use crate::games::test_support::{assert_close, model, resolved, with};
use crate::model::{ItemId, Model, Resolved};
use crate::session::Edit;
use serde_json::{Value as Json, json};
use std::rc::Rc;

fn player(inputs: Json) -> Rc<Model> {
    model("deepest_world", inputs)
}

#[test]
fn the_best_skill_that_hurts_counts_and_sets_the_safe_level() {
    let skills = json!([
        {"name": "FastHeal", "skill_damage": 999},
        {"skill_damage": 110},
        {"skill_damage": 100, "crit_pct": 50, "crit_mult": 1.5},
    ]);
    let fighter =
        player(json!({"max_hp": 500, "skills": skills, "monster_hp": 1000, "monster_damage": 25}));
    assert_eq!(
        matchups::safe_limit(&fighter).unwrap().to_string(),
        "With 1,000 HP, this monster is safe below 62.5 damage."
    );
    let by_level = player(json!({"max_hp": 500, "skills": skills, "monster_hp": 1000}));
    assert_eq!(
        matchups::counted_skill(&fighter).unwrap().to_string(),
        "Your best skill is number 3."
    );
    assert_close(fighter.shown(&CHARACTER_SCORE), 250.0);
    assert_close(fighter.shown(&ROUNDS_TO_KILL), 8.0);
    assert_close(fighter.shown(&ROUNDS_TO_DIE), 20.0);
    // 19 × 1.1^level + 1.025 must stay below 62.5: it is 60.7 at level 12 and 66.6 at 13.
    assert_eq!(
        matchups::safe_limit(&by_level).unwrap().to_string(),
        "With 1,000 HP, this monster is safe up to level 12."
    );
}

#[test]
fn a_listed_monster_is_judged_by_its_own_numbers_and_can_be_selected() {
    // Scores of √(100 × 100) against √(100 × 25), and against √(1,600 × 25).
    let monsters = json!([
        {"name": "goo", "monster_hp": 100, "monster_damage": 25},
        {"monster_hp": 1600, "monster_damage": 25},
    ]);
    let own = json!({"max_hp": 100, "skill_damage": 100, "monsters": monsters});
    let fighter = player(with(own.clone(), json!({"skulls": 3, "boss": true})));
    let listed = matchups::listed(&fighter, &fighter.inputs);
    assert_eq!(
        listed[0].assessment().sentence(None).unwrap().to_string(),
        "Fight: you're 100% ahead."
    );
    assert_eq!(listed[1].assessment().decision, Some(Decision::Avoid));

    let selected = patched(&fighter, &listed[1].select);
    assert_eq!(selected, with(own, monsters[1].clone()));
    assert_eq!(&Assessment::of(&player(selected)), listed[1].assessment());
}

#[test]
fn a_monsters_marker_has_the_margin_that_the_table_gives_it() {
    let monsters = json!([
        {"monster_level": 9, "monster_hp": 300, "skulls": 3, "quick": true},
        {"monster_level": 2, "monster_hp": 800, "monster_damage": 400},
    ]);
    for selected in [
        json!({"monster_level": 5, "boss": true}),
        json!({"monster_damage": 30, "skulls": 1}),
    ] {
        let fighter = player(with(
            selected,
            json!({"max_hp": 500, "skill_damage": 90, "monster_hp": 10, "monsters": monsters}),
        ));
        for matchup in matchups::listed(&fighter, &fighter.inputs) {
            let on_map = fighter.smooth(
                fighter.output(&MARGIN_PCT).unwrap(),
                &matchup.marker_model.as_ref().unwrap().values,
            );
            assert_close(on_map, matchup.assessment().margin_pct.unwrap());
        }
    }
}

#[test]
fn a_skill_is_skipped_for_its_name_only_if_that_is_said_and_can_be_undone() {
    let with_skill = |skill: Json| {
        resolved(
            "deepest_world",
            json!({"max_hp": 100, "skills": [{"name": "hit", "skill_damage": 4}, skill]}),
        )
    };
    let score = |work: &Resolved| work.model.shown(&CHARACTER_SCORE);
    assert_eq!(
        score(&with_skill(
            json!({"name": "shieldbash", "skill_damage": 400})
        )),
        200.0
    );
    let shield = with_skill(json!({"name": "lifeshield1", "skill_damage": 400}));
    assert_eq!(score(&shield), 20.0);
    assert!(shield.warnings()[0].to_string().contains("Count anyway"));
    assert_eq!(
        score(&with_skill(
            json!({"name": "lifeshield1", "skill_damage": 400, "does_damage": true})
        )),
        200.0
    );
}

#[test]
fn removing_the_selected_monster_selects_the_next_or_none() {
    let monsters =
        json!([{"monster_level": 3, "monster_hp": 50}, {"monster_level": 9, "monster_hp": 80}]);
    let mut work = resolved(
        "deepest_world",
        json!({"monster_level": 3, "monster_hp": 50, "monsters": monsters}),
    );
    for selected_hp in [Some(80.0), None] {
        let (row, _) = work
            .document
            .inputs
            .rows(&MONSTERS)
            .unwrap()
            .with_ids()
            .next()
            .unwrap();
        work = Edit::RemoveRow {
            list: MONSTERS,
            row,
        }
        .apply(&work, ItemId::default())
        .unwrap();
        assert_eq!(work.model.inputs.number(&MONSTER_HP), selected_hp);
    }
}
