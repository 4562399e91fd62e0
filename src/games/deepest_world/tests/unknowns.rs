//! What the page asks for and says while fields are empty.

use crate::analysis::Assumptions;
use crate::games::deepest_world::assessment::{Assessment, Decision};
use crate::games::deepest_world::ids::*;
use crate::games::deepest_world::matchups;
use crate::games::test_support::resolved;
use crate::model::{Resolved, ToolId};
use serde_json::{Value as Json, json};

/// The inputs as the page reads them, with empty fields unknown.
fn on_page(inputs: Json) -> Resolved {
    Resolved::new(resolved("deepest_world", inputs).document).unwrap()
}

#[test]
fn a_blank_character_is_asked_for_both_scores_and_gets_no_warning() {
    let blank = on_page(json!({}));
    let assumptions = Assumptions::new(&blank, &ToolId::new("fight"));
    assert!(assumptions.lacks_required_input());
    let mut first: Vec<&str> = assumptions
        .empty_fields()
        .take(4)
        .map(|id| id.as_str())
        .collect();
    first.sort_unstable();
    assert_eq!(
        first,
        ["max_hp", "monster_hp", "monster_level", "skill_damage"]
    );
    assert!(blank.warnings().is_empty());
    assert!(
        Assumptions::new(&blank, &ToolId::new("lists"))
            .list
            .is_empty()
    );
}

#[test]
fn a_fight_is_decided_only_if_no_crits_could_change_it() {
    // Crits multiply the character's 100 × 100 by 1 to 2.
    let against = |hp: f64| {
        on_page(json!({"max_hp": 100, "skill_damage": 100, "monster_hp": hp, "monster_damage": 25}))
    };
    let decisions = [100.0, 600.0, 900.0].map(|hp| Assessment::of(&against(hp).model).decision);
    assert_eq!(
        decisions,
        [Some(Decision::Fight), None, Some(Decision::Avoid)]
    );

    let easy = against(100.0);
    assert!(!Assumptions::new(&easy, &ToolId::new("fight")).lacks_required_input());
    let headline = matchups::headline(&easy.model, &[]).to_string();
    // From √4 − 1 to √8 − 1.
    assert!(
        headline.starts_with("Fight: you're ") && headline.contains("% to 18"),
        "{headline}"
    );
    assert!(matchups::safe_limit(&easy.model).is_none());
}

#[test]
fn a_listed_monster_without_hp_is_not_taken_to_have_none() {
    let work = on_page(json!({
        "max_hp": 100, "skills": [{"skill_damage": 100}], "monster_hp": 100, "monster_damage": 25,
        "monsters": [{"monster_hp": 100, "monster_damage": 25}, {"monster_level": 3}],
    }));
    let listed = matchups::listed(&work.model, &work.fitted.inputs);
    assert_eq!(listed[1].assessment().ask, Some(MONSTER_HP));
    assert!(listed[1].marker_model.is_none());
    assert_eq!(
        matchups::headline(&work.model, &listed).to_string(),
        "Fight Monster 1: you're 100% ahead."
    );
    assert_eq!(
        matchups::safe_count(&listed).to_string(),
        "You can fight 1 of these 2. One needs more numbers."
    );
}

#[test]
fn a_listed_skill_that_lacks_a_number_is_asked_about() {
    let no_damage = on_page(json!({"max_hp": 100, "skills": [{"name": "dash"}]}));
    assert!(no_damage.model.is_unknown(&SKILL_DAMAGE));
    let no_multiplier =
        on_page(json!({"max_hp": 100, "skills": [{"skill_damage": 9, "crit_pct": 20}]}));
    assert!(
        no_multiplier.warnings()[0]
            .to_string()
            .starts_with("Give skill 1 a crit multiplier,")
    );
}
