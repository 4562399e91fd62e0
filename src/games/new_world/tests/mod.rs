//! One file of tests for each topic, and the characters that they share.

mod abilities;
mod attributes;
mod gems;
mod hits;
mod perks;
mod tables;
mod unknowns;

use crate::games::new_world::ids::*;
use crate::games::new_world::rules::formula::compared_damage;
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::items::GearItem;
use crate::games::new_world::tools::hit_summary::HitSummary;
use crate::games::test_support::{resolved, with};
use crate::message::Message;
use crate::model::{Model, OutputId, Resolved};
use serde_json::{Value as Json, json};
use std::rc::Rc;

const GAME: &str = "new_world";

/// A sword that hits for 1,000 and never crits by chance. The other items have gear score 725, where Season 10's
/// perks have exactly their listed amounts.
fn plain(overrides: Json) -> Resolved {
    let mut inputs = json!({"base_damage": 1000, "weapon_crit_pct": 0});
    for item in GearItem::all().iter().filter(|item| !item.is_weapon()) {
        inputs[item.gear_score_field().as_str()] = 725.into();
    }
    resolved(GAME, with(inputs, overrides))
}

fn plain_model(overrides: Json) -> Rc<Model> {
    plain(overrides).model
}

/// A character at the highest level and gear score, with attribute bonuses switched off.
fn veteran_without_steps(overrides: Json) -> Resolved {
    resolved(
        GAME,
        with(json!({"level": 70, "gear_score": 800}), overrides),
    )
}

/// The same with attribute bonuses switched on.
fn veteran(overrides: Json) -> Resolved {
    veteran_without_steps(with(json!({"attribute_bonuses": true}), overrides))
}

fn mean(work: &Resolved) -> f64 {
    compared_damage(&work.model)
}

/// The headline, and what is said of the hits to kill.
fn hit_summary(model: &Model) -> [String; 2] {
    let figure = |id: &OutputId| {
        model
            .output(id)
            .ok()
            .map(|_| Message::result(model.shown(id)))
    };
    let HitSummary { headline, to_kill } = HitSummary::new(model, &figure);
    [headline, to_kill].map(|text| text.to_string())
}

fn texts(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// Checks a [`veteran`]'s hits. The expected figures were worked out from the game's tables, independently of this code.
#[track_caller]
fn assert_hits(inputs: Json, [hit, crit, mean]: [f64; 3]) -> Resolved {
    let work = veteran(inputs);
    assert_eq!(
        [work.model.shown(&HIT), work.model.shown(&CRIT_HIT)],
        [hit, crit]
    );
    let actual = work.model.shown(&MEAN_HIT);
    assert!((actual - mean).abs() < 0.006, "{actual}");
    work
}
