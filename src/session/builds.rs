//! Saving, renaming, deleting and adding named builds.

use super::desk::Desk;
use super::history::Step;
use super::key::Key;
use super::notice::Notice;
use super::shelf::{BuildId, Rewrite};
use crate::fault::{Counted, Result, at_most};
use crate::formats::saved::{Build, MOST_BUILDS};
use crate::model::{Document, ItemId};
use crate::text;
use std::rc::Rc;

const LONGEST_NAME: usize = 200;

pub fn find(desk: &Desk, id: &BuildId) -> Option<Rc<Build>> {
    desk.shelf
        .builds()
        .into_iter()
        .find(|saved| saved.id == *id)
        .map(|saved| saved.build)
}

/// Whether two documents differ in no more than their items' ids.
pub fn are_alike(first: &Document, second: &Document) -> bool {
    let without_items = |document: &Document| Document {
        inventory: Rc::default(),
        ..document.clone()
    };
    let items = |document: &Document| document.inventory.numbered_from(ItemId::default());
    without_items(first) == without_items(second) && items(first) == items(second)
}

pub fn is_saved_as_a_build(desk: &Desk, document: &Document) -> bool {
    desk.shelf
        .builds()
        .iter()
        .any(|saved| are_alike(&saved.build.scenario.document, document))
}

fn adding(desk: &Desk, builds: Vec<Build>) -> Result<Vec<Rewrite>> {
    at_most(
        desk.shelf.builds().len() + builds.len(),
        MOST_BUILDS,
        Counted::Builds,
    )?;
    let batch = desk.tab.fresh_id();
    let id = |number: usize| BuildId(format!("{batch}-{number:04}"));
    Ok(builds
        .into_iter()
        .enumerate()
        .map(|(number, build)| desk.shelf.saving_build(&id(number), build))
        .collect())
}

/// Saving a build loses nothing, so it is no undo step: an undo that is meant for an edit can never delete one.
fn add(desk: &mut Desk, build: Build) -> Result<()> {
    let rewrites = adding(desk, vec![build])?;
    desk.shelf.rewrite(&rewrites);
    Ok(())
}

pub fn rewrite_undoably(desk: &mut Desk, rewrites: Vec<Rewrite>) {
    desk.shelf.rewrite(&rewrites);
    desk.shown_mut().history.push(Step::Shelf(rewrites));
}

fn tidy(name: &str) -> &str {
    text::start(name.trim(), LONGEST_NAME)
}

pub fn save(desk: &mut Desk, name: &str) -> Result<Option<Notice>> {
    let name = tidy(name);
    let scenario = desk.shown().scenario();
    let builds = desk.shelf.builds();
    let mut namesakes = builds
        .iter()
        .map(|saved| &saved.build)
        .filter(|build| name.is_empty() || build.name == name);
    if let Some(same) =
        namesakes.find(|build| are_alike(&build.scenario.document, &scenario.document))
    {
        return Ok(Some(Notice::AlreadySaved {
            name: same.name.clone(),
        }));
    }
    let is_free = |name: &String| builds.iter().all(|saved| saved.build.name != *name);
    let mut numbered = (builds.len() + 1..)
        .map(|number| format!("Build {number}"))
        .filter(is_free);
    let name = if name.is_empty() {
        numbered.next().unwrap_or_default()
    } else {
        name.into()
    };
    add(desk, Build { name, scenario })?;
    Ok(None)
}

pub fn duplicate(desk: &mut Desk, id: &BuildId) -> Result<()> {
    let Some(build) = find(desk, id) else {
        return Ok(());
    };
    add(
        desk,
        Build {
            name: format!("{} (copy)", build.name),
            scenario: build.scenario.clone(),
        },
    )
}

pub fn rename(desk: &mut Desk, id: &BuildId, name: &str) {
    let name = tidy(name);
    if let Some(build) = find(desk, id).filter(|build| !name.is_empty() && build.name != name) {
        let renamed = Build {
            name: name.into(),
            scenario: build.scenario.clone(),
        };
        let rewrite = desk.shelf.saving_build(id, renamed);
        rewrite_undoably(desk, vec![rewrite]);
    }
}

pub fn delete(desk: &mut Desk, id: &BuildId) -> Option<Notice> {
    let name = find(desk, id)?.name.clone();
    rewrite_undoably(desk, desk.shelf.removing_build(id));
    Some(Notice::Deleted { name })
}

/// What would add those builds that are not here already, under the same name.
pub fn adding_new(desk: &Desk, mut builds: Vec<Build>) -> Result<Vec<Rewrite>> {
    for saved in desk.shelf.builds() {
        builds.retain(|build| {
            build.name != saved.build.name
                || !are_alike(&build.scenario.document, &saved.build.scenario.document)
        });
    }
    adding(desk, builds)
}

pub fn keep_leftover(desk: &mut Desk, key: &Key) -> Result<()> {
    let leftover = desk
        .shelf
        .leftovers()
        .into_iter()
        .find(|leftover| leftover.key == *key);
    let Some(build) = leftover.and_then(|leftover| leftover.build) else {
        return Ok(());
    };
    add(
        desk,
        Build {
            name: "From an older version".into(),
            scenario: build.scenario.clone(),
        },
    )?;
    // Until storage has the build, the leftover is the only lasting copy.
    if desk.shelf.waiting().is_empty() {
        desk.shelf.rewrite(&[desk.shelf.removing(key.clone())]);
    }
    Ok(())
}

pub fn delete_leftover(desk: &mut Desk, key: &Key) {
    rewrite_undoably(desk, vec![desk.shelf.removing(key.clone())]);
}
