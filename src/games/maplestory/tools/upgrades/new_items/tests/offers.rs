//! Which items are offered, and where.

use super::super::candidates::Candidates;
use super::super::marks::NEW_ITEMS;
use super::super::path::PATH;
use super::super::replacement::with_stars;
use super::super::{available, swap};
use super::{absolab, assert_within, character, item, offer, report};
use crate::games::maplestory::equipment::ready_made::{self, Stage};
use crate::games::maplestory::equipment::{Equip, Slot, columns};
use crate::games::maplestory::tests::support::{edited, hit, swapped};
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::games::test_support::with;
use crate::model::Patch;
use crate::session::Edit;
use serde_json::{Value as Json, json};
use strum::IntoEnumIterator;

fn offered(overrides: Json, equipment: Json) -> Vec<String> {
    let offers = report(&character(overrides, equipment)).offers;
    let mut ids = Vec::from_iter(offers.into_iter().map(|offer| offer.id));
    ids.sort();
    ids
}

#[test]
fn every_item_of_the_path_is_in_the_catalogue_and_no_set_shares_its_id() {
    for item in PATH.iter() {
        assert!(
            item.listed().set().is_none_or(|set| set.id != item.id),
            "{}",
            item.id
        );
    }
}

#[test]
fn only_the_next_stage_is_offered_and_later_ones_on_request() {
    let cape = json!([item("cape", "AbsoLab cape", 17)]);
    assert_eq!(offered(json!({}), cape.clone()), ["arcane_umbra_cape"]);
    let work = character(json!({}), cape);
    assert_eq!(
        report(&work).others,
        [("eternal_cape".into(), "Eternal cape".into())]
    );
    assert!(offer(&work, "eternal_cape").break_even.is_some());
}

#[test]
fn korean_worlds_have_no_gollux_and_a_level_can_be_too_low() {
    let belt = || json!([item("belt", "Golden Clover Belt", 17)]);
    assert!(offered(json!({}), belt()).contains(&"superior_engraved_gollux_belt".into()));
    assert_eq!(offered(json!({"region": "kms"}), belt()), ["dreamy_belt"]);
    let hat = || json!([item("hat", "CRA hat", 17)]);
    assert_eq!(offered(json!({"level": 250}), hat()), ["eternal_hat"]);
    assert!(offered(json!({"level": 249}), hat()).is_empty());
}

#[test]
fn a_rare_drop_is_only_advised_once_it_is_owned() {
    let eye = || json!([item("eye", "Papulatus Mark", 17)]);
    let best = |overrides| {
        report(&character(overrides, eye()))
            .best()
            .map(|offer| offer.id.clone())
    };
    assert_ne!(
        best(json!({"region": "kms"})),
        Some("magic_eyepatch".into())
    );
    let owned = json!({"region": "kms", "new_items": [{"magic_eyepatch_owned": true}]});
    assert_eq!(best(owned), Some("magic_eyepatch".into()));
}

#[test]
fn an_item_with_a_korean_name_is_known_by_its_set_and_level() {
    let cape = json!({"slot": "cape", "name": "아케인셰이드 나이트케이프", "level": 200, "set": "arcane_umbra", "stars": 17, "base": {"str": 35}});
    assert_eq!(offered(json!({}), json!([cape])), ["eternal_cape"]);
}

#[test]
fn an_emblem_with_a_korean_name_is_not_offered_its_own_english_twin() {
    let emblem = json!({"slot": "emblem", "name": "골드 메이플리프 엠블렘", "level": 100, "base": {"str": 10}});
    assert_eq!(offered(json!({}), json!([emblem])), ["mitras_rage"]);
}

#[test]
fn new_rings_take_different_slots_and_never_that_of_a_skill_ring_or_a_locked_one() {
    let rings = json!([
        item("ring_1", "Ring of Restraint", 0),
        with(
            item("ring_2", "Silver Blossom Ring", 0),
            json!({"locked": true})
        ),
        item("ring_3", "Meister Ring", 21),
        item("ring_4", "Noble Ifia's Ring", 10),
    ]);
    let marks = json!([{"endless_terror_owned": true, "superior_gollux_ring_price": 1e9}]);
    let work = character(json!({"new_items": marks}), rings);
    let cache = RollCache::default();
    let placed = available(&Planner::new(&work.model, &cache).unwrap()).replacements;
    assert_eq!(
        Vec::from_iter(
            placed
                .iter()
                .map(|ring| (ring.name(), ring.slot().id.as_str()))
        ),
        [
            ("Endless Terror", "ring_4"),
            ("Superior Gollux Ring", "ring_3")
        ]
    );
}

#[test]
fn an_overall_is_only_replaced_by_a_top_and_a_bottom_together() {
    let work = character(json!({}), json!([item("top", "AbsoLab overall", 17)]));
    let offers = report(&work).offers;
    let eternal = offers.iter().find(|offer| offer.id == "eternal").unwrap();
    assert_eq!(
        Vec::from_iter(eternal.pieces.iter().map(|piece| piece.slot.as_str())),
        ["top", "bottom"]
    );
    assert!(offers.iter().all(|offer| offer.pieces.len() == 2));
}

#[test]
fn an_item_without_a_name_or_stars_is_left_out_with_the_reason() {
    let gear = json!([{"slot": "hat", "level": 150, "stars": 17}, {"slot": "cape", "level": null, "name": "AbsoLab cape"}]);
    let report = report(&character(json!({}), gear));
    assert!(report.offers.is_empty());
    assert_eq!(
        Vec::from_iter(report.left_out.iter().map(ToString::to_string)),
        [
            "Hat: Pick its name, or add its base stats.",
            "Cape: Add the stars, even if 0."
        ]
    );
}

#[test]
fn wearing_a_set_gives_its_gain_and_clears_its_marks() {
    let marks = json!([{
        "arcane_umbra_shoes_owned": true, "arcane_umbra_gloves_owned": true,
        "arcane_umbra_cape_owned": true, "arcane_umbra_cape_spares": 2, "arcane_umbra_shoulder_price": 5e8,
    }]);
    let work = character(json!({"new_items": marks}), json!(absolab()));
    let cache = RollCache::default();
    let planner = Planner::new(&work.model, &cache).unwrap();
    let items = Vec::from_iter(available(&planner).replacements.iter().map(|piece| {
        let mut items = piece
            .goals(&planner, 1e11)
            .unwrap()
            .into_iter()
            .map(|goal| goal.item);
        items.find(|item| item.stars() == Some(17)).unwrap()
    }));
    let after = swapped(&work, &swap(&work.model.inputs, &items).unwrap());
    assert_within(100.0 * (hit(&after) / hit(&work) - 1.0), 5.10, 0.005);
    assert!(after.model.inputs.record(&NEW_ITEMS).is_empty());
    let cape = Equip::worn(&after.model.inputs, Slot::chosen("cape"));
    assert_eq!(cape.name(), "Arcane Umbra cape");
    assert_eq!(cape.cells.number(&columns::SPARES), Some(2.0));
}

#[test]
fn a_slightly_better_item_of_the_same_stage_is_not_offered() {
    let offers = offered(
        json!({}),
        json!([item("earrings", "Dea Sidus Earring", 15)]),
    );
    assert_eq!(offers, ["estella_earrings", "superior_gollux_earrings"]);
}

#[test]
fn every_ready_made_outfit_has_offers_whose_gains_are_those_of_the_swap() {
    let classes = ["hero", "xenon", "zero", "dual_blade"];
    for (stage, class) in Stage::iter().zip(classes) {
        let totals = json!({
            "class": class, "main_base": 9000, "main_pct": 600, "secondary_base": 9000, "secondary_pct": 600,
            "tertiary_base": 9000, "tertiary_pct": 600, "att_base": 5000, "att_pct": 150, "crit_damage": 90, "ied": 98,
        });
        let bare = character(totals, json!([]));
        let mut inputs = bare.model.inputs.clone();
        ready_made::fill(stage, &mut inputs);
        let work = edited(
            &bare,
            Edit::Enter(Patch::between(&bare.model.inputs, &inputs)),
        );
        let report = report(&work);
        assert_eq!(report.left_out, [], "{class}");
        assert!(!report.offers.is_empty(), "{class}");

        let cache = RollCache::default();
        let planner = Planner::new(&work.model, &cache).unwrap();
        for single in Candidates::new(&planner).unmarked() {
            let offer = report.offer(&single.path_item.id);
            let Some(stop) = offer.and_then(|offer| offer.first_gain()) else {
                continue;
            };
            let item = with_stars(
                &single.rolled(&planner).unwrap().item,
                stop.stars,
                planner.wearer,
            );
            let after = swapped(&work, &swap(&work.model.inputs, &[item]).unwrap());
            assert_within(100.0 * (hit(&after) / hit(&work) - 1.0), stop.gain, 1e-6);
        }
    }
}
