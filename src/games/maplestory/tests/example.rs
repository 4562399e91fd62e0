//! The example's gear and upgrades, and what becomes of them once a player enters their own character.

use crate::formats::link::{self, LinkOptions};
use crate::games;
use crate::games::maplestory::ID;
use crate::games::maplestory::equipment::columns::STARS;
use crate::games::maplestory::equipment::{Slot, samples};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::swap::{self, OutfitChange};
use crate::games::maplestory::tools::upgrades::fields::BUDGET;
use crate::games::maplestory::tools::{hexa, hyper_stats, symbols};
use crate::model::{Document, FieldId, ItemId, Resolved, ValueOrigin};
use crate::session::Edit;
use xxhash_rust::xxh3::xxh3_64;

fn example() -> Resolved {
    Resolved::new(Document::example(&games::find(&ID, None).unwrap())).unwrap()
}

fn edited(work: &Resolved, edit: Edit) -> Resolved {
    edit.apply(work, ItemId::default()).unwrap()
}

fn extras_left(work: &Resolved) -> Vec<&FieldId> {
    let extras = work.game().example.extras.iter();
    extras
        .filter(|id| work.document.inputs.get(id).is_some())
        .collect()
}

#[test]
fn the_examples_totals_include_all_that_it_owns() {
    let work = example();
    let (model, wearer) = (&work.model, Wearer::of(&work.model.inputs));
    assert_eq!(work.ignored_parts, []);
    let mut outfit = swap::outfit(&model.inputs, None);
    outfit.retain(|item| !item.cells.is_empty());
    assert_eq!(outfit.len(), 24);
    let mut owned = gain::amounts(
        OutfitChange::between(&[], &outfit, wearer).unwrap().on,
        wearer,
    );
    owned.extend(hyper_stats::current_amounts(model));
    owned.extend(hexa::current_amounts(&model.inputs));
    let bare = model.without(&model.sources(&owned).unwrap(), &Default::default());
    assert_eq!(bare.err(), None);
    let by_symbols = symbols::patch(model).unwrap().applied_to(&model.inputs);
    assert_eq!(
        [MAIN_FLAT, SACRED_FORCE].map(|id| by_symbols.number(&id)),
        [Some(21_000.0), Some(300.0)]
    );
    assert!(swap::advice(&work).is_ok());
}

#[test]
fn what_it_owns_goes_with_the_first_stat_or_class_of_the_players_own() {
    let work = example();
    for edit in [
        Edit::Set(BOSS_PCT, Some(300.0.into())),
        Edit::Set(CLASS, Some("bishop".into())),
        Edit::ClearExample,
    ] {
        assert_eq!(extras_left(&edited(&work, edit)), Vec::<&FieldId>::new());
    }
    let accepted = edited(&work, Edit::Accept(work.document.example_keys()));
    let kept = [
        edited(&work, Edit::Set(TARGET, Some("will".into()))),
        edited(&accepted, Edit::Set(BOSS_PCT, Some(300.0.into()))),
    ];
    for kept in &kept {
        assert_eq!(extras_left(kept), extras_left(&work));
    }
}

#[test]
fn an_item_that_the_player_changed_stays_with_the_rest_of_it_still_a_sample() {
    let hat = &Slot::chosen("hat").id;
    let stars = Edit::SetCell {
        list: hat.clone(),
        row: Default::default(),
        column: STARS,
        value: Some(15.0.into()),
    };
    let work = edited(
        &edited(&example(), stars),
        Edit::Set(BOSS_PCT, Some(300.0.into())),
    );
    assert_eq!(extras_left(&work), [hat]);
    let cells = work.document.inputs.record(hat);
    assert!(samples::has_any(cells) && !cells.is_sample(&STARS));
}

#[test]
fn its_budget_stays_a_sample_in_another_world_and_goes_with_the_rest() {
    let work = example();
    let patch = World::Interactive.patch(&work.document.inputs);
    let moved = edited(&work, Edit::EnterAs(patch, ValueOrigin::Confirmed));
    assert!(moved.document.is_example_cell(&MARKET, &BUDGET));
    assert!(!moved.document.is_example_cell(&MARKET, &INTERACTIVE));
    let own = edited(&moved, Edit::Set(BOSS_PCT, Some(300.0.into())));
    assert_eq!(own.document.inputs.record(&MARKET).get(&BUDGET), None);
    assert_eq!(World::of(&own.document.inputs), World::Interactive);
}

#[test]
fn a_link_to_the_example_is_short_and_opens_with_its_gear() {
    let work = example();
    let fragment = link::write(&work, None, LinkOptions::default()).unwrap();
    assert!(fragment.len() < 500, "{}", fragment.len());
    let opened = link::read(&fragment, games::find)
        .unwrap()
        .scenario
        .document;
    assert_eq!(
        (&opened.inputs, &opened.provenance),
        (&work.fitted.inputs, &work.fitted.provenance)
    );
}

/// Links leave these values out, so a change to them, or to the ready-made sets, changes what released links show.
#[test]
fn what_the_example_owns_never_changes() {
    let work = example();
    let owned = Vec::from_iter(
        extras_left(&work)
            .into_iter()
            .map(|id| (id, work.document.inputs.get(id))),
    );
    assert_eq!(
        xxh3_64(serde_json::to_string(&owned).unwrap().as_bytes()),
        4_064_352_677_670_942_777
    );
}
