//! All of a player's work in one file.

use crate::formats::saved::{self, Label, SavedCharacter};
use crate::model::Mark;
use crate::session::tests::browser::{Player, Profile, field, link};
use crate::session::{
    Action, CalculatorAction, CharacterAction, Edit, GearEdit, QuestionEdit, Storage,
};
use std::rc::Rc;

fn backup(player: &Player) -> String {
    saved::write(&player.session.everything())
}

/// With work on Blade & Soul and on two calculators, and one further character.
fn busy_player(profile: &Rc<Profile>) -> Player {
    let mut player = Player::on(profile, "blade_and_soul");
    player.enter(&field("attack_power"), "801");
    player.duplicate_as("Raid");
    player.enter(&field("attack_power"), "802");
    for _ in 0..2 {
        player.act(Action::Calculators(CalculatorAction::New));
    }
    player
}

fn attack_power(player: &mut Player) -> f64 {
    player.open_game("blade_and_soul");
    player.total("attack_power")
}

#[test]
fn a_backup_brings_everything_to_a_new_browser_once() {
    let file = backup(&busy_player(&Profile::new()));
    let profile = Profile::new();
    let mut player = Player::on(&profile, "blade_and_soul");
    player.act(CharacterAction::Import(file.clone()));
    assert_eq!(
        player.notice(),
        "Added 4 characters to Blade & Soul, My calculator 1 and My calculator 2."
    );
    assert_eq!(attack_power(&mut player), 802.0);

    let mut later = Player::at(&profile, "");
    later.act(CharacterAction::Import(file));
    assert!(later.notice().starts_with("You already have everything"));
    assert_eq!(attack_power(&mut later), 802.0);
    assert_eq!(later.names(), ["Raid"]);
    let calculators = later.session.calculators();
    let names = Vec::from_iter(calculators.iter().map(|own| own.name.to_string()));
    assert_eq!(names, ["My calculator 1", "My calculator 2"]);
}

#[test]
fn a_backup_never_replaces_other_work() {
    let mut player = busy_player(&Profile::new());
    let file = backup(&player);
    player.open_game("blade_and_soul");
    player.enter(&field("attack_power"), "900");
    player.act(CharacterAction::Import(file));
    assert_eq!(
        player.notice(),
        "Added 1 character to Blade & Soul. Skipped 3 you already had."
    );
    assert_eq!(attack_power(&mut player), 900.0);
    assert_eq!(player.names(), ["Raid", "From a backup"]);
    player.open_named("From a backup");
    assert_eq!(attack_power(&mut player), 802.0);
}

#[test]
fn a_backup_takes_the_place_of_a_game_that_was_only_looked_around_in() {
    let file = backup(&busy_player(&Profile::new()));
    for is_blank in [false, true] {
        let mut player = Player::on(&Profile::new(), "blade_and_soul");
        if is_blank {
            player.act(Edit::ClearExample);
        }
        let preset = player.session.shown().resolved.page_setup().comparisons[1].clone();
        player.act(QuestionEdit::Preset(preset));
        player.act(CharacterAction::Import(file.clone()));
        assert_eq!(attack_power(&mut player), 802.0);
        assert_eq!(player.names(), ["Raid"]);
    }
}

#[test]
fn a_backup_that_found_no_room_never_overwrites_later_work() {
    let file = backup(&busy_player(&Profile::new()));
    let profile = Profile::new();
    let mut player = Player::on(&profile, "blade_and_soul");
    profile.capacity.set(Some(0));
    player.act(CharacterAction::Import(file));
    player.enter(&field("attack_power"), "900");
    profile.capacity.set(None);
    player.act(Action::Pause);
    player.act(Action::Leave);
    assert_eq!(attack_power(&mut Player::at(&profile, "")), 900.0);
}

#[test]
fn a_backup_has_the_edits_to_a_copy_from_a_link() {
    let mut visitor = Player::at(
        &Profile::new(),
        &link(&serde_json::json!({"game": "blade_and_soul"})),
    );
    visitor.enter(&field("attack_power"), "654");
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    player.act(CharacterAction::Import(backup(&visitor)));
    player.open_named("From a link");
    assert_eq!(player.total("attack_power"), 654.0);
}

#[test]
fn a_backup_keeps_names_and_which_characters_share_their_pieces() {
    let mut owner = busy_player(&Profile::new());
    owner.open_game("blade_and_soul");
    owner.act(CharacterAction::Rename(owner.slot(), "Main".into()));
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    player.act(CharacterAction::Import(backup(&owner)));
    assert_eq!(player.names(), ["Main", "Raid"]);
    player.open_named("Main");
    player.act(GearEdit::AddItem);
    player.open_named("Raid");
    assert_eq!(player.item_count(), owner.item_count() + 1);
}

/// Characters with one inventory, of which each wears another piece and the last has one piece more.
fn characters_with_the_same_pieces(count: usize, piece_count: usize) -> Vec<SavedCharacter> {
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    let row = |row: usize| {
        format!(
            "\nPiece {row},{},{},{}",
            1 + row % 8,
            row * 7 % 311,
            row * 13 % 197
        )
    };
    player.import(&format!(
        "Name,Slot,Critical hit,Accuracy{}",
        String::from_iter((0..piece_count).map(row))
    ));
    let character = |number: usize| {
        player.enter(&field("attack_power"), &(700 + number).to_string());
        player.act(GearEdit::Mark(player.item(number), Mark::Worn, true));
        if number + 1 == count {
            player.act(GearEdit::AddItem);
        }
        SavedCharacter {
            label: Label::named(format!("Alt {number}")),
            scenario: player.session.shown().scenario(),
        }
    };
    (0..count).map(character).collect()
}

fn stored(profile: &Rc<Profile>) -> Vec<SavedCharacter> {
    Player::at(profile, "")
        .named()
        .into_iter()
        .map(|(_, own)| own)
        .collect()
}

#[test]
fn the_most_characters_fit_in_storage_and_in_a_file_and_one_more_is_refused() {
    let characters = characters_with_the_same_pieces(saved::MOST_CHARACTERS, 1800);
    let profile = Profile::new();
    // Half of the five million characters that browsers allow.
    profile.capacity.set(Some(2_500_000));
    let file = saved::export(&characters);
    assert!(file.starts_with("{\"breakeven\":3"));
    let mut player = Player::at(&profile, "");
    player.act(CharacterAction::Import(file));
    assert_eq!(player.notice(), "Added 1,000 characters to Blade & Soul.");
    player.act(CharacterAction::Duplicate(player.slot()));
    assert!(player.notice().contains("1,000"), "{}", player.notice());
    assert!(stored(&profile) == characters);
}

#[test]
fn stored_pieces_go_with_their_last_character_and_come_back_with_undo() {
    let characters = characters_with_the_same_pieces(2, 600);
    let profile = Profile::new();
    let mut player = Player::at(&profile, "");
    player.act(CharacterAction::Import(saved::export(&characters)));
    player.act(CharacterAction::Delete(player.named().remove(0).0));
    assert!(stored(&profile) == characters[1..]);
    player.act(CharacterAction::Delete(player.named().remove(0).0));
    assert_eq!(profile.keys(), ["breakeven.3.deleted"]);
    player.act(Action::Undo);
    player.act(Action::Undo);
    assert!(stored(&profile) == characters);
}

#[test]
fn characters_that_found_no_room_are_said_to_be_unsaved_and_outlast_a_reload() {
    let characters = characters_with_the_same_pieces(2, 600);
    let profile = Profile::new();
    profile.capacity.set(Some(100));
    let mut player = Player::at(&profile, "");
    player.act(CharacterAction::Import(saved::export(&characters)));
    assert!(player.notice().contains("no room for 2 of them"));
    player.reload();
    assert!(!player.session.is_saved());
    profile.capacity.set(None);
    player.act(Action::Pause);
    assert!(stored(&profile) == characters);
}

#[test]
fn a_value_of_the_wrong_kind_is_named_with_its_line() {
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    player.enter(&field("attack_power"), "801");
    let edited = backup(&player).replace(r#""attack_power":801"#, "\n\n\"attack_power\":null");
    let fault = saved::read(&edited, crate::games::find).err().unwrap();
    let said = fault.to_string();
    assert!(
        said.contains("null") && said.contains("at line 3"),
        "{said}"
    );
}
