//! A session before the games other than the front page's have loaded.

use super::browser::{Player, Profile, field, link};
use crate::games;
use crate::session::{Action, Session, Tab, TabState};
use serde_json::json;

/// A tab that has not started yet.
struct NewTab {
    fragment: String,
    memory: Option<String>,
}

impl Tab for NewTab {
    fn state(&self) -> TabState {
        TabState {
            fragment: self.fragment.clone(),
            entry: None,
            latest: self.memory.clone(),
        }
    }

    fn remember(&self, _: &str, _: Option<&str>) {
        unreachable!("asking whether a session can load writes nothing");
    }

    fn now(&self) -> u64 {
        0
    }

    fn fresh_id(&self) -> String {
        String::new()
    }
}

#[test]
fn only_a_first_visit_to_the_front_game_starts_without_the_others() {
    let [front, other] = ["maplestory", "neopets"].map(|game| link(&json!({ "game": game })));
    let (empty, used) = (Profile::new(), Profile::new());
    used.set("breakeven.game", "neopets");
    let starts = [
        (&empty, "", None),
        (&empty, &front, None),
        (&empty, &other, None),
        (&empty, "damaged", None),
        (&empty, "", Some("{}")),
        (&used, "", None),
    ];
    let can_load = || {
        starts.map(|(profile, fragment, memory)| {
            let tab = NewTab {
                fragment: fragment.into(),
                memory: memory.map(String::from),
            };
            Session::can_load(&**profile, &tab)
        })
    };
    games::unload_others();
    assert_eq!(can_load(), [true, true, false, false, false, false]);
    games::load_others();
    assert_eq!(can_load(), [true; 6]);
}

#[test]
fn another_tabs_work_on_a_game_that_has_not_loaded_is_not_damaged_and_is_read_later() {
    let elsewhere = Profile::new();
    let mut other = Player::on(&elsewhere, "blade_and_soul");
    other.enter(&field("attack_power"), "801");
    other.duplicate_as("Raid");
    other.act(Action::Pause);
    elsewhere.set("breakeven.2.build.damaged", "{");

    games::unload_others();
    let profile = Profile::new();
    let mut player = Player::at(&profile, "");
    profile.entries.replace(elsewhere.entries.take());
    player.act(Action::Sync);
    player.enter(&field("boss_pct"), "77");
    player.act(Action::Pause);
    assert!(player.session.unreadable_entries().is_empty());

    games::load_others();
    player.act(Action::Sync);
    let unreadable = player.session.unreadable_entries();
    let texts = Vec::from_iter(unreadable.iter().map(|entry| &*entry.text));
    assert_eq!(texts, ["{"]);
    assert_eq!(player.names(), ["Raid"]);
    assert_eq!(player.total("boss_pct"), 77.0);
    player.open_game("blade_and_soul");
    assert_eq!(player.total("attack_power"), 801.0);
}
