//! The frozen links, storage and files of each release, opened as a player would open them.

use crate::formats::saved::{self, SavedCharacter};
use crate::games;
use crate::model::Destination;
use crate::session::library::changes::are_equivalent;
use crate::session::tests::browser::{Player, Profile, field, link};
use crate::session::{Action, CharacterAction, GearEdit};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::rc::Rc;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/fixtures/", $name))
    };
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The destination that does the job of each `view` that a release has had.
fn destination_of(view: &str) -> Destination {
    match view {
        "compare" | "map" | "sign" => Destination::Compare,
        "import" | "equipment" | "buffs" | "lists" => Destination::Character,
        "upgrades" | "best_lines" | "hyper_stats" | "legion" | "hexa" => Destination::Upgrade,
        "perks" | "gems" | "attributes" | "training" => Destination::Upgrade,
        "bosses" => Destination::Bosses,
        "cubing" | "odds" => Destination::Calculators,
        "gear" => Destination::Gear,
        "hits" | "fight" | "moves" | "plan" => Destination::Fight,
        other => panic!("no release had the view {other}"),
    }
}

#[test]
fn every_released_view_opens_where_its_job_is_done() {
    let mut seen = BTreeSet::new();
    for pages in [
        fixture!("release-1/pages.json"),
        fixture!("release-2/pages.json"),
    ] {
        for page in parsed(pages).as_array().unwrap() {
            let (game, view) = (
                page["game"].as_str().unwrap(),
                page["current"]["view"].as_str().unwrap(),
            );
            seen.insert(format!("{game} {view}"));
            let player = Player::at(&Profile::new(), page["fragment"].as_str().unwrap());
            let shown = player.session.shown();
            let expected = (view, destination_of(view));
            assert_eq!(
                (shown.tool().id.as_str(), shown.tool().destination),
                expected,
                "{}",
                page["name"]
            );
            assert_eq!(
                (shown.game_id().as_str(), player.notice()),
                (game, String::new())
            );
        }
    }
    // The second release had 13 tools for MapleStory, 3 for Blade & Soul, 6 each for New World and Neopets, and 4 each
    // for Deepest World and typed formulas.
    assert_eq!(seen.len(), 36);
}

#[test]
fn a_link_without_a_known_view_opens_on_what_it_has_data_for() {
    let game = "blade_and_soul";
    let options = [
        ("a", json!({"attack_power": 1})),
        ("b", json!({"crit_rating": 1})),
    ];
    let items = [("items", json!("Slot,AP\n1,5"))];
    for (game, parts, expected) in [
        (game, &[][..], "compare"),
        (game, &items[..], "gear"),
        (game, &[&items[..], &options[..]].concat()[..], "compare"),
        ("maplestory", &[][..], "compare"),
        ("neopets", &[][..], "fight"),
    ] {
        for view in [None, Some("no such tool")] {
            let mut request = json!({"game": game});
            for (key, value) in parts
                .iter()
                .cloned()
                .chain(view.map(|view| ("view", json!(view))))
            {
                request[key] = value;
            }
            let player = Player::at(&Profile::new(), &link(&request));
            assert_eq!(
                player.session.shown().tool().id.as_str(),
                expected,
                "{request}"
            );
        }
    }
}

fn profile_with(storage: &Value) -> Rc<Profile> {
    let profile = Profile::new();
    profile
        .entries
        .replace(serde_json::from_value(storage.clone()).unwrap());
    profile
}

/// Each character that the menus of games, calculators and characters lead to.
fn reachable(player: &mut Player) -> Vec<SavedCharacter> {
    let mut slots = BTreeSet::new();
    for game in games::IDS {
        player.open_game(game.as_str());
        slots.extend(player.session.roster().into_iter().map(|own| own.slot));
    }
    for calculator in player.session.calculators() {
        player.act(CharacterAction::Open(calculator.slot));
        slots.extend(player.session.roster().into_iter().map(|own| own.slot));
    }
    slots
        .iter()
        .filter_map(|slot| player.session.saved_character(slot))
        .collect()
}

fn assert_has_all(player: &mut Player, file: &str) {
    let reachable = reachable(player);
    for frozen in saved::read(file, games::find).unwrap() {
        let is_same = |own: &SavedCharacter| {
            own.label == frozen.label
                && are_equivalent(&own.scenario.document, &frozen.scenario.document)
        };
        assert!(
            reachable.iter().any(is_same),
            "{:?} of {:?}",
            frozen.label,
            frozen.scenario.document.game
        );
    }
}

#[test]
fn the_work_and_builds_in_each_releases_storage_are_in_the_roster_whole() {
    let first = parsed(fixture!("release-1/storage.json"));
    let second = parsed(fixture!("release-2/storage.json"))["storage"].take();
    for storage in [first, second] {
        let mut player = Player::at(&profile_with(&storage), "");
        let entries = storage.as_object().unwrap().iter();
        let saves = Vec::from_iter(
            entries.filter(|(key, _)| key.contains(".work.") || key.contains(".build.")),
        );
        assert!(saves.len() >= 14);
        for (_, text) in saves {
            assert_has_all(&mut player, text.as_str().unwrap());
        }
    }
}

#[test]
fn each_releases_files_import_whole_and_only_once() {
    for file in [
        fixture!("builds-1.json"),
        fixture!("release-1/builds.json"),
        fixture!("release-2/builds.json"),
        fixture!("release-2/backup.json"),
    ] {
        let profile = Profile::new();
        Player::at(&profile, "").act(CharacterAction::Import(file.into()));
        let mut player = Player::at(&profile, "");
        assert_has_all(&mut player, file);
        for again in [file.into(), saved::export(&player.session.everything())] {
            player.act(CharacterAction::Import(again));
            assert_eq!(player.notice(), "You already have everything in this file.");
        }
    }
}

#[test]
fn an_old_build_keeps_its_own_pieces_and_is_saved_as_it_is_edited() {
    let profile = profile_with(&parsed(fixture!("release-2/storage.json"))["storage"]);
    let mut player = Player::on(&profile, "blade_and_soul");
    let (pieces, build) = (player.item_count(), player.session.roster().remove(1));
    player.act(GearEdit::AddItem);
    player.act(CharacterAction::Open(build.slot));
    player.enter(&field("attack_power"), "4321");
    player.act(Action::Leave);
    let later = Player::at(&profile, "");
    assert_eq!(
        (later.total("attack_power"), later.item_count()),
        (4321.0, pieces)
    );
    assert_eq!(later.titles()[1], build.label.name);
}
