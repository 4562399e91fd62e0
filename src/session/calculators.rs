//! The calculators that a player keeps, each with their own numbers and gear. One is known by its title.

use super::builds::rewrite_undoably;
use super::desk::Desk;
use super::home::Home;
use super::notice::Notice;
use super::work::Work;
use crate::formats::saved::Build;
use crate::games::custom;
use crate::model::Document;
use crate::text::name_key;

#[derive(Clone, PartialEq)]
pub struct Calculator {
    pub home: Home,
    pub name: String,
}

/// The last shown first, and then those that are only in storage.
fn homes(desk: &Desk) -> Vec<Home> {
    let open = desk.works().iter().rev().filter_map(Work::home).cloned();
    let mut homes = Vec::new();
    for home in open.chain(desk.shelf.homes()) {
        if home.game() == custom::ID && !homes.contains(&home) {
            homes.push(home);
        }
    }
    homes
}

/// The oldest first.
pub fn all(desk: &Desk) -> Vec<Calculator> {
    let mut homes = homes(desk);
    homes.sort();
    let calculator = |home: Home| {
        Some(Calculator {
            name: desk.own(&home)?.game.rules.name.clone(),
            home,
        })
    };
    homes.into_iter().filter_map(calculator).collect()
}

/// Where the player has work on the same game or calculator as this document. `None` for a calculator that is new to them.
pub fn home_for(desk: &Desk, document: &Document) -> Option<Home> {
    let first = Home::first(document.game_id());
    if *document.game_id() != custom::ID {
        return Some(first);
    }
    let title = |document: &Document| custom::title(&document.game.rules).map(name_key);
    let wanted = title(document);
    homes(desk)
        .into_iter()
        .chain([first])
        .find(|home| desk.own(home).and_then(|own| title(own)) == wanted)
}

/// The player's own work on the same calculator, if it has a title.
pub fn namesake<'a>(desk: &'a Desk, document: &Document) -> Option<&'a Document> {
    custom::title(&document.game.rules)?;
    desk.own(&home_for(desk, document)?).map(|own| &**own)
}

/// A game that is made into text again gets a number, so that it never replaces what was made of it before.
pub fn beside_namesakes(desk: &Desk, document: &Document) -> Document {
    let name = &document.game.rules.name;
    let numbered = (2..).map(|number| custom::retitled(document, &format!("{name} {number}")));
    let is_free = |new: &Document| namesake(desk, new).is_none_or(|own| own.game == new.game);
    let mut versions = [document.clone()].into_iter().chain(numbered);
    versions.find(is_free).unwrap_or_else(|| document.clone())
}

pub fn unused_title(desk: &Desk) -> String {
    let taken = all(desk);
    let mut titles = (1..).map(|number| format!("My calculator {number}"));
    titles
        .find(|title| taken.iter().all(|own| own.name != *title))
        .unwrap_or_default()
}

/// The one on screen stays.
pub fn delete(desk: &mut Desk, home: &Home) -> Option<Notice> {
    let name = desk
        .own(home)
        .filter(|_| desk.shown().home() != Some(home))?
        .game
        .rules
        .name
        .clone();
    desk.save();
    // If storage refused it, the shelf holds it in memory, so that there is something for undo to bring back.
    let is_refused = |work: &&Work| work.home() == Some(home) && work.is_unsaved();
    if let Some(scenario) = desk.works().iter().find(is_refused).map(Work::scenario) {
        let holding = desk.shelf.writing_work(home, Build::work(scenario));
        desk.shelf.rewrite(&[holding]);
    }
    desk.close_own(home);
    rewrite_undoably(desk, desk.shelf.removing_work(home));
    Some(Notice::Deleted { name })
}
