//! What the browser keeps between visits. Each build has its own key, so tabs cannot overwrite each other's.

use super::browser;
use crate::error::Result;
use crate::formats::saved::{self, Build};
use crate::formats::scenario;
use crate::games;
use crate::model::{Map, Scenario};
use std::rc::Rc;

const WORK: &str = "breakeven.work.";
const BUILD: &str = "breakeven.build.";
const LAST_GAME: &str = "breakeven.game";

#[derive(Clone)]
pub struct Named {
    pub name: String,
    pub scenario: Rc<Scenario>,
}

pub fn write(builds: &[Named]) -> String {
    saved::write(
        &builds
            .iter()
            .map(|build| Build {
                name: build.name.clone(),
                scenario: scenario::write(&build.scenario),
            })
            .collect::<Vec<_>>(),
    )
}

pub fn read(text: &str) -> Result<Vec<Named>> {
    let named = |build: Build| {
        let scenario = scenario::read(&build.scenario, games::find)
            .map_err(|error| error.at(&crate::text::quoted(&build.name)))?;
        Ok(Named {
            name: build.name,
            scenario: Rc::new(scenario),
        })
    };
    saved::read(text)?.into_iter().map(named).collect()
}

pub fn read_one(text: &str) -> Option<Named> {
    read(text).ok()?.pop()
}

/// With cookies blocked, merely asking for storage throws.
fn storage() -> Option<web_sys::Storage> {
    browser::window().local_storage().ok().flatten()
}

#[derive(Clone, Default)]
pub struct Store {
    /// What storage refused, so that it lasts as long as the tab does. `None` is a removal.
    refused: Map<Option<String>>,
    /// By key, which is the order they were saved in.
    pub builds: Map<Named>,
    /// The keys of entries that this version cannot read. They are never written over.
    pub unreadable: Vec<String>,
}

impl Store {
    pub fn is_saved(&self) -> bool {
        self.refused.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.refused
            .get(key)
            .cloned()
            .unwrap_or_else(|| storage()?.get_item(key).ok()?)
    }

    /// Sets or removes an entry, and tries again those that were refused.
    pub fn put(&mut self, key: &str, text: Option<String>) {
        self.refused.put(key, Some(text));
        let store = |key: &str, text: &Option<String>| {
            storage().is_some_and(|storage| {
                text.as_ref()
                    .map_or_else(
                        || storage.remove_item(key),
                        |text| storage.set_item(key, text),
                    )
                    .is_ok()
            })
        };
        self.refused.retain(|key, text| !store(key, text));
    }

    /// Reads the builds again, and looks for entries that cannot be read.
    pub fn refresh(&mut self) {
        let stored = storage().into_iter().flat_map(|storage| {
            (0..storage.length().unwrap_or(0)).filter_map(move |at| storage.key(at).ok()?)
        });
        let keys: Vec<String> = stored
            .filter(|key| self.refused.get(key).is_none())
            .chain(self.refused.iter().map(|entry| entry.0.into()))
            .collect();
        (self.builds, self.unreadable) = Default::default();
        for key in keys
            .into_iter()
            .filter(|key| key.starts_with(BUILD) || key.starts_with(WORK))
        {
            match self.get(&key).map(|text| read_one(&text)) {
                Some(None) => self.unreadable.push(key),
                Some(build) if key.starts_with(BUILD) => self.builds.put(&key, build),
                _ => {}
            }
        }
    }

    /// The game's key, or where that holds something unreadable, the next one after it.
    fn work_key(&self, game: &str) -> String {
        let mut key = format!("{WORK}{game}");
        while self.unreadable.contains(&key)
            || self.get(&key).is_none() && self.get(&format!("{key}+")).is_some()
        {
            key.push('+');
        }
        key
    }

    pub fn work(&self, game: &str) -> Option<Rc<Scenario>> {
        Some(read_one(&self.get(&self.work_key(game))?)?.scenario)
            .filter(|scenario| scenario.game.id() == game)
    }

    /// `text` is the scenario as [`write`] gives it.
    pub fn save_work(&mut self, game: &str, text: String) {
        // A newer version in another tab may have written since this one last looked.
        let key = self.work_key(game);
        if self
            .get(&key)
            .is_some_and(|stored| !saved::is_this_version(&stored))
        {
            self.refresh();
        }
        self.put(&self.work_key(game), Some(text));
        self.put(LAST_GAME, Some(game.into()));
    }

    pub fn last_game(&self) -> Option<String> {
        self.get(LAST_GAME)
    }

    /// A key that no tab has used. Those made together keep the order of their `number`.
    pub fn new_key(number: usize) -> String {
        format!(
            "{BUILD}{}-{number:04}-{:08x}",
            js_sys::Date::now(),
            (js_sys::Math::random() * f64::from(u32::MAX)) as u32
        )
    }
}
