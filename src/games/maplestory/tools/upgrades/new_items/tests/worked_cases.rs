//! Cases that were computed apart from this code, from the game's tables.

use super::super::star_map::{self, NEW_STARS, WORN_STARS};
use super::{absolab, assert_within, character, item, offer};
use crate::analysis::gain_from;
use crate::games::test_support::with;
use crate::model::Resolved;
use serde_json::json;

const STARS: [usize; 5] = [15, 16, 17, 20, 21];

/// No safeguard, and spares that cost nothing.
fn in_absolab() -> Resolved {
    let market = json!([{"interactive": true, "protection": "none", "spare": 0}]);
    character(json!({"market": market}), json!(absolab()))
}

fn assert_gains(id: &str, expected: [f64; 5], break_even: usize) {
    let work = in_absolab();
    let offer = offer(&work, id);
    for (stars, expected) in STARS.into_iter().zip(expected) {
        let sources = work.model.sources(&offer.stats.change_at(stars)).unwrap();
        assert_within(gain_from(&work.model, &sources).unwrap(), expected, 0.005);
    }
    assert_eq!(offer.break_even, Some(break_even));
}

#[test]
fn an_arcane_cape_alone_breaks_the_absolab_set_and_needs_21_stars() {
    assert_gains("arcane_umbra_cape", [-4.57, -3.78, -2.94, -0.12, 0.93], 21);
}

#[test]
fn four_arcane_pieces_beat_four_of_absolab_from_16_stars() {
    assert_gains("arcane_umbra", [-1.64, 1.61, 5.10, 17.08, 21.60], 16);
}

#[test]
fn each_arcane_piece_is_starred_from_0() {
    let offer = offer(&in_absolab(), "arcane_umbra");
    for (stars, billions) in STARS.into_iter().zip([0.995, 1.279, 1.622, 13.489, 18.036]) {
        let stop = offer.stops.iter().find(|stop| stop.stars == stars).unwrap();
        assert_within(stop.star_cost / 4e9, billions, 0.0005);
    }
}

#[test]
fn rare_to_legendary_takes_64_glowing_cubes() {
    let cape = with(
        item("cape", "AbsoLab cape", 17),
        json!({"tier": "legendary"}),
    );
    // At their usual price, Bright cubes would be a little cheaper.
    let dear_bright_cubes = json!({"market": [{"black_price": 1e9}]});
    let offer = offer(
        &character(dear_bright_cubes, json!([cape])),
        "arcane_umbra_cape",
    );
    // Each cube also pays a fee of 20 meso times the square of the item's level.
    let cubes = offer.cube_cost / (12e6 + 20.0 * 200.0 * 200.0);
    assert_within(cubes, 63.8, 0.05);
    assert_within(cubes * 12.0, 766.0, 0.5);
}

#[test]
fn a_hammer_makes_a_16_star_superior_belt_of_a_17_star_reinforced_one() {
    let work = character(
        json!({}),
        json!([item("belt", "Reinforced Engraved Gollux Belt", 17)]),
    );
    let offer = offer(&work, "superior_engraved_gollux_belt");
    assert_eq!(offer.pieces[0].hammered_stars, Some(16));
    assert_eq!((offer.stops[0].stars, offer.stops[0].star_cost), (16, 0.0));
}

#[test]
fn no_hammer_leads_from_absolab_to_arcane_to_eternal() {
    for (worn, new) in [
        ("AbsoLab cape", "arcane_umbra_cape"),
        ("Arcane Umbra cape", "eternal_cape"),
    ] {
        let work = character(json!({}), json!([item("cape", worn, 17)]));
        assert_eq!(offer(&work, new).pieces[0].hammered_stars, None);
    }
}

#[test]
fn a_genesis_weapon_comes_with_22_stars_that_cost_nothing() {
    let work = character(
        json!({}),
        json!([item("weapon", "Arcane Umbra weapon", 17)]),
    );
    let offer = offer(&work, "genesis_weapon");
    let stop = offer.best_stop().unwrap();
    assert_eq!(
        (stop.stars, offer.cost(stop), offer.stops.len()),
        (22, 0.0, 1)
    );
    assert!(!offer.is_obtainable());
}

#[test]
fn the_map_has_the_gain_of_a_character_who_wears_those_stars() {
    let work = in_absolab();
    let model = star_map::plot(&work.model, &offer(&work, "arcane_umbra"), 16)
        .unwrap()
        .unwrap()
        .model;
    let lead = |worn: f64, new: f64| {
        let mut values = model.values.clone();
        values[model.index(&WORN_STARS).unwrap()] = worn;
        values[model.index(&NEW_STARS).unwrap()] = new;
        model.smooth(model.main_output(), &values)
    };
    assert_within(
        model.smooth(model.main_output(), &model.values),
        1.61,
        0.005,
    );
    assert_within(lead(17.0, 21.0), 21.60, 0.005);

    // The 18th star of a level 160 item gives 13 of each stat and 12 attack.
    let totals = json!({"main_base": 4052, "secondary_base": 2052, "att_base": 2048});
    let pieces = Vec::from_iter(
        absolab()
            .into_iter()
            .map(|piece| with(piece, json!({"stars": 18}))),
    );
    let with_18 = offer(&character(totals, json!(pieces)), "arcane_umbra");
    let at_20 = with_18.stops.iter().find(|stop| stop.stars == 20).unwrap();
    assert_within(lead(18.0, 20.0), at_20.gain, 1e-6);
}
