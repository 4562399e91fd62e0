//! Presets, options and axes.

use super::browser::{Player, Profile};
use crate::analysis::{OptionComparison, Plot};
use crate::api;
use crate::games;
use crate::model::{
    Alternative, Amount, Change, Direction, End, FieldId, MapKind, Resolved, RowId,
};
use crate::session::{ControlId, Edit, QuestionEdit};
use crate::wording::option_names::OptionNames;
use crate::wording::verdict::VerdictText;
use serde_json::{Value, json};
use std::rc::Rc;

fn work(player: &Player) -> Rc<Resolved> {
    player.session.shown().resolved.clone()
}

fn plot(player: &Player) -> Plot {
    Plot::new(&work(player), MapKind::Comparison).unwrap()
}

fn detail(player: &Player) -> String {
    let work = work(player);
    let compared = OptionComparison::new(&work).unwrap();
    VerdictText::new(
        &work,
        &OptionNames::new(&work),
        &compared,
        &player.advice(),
        Some(&plot(player)),
    )
    .detail
    .to_string()
}

fn open_map(player: &mut Player, name: &str) {
    let work = work(player);
    let mut maps = work.page_setup().maps(MapKind::Comparison).into_iter();
    player.act(QuestionEdit::OpenMap(
        maps.find(|map| map.name.to_string() == name)
            .unwrap()
            .clone(),
    ));
}

/// The stats of the options, and then of the axes.
fn stats(player: &Player) -> Vec<String> {
    let options = work(player).options();
    let amounts = options.iter().flat_map(|option| option.change.iter());
    let axes = plot(player).axes;
    let ids = amounts
        .map(|amount| &amount.field)
        .chain([&axes.x.input, &axes.y.input]);
    ids.map(FieldId::to_string).collect()
}

fn maple(stats: [f64; 7]) -> Value {
    let [base, percent, flat, attack, boss, ied, crit_damage] = stats;
    json!({"game": "maplestory", "inputs": {
        "main_base": base, "main_pct": percent, "main_flat": flat, "secondary_base": base / 3.0, "att_base": 1500,
        "att_pct": attack, "damage_pct": 70, "boss_pct": boss, "ied": ied, "crit_rate": 100,
        "crit_damage": crit_damage, "target": "lucid",
    }})
}

#[test]
fn every_comparison_opens_with_a_line_and_the_player_in_view() {
    let examples = games::all()
        .into_iter()
        .map(|game| Player::on(&Profile::new(), game.rules.id.as_str()));
    let characters = [
        [1400.0, 30.0, 0.0, 9.0, 60.0, 80.0, 10.0],
        [3500.0, 240.0, 9400.0, 40.0, 200.0, 88.0, 45.0],
        [5000.0, 520.0, 15_300.0, 110.0, 300.0, 93.0, 70.0],
        [6500.0, 800.0, 31_000.0, 160.0, 520.0, 98.0, 160.0],
    ];
    for mut player in examples.chain(characters.map(|stats| Player::with(&maple(stats)))) {
        for map in work(&player).page_setup().maps(MapKind::Comparison) {
            open_map(&mut player, &map.name.to_string());
            let plot = plot(&player);
            let surface = plot.surface().unwrap();
            let context = format!("{} for {:?}", map.name, plot.model.inputs);
            assert!(!surface.trace(1e-5).lines.is_empty(), "{context}");
            assert!(
                surface
                    .player()
                    .iter()
                    .all(|share| (0.0..=1.0).contains(share)),
                "{context}"
            );
        }
    }
}

#[test]
fn amounts_with_no_line_say_what_would_break_even() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    player.act(Edit::Set(FieldId::new("class_skills"), None));
    let preset = work(&player).page_setup().comparisons[4].clone();
    player.act(QuestionEdit::Preset(preset));
    // 8 / 227 of the stat value, 197,600, at 4 × 52 for each percent.
    assert!(
        detail(&player).ends_with("It would take 33.5% LUK to match 8% crit damage."),
        "{}",
        detail(&player)
    );
}

#[test]
fn no_flip_is_at_a_value_that_no_player_has() {
    let player = Player::on(&Profile::new(), "new_world");
    assert!(
        plot(&player)
            .breakeven_points
            .iter()
            .all(|breakeven| !breakeven.phrase.to_string().contains('-'))
    );
}

#[test]
fn a_preset_follows_a_change_of_mode_or_class() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    open_map(&mut player, "Boss vs attack");
    player.choose("mode", "mobbing");
    assert_eq!(
        stats(&player),
        ["normal_pct", "att_pct", "total_mob_damage", "att_pct"]
    );
    open_map(&mut player, "Stat vs crit damage");
    player.choose("class", "xenon");
    assert_eq!(stats(&player)[0], "stat_pct");
}

#[test]
fn options_from_another_tool_get_axes_that_decide() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    let amount = |id, amount| Amount::new(FieldId::new(id), amount);
    let change = vec![
        amount("main_pct", -12.0),
        amount("secondary_pct", 9.0),
        amount("crit_damage", 8.0),
    ];
    player.act(QuestionEdit::Options(
        vec![
            Alternative::default(),
            Alternative::from(Change::from(change)),
        ]
        .into(),
    ));
    // The swap is a loss only for a player who seldom crits.
    assert_eq!(stats(&player)[3..], ["crit_rate", "main_pct"]);
}

#[test]
fn an_axis_cannot_end_where_no_player_can_be() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    open_map(&mut player, "IED vs boss");
    player.enter(
        &ControlId::AxisEnd(MapKind::Comparison, Direction::Y, End::To),
        "120",
    );
    assert_eq!(
        player.refusals(),
        ["Up, to: Must be a number from 0 to 100."]
    );
}

fn four_options() -> Value {
    json!({
        "game": "custom", "formula": "input x = 10\ninput y = 20\nz = x * y",
        "a": {"x": 1}, "b": {"y": 1}, "c": {"x": 2, "y": -1}, "d": {"y": -2}, "names": {"c": "Ring"},
    })
}

#[test]
fn options_are_ranked_and_a_and_b_keep_their_meaning() {
    let result = api::compare(&four_options()).unwrap();
    let ranking: Vec<String> = result["ranking"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| {
            format!(
                "{} {:.0}",
                entry["option"].as_str().unwrap(),
                entry["gain"].as_f64().unwrap()
            )
        })
        .collect();
    assert_eq!(ranking, ["c 14", "a 10", "b 5", "d -10"]);
    assert_eq!(
        [&result["winner"], &result["gain_a"], &result["gain_b"]],
        [&json!("c"), &json!(10.0), &json!(5.0)]
    );
}

#[test]
fn text_stays_with_its_option_when_another_is_removed_and_two_always_remain() {
    let mut player = Player::with(&four_options());
    player.enter(
        &ControlId::Amount {
            option: RowId(3),
            row: RowId(0),
        },
        "7o",
    );
    for _ in 0..2 {
        player.act(QuestionEdit::RemoveOption(RowId(0)));
    }
    assert_eq!(player.refusals(), ["C, amount 1: “7o” is not a number."]);
    player.act(QuestionEdit::RemoveOption(RowId(1)));
    player.act(QuestionEdit::RemoveOption(RowId(3)));
    player.reload();
    assert_eq!(work(&player).options().len(), 2);
    assert_eq!(player.sees(&ControlId::OptionName(RowId(0))), "Ring");
}

#[test]
fn a_step_at_an_amount_that_is_not_round_is_said_to_include_it() {
    let player = Player::with(&json!({
        "game": "custom", "a": {"p": 1}, "b": {"q": 1},
        "formula": "input x = 1000\ninput y = 1\ninput p = 0\ninput q = 0\ndamage = y + p * if(x >= 1234, 2, 0) + q",
        "x": {"input": "x", "from": 0, "to": 5000}, "y": {"input": "y", "from": 1, "to": 2},
    }));
    let plot = Plot::new(&player.session.shown().resolved, MapKind::Comparison).unwrap();
    assert_eq!(
        plot.breakeven_points[0].phrase.to_string(),
        "at 1,234 x or more"
    );
}
