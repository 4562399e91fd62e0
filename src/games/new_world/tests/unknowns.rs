//! What each tool asks for and says while fields are empty.

use super::GAME;
use crate::analysis::{Assumptions, Estimate};
use crate::games::new_world::Tool;
use crate::games::new_world::ids::*;
use crate::games::new_world::tools::gem_table::GemQuery;
use crate::games::new_world::tools::perk_advice::{PerkAdvice, PerkQuery};
use crate::games::test_support::{assert_close, resolved, summary, warnings, with};
use crate::model::{Document, GameTool, ItemId, Resolved};
use crate::query;
use crate::session::Edit;
use serde_json::{Value as Json, json};

/// A great axe as the page reads it, with every number given but those that are `left_out`.
fn axe(overrides: Json, left_out: &[&str]) -> Resolved {
    let complete = json!({
        "weapon": "great_axe", "level": 70, "gear_score": 800, "gem_rank": 4, "attribute_bonuses": true,
        "strength": 350, "dexterity": 5, "intelligence": 5, "focus": 5, "constitution": 100,
        "empower_pct": 0, "crit_chance_pct": 0, "crit_damage_pct": 0, "positional_pct": 0,
        "target_level": 70, "target_mitigation_pct": 35,
    });
    let mut inputs = with(complete, overrides);
    inputs
        .as_object_mut()
        .unwrap()
        .retain(|id, _| !left_out.contains(&id.as_str()));
    Resolved::new(resolved(GAME, inputs).document).unwrap()
}

fn example() -> Resolved {
    Resolved::new(Document::example(resolved(GAME, json!({})).game())).unwrap()
}

fn blank() -> Resolved {
    Edit::ClearExample
        .apply(&example(), ItemId::default())
        .unwrap()
}

fn asked(work: &Resolved, tool: Tool) -> Vec<String> {
    let assumptions = Assumptions::new(work, &tool.id());
    assumptions
        .empty_fields()
        .map(ToString::to_string)
        .collect()
}

const OWN_TOOLS: [Tool; 4] = [Tool::Perks, Tool::Hits, Tool::Gems, Tool::Attributes];

#[test]
fn a_blank_character_is_asked_for_a_weapon_first_and_gets_no_warning() {
    let blank = blank();
    for tool in OWN_TOOLS {
        assert!(
            Assumptions::new(&blank, &tool.id()).lacks_required_input(),
            "{tool:?}"
        );
        assert_eq!(asked(&blank, tool)[0], "weapon", "{tool:?}");
    }
    assert_eq!(warnings(&blank), [""; 0]);
}

#[test]
fn choosing_an_ability_chooses_its_weapon_even_if_that_is_the_sword() {
    let choose = Edit::Set(ABILITY, Some("whirling_blade".into()));
    let work = choose.apply(&blank(), ItemId::default()).unwrap();
    assert!(!work.model.is_unknown(&WEAPON));
}

#[test]
fn a_tool_asks_only_for_what_changes_its_answer() {
    let asking = |overrides: Json, field: &str| {
        let work = axe(overrides, &[field]);
        OWN_TOOLS.map(|tool| match &asked(&work, tool)[..] {
            [] => false,
            [only] if only == field => true,
            others => panic!("{tool:?} asks for {others:?}"),
        })
    };
    // The level is a factor of every hit, so it cancels out of the gain from a perk or a gem.
    assert_eq!(asking(json!({}), "level"), [false, true, false, true]);
    assert_eq!(
        asking(json!({}), "constitution"),
        [false, false, false, true]
    );
    assert_eq!(asking(json!({}), "gem_rank"), [false, false, true, false]);
    assert_eq!(asking(json!({}), "ammo_pct"), [false; 4]);
    assert_eq!(
        asking(json!({"weapon": "bow"}), "ammo_pct"),
        [false, true, false, true]
    );
    assert_eq!(
        asking(json!({"boss": "Ifrit"}), "target_mitigation_pct"),
        [false; 4]
    );
    assert_eq!(
        asking(json!({"ranked_item": "ring"}), "ring_gear_score"),
        [true, false, false, false]
    );
    assert_eq!(
        asking(json!({"perks": [{"perk": "Keen (older)"}]}), "empower_pct"),
        [false; 4]
    );
}

#[test]
fn a_hit_ranges_over_the_levels_that_the_target_may_have() {
    let estimate = Estimate::of_outputs(&axe(json!({}), &["target_level"]).model, &[HIT]).remove(0);
    let Estimate::Range { range, .. } = estimate else {
        panic!("{estimate:?}");
    };
    for (end, level) in [(range.low, 80), (range.high, 60)] {
        let hit = axe(json!({"target_level": level}), &[]).model.shown(&HIT);
        assert!((end / hit - 1.0).abs() < 0.005, "{end} is not {hit}");
    }
}

#[test]
fn an_ability_that_is_not_listed_needs_its_damage() {
    let choose = Edit::Set(ABILITY, Some("My own".into()));
    let work = choose
        .apply(&axe(json!({}), &[]), ItemId::default())
        .unwrap();
    assert_eq!(
        Estimate::of_outputs(&work.model, &[HIT]),
        [Estimate::Needs(WEAPON_DAMAGE_PCT)]
    );
}

#[test]
fn no_warning_comes_from_a_typical_value() {
    let buff = json!([{"on": true, "amount": 45}]);
    let work = axe(
        json!({"weapon": "fire_staff", "effects": buff}),
        &["empower_pct", "positional_pct"],
    );
    assert_eq!(warnings(&work), [""; 0]);
}

#[test]
fn a_perks_gain_is_its_own_though_adding_it_settles_the_empty_bonuses() {
    let advice = |work: &Resolved| query::answer(&PerkQuery, work).unwrap();
    let best_gain = |advice: &PerkAdvice| advice.ranking[0].gain.unwrap();
    let unknown = axe(json!({}), &["crit_damage_pct"]);
    let typed = axe(
        json!({"crit_damage_pct": unknown.model.value(&CRIT_DAMAGE_PCT)}),
        &[],
    );
    let (rough, exact) = (advice(&unknown), advice(&typed));
    assert_close(best_gain(&rough), best_gain(&exact));
    assert!(rough.charms.is_none() && exact.charms.is_some());
    assert!(
        !rough.headline().to_string().contains('%') && exact.headline().to_string().contains('%')
    );
    let changed: Vec<_> = rough.ranking[0].patch.iter().map(|(id, _)| id).collect();
    assert_eq!(changed, [&PERKS]);
}

#[test]
fn the_best_gem_is_tried_against_the_others_over_an_empty_attribute() {
    // No type is weak here. Strength gives physical damage 5%, and intelligence gives elemental damage up to 6%.
    let counterexample = |left_out: &[&str]| {
        query::answer(&GemQuery, &axe(json!({}), left_out))
            .unwrap()
            .counterexample
    };
    assert_eq!(counterexample(&["level"]), None);
    let supposed = counterexample(&["intelligence"]).unwrap();
    assert_eq!(
        supposed.values.number(&INTELLIGENCE).map(f64::round),
        Some(150.0)
    );
}

#[test]
fn a_sample_counts_as_the_form_shows_it() {
    let lower_level = Edit::Set(LEVEL, Some(30.0.into()));
    let work = lower_level.apply(&example(), ItemId::default()).unwrap();
    assert_eq!(
        Some(work.model.value(&TARGET_LEVEL)),
        work.document.inputs.number(&TARGET_LEVEL)
    );
    assert!(work.model.is_sample(&WEAPON));
}

#[test]
fn the_example_has_a_better_perk_gem_and_set_of_charms() {
    let example = example();
    assert_eq!(warnings(&example), [""; 0]);
    let perks = query::answer(&PerkQuery, &example).unwrap();
    assert!(perks.ranking[0].gain > Some(0.0));
    assert!(perks.charms.unwrap().gain.is_some());
    assert!(
        query::answer(&GemQuery, &example)
            .unwrap()
            .best()
            .patch
            .is_some()
    );
}

#[test]
fn a_summary_has_only_what_the_player_gave() {
    assert_eq!([summary(&example()), summary(&blank())], ["", ""]);
    assert_eq!(summary(&axe(json!({}), &[])), "Great Axe · GS 800");
    assert_eq!(summary(&axe(json!({}), &["gear_score"])), "Great Axe");
}

#[test]
fn the_examples_perks_go_at_the_players_first_number() {
    assert!(!example().model.inputs.list(&PERKS).is_empty());
    let own = Edit::Set(STRENGTH, Some(200.0.into()))
        .apply(&example(), ItemId::default())
        .unwrap();
    assert!(own.model.inputs.list(&PERKS).is_empty());
}
