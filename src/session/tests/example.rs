//! The example, a new character, and what answers say about numbers that are not the player's.

use super::browser::{Player, Profile, field};
use crate::analysis::{Advice, Assumptions, Plot, Winner};
use crate::games;
use crate::model::{FieldId, MapKind, ProvenanceKey, RowId, ToolId};
use crate::session::{Action, ControlId, Edit};
use serde_json::json;

fn is_example(player: &Player, control_id: &ControlId) -> bool {
    control_id.is_example(player.session.shown().document())
}

fn blank(game: &str) -> Player {
    let mut player = Player::on(&Profile::new(), game);
    player.act(Edit::ClearExample);
    player
}

#[test]
fn a_field_is_the_examples_until_it_is_typed_or_accepted_and_stays_so_through_reloads_and_links() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    player.enter(&field("boss_pct"), "340");
    player.act(Edit::Accept(vec![ProvenanceKey::Field(FieldId::new(
        "ied",
    ))]));
    let marks =
        |player: &Player| ["boss_pct", "ied", "att_pct"].map(|id| is_example(player, &field(id)));
    assert_eq!(marks(&player), [false, false, true]);
    assert_eq!(
        marks(&Player::at(&Profile::new(), &player.address())),
        [false, false, true]
    );
    player.act(Action::Undo);
    player.reload();
    assert_eq!(marks(&player), [false, true, true]);
}

#[test]
fn what_is_out_of_sight_is_named_and_clearing_it_leaves_what_was_typed() {
    let mut player = Player::on(&Profile::new(), "neopets");
    player.enter_all(&[
        ("hit_points", "50"),
        ("strength", "20"),
        ("defence", "20"),
        ("level", "9"),
    ]);
    player.enter_all(&[("weapon_1", "fire 3"), ("weapon_2", "air 2")]);
    assert!(player.qualifications("moves")[0].starts_with("Still samples: weapon 3, weapon 4"));
    player.act(Edit::ClearExample);
    assert_eq!(
        ["strength", "weapon_1", "weapon_3"].map(|id| player.sees(&field(id))),
        ["20", "fire 3", ""]
    );
}

#[test]
fn rows_and_items_stay_the_examples_one_by_one() {
    let mut player = Player::on(&Profile::new(), "deepest_world");
    let list = FieldId::new("monsters");
    let name = |row| ControlId::Cell {
        list: list.clone(),
        row: RowId(row),
        column: FieldId::new("name"),
    };
    player.enter(&name(1), "wolf");
    assert_eq!(
        [0, 1, 2].map(|row| is_example(&player, &name(row))),
        [true, false, true]
    );
    player.act(Edit::ClearExample);
    assert_eq!(
        player.session.shown().document().inputs.list(&list).len(),
        1
    );
    assert_eq!(player.sees(&name(1)), "wolf");

    player.open_game("blade_and_soul");
    player.enter(&player.stat_cell(2, "attack_power"), "99");
    player.act(Edit::ClearExample);
    assert_eq!(player.item_count(), 1);
    assert_eq!(player.sees(&player.stat_cell(0, "attack_power")), "99");
}

#[test]
fn no_new_character_of_a_game_gets_a_verdict_or_a_map_of_its_result() {
    for game in games::all()
        .iter()
        .filter(|game| game.rules.source.is_none())
    {
        let player = blank(game.rules.id.as_str());
        let work = &player.session.shown().resolved;
        assert_eq!(work.document.example_keys(), []);
        let is_waiting = |tool: &ToolId| Assumptions::new(work, tool).lacks_required_input();
        assert!(
            is_waiting(&ToolId::COMPARE) || player.advice().winner.is_none(),
            "{game:?}"
        );
        for tool in game
            .tools
            .iter()
            .filter(|tool| tool.map == Some(MapKind::Result))
        {
            assert!(is_waiting(&tool.id), "{game:?} {}", tool.name);
        }
    }
}

#[test]
fn cleared_fields_leave_a_real_boss_and_a_boss_without_figures_is_asked_about() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    player.act(Edit::ClearFields);
    assert_eq!(player.total("target_pdr"), 300.0);
    let mut player = Player::with(&json!({
        "game": "maplestory",
        "inputs": {"damage_pct": 80, "boss_pct": 300, "ied": 90},
        "a": {"ied": 30},
        "b": {"boss_pct": 30},
    }));
    assert_eq!(player.advice().ask, [FieldId::new("target_pdr")]);
    // 30% IED lets 79% through where there was 70%, and 30% boss damage gives 30 / 480.
    player.choose("target", "lucid");
    assert_eq!(player.advice().winner, Some(Winner::A));
}

#[test]
fn the_examples_numbers_are_exact_until_one_is_typed_and_unknown_after_that() {
    // 30% boss damage wins while 100 + attack % is over 0.3 of 100 + total damage. The attack % is the example's.
    let mut player = Player::on(&Profile::new(), "maplestory");
    assert!(player.assumptions().is_example && player.advice().has_exact_gains());
    player.enter_all(&[("damage_pct", "100"), ("boss_pct", "300")]);
    let turn = player.advice().turn.unwrap();
    assert_eq!((turn.field.as_str(), turn.below), ("att_pct", Winner::B));
    assert!((turn.value - 50.0).abs() < 0.01, "{turn:?}");
    player.enter(&field("boss_pct"), "50");
    assert_eq!(player.advice().winner, Some(Winner::A));
    // The example's class, boss and other stats cannot change that, so nothing is said about them.
    assert_eq!(player.assumptions().list, []);
}

#[test]
fn a_number_that_is_emptied_in_the_example_is_unknown() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    player.enter(&field("att_pct"), "");
    assert_eq!(player.advice().ask, [FieldId::new("att_pct")]);
}

#[test]
fn a_typed_zero_is_given_and_a_link_keeps_it() {
    let mut player = Player::with(
        &json!({"game": "blade_and_soul", "inputs": {"attack_power": 9, "crit_rating": 9}}),
    );
    assert!(!player.advice().has_exact_gains());
    player.enter(&field("crit_damage_rating"), "0");
    let advice = Player::at(&Profile::new(), &player.address()).advice();
    assert!(advice.winner.is_some() && advice.has_exact_gains());
}

#[test]
fn searches_ask_for_what_is_held_until_it_is_entered_or_said_to_be_nothing() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    let with_line = |slot: &str, line: &str| Edit::SetCell {
        list: FieldId::new(slot),
        row: Default::default(),
        column: FieldId::new("line_1"),
        value: Some(line.into()),
    };
    // A typed stat clears the example's gear.
    player.enter(&field("boss_pct"), "340");
    player.act(Edit::Accept(
        player.session.shown().document().example_keys(),
    ));
    player.act(with_line("weapon", "boss 40"));
    assert_eq!(
        player.qualifications("best_lines")[0],
        "Add your secondary's lines and your emblem's lines to finish."
    );
    player.act(with_line("secondary", "other 0"));
    player.act(Edit::Accept(vec![ProvenanceKey::Field(FieldId::new(
        "emblem_line_1",
    ))]));
    assert!(
        !player
            .qualifications("best_lines")
            .concat()
            .contains("to finish")
    );

    player.open_game("blade_and_soul");
    player.import("Slot,AP,Worn\n1,10,x\n2,10,\n3,5,");
    assert!(
        player
            .qualifications("gear")
            .concat()
            .contains("Wearing pieces in slots 2 and 3?")
    );
}

#[test]
fn empty_fields_that_matter_only_together_are_named() {
    // A crit chance is nothing without a multiplier, and a multiplier nothing without a chance.
    let mut player = Player::on(&Profile::new(), "deepest_world");
    player.act(Edit::ClearExample);
    player.enter_all(&[
        ("max_hp", "900"),
        ("skill_damage", "80"),
        ("monster_hp", "1500"),
        ("monster_level", "11"),
    ]);
    let work = &player.session.shown().resolved;
    let margin = Plot::output_of(work, MapKind::Outcome).unwrap();
    let ask = Advice::on_sign(&work.model, margin).ask;
    let mut named: Vec<&str> = ask.iter().map(FieldId::as_str).collect();
    named.sort_unstable();
    assert_eq!(named, ["crit_mult", "crit_pct"]);
}

#[test]
fn a_challenger_without_figures_is_asked_about_though_the_example_had_a_foe() {
    let mut player = Player::on(&Profile::new(), "neopets");
    player.enter(&field("challenger"), "Chia Clown");
    assert!(!is_example(&player, &field("foe_hit_points")));
    assert!(
        Assumptions::new(&player.session.shown().resolved, &ToolId::new("fight"))
            .lacks_required_input()
    );
}

#[test]
fn an_unknown_number_is_an_empty_box_whatever_its_neutral_value() {
    for game in games::all() {
        let player = blank(game.rules.id.as_str());
        let model = &player.session.shown().resolved.model;
        for own in game.rules.fields.iter().filter(|own| own.is_number()) {
            if model.is_empty(&own.id) {
                assert_eq!(
                    player.sees(&ControlId::Field(own.id.clone())),
                    "",
                    "{}",
                    own.id
                );
            }
        }
    }
    assert_eq!(blank("new_world").sees(&field("gear_score")), "");
}

#[test]
fn a_neutral_choice_that_the_player_made_outlasts_clearing_the_example() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    let class = FieldId::new("class");
    player.act(Edit::Set(class.clone(), Some("hero".into())));
    player.act(Edit::ClearExample);
    assert!(!player.session.shown().resolved.model.is_unknown(&class));
}
