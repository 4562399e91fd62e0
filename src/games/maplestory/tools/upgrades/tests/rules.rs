//! The cases of `tests/cases/maplestory_upgrades.json` that test one rule rather than an API call, and the requests that are refused.

use crate::api;
use crate::games::maplestory::equipment::{Equip, Slot};
use crate::games::maplestory::rules::attribute::Attribute::{Att, Hp, Str};
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tests::support::equipped;
use crate::games::maplestory::tools::upgrades::costs::flames::{Flame, Flaming};
use crate::games::maplestory::tools::upgrades::costs::star_force::StarForcing;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::test_support::{assert_close, with};
use crate::model::{FieldId, Inputs};
use serde_json::{Value as Json, from_value, json};

fn cases(rule: &str) -> Vec<Json> {
    let text = include_str!("../../../../../../tests/cases/maplestory_upgrades.json");
    let mut cases: Vec<Json> = serde_json::from_str(text).unwrap();
    cases.retain(|case| case["rule"] == rule);
    assert!(!cases.is_empty());
    cases
}

pub fn number(value: &Json) -> f64 {
    value.as_f64().unwrap()
}

/// The market for a request's `region`, `events` and `mvp`.
pub fn market(request: &Json) -> Market {
    let mut cells =
        Inputs::default().with(&FieldId::new("mvp"), request["mvp"].to_string().as_str());
    for event in request["events"].as_array().into_iter().flatten() {
        cells.set(&FieldId::new(event.as_str().unwrap()), true);
    }
    Market {
        is_korean: request["region"] == "kms",
        cells,
    }
}

#[test]
fn one_attempt_has_the_games_price_and_odds() {
    for case in cases("star_attempt") {
        let (given, expected) = (&case["given"], &case["expect"]);
        let forcing = StarForcing {
            market: &market(given),
            level: number(&given["level"]),
            spare_price: Some(0.0),
        };
        let choice = from_value(given["choice"].clone()).unwrap_or_default();
        let attempt = forcing
            .attempt(number(&given["star"]) as usize, choice)
            .unwrap();
        assert_close(attempt.price, number(&expected["price"]));
        assert_close(attempt.success, number(&expected["success"]));
        assert_close(attempt.destroy, number(&expected["destroy"]));
    }
}

#[test]
fn stars_give_what_real_items_have() {
    for case in cases("star_stats") {
        let given = &case["given"];
        let attack = given["attack"].as_f64().unwrap_or(0.0);
        let work = equipped(
            json!({}),
            json!([{"slot": given["slot"], "level": given["level"], "base": {"att": attack}}]),
        );
        let inputs = &work.model.inputs;
        let item = Equip::worn(
            inputs,
            Slot::with_id(given["slot"].as_str().unwrap()).unwrap(),
        );
        let demon_avenger =
            Wearer::of(&inputs.clone().with(&FieldId::new("class"), "demon_avenger"));
        for (key, attribute, wearer) in [
            ("stat", Str, Wearer::of(inputs)),
            ("attack", Att, Wearer::of(inputs)),
            ("hp", Hp, demon_avenger),
        ] {
            let gains = item
                .star_gains(number(&given["stars"]) as usize, wearer)
                .unwrap();
            let gain = gains
                .iter()
                .find(|gain| gain.stat == Stat::Base(attribute))
                .unwrap();
            assert_eq!(gain.value, number(&case["expect"][key]), "{}", case["name"]);
        }
    }
}

#[test]
fn a_weapons_flame_gives_what_a_real_one_has() {
    for case in cases("weapon_flames") {
        let flaming = Flaming {
            flame: Flame::Reset,
            level: number(&case["given"]["level"]) as u32,
            is_advantaged: true,
            weapon_attack: Some(number(&case["given"]["attack"]) as u32),
        };
        for (tier, attack) in case["expect"]["by_tier"].as_object().unwrap() {
            assert_eq!(
                f64::from(flaming.attack_at(tier.parse().unwrap())),
                number(attack)
            );
        }
    }
}

#[test]
fn a_question_without_an_answer_names_the_cause() {
    let stars = json!({"question": "star_force", "level": 200, "start": 17, "goal": 22});
    let cubes = json!({"question": "cube_target", "cube": "red", "slot": "hat", "tier": "legendary", "level": 150, "target": []});
    let flames =
        json!({"question": "flame_target", "level": 200, "weights": {"str": 1}, "score": 50});
    for (question, change, cause) in [
        (&stars, json!({"level": 130}), "20 stars at most"),
        (&stars, json!({"goal": 16}), "below the start"),
        (&stars, json!({"spare": -1}), "spare"),
        (
            &stars,
            json!({"plan": {"19": "safeguard"}}),
            "Safeguard is not offered at 19",
        ),
        (
            &stars,
            json!({"plan": {"18": "mode2"}, "region": "kms"}),
            "Mode 2 is not offered at 18",
        ),
        (&stars, json!({"events": ["40_off"]}), "30_off"),
        (&stars, json!({"game": "neopets"}), "no upgrades"),
        (&cubes, json!({"level": 110}), "from item level 120"),
        (
            &cubes,
            json!({"cube": "occult", "price": 1e6}),
            "only up to epic",
        ),
        (&cubes, json!({"cube": "bonus"}), "Enter a price"),
        (&cubes, json!({"price": 12}), "price"),
        (&cubes, json!({"slot": "pocket"}), "can't be cubed"),
        (&flames, json!({"level": 80}), "from item level 90"),
        (&flames, json!({"kind": "abyssal"}), "Enter a price"),
    ] {
        let request = with(
            with(json!({"game": "maplestory"}), question.clone()),
            change,
        );
        let error = api::odds(&request).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
