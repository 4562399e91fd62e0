use super::fight::Fight;
use super::weapon::Weapon;
use super::{advice, tables, turn};
use crate::formats::json::Json;
use crate::games::tests::{assert_close, model, with};
use crate::model::Model;
use fastrand::Rng;
use serde_json::json;

/// Every boost is 1.
fn pets(overrides: Json) -> Model {
    model(
        "neopets",
        with(
            json!({"strength": 13, "defence": 13, "foe_strength": 13, "foe_defence": 13}),
            overrides,
        ),
    )
}

#[test]
fn every_boost_edge_holds_from_both_sides() {
    let edges = [
        8, 13, 20, 35, 55, 85, 125, 200, 250, 300, 350, 400, 450, 500, 550, 600, 650, 700, 750,
    ];
    let boosts = [
        0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.5, 5.5, 6.5, 7.5, 8.5, 9.75, 11.0, 12.0, 13.0,
        14.0, 15.0, 16.0,
    ];
    for (stat, boost) in edges
        .into_iter()
        .zip(boosts.windows(2))
        .flat_map(|(edge, boosts)| [(edge - 1, boosts[0]), (edge, boosts[1])])
    {
        assert_close(
            pets(json!({"strength": stat, "weapon_1": "fire 1"})).shown("damage_dealt"),
            boost,
        );
        assert_close(
            pets(json!({"defence": stat, "weapon_1": "block fire 1", "foe_weapon_1": "fire 20"}))
                .shown("damage_taken"),
            20.0 - boost,
        );
    }
    assert_close(
        pets(json!({"rules": "classic", "strength": 750, "weapon_1": "fire 1"}))
            .shown("damage_dealt"),
        15.0,
    );
}

#[test]
fn the_listed_weapons_and_species_read_and_slips_do_not() {
    tables::WEAPONS
        .iter()
        .for_each(|weapon| assert!(!Weapon::read(weapon.0).unwrap().effects.is_empty()));
    tables::SPECIES
        .iter()
        .for_each(|species| assert_ne!(super::pet::factors(species.1).unwrap(), [1.0; 7]));
    assert!(
        Weapon::read("Scarab Rng")
            .unwrap_err()
            .0
            .contains("Scarab Ring")
    );
    for text in [
        "ice 3",
        "fire 9-1",
        "reflect fire 3",
        "block fire 101%",
        "fire 1, fire 2",
        "fire nan, air 1",
    ] {
        assert!(Weapon::read(text).is_err(), "{text}");
    }
    assert!(pets(json!({"weapon_1": "moehog_skull"})).warnings()[0].contains("freezes"));
}

#[test]
fn a_block_inside_a_random_range_gives_the_true_mean() {
    // Half of the rolls get through, by 2.5 on average. Two rolls of 0 to 6 exceed 6 by 1 on average.
    assert_close(
        pets(json!({"weapon_1": "fire 0-10", "foe_weapon_1": "block fire 5"}))
            .shown("damage_dealt"),
        1.25,
    );
    assert_close(
        pets(
            json!({"weapon_1": "fire 0-6", "weapon_2": "fire 0-6", "foe_weapon_1": "block fire 6"}),
        )
        .shown("damage_dealt"),
        1.0,
    );
}

#[test]
fn percentages_come_before_icons_and_reflect_at_the_attackers_boost() {
    let turn = pets(
        json!({"rules": "classic", "strength": 55, "weapon_1": "attack_pea", "foe_weapon_1": "shovel_plus", "foe_weapon_2": "leaf_shield", "foe_species": "cybunny"}),
    );
    let earth = &turn::breakdown(&turn, 0)[0];
    let actual = [
        turn.shown("damage_dealt"),
        turn.shown("damage_taken"),
        earth.dealt,
        earth.blocked,
        earth.resisted,
        earth.reflected,
        earth.range.high,
    ];
    actual
        .into_iter()
        .zip([15.2, 24.0, 15.2, 5.0, 3.8, 24.0, 15.2 * 1.1])
        .for_each(|(actual, expected)| assert_close(actual, expected));
}

#[test]
fn fixed_fights_are_exact() {
    let even = json!({"hit_points": 50, "foe_hit_points": 50, "weapon_1": "fire 10", "foe_weapon_1": "fire 10"});
    let draw = Fight::new(&pets(even.clone()));
    assert_eq!(
        (draw.odds, draw.by_turn.len(), draw.precision),
        ([0.0, 1.0, 0.0], 5, 0.0)
    );
    let once = Fight::new(&pets(with(
        even,
        json!({"weapon_2": "thyoras_tear", "foe_hit_points": 60}),
    )));
    assert_eq!((once.odds, once.by_turn.len()), ([0.0, 1.0, 0.0], 6));
    let harmless = Fight::new(&pets(json!({"weapon_1": "leaf_shield"})));
    assert!(harmless.is_harmless && harmless.endless == 1.0);
}

fn matches_simulation(inputs: Json, turn: fn(&mut dyn FnMut(f64, f64) -> f64) -> [f64; 2]) {
    const FIGHTS: u32 = 60_000;
    let (model, mut rng, mut simulated) = (pets(inputs), Rng::with_seed(1), [0.0; 3]);
    for _ in 0..FIGHTS {
        let mut left = [model.value("foe_hit_points"), model.value("hit_points")];
        while left[0] > 0.0 && left[1] > 0.0 {
            let lost = turn(&mut |low, high| low + rng.f64() * (high - low));
            left = [left[0] - lost[0], left[1] - lost[1]];
        }
        simulated[usize::from(left[1] <= 0.0) + usize::from(left[0] > 0.0)] +=
            1.0 / f64::from(FIGHTS);
    }
    let fight = Fight::new(&model);
    assert!((fight.odds.iter().sum::<f64>() - 1.0).abs() < 1e-8 && fight.precision < 0.04);
    // Three standard errors of the simulation are 0.006.
    assert!(
        fight
            .odds
            .iter()
            .zip(simulated)
            .all(|(odds, simulated)| simulated > 0.005
                && (odds - simulated).abs() < 0.006 + fight.precision),
        "{:?} {simulated:?}",
        fight.odds
    );
}

#[test]
fn the_odds_match_a_simulation() {
    for health in [60, 900] {
        let inputs = json!({"rules": "classic", "hit_points": health, "foe_hit_points": health * 72 / 100, "weapon_1": "turned_tooth", "foe_weapon_1": "sword_of_ari", "foe_weapon_2": "block physical 3"});
        matches_simulation(inputs, |roll| {
            [
                (roll(8.0, 12.0) + roll(5.0, 10.0) - 3.0) * roll(0.9, 1.1),
                (15.0 + roll(1.25, 9.0)) * roll(0.9, 1.1),
            ]
        });
    }
}

#[test]
fn the_odds_match_a_simulation_when_one_roll_hurts_both() {
    matches_simulation(
        json!({"hit_points": 62, "foe_hit_points": 60, "weapon_1": "ghostkersword", "foe_weapon_1": "triple_turbo_dryer"}),
        |roll| {
            let air = roll(8.0, 23.0);
            [8.0 + air * 0.25, air * 0.75]
        },
    );
}

#[test]
fn advice_ranks_every_move_and_finds_the_next_boosts() {
    let bag = pets(
        json!({"rules": "classic", "level": 49, "hit_points": 30, "foe_hit_points": 100, "foe_weapon_1": "portable_kiln",
        "weapon_1": "sparkshooter", "weapon_2": "attack_pea", "weapon_3": "rod_of_dark_nova"}),
    );
    let moves = advice::moves(&bag);
    assert_eq!(
        (moves.len(), moves[0].name.as_str()),
        (3 * 5, "Attack Pea + Rod of Dark Nova, Fierce")
    );
    assert_eq!(advice::training(&bag)[1].name, "+7 strength, to 20 (×1.25)");
}
