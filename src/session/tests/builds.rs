//! Named builds.

use super::browser::{Player, Profile, field};
use crate::formats::saved::{self, Build};
use crate::session::{Action, BuildAction};

const RELEASE_1: &str = include_str!("../../../tests/fixtures/release-1/builds.json");

fn exported(player: &Player) -> String {
    let builds = player.session.builds();
    saved::write(
        &builds
            .iter()
            .map(|saved| Build::clone(&saved.build))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn saving_or_deleting_twice_is_doing_it_once() {
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    for name in ["First", "", "First"] {
        player.act(BuildAction::Save(name.into()));
    }
    assert_eq!(player.notice(), "This is already saved, as “First”.");
    player.enter(&field("attack_power"), "801");
    player.act(BuildAction::Save(" ".into()));
    let delete = BuildAction::Delete(player.session.builds()[0].id.clone());
    player.act(delete.clone());
    player.act(delete);
    assert_eq!(player.build_names(), ["Build 2"]);
    player.act(Action::Undo);
    assert_eq!(player.build_names(), ["First", "Build 2"]);
}

#[test]
fn a_file_that_is_imported_again_adds_nothing_in_either_format() {
    let mut player = Player::at(&Profile::new(), "");
    player.act(BuildAction::Import(RELEASE_1.into()));
    let names = player.build_names();
    assert_eq!(names.len(), RELEASE_1.matches("\"scenario\"").count());
    for file in [RELEASE_1.into(), exported(&player)] {
        player.act(BuildAction::Import(file));
        assert_eq!(
            player.notice(),
            "You already have everything in this file, so nothing was added."
        );
    }
    player.act(BuildAction::Delete(player.session.builds()[0].id.clone()));
    player.act(BuildAction::Import(RELEASE_1.into()));
    assert_eq!(
        player.notice(),
        format!(
            "Imported 1 build, and skipped {} that you already have.",
            names.len() - 1
        )
    );
}

#[test]
fn a_build_of_format_1_is_renamed_and_deleted_as_one() {
    let profile = Profile::new();
    profile.set(
        "breakeven.build.1",
        r#"{"breakeven":1,"builds":[{"name":"Old","scenario":{"game":"custom"}}]}"#,
    );
    let mut player = Player::at(&profile, "");
    let id = player.session.builds()[0].id.clone();
    player.act(BuildAction::Rename(id.clone(), "New".into()));
    assert_eq!(Player::at(&profile, "").build_names(), ["New"]);
    player.act(BuildAction::Delete(id));
    assert_eq!(Player::at(&profile, "").build_names(), [""; 0]);
}
