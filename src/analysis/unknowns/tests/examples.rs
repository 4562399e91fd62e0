//! Answers that can be worked out by hand.

use crate::analysis::{Advice, Estimate, Turn, Winner, deciding_fields, equivalent};
use crate::api::advise;
use crate::formats::{json, request::Request};
use crate::games::{
    self,
    test_support::{assert_close, with},
};
use crate::model::{FieldId, OutputId, Resolved};
use serde_json::{Value, json};

fn work(request: &Value) -> Resolved {
    let request: Request = json::read(&request.to_string()).unwrap();
    Resolved::with_left_out_unknown(request.into_scenario(games::find).unwrap().document).unwrap()
}

fn advice(request: &Value) -> Advice {
    let work = work(request);
    Advice::on_options(&work.model, work.output(), &work.options().changes()).unwrap()
}

fn boss_or_attack(inputs: Value) -> Value {
    json!({"game": "maplestory", "inputs": inputs, "a": {"boss_pct": 30}, "b": {"att_pct": 9}})
}

fn typed(formula: &str, a: Value, b: Value) -> Value {
    json!({"game": "custom", "formula": formula, "a": a, "b": b})
}

fn ends(response: &Value, option: &str) -> [f64; 2] {
    [0, 1].map(|end| response["gains"][option][end].as_f64().unwrap())
}

#[test]
fn three_numbers_decide_boss_against_attack() {
    let response = advise(&boss_or_attack(
        json!({"damage_pct": 80, "boss_pct": 320, "att_pct": 100}),
    ))
    .unwrap();
    assert_eq!(
        (&response["winner"], &response["ask"]),
        (&json!("a"), &json!([]))
    );
    for (option, gain) in [("a", 100.0 * 30.0 / 500.0), ("b", 100.0 * 9.0 / 200.0)] {
        let [low, high] = ends(&response, option);
        assert_eq!(low, high);
        assert_close(low, gain);
    }
}

#[test]
fn only_those_three_are_asked_for_and_shown() {
    let request = boss_or_attack(json!({}));
    let mut ask = advice(&request).ask;
    ask.sort();
    assert_eq!(ask, ["att_pct", "boss_pct", "damage_pct"].map(FieldId::new));
    let work = work(&request);
    let deciding = deciding_fields(
        &work.model,
        &OutputId::new("boss_hit"),
        &work.options().changes(),
    );
    assert_eq!(
        deciding,
        ["damage_pct", "boss_pct", "att_pct"].map(FieldId::new)
    );
}

#[test]
fn one_unknown_number_gives_the_value_at_which_the_answer_turns() {
    // 30 / 500 = 9 / (100 + attack) at 50% attack.
    let advice = advice(&boss_or_attack(json!({"damage_pct": 80, "boss_pct": 320})));
    assert_eq!((advice.winner, advice.ask.len()), (None, 1));
    let Turn {
        field,
        value,
        below,
        above,
    } = advice.turn.unwrap();
    assert_eq!(
        (field.as_str(), below, above),
        ("att_pct", Winner::B, Winner::A)
    );
    assert!((value - 50.0).abs() < 1e-3, "{value}");
}

#[test]
fn a_winner_over_the_whole_range_is_proven_and_its_rival_has_a_range() {
    // 30 / 250 is 12%, and 9% attack gives 9% with no attack % and 9 / 350 with the most.
    let response = advise(&boss_or_attack(json!({"damage_pct": 50, "boss_pct": 100}))).unwrap();
    assert_eq!(
        (&response["winner"], &response["ask"]),
        (&json!("a"), &json!([]))
    );
    let [low, high] = ends(&response, "b");
    assert_close(low, 900.0 / 350.0);
    assert_close(high, 9.0);
}

#[test]
fn a_class_that_is_left_out_ranges_over_every_class() {
    // Without skills boss damage wins by 6% to 5.6%. Ark's 150% damage from skills turns that round.
    let inputs = json!({"damage_pct": 80, "boss_pct": 320, "att_pct": 60, "class_skills": true});
    let open = advice(&boss_or_attack(inputs.clone()));
    assert_eq!((open.winner, open.ask), (None, vec![FieldId::new("class")]));
    assert_eq!(
        advice(&boss_or_attack(with(inputs, json!({"class": "ark"})))).winner,
        Some(Winner::B)
    );
}

#[test]
fn a_total_settles_a_stat_line_without_its_parts() {
    let request = |stat: f64| {
        let inputs = json!({"class": "hero", "main_total": 55_000, "secondary_total": 7000, "crit_rate": 100, "crit_damage": 80});
        json!({"game": "maplestory", "inputs": inputs, "a": {"main_pct": stat}, "b": {"crit_damage": 8}})
    };
    // With a base of 5,000, 12% is 2,400 of a stat value of 227,000, and 8% crit damage gives 8 / 215.
    let response = advise(&request(12.0)).unwrap();
    assert_eq!(response["winner"], "b");
    let [low, high] = ends(&response, "a");
    assert!(
        0.65 < low && low < 1.05 && 1.06 < high && high < 1.65,
        "{low} to {high}"
    );
    assert_eq!(advise(&request(39.0)).unwrap()["ask"], json!(["main_base"]));
}

#[test]
fn a_factor_inside_each_term_of_a_sum_cancels() {
    let formula = "input base = 100\ninput x = 10\ninput y = 10\nhit = base * x + base * y / 2";
    let request = with(
        typed(formula, json!({"x": 1.0001}), json!({"y": 2})),
        json!({"inputs": {"x": 10, "y": 10}}),
    );
    let advice = advice(&request);
    assert!(advice.winner == Some(Winner::A) && advice.has_exact_gains());
}

#[test]
fn a_narrow_band_in_which_the_other_option_wins_is_found() {
    let formula = "input x = 50 from 0 to 100\ninput a = 0 from 0 to 1\ninput b = 0 from 0 to 1\n\
        hit = 10 + a + b * if(abs(x - 61.8) < 0.01, 2, 0.5)";
    let request = with(
        typed(formula, json!({"a": 1}), json!({"b": 1})),
        json!({"inputs": {"a": 0, "b": 0}}),
    );
    let advice = advice(&request);
    assert_eq!((advice.winner, advice.ask), (None, vec![FieldId::new("x")]));
}

#[test]
fn options_that_are_always_equal_tie() {
    let request = json!({"game": "maplestory", "a": {"boss_pct": 10}, "b": {"damage_pct": 10}});
    assert_eq!(advice(&request).winner, Some(Winner::Tie));
}

#[test]
fn a_sign_is_proven_or_turns() {
    let sign = |formula: &str| {
        let work = work(&json!({"game": "custom", "formula": formula}));
        Advice::on_sign(&work.model, work.output())
    };
    assert_eq!(
        sign("input x = 5 from 0 to 10\nlead = x * x - 4 * x + 4.5").winner,
        Some(Winner::B)
    );
    let turn = sign("input x = 5 from 0 to 10\nlead = 3 - x").turn.unwrap();
    assert!(turn.above == Winner::A && (turn.value - 3.0).abs() < 1e-4);
}

#[test]
fn a_figure_is_exact_a_range_or_asks() {
    let formula = "input x = 10 from 9 to 11\ninput y = 10 from 0 to 100\nsame = x / x\nnear = 2 * x\nfar = x * y\nshow same, near, far";
    let work = work(&json!({"game": "custom", "formula": formula}));
    let [same, near, far] =
        &Estimate::of_outputs(&work.model, &["same", "near", "far"].map(OutputId::new))[..]
    else {
        panic!("there is one estimate for each output");
    };
    assert_eq!(
        (same, far),
        (&Estimate::Exact, &Estimate::Needs(FieldId::new("y")))
    );
    let Estimate::Range { range, .. } = near else {
        panic!("{near:?} is not a range");
    };
    assert_close(range.low, 18.0);
    assert_close(range.high, 22.0);
}

#[test]
fn a_gain_is_exact_although_another_option_or_a_total_leaves_other_factors_open() {
    let stat_or_crit = json!({"game": "maplestory", "a": {"stat_pct": 21}, "b": {"crit_damage": 8},
        "inputs": {"crit_rate": 100, "crit_damage": 70, "main_total": 28000}});
    let ied_or_attack = json!({"game": "maplestory", "a": {"ied": 30}, "b": {"att_pct": 9},
        "inputs": {"target": "lucid", "att_pct": 45}});
    for (request, gain) in [
        (stat_or_crit, 800.0 / 205.0),
        (ied_or_attack, 900.0 / 145.0),
    ] {
        for end in ends(&advise(&request).unwrap(), "b") {
            assert_close(end, gain);
        }
    }
}

#[test]
fn a_percent_line_is_never_said_to_give_much_more_than_its_amount() {
    let xenon = json!({"game": "maplestory", "a": {"stat_pct": 21}, "b": {"crit_damage": 8}, "inputs": {
        "class": "xenon", "class_skills": true, "main_total": 14000, "secondary_total": 13500, "tertiary_total": 13800}});
    let staff = json!({"game": "new_world", "a": {"empower_pct": 5}, "b": {"crit_damage_pct": 12},
        "inputs": {"weapon": "fire_staff"}});
    for (request, amount) in [(xenon, 21.0), (staff, 5.0)] {
        let [_, highest] = ends(&advise(&request).unwrap(), "a");
        assert!(highest < 1.5 * amount, "{highest} for {request}");
    }
}

#[test]
fn an_equivalent_amount_is_exact_for_an_input_without_a_range() {
    let formula = "input a = 80\ninput b = 100\ndps = a + b / 2";
    let work = work(&typed(formula, json!({"a": 8}), json!({"b": 1})));
    let eight = work.model.sources(&work.options()[0].change).unwrap();
    let amount = equivalent(&work.model, work.output(), &FieldId::new("b"), &eight);
    assert_close(amount.unwrap(), 16.0);
}
