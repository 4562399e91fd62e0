//! Characters that share an inventory.

use crate::model::Mark;
use crate::session::tests::browser::{Player, Profile, field};
use crate::session::{Action, CharacterAction, Edit, GearEdit};
use std::rc::Rc;

const TABLE: &str = "Name,Slot,AP\nFirst,1,5\nSecond,1,7\nThird,2,9";

/// On "Main", who wears the first piece. "Alt" is a new character who wears the second.
fn player_with_two(profile: &Rc<Profile>) -> Player {
    let mut player = Player::on(profile, "blade_and_soul");
    player.import(TABLE);
    player.enter(&field("attack_power"), "800");
    player.act(GearEdit::Mark(player.item(0), Mark::Worn, true));
    player.act(CharacterAction::Rename(player.slot(), "Main".into()));
    player.act(CharacterAction::New);
    player.act(CharacterAction::Rename(player.slot(), "Alt".into()));
    player.enter(&field("attack_power"), "500");
    player.act(GearEdit::Mark(player.item(1), Mark::Worn, true));
    player.open_named("Main");
    player
}

/// A character's pieces as a new tab sees them, with a star on each that it wears.
fn pieces(profile: &Rc<Profile>, name: &str) -> Vec<String> {
    let mut visitor = Player::at(profile, "");
    visitor.open_named(name);
    let items = visitor.session.shown().document().inventory.items.iter();
    items
        .map(|item| {
            format!(
                "{}{}",
                item.name,
                if item.is(Mark::Worn) { "*" } else { "" }
            )
        })
        .collect()
}

#[test]
fn pieces_are_shared_and_what_is_worn_is_not() {
    let profile = Profile::new();
    let mut player = player_with_two(&profile);
    player.act(GearEdit::Name(player.item(1), "Renamed".into()));
    player.act(GearEdit::SwapIn(player.item(2)));
    player.act(GearEdit::AddItem);
    player.open_named("Alt");
    assert_eq!(
        (player.total("attack_power"), player.item_count()),
        (500.0, 4)
    );
    assert_eq!(
        pieces(&profile, "Main"),
        ["First*", "Renamed", "Third*", ""]
    );
    assert_eq!(pieces(&profile, "Alt"), ["First", "Renamed*", "Third", ""]);
}

#[test]
fn a_removed_piece_stays_with_whoever_wears_it_and_undo_does_not_double_it() {
    let profile = Profile::new();
    let mut player = player_with_two(&profile);
    player.act(GearEdit::RemoveItems(vec![player.item(1), player.item(2)]));
    player.act(Action::Pause);
    assert_eq!(pieces(&profile, "Alt"), ["First", "Second*"]);
    player.act(Action::Undo);
    player.act(Action::Pause);
    assert_eq!(pieces(&profile, "Alt"), ["First", "Second*", "Third"]);
}

#[test]
fn importing_the_table_again_keeps_what_the_others_wear() {
    let profile = Profile::new();
    let mut player = player_with_two(&profile);
    player.import(&format!("{TABLE}\nFourth,3,1"));
    player.act(Action::Pause);
    assert_eq!(
        pieces(&profile, "Alt"),
        ["First", "Second*", "Third", "Fourth"]
    );
}

#[test]
fn resetting_or_deleting_one_character_takes_no_piece_from_another() {
    let profile = Profile::new();
    let mut player = player_with_two(&profile);
    player.act(Edit::ResetToExample);
    player.act(Edit::ClearFields);
    player.act(CharacterAction::Delete(player.slot()));
    assert_eq!(pieces(&profile, "Alt"), ["First", "Second*", "Third"]);
}

#[test]
fn two_tabs_that_each_add_a_piece_for_another_character_keep_both() {
    let profile = Profile::new();
    let mut first = player_with_two(&profile);
    let mut second = Player::at(&profile, "");
    second.open_named("Alt");
    for (tab, name) in [(&mut first, "Mine"), (&mut second, "Yours")] {
        tab.act(GearEdit::AddItem);
        tab.act(GearEdit::Name(tab.item(3), name.into()));
    }
    first.act(Action::Leave);
    second.act(Action::Leave);
    for name in ["Main", "Alt"] {
        assert_eq!(pieces(&profile, name)[3..], ["Mine", "Yours"]);
    }
}

#[test]
fn a_change_that_storage_refused_reaches_the_others_once_there_is_room() {
    let profile = Profile::new();
    let mut player = player_with_two(&profile);
    profile.capacity.set(Some(0));
    player.act(GearEdit::AddItem);
    player.reload();
    profile.capacity.set(None);
    player.act(Action::Pause);
    assert_eq!(pieces(&profile, "Alt"), ["First", "Second*", "Third", ""]);
}
