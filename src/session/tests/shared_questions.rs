//! Asking the question of someone else's link of one's own character.

use super::browser::{Player, Profile, field, link};
use crate::model::{FieldId, MapKind, RowId};
use crate::session::{Action, ControlId, Edit, Notice, share};
use serde_json::{Value, json};

fn question() -> Value {
    json!({
        "game": "maplestory", "inputs": {"boss_pct": 7, "main_base": 4321}, "a": {"ied": 35}, "b": {"att_pct": 12},
        "x": {"input": "ied", "from": 80, "to": 100}, "y": {"input": "att_pct", "from": 0, "to": 200},
    })
}

fn first_amount(player: &Player) -> (String, f64) {
    let options = player.session.shown().resolved.options();
    let amount = &options[0].change[0];
    (amount.field.to_string(), amount.amount)
}

fn reader_with_work() -> Player {
    let mut reader = Player::on(&Profile::new(), "maplestory");
    reader.act(Edit::ClearExample);
    reader.enter(&field("boss_pct"), "123");
    reader.enter(&ControlId::OptionName(RowId(0)), "My ring");
    reader.act(Action::Pause);
    reader
}

#[test]
fn a_shared_question_is_asked_of_saved_work_as_one_undo_step() {
    let mut reader = reader_with_work();
    reader.paste_link(&link(&question()));
    reader.act(Action::AskOfOwnWork);
    assert!(reader.session.shown().copy().is_none());
    assert_eq!(first_amount(&reader), ("ied".into(), 35.0));
    assert_eq!(reader.sees(&field("boss_pct")), "123");
    assert_eq!(reader.sees(&field("main_base")), "");
    let work = reader.session.shown().resolved.clone();
    let axes = work.axes(MapKind::Comparison).unwrap();
    assert_eq!(
        [&axes.x.input, &axes.y.input].map(FieldId::as_str),
        ["ied", "att_pct"]
    );
    // The named option is kept past a reload too.
    assert_eq!(reader.session.replaced().len(), 1);
    reader.act(Action::Undo);
    assert_eq!(reader.sees(&ControlId::OptionName(RowId(0))), "My ring");
    assert_eq!(first_amount(&reader), ("boss_pct".into(), 30.0));
}

#[test]
fn a_reader_gets_their_own_question_back_and_keeps_the_numbers_typed_meanwhile() {
    let mut reader = reader_with_work();
    reader.paste_link(&link(&question()));
    reader.act(Action::AskOfOwnWork);
    reader.enter(&field("att_pct"), "45");
    let Some(Notice::QuestionBorrowed { before, .. }) = reader.session.notice().cloned() else {
        panic!("there is no way back: {}", reader.notice());
    };
    reader.act(Edit::RestoreQuestion(before));
    assert_eq!(reader.sees(&ControlId::OptionName(RowId(0))), "My ring");
    assert_eq!(
        (reader.sees(&field("att_pct")), reader.notice()),
        ("45".into(), String::new())
    );
}

#[test]
fn a_reader_without_saved_work_gets_a_blank_character() {
    let mut reader = Player::at(&Profile::new(), &link(&question()));
    reader.act(Action::AskOfOwnWork);
    let shown = reader.session.shown();
    assert!(shown.copy().is_none());
    assert_eq!(shown.document().inputs.numbers().count(), 0);
    assert_eq!(first_amount(&reader), ("ied".into(), 35.0));
}

#[test]
fn the_link_of_an_embed_asks_the_readers_character_once_and_holds_none_of_the_authors() {
    let author = Player::with(&question());
    let shown = author.session.shown();
    let fragment = share::question_link(&shown.resolved, shown.tool()).unwrap();
    let mut reader = reader_with_work();
    reader.paste_link(&fragment);
    assert_eq!(first_amount(&reader), ("ied".into(), 35.0));
    assert_eq!(reader.sees(&field("boss_pct")), "123");
    reader.act(Action::Undo);
    reader.act(Action::Pause);
    reader.reload();
    assert_eq!(first_amount(&reader), ("boss_pct".into(), 30.0));
    let newcomer = Player::at(&Profile::new(), &fragment);
    assert_eq!(newcomer.sees(&field("main_base")), "");
}

#[test]
fn a_question_about_mobbing_stays_one() {
    let mut reader = reader_with_work();
    reader.paste_link(&link(&json!({
        "game": "maplestory", "inputs": {"mode": "mobbing"}, "a": {"normal_pct": 30}, "b": {"att_pct": 9},
    })));
    reader.act(Action::AskOfOwnWork);
    let inputs = &reader.session.shown().document().inputs;
    assert_eq!(inputs.text(&FieldId::new("mode")), "mobbing");
    assert_eq!(first_amount(&reader), ("normal_pct".into(), 30.0));
}

#[test]
fn a_question_on_another_formula_leaves_the_readers_formula_alone() {
    let own = "input p = 1\ninput q = 2\ndamage = p * q";
    let mut reader = Player::on(&Profile::new(), "custom");
    reader.enter(&ControlId::Formula, own);
    reader.act(Action::Pause);
    let formula = "input x = 3\ninput y = 4\ndamage = x + y";
    reader.paste_link(&link(&json!({
        "game": "custom", "formula": formula, "inputs": {"x": 50}, "a": {"x": 1}, "b": {"y": 2},
    })));
    reader.act(Action::AskOfOwnWork);
    assert_eq!(reader.output("damage"), 7.0);
    assert_eq!(reader.session.calculators().len(), 2);
}

#[test]
fn numbers_typed_into_a_link_without_a_character_fill_the_readers_empty_boxes() {
    for (mut reader, boss) in [
        (reader_with_work(), "123"),
        (Player::on(&Profile::new(), "maplestory"), "250"),
    ] {
        reader.paste_link(&link(
            &json!({"game": "maplestory", "a": {"ied": 35}, "b": {"att_pct": 12}}),
        ));
        reader.enter_all(&[("boss_pct", "250"), ("att_pct", "45")]);
        reader.act(Action::AskOfOwnWork);
        assert!(reader.session.shown().copy().is_none());
        assert_eq!(reader.sees(&field("boss_pct")), boss);
        assert_eq!(reader.sees(&field("att_pct")), "45");
    }
}
