//! Setting up a character: its world, its summary, and the check of its range.

use crate::games::maplestory::ids::*;
use crate::games::maplestory::page::range_check::RangeCheck;
use crate::games::maplestory::rules::world::World;
use crate::games::test_support::{resolved, with};
use crate::model::{ChoiceId, Document, ItemId, Resolved, ValueOrigin};
use crate::session::Edit;
use serde_json::{Value as Json, json};

fn example() -> Resolved {
    Resolved::new(Document::example(resolved("maplestory", json!({})).game())).unwrap()
}

fn after(work: &Resolved, edit: Edit) -> Resolved {
    edit.apply(work, ItemId::default()).unwrap()
}

fn in_world(work: &Resolved, world: World) -> Resolved {
    after(
        work,
        Edit::EnterAs(world.patch(&work.document.inputs), ValueOrigin::Confirmed),
    )
}

fn summary(work: &Resolved) -> String {
    work.game()
        .adviser
        .summary(&work.model, &work.fitted.provenance)
        .to_string()
}

/// A Night Lord with 12,040 LUK, 1,915 DEX and 1,860 attack. The range is
/// floor(round(1.75 × (4 × 12,040 + 1,915) × 1,860 / 100) × 1.6 × 1.3).
fn check(overrides: Json) -> RangeCheck {
    let window = json!({
        "class": "night_lord", "main_base": 4000, "main_pct": 41, "main_flat": 6400, "secondary_base": 1500, "secondary_pct": 20,
        "secondary_flat": 115, "att_base": 1500, "att_pct": 24, "damage_pct": 60, "boss_pct": 250, "final_pct": 30,
        "game_range": 3_390_277,
    });
    RangeCheck::of(&resolved("maplestory", with(window, overrides)))
}

#[test]
fn the_summary_has_only_what_the_player_gave() {
    let work = after(&example(), Edit::ClearExample);
    assert_eq!(summary(&work), "");
    let work = after(&work, Edit::Set(LEVEL, Some(275.0.into())));
    assert_eq!(summary(&work), "Level 275");
    let work = after(
        &work,
        Edit::Set(CLASS, Some(ChoiceId::fixed("hero").into())),
    );
    assert_eq!(summary(&work), "Hero 275");
    assert_eq!(
        summary(&in_world(&work, World::Heroic)),
        "Hero 275 · Heroic"
    );
}

#[test]
fn the_examples_summary_goes_with_the_first_own_number() {
    assert_eq!(summary(&example()), "Night Lord 275 · Heroic");
    assert_eq!(
        summary(&after(&example(), Edit::Set(BOSS_PCT, Some(1.0.into())))),
        ""
    );
}

#[test]
fn a_change_of_world_keeps_the_players_prices() {
    let mut work = resolved("maplestory", json!({"market": [{"budget": 5000}]}));
    for world in [World::Interactive, World::Korean, World::Heroic] {
        work = in_world(&work, world);
        let Document {
            inputs, provenance, ..
        } = &*work.document;
        assert_eq!(World::given(inputs, provenance), Some(world));
        assert_eq!(inputs.record(&MARKET).numbers().count(), 1);
    }
}

#[test]
fn a_range_matches_within_the_windows_rounding() {
    assert_eq!(check(json!({})), RangeCheck::Matches);
    // A final damage of 30.004% is shown as 30.00%.
    assert_eq!(check(json!({"game_range": 3_390_381})), RangeCheck::Matches);
    assert_ne!(check(json!({"att_base": 1501})), RangeCheck::Matches);
}

#[test]
fn a_range_that_differs_names_the_slip() {
    for (slip, words) in [
        (
            json!({"main_base": 12_040}),
            "LUK Base Value looks like its total",
        ),
        (
            json!({"damage_pct": 250, "boss_pct": 60}),
            "boss damage % look swapped",
        ),
        // floor(round(1.34 × 50,075 × 1,860 / 100) × 1.6 × 1.3)
        (
            json!({"class": "hero", "game_range": 2_595_983}),
            "Pick Hero (one-handed)",
        ),
        (
            json!({"secondary_flat": 15}),
            "12,040 LUK, 1,815 DEX and 1,860 attack",
        ),
    ] {
        let RangeCheck::Differs { advice, .. } = check(slip) else {
            panic!("no difference was found for {words}");
        };
        assert!(advice.to_string().contains(words), "{advice}");
    }
}

#[test]
fn a_range_is_not_checked_against_samples_or_empty_boxes() {
    let typed = after(&example(), Edit::Set(GAME_RANGE, Some(1000.0.into())));
    assert_eq!(RangeCheck::of(&typed), RangeCheck::Needs(CLASS));
    let hero = after(
        &after(&typed, Edit::ClearExample),
        Edit::Set(CLASS, Some(HERO.into())),
    );
    assert!(matches!(RangeCheck::of(&hero), RangeCheck::Needs(id) if id != CLASS));
}
