//! Attribute steps, and the search for the best split of points.

use super::{GAME, assert_hits, veteran, veteran_without_steps};
use crate::games::new_world::ids::*;
use crate::games::new_world::rules::formula::compared_damage_at;
use crate::games::new_world::tables::attributes::Attribute;
use crate::games::new_world::tools::attribute_split::AttributeSearch;
use crate::games::new_world::tools::next_steps::next_steps;
use crate::games::test_support::{assert_close, resolved, warnings, with};
use crate::model::{Inputs, Resolved};
use crate::query::{BuildChange, Progress, Query, RankedResult, SearchReport, SearchStatus};
use serde_json::{Value as Json, json};

/// Fails the test once a search has tried this many partial builds.
struct NodeLimit(f64);

impl Progress<SearchReport> for NodeLimit {
    fn is_due(&self) -> bool {
        true
    }

    fn report(&mut self, report: SearchReport) {
        if let SearchStatus::Searching {
            partial_builds_tried,
            ..
        } = report.status
        {
            assert!(partial_builds_tried < self.0);
        }
    }
}

/// The proven best split, which must be found within `most_nodes` partial builds.
fn best_attributes(work: &Resolved, most_nodes: f64) -> RankedResult {
    let SearchReport {
        status, results, ..
    } = AttributeSearch
        .answer(work, &mut NodeLimit(most_nodes))
        .unwrap();
    assert!(matches!(status, SearchStatus::Proven { .. }), "{status:?}");
    results[0].clone()
}

#[test]
fn one_point_that_reaches_a_step_is_worth_it() {
    let sword = |strength, dexterity| json!({"strength": strength, "dexterity": dexterity, "own_stamina_below_100": true});
    assert_hits(sword(351, 99), [1762.0, 2252.0, 1820.80]);
    assert_hits(sword(350, 100), [1844.0, 2334.0, 1902.80]);

    let short = veteran(sword(351, 99));
    let next = &next_steps(&short.model)[0];
    assert_eq!(
        (next.step.attribute, next.step.points, next.points_short),
        (Attribute::Dexterity, 100.0, 1.0)
    );
    let transfer = next.transfer.as_ref().unwrap();
    assert_eq!(transfer.from, Attribute::Strength);
    assert!((transfer.gain.typical.unwrap() - 4.5).abs() < 0.05);
}

#[test]
fn steps_that_are_reached_but_switched_off_are_named() {
    let expected = "Turn on Attribute bonuses to count strength 25 to 350.";
    assert_eq!(
        warnings(&veteran_without_steps(json!({"strength": 350}))),
        [expected]
    );
    assert_eq!(
        warnings(&veteran_without_steps(
            json!({"strength": 350, "attribute_bonuses": true})
        )),
        [""; 0]
    );
}

#[test]
fn the_best_attributes_match_trying_every_split() {
    const FREE_POINTS: u8 = 110;
    let inputs = json!({
        "weapon": "rapier", "second_weapon": "bow", "second_share_pct": 30,
        "attribute_points": 130, "least_constitution": 25,
    });
    let work = resolved(GAME, inputs);
    let pair = &work.model;
    let output = pair.output(&PAIR_MEAN_HIT).unwrap();
    let mut best: f64 = 0.0;
    for strength in 0..=FREE_POINTS {
        for dexterity in 0..=FREE_POINTS - strength {
            let intelligence = FREE_POINTS - strength - dexterity;
            let mut values = pair.values.clone();
            values[pair.index(&STRENGTH).unwrap()] += f64::from(strength);
            values[pair.index(&DEXTERITY).unwrap()] += f64::from(dexterity);
            values[pair.index(&INTELLIGENCE).unwrap()] += f64::from(intelligence);
            best = best.max(pair.smooth(output, &values));
        }
    }
    assert_close(best_attributes(&work, f64::INFINITY).value.unwrap(), best);
}

#[test]
fn the_best_split_with_steps_matches_trying_every_split() {
    let work = veteran(
        json!({"attribute_points": 190, "least_constitution": 55, "own_stamina_below_100": true}),
    );
    let model = &work.model;
    let mut best: f64 = 0.0;
    for strength in 0..=140 {
        for dexterity in 0..=140 - strength {
            let points = [strength, dexterity, 140 - strength - dexterity]
                .map(|points| f64::from(points + 5));
            let values = model.values_with(
                [&STRENGTH, &DEXTERITY, &INTELLIGENCE]
                    .into_iter()
                    .zip(points),
            );
            best = best.max(compared_damage_at(model, &values));
        }
    }
    assert_close(best_attributes(&work, f64::INFINITY).value.unwrap(), best);
    let full = json!({"attribute_points": 510, "gem": "ruby", "target_controlled": true, "after_dodging_a_hit_pct": 30});
    best_attributes(&veteran(full), 2e6);
}

#[test]
fn the_best_split_keeps_constitution_unless_the_player_gives_a_lower_floor() {
    let kept = |floor: Json| {
        let work = veteran_without_steps(with(
            json!({"strength": 100, "dexterity": 20, "constitution": 80}),
            floor,
        ));
        best_attributes(&work, f64::INFINITY).builds[0].picks[4]
            .piece
            .name
            .to_string()
    };
    assert_eq!(
        [kept(json!({})), kept(json!({"least_constitution": 5}))],
        ["80", "5"]
    );
}

#[test]
fn taking_a_split_records_every_attribute() {
    let work = resolved(GAME, json!({"focus": 45, "least_constitution": 15}));
    let found = best_attributes(&work, f64::INFINITY);
    let BuildChange::Swap(swap) = &found.builds[0].to_take else {
        panic!("attributes are not items");
    };
    let expected = Inputs::of(&[
        (STRENGTH, 35.0),
        (DEXTERITY, 5.0),
        (INTELLIGENCE, 5.0),
        (FOCUS, 5.0),
        (CONSTITUTION, 15.0),
    ]);
    assert_eq!(swap.records, expected);
}

#[test]
fn a_pair_that_uses_all_four_attributes_is_proven_in_few_nodes() {
    let inputs = json!({
        "weapon": "hatchet", "second_weapon": "void_gauntlet", "level": 65, "attribute_points": 600,
    });
    best_attributes(&resolved(GAME, inputs), 2e6);
}
