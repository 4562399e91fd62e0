//! The roster: adding, switching, renaming and deleting characters.

use crate::model::ToolId;
use crate::session::tests::browser::{Player, Profile, field};
use crate::session::{Action, CharacterAction};
use std::rc::Rc;

const GAME: &str = "blade_and_soul";

/// On "Main", with 801 attack power, beside "Alt", with 500.
fn player_with_two(profile: &Rc<Profile>) -> Player {
    let mut player = Player::on(profile, GAME);
    player.enter(&field("attack_power"), "500");
    player.duplicate_as("Alt");
    player.enter(&field("attack_power"), "801");
    player.act(CharacterAction::Rename(player.slot(), "Main".into()));
    player
}

#[test]
fn a_first_new_character_takes_the_examples_place_and_a_second_stands_beside_it() {
    let mut player = Player::on(&Profile::new(), GAME);
    assert_eq!(player.titles(), ["Example"]);
    player.act(CharacterAction::New);
    assert_eq!(
        (player.sees(&field("attack_power")), player.item_count()),
        (String::new(), 0)
    );
    assert_eq!(player.session.shown().tool().id, ToolId::CHARACTER);
    assert_eq!(player.titles(), ["My character"]);
    player.act(CharacterAction::New);
    assert_eq!(player.titles(), ["My character", "Character 2"]);
}

#[test]
fn each_character_is_saved_as_it_is_edited_and_each_game_reopens_on_its_last() {
    let profile = Profile::new();
    let mut player = player_with_two(&profile);
    player.open_named("Alt");
    player.enter(&field("attack_power"), "501");
    player.open_game("maplestory");
    player.enter(&field("boss_pct"), "77");
    player.act(Action::Leave);
    let mut later = Player::on(&profile, GAME);
    assert_eq!(later.total("attack_power"), 501.0);
    later.open_named("Main");
    assert_eq!(Player::at(&profile, "").total("attack_power"), 801.0);
}

#[test]
fn a_name_outlasts_edits_and_can_be_undone_and_taken_away() {
    let mut player = player_with_two(&Profile::new());
    player.enter(&field("accuracy"), "9");
    player.act(Action::Pause);
    assert_eq!(player.titles(), ["Main", "Alt"]);
    player.act(CharacterAction::Rename(player.slot(), "  ".into()));
    assert_eq!(player.titles(), ["801 AP", "Alt"]);
    player.act(Action::Undo);
    player.reload();
    assert_eq!(player.titles(), ["Main", "Alt"]);
}

#[test]
fn deleting_the_open_character_shows_another_and_undo_brings_it_back() {
    for (deleted, left, attack_power) in [("Main", "Alt", 500.0), ("Alt", "Main", 801.0)] {
        let profile = Profile::new();
        let mut player = player_with_two(&profile);
        player.open_named(deleted);
        let delete = CharacterAction::Delete(player.slot());
        player.act(delete);
        player.act(Action::Pause);
        assert_eq!(
            (player.titles(), player.total("attack_power")),
            (vec![left.into()], attack_power)
        );
        assert_eq!(Player::at(&profile, "").titles(), [left]);
        player.act(Action::Undo);
        assert_eq!(Player::at(&profile, "").titles(), ["Main", "Alt"]);
    }
}

#[test]
fn deleting_the_last_character_shows_the_example_even_if_storage_is_blocked() {
    for is_blocked in [false, true] {
        let profile = Profile::new();
        profile.is_blocked.set(is_blocked);
        let mut player = Player::on(&profile, GAME);
        player.enter(&field("attack_power"), "801");
        player.act(CharacterAction::Delete(player.slot()));
        player.act(Action::Pause);
        assert_eq!(player.titles(), ["Example"]);
        player.act(Action::Undo);
        assert_eq!(player.total("attack_power"), 801.0);
    }
}

#[test]
fn another_tab_does_not_bring_a_deleted_character_back() {
    for (deleted, left) in [("Main", "Alt"), ("Alt", "Main")] {
        let profile = Profile::new();
        let mut player = player_with_two(&profile);
        let [mut listening, mut reloading] = [(); 2].map(|()| Player::at(&profile, ""));
        for tab in [&mut listening, &mut reloading, &mut player] {
            tab.open_named(deleted);
            tab.act(Action::Pause);
        }
        player.act(CharacterAction::Delete(player.slot()));
        listening.act(Action::Sync);
        listening.act(Action::Pause);
        reloading.reload();
        assert_eq!(Player::at(&profile, "").titles(), [left]);
    }
}

#[test]
fn an_open_character_is_saved_again_under_its_name_if_storage_is_cleared() {
    let profile = Profile::new();
    let mut player = player_with_two(&profile);
    player.open_named("Alt");
    profile.entries.take();
    player.act(Action::Sync);
    player.act(Action::Pause);
    assert_eq!(Player::at(&profile, "").titles(), ["Main", "Alt"]);
}
