//! Half-typed and refused text.

use super::browser::{Player, Profile, field};
use crate::games::custom::EXAMPLES;
use crate::model::{Direction, End, FieldId, Inputs, MapKind, Patch, RowId, SetName};
use crate::session::{Action, ControlId, Edit, GearEdit, ItemCell, share};
use serde_json::json;

#[test]
fn refused_text_leaves_the_value_from_before_the_typing() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    player.keys(&field("main_flat"), "21x");
    assert_eq!(player.sees(&field("main_flat")), "21x");
    assert_eq!(player.total("main_flat"), 21_000.0);
    let work = player.session.shown();
    let copied = share::whole_link(&work.resolved, work.tool()).unwrap();
    assert_eq!(
        Player::at(&Profile::new(), &copied).total("main_flat"),
        21_000.0
    );
    player.reload();
    assert_eq!(player.sees(&field("main_flat")), "21,000");
}

#[test]
fn a_beginning_that_was_saved_during_a_pause_is_taken_back_too() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, "blade_and_soul");
    player.keys(&field("attack_power"), "21");
    player.act(Action::Pause);
    player.act(Action::Type(field("attack_power"), "21x".into()));
    player.act(Action::Pause);
    assert_eq!(
        Player::on(&profile, "blade_and_soul").total("attack_power"),
        700.0
    );
}

#[test]
fn undo_takes_out_refused_text_first_and_then_each_box_as_one_step() {
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    player.enter(&field("attack_power"), "812");
    player.keys(&field("accuracy"), "7o");
    player.act(Action::Undo);
    assert_eq!(
        [
            player.sees(&field("accuracy")),
            player.sees(&field("attack_power"))
        ],
        ["720", "812"]
    );
    player.act(Action::Undo);
    assert_eq!(player.total("attack_power"), 700.0);
    assert!(!player.session.shown().can_undo());
}

#[test]
fn refused_text_stays_with_its_piece_and_goes_with_it() {
    let mut player =
        Player::with(&json!({"game": "blade_and_soul", "items": "Slot,AP\n1,5\n2,5\n3,5"}));
    player.enter(&player.stat_cell(1, "attack_power"), "7o");
    player.act(GearEdit::RemoveItems(vec![player.item(0)]));
    assert_eq!(
        player.refusals(),
        ["Attack power, row 1: “7o” is not a number."]
    );
    assert_eq!(player.sees(&player.stat_cell(1, "attack_power")), "5");
    player.act(Action::DiscardPendingTexts);
    assert_eq!(player.sees(&player.stat_cell(0, "attack_power")), "5");
    player.enter(&player.stat_cell(0, "attack_power"), "x");
    player.act(GearEdit::RemoveItems(vec![player.item(0)]));
    assert_eq!(player.refusals(), [""; 0]);
}

#[test]
fn refused_text_stays_with_its_row_of_a_list() {
    let mut player = Player::on(&Profile::new(), "deepest_world");
    let list = FieldId::new("monsters");
    let health = ControlId::Cell {
        list: list.clone(),
        row: RowId(1),
        column: FieldId::new("monster_hp"),
    };
    player.enter(&health, "lots");
    for _ in 0..2 {
        player.act(Edit::RemoveRow {
            list: list.clone(),
            row: RowId(0),
        });
    }
    assert_eq!(
        player.refusals(),
        ["Monster HP, row 1: “lots” is not a number."]
    );
    assert_eq!(
        player.session.shown().document().inputs.list(&list).len(),
        2
    );
}

#[test]
fn refused_text_gives_way_to_a_button_that_fills_the_fields() {
    let other_field = Patch::between(
        &Inputs::default(),
        &Inputs::of(&[(FieldId::new("hp"), 1.0)]),
    );
    for edit in [
        Edit::ResetToExample,
        Edit::ClearFields,
        Edit::Enter(other_field),
    ] {
        let mut player = Player::on(&Profile::new(), "blade_and_soul");
        player.enter(&field("attack_power"), "x");
        player.act(edit);
        assert_eq!(player.refusals(), [""; 0]);
    }
}

#[test]
fn a_start_of_an_axis_is_taken_once_its_end_makes_room() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    let [from, to] =
        [End::From, End::To].map(|end| ControlId::AxisEnd(MapKind::Comparison, Direction::X, end));
    player.enter(&from, "700");
    assert_eq!(
        player.refusals(),
        ["Across, from: An axis must end above where it starts."]
    );
    player.enter(&to, "900");
    assert_eq!(player.refusals(), [""; 0]);
    player.reload();
    assert_eq!([player.sees(&from), player.sees(&to)], ["700", "900"]);
}

#[test]
fn half_a_sets_name_is_that_set_and_any_other_name_is_a_new_one() {
    let mut player =
        Player::with(&json!({"game": "blade_and_soul", "items": "Slot,Set\n1,\n2,Mine 10"}));
    let cell = ControlId::Item(player.item(0), ItemCell::Set);
    for (typed, meant) in [
        ("Prof", "Profane"),
        ("kaari", "Kaari"),
        ("Sa", "Sa"),
        ("Mine 1", "Mine 1"),
        ("mine 10", "Mine 10"),
    ] {
        player.enter(&cell, typed);
        assert_eq!(
            player.session.shown().document().inventory.items[0].set,
            SetName::new(meant)
        );
    }
}

#[test]
fn a_formula_retyped_key_by_key_across_a_reload_keeps_what_was_entered() {
    let formula = |top: &str| format!("input crit = 5 from 0 to {top}\nhit = 2 * crit");
    let mut player = Player::with(&json!({
        "game": "custom",
        "formula": formula("100"),
        "inputs": {"crit": 55},
        "a": {"crit": 30},
        "sets": {"Mine": {"2": {"crit": 25}}},
        "minimum": {"crit": 10},
    }));
    let before = player.session.shown().document().clone();
    for top in ["10", "1", "", "2", "20"] {
        player.act(Action::Type(ControlId::Formula, formula(top)));
    }
    player.reload();
    assert_eq!(player.sees(&field("crit")), "55");
    assert_eq!(player.session.shown().resolved.ignored_parts.len(), 3);
    player.act(Action::Type(ControlId::Formula, formula("200")));
    let after = &player.session.shown().resolved.fitted;
    assert_eq!(
        (&after.inputs, &after.sets, &after.question),
        (&before.inputs, &before.sets, &before.question)
    );
    assert_eq!(player.output("hit"), 110.0);
}

#[test]
fn a_button_that_replaces_the_players_own_work_says_so() {
    let example = |at: usize| Edit::Formula(EXAMPLES[at].text.into());
    let mut player = Player::on(&Profile::new(), "custom");
    player.act(example(1));
    assert_eq!(player.notice(), "");
    for edit in [Edit::ResetToExample, Edit::ClearFields, example(0)] {
        player.enter(&ControlId::Formula, "input x = 1\nz = x");
        player.enter(&field("x"), "2");
        player.act(edit);
        assert_eq!(player.notice(), "Replaced. We kept what you had.");
    }
}
