//! Axes that follow the options, and presets that leave the player's options alone.

use super::browser::{Player, Profile};
use crate::analysis::{Comparison, OptionComparison, Plot};
use crate::games;
use crate::model::{
    Alternative, Amount, Direction, End, FieldId, MapKind, Options, Resolved, RowId,
};
use crate::session::{AxesEdit, ControlId, OptionEdit, QuestionEdit};
use serde_json::json;
use std::rc::Rc;

fn example() -> Player {
    Player::on(&Profile::new(), "maplestory")
}

fn work(player: &Player) -> Rc<Resolved> {
    player.session.shown().resolved.clone()
}

fn plot(player: &Player) -> Plot {
    Plot::new(&work(player), MapKind::Comparison).unwrap()
}

/// In alphabetical order.
fn inputs(player: &Player) -> [String; 2] {
    let axes = plot(player).axes;
    let mut inputs = [axes.x.input.to_string(), axes.y.input.to_string()];
    inputs.sort();
    inputs
}

fn shows_line_and_player(player: &Player) -> bool {
    let plot = plot(player);
    let surface = plot.surface().unwrap();
    let is_in_view = |share: &f64| (0.0..=1.0).contains(share);
    !surface.trace(1e-5).lines.is_empty() && surface.player().iter().all(is_in_view)
}

fn amount_box(option: usize) -> ControlId {
    ControlId::Amount {
        option: RowId(option as _),
        row: RowId(0),
    }
}

/// Sets both options with their menus and boxes.
fn compare(player: &mut Player, options: [(&str, &str); 2]) {
    for (option, (stat, amount)) in options.into_iter().enumerate() {
        let edit = OptionEdit::SetStat(RowId(0), FieldId::new(stat));
        player.act(QuestionEdit::Option(RowId(option as _), edit));
        player.enter(&amount_box(option), amount);
    }
}

fn edit_axes(player: &mut Player, edit: AxesEdit) {
    player.act(QuestionEdit::Axes(MapKind::Comparison, edit));
}

fn open_map(player: &mut Player, name: &str) {
    let work = work(player);
    let mut maps = work.page_setup().maps(MapKind::Comparison).into_iter();
    let map = maps.find(|map| map.name.to_string() == name).unwrap();
    player.act(QuestionEdit::OpenMap(map.clone()));
}

#[test]
fn the_menus_pick_the_axes_that_decide() {
    for (options, expected) in [
        ([("ied", "30"), ("boss_pct", "30")], ["boss_pct", "ied"]),
        (
            [("att_pct", "9"), ("att_base", "100")],
            ["att_base", "att_pct"],
        ),
        (
            [("att_pct", "9"), ("att_base", "10")],
            ["att_base", "att_pct"],
        ),
        (
            [("crit_damage", "8"), ("boss_pct", "20")],
            ["crit_damage", "total_damage"],
        ),
        (
            [("damage_pct", "27"), ("att_pct", "9")],
            ["att_pct", "total_damage"],
        ),
    ] {
        let mut player = example();
        compare(&mut player, options);
        assert_eq!(inputs(&player), expected, "{options:?}");
        assert!(shows_line_and_player(&player), "{options:?}");
    }
}

#[test]
fn an_axis_can_be_a_stat_that_neither_option_changes() {
    // 10% of the base stat against 500 that no percentage raises: only the base stat decides.
    let mut player = example();
    compare(&mut player, [("main_pct", "10"), ("main_flat", "500")]);
    assert!(inputs(&player).contains(&"main_base".into()));
    assert!(shows_line_and_player(&player));
}

#[test]
fn a_near_tie_between_any_two_common_lines_has_its_line_if_any_stat_can_turn_it() {
    let mut ties = 0;
    for game in games::all() {
        let mut player = Player::on(&Profile::new(), game.rules.id.as_str());
        let start = work(&player);
        let (model, output) = (&start.model, start.output());
        let lines = &start.page_setup().common_lines;
        for (at, a) in lines.iter().enumerate() {
            for b in &lines[..at] {
                let sources = model.sources(std::slice::from_ref(a)).unwrap();
                let even = crate::analysis::equivalent(model, output, &b.field, &sources);
                let Some(even) = even.filter(|&even| even > 0.0) else {
                    continue;
                };
                let b = Amount::new(b.field.clone(), even * 0.97);
                let options = [a, &b].map(|amount| Alternative::from(amount.clone().alone()));
                player.act(QuestionEdit::Options(Vec::from(options).into()));
                if can_be_turned(&work(&player)) {
                    assert!(shows_line_and_player(&player), "{a:?} against {b:?}");
                    ties += 1;
                }
            }
        }
    }
    assert!(ties > 30, "{ties}");
}

/// Whether the other option wins when some stat is half, or one and a half times, what it is.
fn can_be_turned(work: &Resolved) -> bool {
    let model = &work.model;
    let compared = OptionComparison::new(work).unwrap();
    let turns = |index: usize, factor: f64| {
        let field = model.field(index);
        let mut values = model.values.clone();
        values[index] = (values[index] * factor).clamp(field.min, field.max);
        let changed = Comparison::at(model, work.output(), &values, &compared.options);
        let sides = changed.winner.side().zip(compared.comparison.winner.side());
        sides.is_some_and(|(changed, present)| changed != present)
    };
    let mut positive = (0..model.values.len()).filter(|&index| model.values[index] > 0.0);
    positive.any(|index| turns(index, 0.5) || turns(index, 1.5))
}

#[test]
fn a_factor_that_cancels_out_is_not_an_axis() {
    let mut player = example();
    compare(&mut player, [("final_pct", "1"), ("damage_pct", "9")]);
    assert!(!inputs(&player).contains(&"skill_pct".into()));
}

#[test]
fn a_near_tie_is_followed_to_a_distant_line() {
    // A adds 1, and B adds 0.95 + x / 2000, so the line is at an x of 100.
    let player = Player::with(&json!({
        "game": "custom", "a": {"p": 1}, "b": {"q": 1},
        "formula": "input x = 2\ninput y = 1\ninput p = 0\ninput q = 0\nz = y * (100 + p + q * (0.95 + x / 2000))",
    }));
    assert!(inputs(&player).contains(&"x".into()));
    assert!(shows_line_and_player(&player));
}

#[test]
fn a_link_without_axes_gets_those_that_decide() {
    let mut request = json!(crate::formats::request::Request::new(
        &work(&example()),
        None
    ));
    request["a"] = json!({"ied": 30});
    request["b"] = json!({"boss_pct": 30});
    let player = Player::with(&request);
    assert_eq!(inputs(&player), ["boss_pct", "ied"]);
    assert!(shows_line_and_player(&player));
}

#[test]
fn the_axes_hold_still_while_an_amount_is_typed() {
    let mut player = example();
    for text in ["", "3", "35", "350"] {
        player.keys(&amount_box(0), text);
        assert_eq!(inputs(&player), ["att_pct", "total_damage"], "{text}");
    }
}

#[test]
fn chosen_axes_stay_until_they_are_made_automatic() {
    let mut player = example();
    edit_axes(
        &mut player,
        AxesEdit::Input(Direction::Y, FieldId::new("crit_rate")),
    );
    player.reload();
    compare(&mut player, [("ied", "30"), ("boss_pct", "30")]);
    assert_eq!(inputs(&player), ["crit_rate", "total_damage"]);
    edit_axes(&mut player, AxesEdit::Automatic);
    assert_eq!(inputs(&player), ["boss_pct", "ied"]);
    player.enter(
        &ControlId::AxisEnd(MapKind::Comparison, Direction::X, End::To),
        "500",
    );
    compare(&mut player, [("crit_damage", "8"), ("att_pct", "9")]);
    assert_eq!(inputs(&player), ["boss_pct", "ied"]);
}

#[test]
fn opening_the_map_that_the_options_are_about_keeps_their_amounts() {
    let mut player = example();
    compare(&mut player, [("boss_pct", "35"), ("ied", "32")]);
    let own = work(&player).options();
    edit_axes(
        &mut player,
        AxesEdit::Input(Direction::Y, FieldId::new("crit_rate")),
    );
    open_map(&mut player, "IED vs boss");
    assert_eq!(work(&player).options(), own);
    assert_eq!(inputs(&player), ["boss_pct", "ied"]);
    open_map(&mut player, "Boss vs attack");
    assert_eq!(
        work(&player).options()[1].change[0].field.as_str(),
        "att_pct"
    );
}

#[test]
fn named_options_outlast_a_change_of_map_and_are_replaced_only_by_a_pair_of_amounts() {
    let mut player = example();
    player.enter(&ControlId::OptionName(RowId(0)), "Arcane");
    let own: Options = work(&player).options();
    open_map(&mut player, "IED vs boss");
    assert_eq!(work(&player).options(), own);
    assert_eq!(inputs(&player), ["boss_pct", "ied"]);
    let preset = work(&player).page_setup().comparisons[1].clone();
    player.act(QuestionEdit::Preset(preset.clone()));
    assert_eq!(work(&player).options(), preset.options());
    assert!(player.notice().starts_with("Replaced."));
}

#[test]
fn a_name_stops_at_its_limit() {
    let mut player = example();
    player.enter(&ControlId::OptionName(RowId(0)), &"é".repeat(41));
    assert_eq!(player.refusals(), [""; 0]);
    assert_eq!(
        player.sees(&ControlId::OptionName(RowId(0))),
        "é".repeat(40)
    );
}

#[test]
fn axes_widen_for_extra_lines_and_narrow_again_without_them() {
    // The line is where x is twice k.
    let axis = |input| json!({"input": input, "from": 0, "to": 100, "fit": true});
    let mut player = Player::with(&json!({
        "game": "custom", "a": {"p": 1}, "b": {"q": 1}, "x": axis("x"), "y": axis("y"),
        "formula": "input x = 30\ninput y = 1\ninput k = 20\ninput p = 0\ninput q = 0\nz = y + p * x + q * 2 * k",
    }));
    edit_axes(&mut player, AxesEdit::ExtraInput(FieldId::new("k")));
    player.enter(&ControlId::ExtraValues(MapKind::Comparison), "60, 80");
    assert!(plot(&player).axes.x.to > 160.0);
    edit_axes(&mut player, AxesEdit::NoExtraLines);
    assert_eq!(plot(&player).axes.x.to, 100.0);
}
