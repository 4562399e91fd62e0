//! The calculators that work without a character.

use crate::games::maplestory::ids::CALCULATOR;
use crate::games::maplestory::tools::upgrades::calculator;
use crate::games::maplestory::tools::upgrades::calculator_kind::CalculatorKind;
use crate::games::maplestory::tools::upgrades::details::CostDetails;
use crate::games::test_support::{model, with};
use crate::model::Value;
use serde_json::{Value as Json, json};
use strum::IntoEnumIterator;

fn answer(cells: Json) -> Result<CostDetails, String> {
    calculator::answer(&model("maplestory", json!({"calculator": [cells]})))
        .map_err(|fault| fault.to_string())
}

/// What the cost is for on the page, where a worked example stands in for a goal that is not given.
fn goal_on_page(kind: CalculatorKind, inputs: Json) -> Result<String, String> {
    let typed = model("maplestory", inputs);
    let question = Value::record(kind.question(typed.inputs.record(&CALCULATOR)));
    let asked = typed.with(&typed.inputs.clone().with(&CALCULATOR, question));
    let headline = calculator::answer(&asked)
        .map_err(|fault| fault.to_string())?
        .headline
        .to_string();
    Ok(headline.split_once(':').unwrap().0.into())
}

#[test]
fn the_odds_ask_what_is_wanted_and_in_which_unit() {
    let cubes = |cells: Json| answer(with(json!({"question": "cubes", "level": 200}), cells));
    assert_eq!(
        cubes(json!({})),
        Err("Pick the lines that you want.".into())
    );
    let attack = |amount: u8, unit: &str| {
        cubes(json!({"wanted_1": "att_pct", "amount_1": amount, "unit_1": unit}))
    };
    assert!(attack(3, "usual").unwrap_err().contains("lines"));
    // Any three attack lines on such a weapon come to at least 13 + 10 + 10, and no two do.
    assert_eq!(
        attack(3, "lines").unwrap().remarks,
        attack(33, "usual").unwrap().remarks
    );
}

#[test]
fn every_calculator_opens_on_an_example_that_says_what_it_costs_for() {
    let goals = CalculatorKind::iter().map(|kind| goal_on_page(kind, json!({})).unwrap());
    assert_eq!(
        Vec::from_iter(goals),
        [
            "21% attack weapon",
            "17★ to 22★",
            "120+ flame score",
            "Vanishing Journey, level 1 to 11",
        ]
    );
}

#[test]
fn the_example_never_completes_a_goal_that_the_player_has_begun() {
    let goal = |kind, cells: Json| goal_on_page(kind, json!({"calculator": [cells]}));
    assert_eq!(
        goal(CalculatorKind::StarForce, json!({"start": 12})),
        Err("Fill in item level and stars wanted.".into())
    );
    assert_eq!(
        goal(
            CalculatorKind::Cubes,
            json!({"level": 150, "slot": "hat", "tier": "epic"})
        ),
        Ok("Epic to legendary hat".into())
    );
    assert_eq!(
        goal(CalculatorKind::Cubes, json!({"level": 150, "slot": "hat"})),
        Ok("21% main stat hat".into())
    );
}
