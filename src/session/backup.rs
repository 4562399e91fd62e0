//! All of a player's work in one file: their builds, and without a name, their work on each game and calculator.

use super::builds::{self, are_alike};
use super::calculators;
use super::desk::Desk;
use super::home::Home;
use super::notice::Notice;
use super::work::Work;
use crate::fault::Result;
use crate::formats::saved::{self, Build};
use crate::games::{self, custom};
use crate::model::{Document, Scenario, example};
use std::collections::BTreeSet;

/// For work that comes back to a browser where the player has other work on its game.
const BUILD_NAME: &str = "Work from a backup";
/// For a copy that is open in the tab, and so is saved nowhere else.
const COPY_NAME: &str = "Copy from a link";

/// Storage may have refused some of it, so what is open comes before what is stored.
pub fn everything(desk: &Desk) -> Vec<Build> {
    let changed = desk.works().iter().filter(|work| work.is_unsaved());
    let homes: BTreeSet<Home> = changed
        .filter_map(Work::home)
        .cloned()
        .chain(desk.shelf.homes())
        .collect();
    let work = homes.iter().filter_map(|home| desk.own(home));
    let work = work.map(|document| {
        Build::work(Scenario {
            document: document.clone(),
            view: None,
        })
    });
    let open_copies = desk.works().iter().filter(|work| work.copy().is_some());
    let copies = open_copies.map(|copy| Build {
        name: COPY_NAME.into(),
        scenario: copy.scenario(),
    });
    let builds = desk.shelf.builds().into_iter();
    work.chain(copies)
        .chain(builds.map(|saved| Build::clone(&saved.build)))
        .collect()
}

enum Landing {
    /// The player has this very work already.
    Known,
    Vacant(Home),
    Taken,
}

/// Whether the player has only looked around: at a game's example or a blank character, and at ready-made questions.
fn is_only_browsed(document: &Document) -> bool {
    let mut unasked = document.clone();
    let mut new = Document::example(&document.game);
    unasked.question.options = new.question.options.clone();
    unasked.question.maps = new.question.maps.clone();
    if !document.is_all_example() {
        example::clear_example(&mut new);
    }
    *document.game_id() != custom::ID
        && !document.question.has_elaborate_options()
        && unasked == new
}

/// `filled` has the homes that earlier work of the same file goes to.
fn landing(desk: &Desk, document: &Document, filled: &[Home]) -> Landing {
    let game = document.game_id();
    let is_vacant = |home: &Home| desk.shelf.is_vacant(home, is_only_browsed);
    let home = calculators::home_for(desk, document);
    let own = home.as_ref().and_then(|home| desk.own(home));
    let first = Home::first(game);
    if own.is_some_and(|own| are_alike(own, document)) {
        Landing::Known
    } else if home.is_some_and(|home| !is_vacant(&home)) {
        Landing::Taken
    } else if is_vacant(&first) && !filled.contains(&first) {
        Landing::Vacant(first)
    } else if *game == custom::ID {
        Landing::Vacant(Home::another(game, &desk.tab.fresh_id()))
    } else {
        Landing::Taken
    }
}

/// Takes in a file of builds or a backup. It replaces nothing, and skips what is here already.
pub fn import(desk: &mut Desk, text: &str) -> Result<Notice> {
    let entries = saved::read(text, games::find)?;
    let count = entries.len();
    desk.save();
    let mut filled = Vec::new();
    let mut restoring = Vec::new();
    let mut restored = Vec::new();
    let mut builds = Vec::new();
    let mut is_any_diverted = false;
    for entry in entries {
        if !entry.is_work() {
            builds.push(entry);
            continue;
        }
        match landing(desk, &entry.scenario.document, &filled) {
            Landing::Known => {}
            Landing::Vacant(home) => {
                restored.push(entry.scenario.document.game.rules.name.to_string());
                restoring.push(desk.shelf.writing_work(&home, entry));
                filled.push(home);
            }
            Landing::Taken => {
                is_any_diverted = true;
                builds.push(Build {
                    name: BUILD_NAME.into(),
                    ..entry
                });
            }
        }
    }
    let adding = builds::adding_new(desk, builds)?;
    let notice = Notice::Imported {
        restored,
        added: adding.len(),
        known: count - restoring.len() - adding.len(),
        diverted_to: is_any_diverted.then_some(BUILD_NAME),
    };
    desk.shelf.rewrite(&restoring);
    if !adding.is_empty() {
        builds::rewrite_undoably(desk, adding);
    }
    desk.sync();
    Ok(notice)
}
