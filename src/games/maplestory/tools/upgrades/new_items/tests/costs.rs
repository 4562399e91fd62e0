//! What finishing a new item costs.

use super::super::offer::Offer;
use super::super::uncosted::Uncosted;
use super::super::{ReplacementGoal, available};
use super::{assert_within, character, item, offer};
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::games::test_support::with;
use crate::model::Resolved;
use serde_json::{Value as Json, json};

fn in_cape(overrides: Json, cape: Json) -> Resolved {
    character(
        overrides,
        json!([with(item("cape", "AbsoLab cape", 17), cape)]),
    )
}

fn arcane_cape(overrides: Json, cape: Json) -> Offer {
    offer(&in_cape(overrides, cape), "arcane_umbra_cape")
}

fn goals(work: &Resolved, most_cost: f64) -> Vec<ReplacementGoal> {
    let cache = RollCache::default();
    let planner = Planner::new(&work.model, &cache).unwrap();
    available(&planner).replacements[0]
        .goals(&planner, most_cost)
        .unwrap()
}

fn legendary(lines: Json) -> Json {
    json!({"tier": "legendary", "potential": lines})
}

#[test]
fn goals_add_the_price_to_the_stars_and_stop_at_the_most_cost() {
    let inputs = json!({
        "market": [{"interactive": true, "protection": "none"}],
        "new_items": [{"arcane_umbra_cape_price": 0}],
    });
    let free = goals(&in_cape(inputs, json!({})), 1.7e9);
    let stars = Vec::from_iter(free.iter().map(|goal| goal.item.stars().unwrap()));
    assert_eq!(stars, [0, 10, 11, 12, 13, 14, 15, 16, 17]);
    assert_within(free[8].mean_cost(), 1.622e9, 5e5);

    // Nothing can be destroyed on the way to 15 stars, so the price is paid once.
    let priced = json!({"new_items": [{"arcane_umbra_cape_price": 2e9}]});
    assert_within(
        goals(&in_cape(priced, json!({})), 1e10)[6].mean_cost(),
        2.995e9,
        5e5,
    );
}

#[test]
fn cubes_without_a_price_are_named() {
    let inputs = json!({"market": [{"interactive": true}], "new_items": [{"arcane_umbra_cape_owned": true}]});
    let work = in_cape(inputs, legendary(json!([["str_pct", 13], ["str_pct", 10]])));
    assert_eq!(
        offer(&work, "arcane_umbra_cape").uncosted,
        [Uncosted::UnpricedCubes, Uncosted::Flame]
    );
}

#[test]
fn a_hammer_saves_the_cubes_from_rare_to_epic() {
    let cubes = |tier: &str| {
        let belt = with(
            item("belt", "Reinforced Engraved Gollux Belt", 17),
            json!({"tier": tier}),
        );
        offer(
            &character(json!({}), json!([belt])),
            "superior_engraved_gollux_belt",
        )
        .cube_cost
    };
    assert_eq!(cubes("epic"), 0.0);
    // A Glowing cube raises epic to unique 6% of the time, and a Bright one 11%. Both pay a fee of 450,000.
    assert_within(
        cubes("unique"),
        f64::min(12.45e6 / 0.06, 22.45e6 / 0.11),
        1.0,
    );
}

#[test]
fn a_cooldown_line_must_be_rolled_again() {
    let cubes = |is_for_damage_only: bool| {
        let lines = with(
            legendary(json!([["cooldown", 2], ["str_pct", 9]])),
            json!({"damage_only": is_for_damage_only}),
        );
        let work = character(json!({}), json!([with(item("hat", "CRA hat", 17), lines)]));
        offer(&work, "eternal_hat").cube_cost
    };
    assert!(cubes(false) > cubes(true) + 2e8);
}

#[test]
fn a_flame_that_the_new_item_cannot_roll_is_a_loss() {
    // Gollux has no flame advantage, so it cannot reach a flame of tier 7.
    let belt = |flame: Json| {
        let belt = with(
            item("belt", "Golden Clover Belt", 17),
            json!({"flame": flame}),
        );
        offer(
            &character(json!({}), json!([belt])),
            "superior_engraved_gollux_belt",
        )
    };
    let (modest, perfect) = (
        belt(json!({"str": 24})),
        belt(json!({"str": 112, "all_pct": 7})),
    );
    assert!(!modest.settles && perfect.settles);
    assert!(perfect.stops[0].gain < modest.stops[0].gain - 0.5);
    assert!(perfect.flame_cost <= 500.0 * 3e6 && perfect.flame_cost > modest.flame_cost);
}

#[test]
fn spares_make_high_stars_cheaper_in_a_heroic_world() {
    let at_21 = |spares: usize| {
        let offer = arcane_cape(
            json!({"new_items": [{"arcane_umbra_cape_spares": spares}]}),
            json!({}),
        );
        *offer.stops.iter().find(|stop| stop.stars == 21).unwrap()
    };
    assert!(at_21(8).star_cost < at_21(0).star_cost);
    assert!(at_21(8).spares > 0.0 && !at_21(8).lacks_spares);
}
