use super::*;
use crate::api;
use crate::games::tests::{assert_close, random_scenarios, with};
use serde_json::json;

#[test]
fn each_game_matches_its_own_exported_text() {
    for scenario in random_scenarios(60) {
        let typed =
            from_game(&scenario).unwrap_or_else(|error| panic!("{}: {error}", scenario.game.id()));
        let [own, exported] =
            [scenario, typed].map(|scenario| Model::new(&scenario.game, &scenario.inputs));
        let results = |model: &Model| {
            [
                model.shown(model.game.main_output()),
                model.smooth(model.output(None).unwrap(), &model.values),
            ]
            .map(f64::to_bits)
        };
        assert_eq!(
            results(&own),
            results(&exported),
            "{}",
            exported.game.source().unwrap()
        );
    }
}

#[test]
fn the_examples_give_their_results() {
    let outputs = |example: usize| {
        api::calculate(&json!({"game": "custom", "formula": EXAMPLES[example].1})).unwrap()["outputs"].clone()
    };
    assert_close(outputs(0)["damage"].as_f64().unwrap(), 637.5);
    assert_eq!(outputs(1)["damage"], 588);
    assert_close(
        outputs(2)["damage_a_second"].as_f64().unwrap(),
        90.0 * 25.0 / 13.0,
    );
}

#[test]
fn lines_that_each_use_the_one_before_twice_do_not_multiply_the_work() {
    let lines: String = (1..=200)
        .map(|line| format!("v{line} = (v{0} + v{0}) / 2\n", line - 1))
        .collect();
    let axis = |input| json!({"input": input, "from": 0, "to": 1});
    let request = json!({"game": "custom", "formula": format!("input x = 3\ninput y = 1\nv0 = x - y\n{lines}"), "x": axis("x"), "y": axis("y"), "items": "Slot,x\n1,1\n1,2"});
    assert_eq!(api::calculate(&request).unwrap()["outputs"]["v200"], 2);
    assert_eq!(
        api::boundary(&request).unwrap()["lines"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(api::optimise(&request).unwrap()["builds"][0]["value"], 4.0);
}

#[test]
fn division_by_zero_is_null_with_a_warning() {
    let result =
        api::calculate(&json!({"game": "custom", "formula": "input x = 0\nratio = 1 / x"}))
            .unwrap();
    assert!(
        result["outputs"]["ratio"].is_null()
            && result["warnings"][0]
                .as_str()
                .unwrap()
                .contains("“ratio” is undefined")
    );
}

#[test]
fn blade_and_soul_as_text_finds_the_same_top_ten() {
    let inputs = json!({"attack_power": 700, "crit_rating": 1000, "crit_damage_rating": 800});
    let built_in = json!({"game": "blade_and_soul", "inputs": inputs, "items": include_str!("../../../tests/cases/inventories/random-800.csv")});
    let typed =
        crate::formats::scenario::write(&from_game(&api::read(&built_in).unwrap().0).unwrap());
    assert_eq!(
        api::optimise(&with(typed, json!({"top": 10}))).unwrap()["builds"],
        api::optimise(&built_in).unwrap()["builds"]
    );
}

#[test]
fn a_broken_edit_keeps_the_last_good_formula_and_the_text() {
    let scenario =
        api::read(&json!({"game": "custom", "inputs": {"attack": 7}, "items": "Slot,attack\n1,5"}))
            .unwrap()
            .0;
    let (broken, outcome) = with_formula(&scenario, "damage = atack");
    assert!(
        outcome.is_err()
            && broken.draft.as_deref() == Some("damage = atack")
            && *broken.game == *scenario.game
    );
    let renamed = with_formula(&broken, "input power = 1\nhit = power").0;
    assert_eq!(
        with_formula(&renamed, EXAMPLES[0].1).0.inventory,
        scenario.inventory
    );
}
