//! Storage, and the tabs that share it.

use super::browser::{Player, Profile, field};
use crate::model::{GameId, OutputId};
use crate::session::{Action, CharacterAction, Edit, QuestionEdit, SaveSlot};
use crate::wording::notices;

const GAME: &str = "blade_and_soul";

#[test]
fn two_tabs_that_never_heard_from_each_other_keep_both_edits() {
    let profile = Profile::new();
    let [mut first, mut second] = [GAME; 2].map(|game| Player::on(&profile, game));
    first.import("Slot,AP\nRing,5");
    second.enter(&field("attack_power"), "801");
    first.act(Action::Leave);
    second.act(Action::Leave);
    let reopened = Player::at(&profile, "");
    assert_eq!(
        (reopened.item_count(), reopened.total("attack_power")),
        (1, 801.0)
    );
}

#[test]
fn undo_leaves_what_another_tab_has_done_since() {
    let profile = Profile::new();
    let [mut first, mut second] = [GAME; 2].map(|game| Player::on(&profile, game));
    first.enter(&field("attack_power"), "801");
    second.enter(&field("accuracy"), "900");
    second.act(Action::Pause);
    first.act(Action::Sync);
    first.act(Action::Undo);
    assert_eq!(
        [first.total("attack_power"), first.total("accuracy")],
        [700.0, 900.0]
    );
}

#[test]
fn a_conflict_between_tabs_is_told_and_undo_gives_the_other_side() {
    let profile = Profile::new();
    let [mut first, mut second] = [GAME; 2].map(|game| Player::on(&profile, game));
    for (tab, typed) in [(&mut first, "1"), (&mut second, "2")] {
        tab.enter(&field("attack_power"), typed);
        tab.act(Action::Pause);
    }
    assert!(second.notice().starts_with("You changed this in two tabs"));
    assert_eq!(second.total("attack_power"), 2.0);
    second.act(Action::Undo);
    assert_eq!(second.total("attack_power"), 1.0);
}

#[test]
fn work_whose_measure_has_gone_opens_with_a_warning_and_gets_it_back() {
    let mut player = Player::on(&Profile::new(), GAME);
    player.act(Edit::from(QuestionEdit::Measure(OutputId::new(
        "time_to_spare",
    ))));
    player.enter(&field("enrage_seconds"), "");
    player.reload();
    let work = &player.session.shown().resolved;
    assert!(
        notices::ignored_part(&work.ignored_parts[0], work)
            .to_string()
            .ends_with("so damage is measured for now.")
    );
    player.enter(&field("enrage_seconds"), "300");
    assert_eq!(
        player.session.shown().resolved.output().label.to_string(),
        "Seconds to spare"
    );
}

#[test]
fn the_widest_table_opens_again_from_a_save_and_from_a_link() {
    let mut player = Player::on(&Profile::new(), GAME);
    player.import(include_str!("../../../tests/cases/tables/wide200.csv"));
    let imported = player.session.shown().document().inventory.clone();
    assert!(imported.note_headers.len() > 190);
    player.reload();
    assert_eq!(player.session.shown().document().inventory, imported);
    let work = player.session.shown();
    let link = crate::session::share::whole_link(&work.resolved, work.tool()).unwrap();
    let friend = Player::at(&Profile::new(), &link);
    assert_eq!(
        friend.session.shown().document().inventory.note_headers,
        imported.note_headers
    );
}

#[test]
fn what_storage_refused_is_still_there_and_still_warned_of_after_a_reload() {
    let profile = Profile::new();
    profile.capacity.set(Some(0));
    let mut player = Player::on(&profile, GAME);
    player.enter(&field("attack_power"), "801");
    player.duplicate_as("Kept");
    player.reload();
    assert_eq!(
        (player.total("attack_power"), player.names()),
        (801.0, vec!["Kept".into()])
    );
    assert!(!player.session.is_saved());
    profile.capacity.set(None);
    player.reload();
    assert!(player.session.is_saved());
    let other = Player::at(&profile, "");
    assert_eq!(
        (other.total("attack_power"), other.names()),
        (801.0, vec!["Kept".into()])
    );
}

#[test]
fn work_that_a_button_replaced_comes_back_after_a_reload_to_its_own_character() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    player.duplicate_as("Alt");
    player.open_named("Alt");
    player.enter(&field("attack_power"), "801");
    player.act(Edit::ResetToExample);
    player.act(Action::Leave);
    let mut later = Player::on(&profile, GAME);
    assert!(later.session.unreadable_entries().is_empty());
    later.restore(0);
    assert_eq!(later.total("attack_power"), 801.0);
    later.act(CharacterAction::Open(SaveSlot::first(&GameId::new(GAME))));
    assert!(later.session.replaced().is_empty());
}

#[test]
fn replaced_work_gives_way_to_present_work_when_storage_is_full() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    player.enter(&field("attack_power"), "801");
    player.act(Edit::ClearFields);
    profile.capacity.set(Some(profile.used() + 100));
    player.act(Action::Pause);
    assert!(player.session.is_saved() && player.session.replaced().is_empty());
}

#[test]
fn clearing_and_then_resetting_keeps_the_work_and_not_the_blank_form() {
    let mut player = Player::on(&Profile::new(), GAME);
    player.enter(&field("attack_power"), "801");
    player.act(Edit::ClearFields);
    player.act(Edit::ResetToExample);
    player.restore(0);
    assert_eq!(player.total("attack_power"), 801.0);
}

#[test]
fn adding_to_a_list_replaces_nothing() {
    let with_skills = |names: &[&str]| {
        let skills = Vec::from_iter(names.iter().map(|name| serde_json::json!({"name": name})));
        Player::with(&serde_json::json!({"game": "deepest_world", "inputs": {"skills": skills}}))
    };
    let replaces = |names| {
        let [before, after] = [&["Slash"][..], names]
            .map(|names| with_skills(names).session.shown().document().clone());
        Edit::Enter(crate::model::Patch::between(&before.inputs, &after.inputs))
            .replaces_work_in(&before)
    };
    assert_eq!(
        [replaces(&["Slash", "Stab"]), replaces(&["Stab"])],
        [false, true]
    );
}

#[test]
fn several_replaced_works_are_kept() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    for power in ["777", "111"] {
        player.enter(&field("attack_power"), power);
        player.act(Edit::ResetToExample);
    }
    player.act(Action::Leave);
    let mut later = Player::on(&profile, GAME);
    later.restore(1);
    assert_eq!(later.total("attack_power"), 777.0);
    later.restore(0);
    assert_eq!(later.total("attack_power"), 111.0);
}
