//! Links, their copies, and the address bar.

use super::browser::{Player, Profile, field, link};
use crate::formats::fragment;
use crate::session::share::ChatText;
use crate::session::{Action, CharacterAction};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde_json::json;

const GAME: &str = "blade_and_soul";

fn friends_link(attack_power: u32) -> String {
    link(&json!({"game": GAME, "inputs": {"attack_power": attack_power}}))
}

#[test]
fn undo_stops_at_a_link_as_it_was_opened() {
    let mut player = Player::on(&Profile::new(), GAME);
    player.enter(&field("attack_power"), "801");
    player.duplicate_as("Mine");
    player.paste_link(&friends_link(5));
    player.enter(&field("attack_power"), "6");
    for _ in 0..4 {
        player.act(Action::Undo);
    }
    assert_eq!(
        (player.total("attack_power"), player.names()),
        (5.0, vec!["Mine".into()])
    );
    player.act(Action::OpenOwnWork);
    assert_eq!(player.total("attack_power"), 801.0);
    player.act(Action::Undo);
    assert_eq!(
        (player.total("attack_power"), player.names()),
        (700.0, vec!["Mine".into()])
    );
}

#[test]
fn an_edited_copy_is_kept_while_the_tab_lives() {
    let profile = Profile::new();
    let mut player = Player::at(&profile, &friends_link(5));
    player.enter(&field("attack_power"), "6");
    player.open_game("custom");
    player.reload();
    player.open_game(GAME);
    assert_eq!(player.total("attack_power"), 6.0);
    player.act(Action::Pause);
    player.paste_link(&friends_link(7));
    assert_eq!(
        (
            player.total("attack_power"),
            player.session.hidden_drafts().len()
        ),
        (7.0, 1)
    );
    player.go_back();
    assert_eq!(player.total("attack_power"), 6.0);
    player.act(Action::OpenOwnWork);
    assert_eq!(
        (
            player.total("attack_power"),
            player.session.hidden_drafts().len()
        ),
        (700.0, 1)
    );
    assert_eq!(Player::on(&profile, GAME).total("attack_power"), 700.0);
}

#[test]
fn a_bookmark_is_ones_own_work_until_that_changes_and_then_knows_that_it_was() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    player.enter(&field("attack_power"), "801");
    let bookmark = player.address();
    assert!(
        Player::at(&profile, &bookmark)
            .session
            .shown()
            .copy()
            .is_none()
    );
    player.enter(&field("attack_power"), "802");
    player.act(Action::Pause);
    let opened = Player::at(&profile, &bookmark);
    assert_eq!(opened.total("attack_power"), 801.0);
    assert!(opened.session.shown().copy().unwrap().is_own_address);
    assert!(
        !Player::at(&Profile::new(), &bookmark)
            .session
            .shown()
            .copy()
            .unwrap()
            .is_own_address
    );
}

#[test]
fn a_bookmark_opens_its_own_character_whichever_was_used_last() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    player.enter(&field("attack_power"), "801");
    let (bookmark, first) = (player.address(), player.slot());
    player.duplicate_as("Alt");
    player.open_named("Alt");
    player.enter(&field("attack_power"), "5");
    player.act(Action::Pause);
    assert_eq!(Player::at(&profile, &bookmark).slot(), first);
}

#[test]
fn saving_a_link_never_replaces_the_players_character() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    player.enter(&field("attack_power"), "801");
    let (own, pieces) = (player.slot(), player.item_count());
    for attack_power in [5, 6] {
        player.paste_link(&friends_link(attack_power));
        player.act(Action::AdoptCopy);
        assert_eq!(
            (player.total("attack_power"), player.item_count()),
            (attack_power.into(), 0)
        );
    }
    let mut later = Player::at(&profile, "");
    assert_eq!(later.names(), ["From a link", "From a link 2"]);
    later.act(CharacterAction::Open(own));
    assert_eq!(
        (later.total("attack_power"), later.item_count()),
        (801.0, pieces)
    );
}

#[test]
fn an_address_without_room_for_the_inventory_says_so_and_never_empties_it() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, GAME);
    player.import(include_str!(
        "../../../tests/cases/inventories/random-800.csv"
    ));
    let address = player.address();
    let mut friend = Player::at(&Profile::new(), &address);
    let passed_on = Player::at(&Profile::new(), &friend.address());
    assert_eq!(
        passed_on.session.shown().copy().unwrap().items_left_out,
        800
    );
    player.enter(&field("attack_power"), "801");
    player.act(Action::Pause);
    let mut bookmarked = Player::at(&profile, &address);
    bookmarked.act(Action::AdoptCopy);
    assert_eq!(
        (bookmarked.total("attack_power"), bookmarked.item_count()),
        (700.0, 800)
    );
}

#[test]
fn a_damaged_link_leaves_the_work_and_the_address_alone() {
    let profile = Profile::new();
    let cut = &friends_link(5)[..20];
    let mut player = Player::at(&profile, cut);
    assert!(player.notice().contains("cut short or damaged"));
    assert_eq!(player.address(), cut);
}

#[test]
fn a_link_opens_whatever_sites_add_to_it_or_escape() {
    let link = friends_link(5);
    for littered in [
        format!("{link}&fbclid=IwAR-3.x"),
        format!("{link}?utm_source=chat"),
        format!("{link}%3Futm_source%3Dchat"),
        link.replace('-', "%2D").replace('.', "%2e"),
    ] {
        let player = Player::at(&Profile::new(), &littered);
        assert_eq!(player.total("attack_power"), 5.0, "{littered}");
    }
}

#[test]
fn a_short_link_to_millions_of_empty_lists_is_refused_unread() {
    let text = format!(
        r#"{{"game":"{GAME}","inputs":{{"hp":[{}[]]}}}}"#,
        "[],".repeat(3_000_000)
    );
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1);
    let body = URL_SAFE_NO_PAD.encode(packed).replace('_', ".");
    let player = Player::at(&Profile::new(), &fragment::with_checksum(1, &body));
    assert!(
        player.notice().contains("over the limit of 300,000 values"),
        "{}",
        player.notice()
    );
}

#[test]
fn a_message_for_chat_is_never_over_two_thousand_characters() {
    let message = ChatText {
        whole: "w".repeat(300),
        brief: "😀".repeat(60),
    };
    let sent = |length: usize| message.with_link(&"x".repeat(length));
    assert!(sent(1699).starts_with(&message.whole));
    assert!(sent(1700).starts_with(&message.brief));
    assert!(sent(1900).ends_with(&format!("😀… {}", "x".repeat(1900))));
    assert!((0..=1900).all(|length| sent(length).encode_utf16().count() <= 2000));
}

#[test]
fn an_edited_copy_outlasts_its_tab_as_a_draft_until_it_is_kept_or_discarded() {
    let profile = Profile::new();
    let mut closed = Player::at(&profile, &friends_link(5));
    closed.enter(&field("attack_power"), "6");
    closed.act(Action::Leave);

    let mut later = Player::at(&profile, "");
    assert_eq!(later.total("attack_power"), 700.0);
    let id = later.session.hidden_drafts().remove(0).copy.id;
    later.act(Action::DiscardCopy(id.clone()));
    assert!(
        Player::on(&profile, GAME)
            .session
            .hidden_drafts()
            .is_empty()
    );
    later.act(Action::Undo);
    later.act(Action::OpenCopy(id));
    later.act(Action::AdoptCopy);
    let last = Player::on(&profile, GAME);
    assert_eq!(last.total("attack_power"), 6.0);
    assert!(last.session.hidden_drafts().is_empty());
}
