//! What earlier releases left in storage, in a tab's memory and in bookmarks.

use super::browser::{Player, Profile, field};
use crate::session::{Action, CharacterAction, Session, Storage, Tab};
use serde_json::{Value, json};

const GAME: &str = "blade_and_soul";
const OLD_KEY: &str = "breakeven.work.blade_and_soul";

fn old_save(attack_power: u32) -> String {
    let scenario = json!({"game": GAME, "inputs": {"attack_power": attack_power}});
    json!({"breakeven": 1, "builds": [{"name": "", "scenario": scenario}]}).to_string()
}

#[test]
fn format_1_moves_to_format_2_even_with_room_for_only_one_and_stays_if_there_is_none() {
    for room in [0, 400] {
        let profile = Profile::new();
        profile.set(OLD_KEY, &(old_save(5) + &" ".repeat(room)));
        profile.capacity.set(Some(profile.used()));
        let mut player = Player::on(&profile, GAME);
        player.enter(&field("accuracy"), "9");
        player.act(Action::Pause);
        assert_eq!(player.session.is_saved(), room > 0);
        assert_eq!(profile.get(OLD_KEY).is_none(), room > 0);
        assert_eq!(Player::on(&profile, GAME).total("attack_power"), 5.0);
    }
}

#[test]
fn work_in_format_1_beside_newer_work_becomes_a_further_character_even_in_full_storage() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    player.enter(&field("attack_power"), "801");
    player.act(Action::Pause);
    profile.set(OLD_KEY, &old_save(5));
    profile.capacity.set(Some(profile.used()));
    let mut later = Player::on(&profile, GAME);
    assert_eq!(later.total("attack_power"), 801.0);
    assert_eq!(later.names(), ["From an older version"]);
    assert!(later.session.is_saved());
    later.open_named("From an older version");
    assert_eq!(later.total("attack_power"), 5.0);
    later.act(CharacterAction::Delete(later.slot()));
    assert!(profile.get(OLD_KEY).is_none());
}

#[test]
fn the_newest_of_several_saves_in_format_1_is_the_work_before_and_after_it_is_edited() {
    let profile = Profile::new();
    profile.set(OLD_KEY, &old_save(5));
    profile.set(&format!("{OLD_KEY}+"), &old_save(6));
    profile.set(&format!("{OLD_KEY}++"), "{");
    for accuracy in ["8", "9"] {
        let mut player = Player::on(&profile, GAME);
        assert_eq!(player.total("attack_power"), 6.0);
        assert_eq!(player.names(), ["From an older version"]);
        assert_eq!(player.session.unreadable_entries().len(), 1);
        player.enter(&field("accuracy"), accuracy);
        player.act(Action::Leave);
    }
}

#[test]
fn a_build_of_format_1_is_renamed_and_deleted_as_one() {
    let profile = Profile::new();
    profile.set(
        "breakeven.build.1",
        &old_save(5).replace("\"name\":\"\"", "\"name\":\"Old\""),
    );
    let mut player = Player::on(&profile, GAME);
    player.act(CharacterAction::Rename(player.slot(), "New".into()));
    assert_eq!(Player::at(&profile, "").names(), ["New"]);
    player.act(CharacterAction::Delete(player.slot()));
    assert_eq!(Player::at(&profile, "").names(), [""; 0]);
}

#[test]
fn a_build_in_format_1_is_listed_if_its_newer_version_is_damaged() {
    let profile = Profile::new();
    profile.set(
        "breakeven.build.1",
        &old_save(5).replace("\"name\":\"\"", "\"name\":\"Old\""),
    );
    profile.set("breakeven.2.build.1", "v3-cut");
    let mut player = Player::at(&profile, "");
    assert_eq!(player.names(), ["Old"]);
    let damaged = player.session.unreadable_entries().remove(0).key;
    player.act(Action::DeleteUnreadableEntry(damaged));
    assert_eq!(Player::at(&profile, "").names(), ["Old"]);
}

#[test]
fn reading_a_profile_of_the_first_release_writes_nothing() {
    let profile = Profile::new();
    let entries = serde_json::from_str(include_str!(
        "../../../tests/fixtures/release-1/storage.json"
    ))
    .unwrap();
    profile.entries.replace(entries);
    let before = profile.entries.borrow().clone();
    let player = Player::at(&profile, "");
    // Eight builds, and work on six games.
    assert_eq!(
        (player.names().len(), player.session.everything().len()),
        (8, 14)
    );
    assert_eq!(*profile.entries.borrow(), before);
}

#[test]
fn the_tabs_of_both_releases_reload_as_they_were() {
    let releases = [
        include_str!("../../../tests/fixtures/release-1/tab.json"),
        include_str!("../../../tests/fixtures/release-2/tab.json"),
    ];
    for tabs in releases {
        let tabs: serde_json::Map<String, Value> = serde_json::from_str(tabs).unwrap();
        for (whose, tab) in tabs {
            let profile = Profile::new();
            profile
                .entries
                .replace(serde_json::from_value(tab["storage"].clone()).unwrap_or_default());
            let mut player = Player::at(&Profile::new(), "");
            let memory: Value =
                serde_json::from_str(tab["session"]["breakeven.tab"].as_str().unwrap()).unwrap();
            player
                .window
                .remember(memory["text"].as_str().unwrap(), tab["fragment"].as_str());
            player.session = Session::load(profile, player.window.clone());
            let shown = player.session.shown();
            assert_eq!(shown.game_id().as_str(), tab["current"]["game"], "{whose}");
            assert_eq!(shown.copy().is_some(), whose == "visiting");
            assert_eq!(player.names().len(), usize::from(whose == "refused"));
        }
    }
}

#[test]
fn a_bookmark_in_an_older_format_is_still_the_players_own_work() {
    let pages: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/release-2/pages.json")).unwrap();
    for format in ["v1-", "v2-"] {
        let is_wanted = |page: &&Value| {
            page["game"] == GAME && page["fragment"].as_str().unwrap().starts_with(format)
        };
        let page = pages.iter().find(is_wanted).unwrap();
        let profile = Profile::new();
        profile
            .entries
            .replace(serde_json::from_value(page["storage"].clone()).unwrap());
        let player = Player::at(&profile, page["fragment"].as_str().unwrap());
        assert!(player.session.shown().copy().is_none(), "{}", page["name"]);
    }
}

#[test]
fn a_tab_of_format_1_that_reloads_keeps_its_version_beside_the_newer_one() {
    let profile = Profile::new();
    let mut newer = Player::on(&profile, GAME);
    newer.enter(&field("attack_power"), "801");
    newer.act(Action::Pause);
    let mut old = Player::at(&profile, "");
    old.window.remember(&old_save(5), None);
    old.reload();
    assert_eq!(old.total("attack_power"), 801.0);
    let kept = old.session.hidden_drafts().remove(0).copy.id;
    old.act(Action::OpenCopy(kept));
    assert_eq!(old.total("attack_power"), 5.0);
}

#[test]
fn an_unreadable_save_is_never_written_over() {
    for key in [OLD_KEY, "breakeven.2.work.blade_and_soul"] {
        let profile = Profile::new();
        profile.set(key, "{\"breakeven\":2,\"bui");
        let mut player = Player::on(&profile, GAME);
        player.enter(&field("attack_power"), "801");
        player.act(Action::Leave);
        let reopened = Player::on(&profile, GAME);
        assert_eq!(reopened.total("attack_power"), 801.0);
        assert_eq!(
            &*reopened.session.unreadable_entries()[0].text,
            "{\"breakeven\":2,\"bui"
        );
    }
}
