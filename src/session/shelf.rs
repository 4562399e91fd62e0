//! What storage holds: each game's work and each build under a key of its own, so that a tab writes little.

use super::home::Home;
use super::host::{Refused, Storage};
use super::key::{Key, Kind};
use crate::formats::saved::{self, Build};
use crate::games;
use crate::model::{Document, Scenario};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

const LAST_HOME: &str = "breakeven.game";
const OWN_ADDRESSES: &str = "breakeven.2.addresses";
/// The address changes at each pause in typing, so this is weeks of use.
const MOST_ADDRESSES: usize = 2000;

/// Builds are listed in order of id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BuildId(pub String);

struct Stored {
    text: Rc<str>,
    /// `None` if the text cannot be read.
    build: Option<Rc<Build>>,
}

#[derive(Clone, PartialEq)]
pub struct SavedBuild {
    pub id: BuildId,
    pub build: Rc<Build>,
}

/// An entry that is neither a build nor a game's work. It is never written over.
#[derive(Clone, PartialEq)]
pub struct Leftover {
    pub key: Key,
    pub text: Rc<str>,
    /// Work that an older version saved beside this one's. `None` for an entry that cannot be read.
    pub build: Option<Rc<Build>>,
}

/// A change to one entry. `None` is no entry.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rewrite {
    key: Key,
    before: Option<Rc<str>>,
    after: Option<Rc<str>>,
}

impl Rewrite {
    pub fn reversed(self) -> Self {
        Self {
            key: self.key,
            before: self.after,
            after: self.before,
        }
    }
}

pub struct Shelf {
    storage: Rc<dyn Storage>,
    /// What storage held when last looked at, with `waiting` applied.
    entries: BTreeMap<Key, Stored>,
    /// Changes to builds that storage has refused so far.
    waiting: Vec<Rewrite>,
}

impl Shelf {
    pub fn new(storage: Rc<dyn Storage>, waiting: Vec<Rewrite>) -> Self {
        let mut shelf = Self {
            storage,
            entries: BTreeMap::new(),
            waiting,
        };
        shelf.refresh();
        shelf
    }

    pub fn waiting(&self) -> &[Rewrite] {
        &self.waiting
    }

    /// Looks at storage again.
    pub fn refresh(&mut self) {
        let mut keys: Vec<Key> = self
            .storage
            .keys()
            .iter()
            .filter_map(|key| Key::parse(key))
            .collect();
        keys.extend(self.waiting.iter().map(|rewrite| rewrite.key.clone()));
        self.entries.retain(|key, _| keys.contains(key));
        for key in keys {
            self.refresh_key(key);
        }
    }

    /// Looks again at one home's work, which is all that saving it needs.
    pub fn refresh_work(&mut self, home: &Home) {
        let mut keys: Vec<Key> = self
            .entries
            .keys()
            .filter(|key| key.is_work_in(home))
            .cloned()
            .collect();
        let usual = [Kind::Work, Kind::OldWork].map(|kind| kind.key(&home.0));
        keys.retain(|key| !usual.contains(key));
        keys.extend(usual);
        for key in keys {
            self.refresh_key(key);
        }
    }

    fn refresh_key(&mut self, key: Key) {
        let text = match self.waiting.iter().find(|rewrite| rewrite.key == key) {
            Some(waiting) => waiting.after.clone(),
            None => self.storage.get(&key.spelled()).map(Rc::from),
        };
        if text == self.text(&key) {
            return;
        }
        let Some(text) = text else {
            self.entries.remove(&key);
            return;
        };
        let builds = saved::read(&text, games::find).unwrap_or_default();
        let belongs = |build: &Build| {
            let game = build.scenario.document.game_id();
            key.is_build() || key.kind != Kind::PutAside && key.home().game() == *game
        };
        let only = <[Build; 1]>::try_from(builds).ok().map(|[only]| only);
        let build = only.filter(belongs).map(Rc::new);
        self.entries.insert(key, Stored { text, build });
    }

    fn text(&self, key: &Key) -> Option<Rc<str>> {
        self.entries.get(key).map(|stored| stored.text.clone())
    }

    /// The newest readable work: keys sort format 2 after format 1, and `game+` after `game`.
    fn work_entry(&self, home: &Home) -> Option<(&Key, &Rc<Build>)> {
        let mut of_game = self
            .entries
            .iter()
            .rev()
            .filter(|(key, _)| key.is_work_in(home));
        of_game.find_map(|(key, stored)| Some((key, stored.build.as_ref()?)))
    }

    pub fn work(&self, home: &Home) -> Option<&Scenario> {
        self.work_entry(home).map(|(_, build)| &build.scenario)
    }

    /// Those that have readable work. One may come twice.
    pub fn homes(&self) -> impl Iterator<Item = Home> {
        self.entries
            .iter()
            .filter(|(key, stored)| key.is_work() && stored.build.is_some())
            .map(|(key, _)| key.home())
    }

    /// Whether storage has no work there, readable or not, but what can be spared.
    pub fn is_vacant(&self, home: &Home, can_spare: fn(&Document) -> bool) -> bool {
        let mut work = self.entries.iter().filter(|(key, _)| key.is_work_in(home));
        work.all(|(_, stored)| {
            stored
                .build
                .as_ref()
                .is_some_and(|build| can_spare(&build.scenario.document))
        })
    }

    pub fn writing_work(&self, home: &Home, work: Build) -> Rewrite {
        self.writing(Kind::Work.key(&home.0), work)
    }

    pub fn removing_work(&self, home: &Home) -> Vec<Rewrite> {
        let keys = self
            .work_entry(home)
            .map(|(key, _)| key.clone())
            .into_iter()
            .chain([Kind::Replaced.key(&home.0)]);
        keys.map(|key| self.removing(key)).collect()
    }

    /// Saves a home's work, in place of what [`Self::work`] gives for it. `fresh_id` is for what cannot be replaced.
    pub fn save_work(
        &mut self,
        home: &Home,
        scenario: Scenario,
        fresh_id: &str,
    ) -> Result<(), Refused> {
        let key = Kind::Work.key(&home.0);
        if let Some(Stored { text, build: None }) = self.entries.get(&key) {
            let aside = Kind::PutAside.key(fresh_id);
            self.storage.put(&aside.spelled(), Some(text))?;
            self.storage.put(&key.spelled(), None)?;
            self.refresh();
        }
        let build = Build::work(scenario);
        let text = saved::write(std::slice::from_ref(&build));
        let migrated = self
            .work_entry(home)
            .map(|(old, _)| old.clone())
            .filter(|old| *old != key);
        // There may be room for only one of the two formats, so the old one goes first, and comes back if need be.
        if let Some(old) = &migrated {
            self.storage.put(&old.spelled(), None)?;
        }
        if let Err(refused) = self.put_making_room(&key, &text) {
            if let Some(old) = &migrated {
                self.storage
                    .put(&old.spelled(), self.text(old).as_deref())?;
            }
            return Err(refused);
        }
        // Work from a backup that found no room is older than this.
        self.waiting.retain(|rewrite| rewrite.key != key);
        self.entries
            .retain(|known, _| Some(known) != migrated.as_ref());
        self.entries.insert(
            key,
            Stored {
                text: text.into(),
                build: Some(build.into()),
            },
        );
        self.put_if_room(LAST_HOME, &home.0);
        Ok(())
    }

    fn put_making_room(&mut self, key: &Key, text: &str) -> Result<(), Refused> {
        let spare: Vec<Key> = self
            .entries
            .keys()
            .filter(|key| key.kind == Kind::Replaced)
            .cloned()
            .collect();
        for spare in spare {
            if self.storage.put(&key.spelled(), Some(text)).is_ok() {
                return Ok(());
            }
            self.storage.put(&spare.spelled(), None)?;
            self.entries.remove(&spare);
        }
        self.storage.put(&key.spelled(), Some(text))
    }

    pub fn replaced(&self, home: &Home) -> Option<&Scenario> {
        let stored = self.entries.get(&Kind::Replaced.key(&home.0))?;
        stored.build.as_ref().map(|build| &build.scenario)
    }

    pub fn keep_replaced(&mut self, home: &Home, scenario: Scenario) {
        let key = Kind::Replaced.key(&home.0);
        self.put_if_room(&key.spelled(), &saved::write(&[Build::work(scenario)]));
        self.refresh_key(key);
    }

    /// For conveniences, which nobody need be told are lost.
    fn put_if_room(&self, key: &str, text: &str) {
        let _ = self.storage.put(key, Some(text));
    }

    pub fn last_home(&self) -> Option<Home> {
        self.storage.get(LAST_HOME).map(Home)
    }

    /// Whether a link with this checksum was once the address of the player's own work.
    pub fn is_own_address(&self, checksum: &str) -> bool {
        self.storage
            .get(OWN_ADDRESSES)
            .is_some_and(|known| known.split(' ').any(|other| other == checksum))
    }

    pub fn note_own_address(&self, checksum: &str) {
        let known = self.storage.get(OWN_ADDRESSES).unwrap_or_default();
        let others = known.split_whitespace().filter(|other| *other != checksum);
        let newest_first: Vec<&str> = [checksum]
            .into_iter()
            .chain(others)
            .take(MOST_ADDRESSES)
            .collect();
        self.put_if_room(OWN_ADDRESSES, &newest_first.join(" "));
    }

    /// A build that has been renamed since format 1 is there in both formats, and the later one counts.
    pub fn builds(&self) -> Vec<SavedBuild> {
        let mut builds: Vec<SavedBuild> = Vec::new();
        for (key, stored) in self.entries.iter().filter(|(key, _)| key.is_build()) {
            let Some(build) = stored.build.clone() else {
                continue;
            };
            let id = BuildId(key.name.clone());
            match builds.binary_search_by(|listed| listed.id.cmp(&id)) {
                Ok(at) => builds[at].build = build,
                Err(at) => builds.insert(at, SavedBuild { id, build }),
            }
        }
        builds
    }

    pub fn leftovers(&self) -> Vec<Leftover> {
        let is_in_use = |key: &Key| {
            let work = || self.work_entry(&key.home());
            key.is_build()
                || key.kind == Kind::Replaced
                || work().is_some_and(|(work, _)| work == key)
        };
        let mut leftovers = Vec::new();
        for (key, Stored { text, build }) in &self.entries {
            if build.is_none() || !is_in_use(key) {
                leftovers.push(Leftover {
                    key: key.clone(),
                    text: text.clone(),
                    build: build.clone(),
                });
            }
        }
        leftovers
    }

    pub fn saving_build(&self, id: &BuildId, build: Build) -> Rewrite {
        self.writing(Kind::Build.key(&id.0), build)
    }

    fn writing(&self, key: Key, build: Build) -> Rewrite {
        Rewrite {
            before: self.text(&key),
            after: Some(saved::write(&[build]).into()),
            key,
        }
    }

    pub fn removing_build(&self, id: &BuildId) -> Vec<Rewrite> {
        [Kind::OldBuild, Kind::Build]
            .map(|kind| self.removing(kind.key(&id.0)))
            .into()
    }

    pub fn removing(&self, key: Key) -> Rewrite {
        Rewrite {
            before: self.text(&key),
            after: None,
            key,
        }
    }

    /// Makes the changes whose entries are still as they expect. Any that storage refuses wait, and count meanwhile.
    pub fn rewrite(&mut self, rewrites: &[Rewrite]) {
        for rewrite in rewrites {
            self.refresh_key(rewrite.key.clone());
            if self.text(&rewrite.key) == rewrite.before && rewrite.before != rewrite.after {
                self.waiting.retain(|earlier| earlier.key != rewrite.key);
                self.waiting.push(rewrite.clone());
                self.refresh_key(rewrite.key.clone());
            }
        }
        self.retry();
    }

    /// Tries the waiting changes again, removals first, since they make room.
    pub fn retry(&mut self) {
        let storage = &self.storage;
        let is_refused = |rewrite: &Rewrite| {
            storage
                .put(&rewrite.key.spelled(), rewrite.after.as_deref())
                .is_err()
        };
        self.waiting
            .retain(|rewrite| rewrite.after.is_some() || is_refused(rewrite));
        self.waiting.retain(is_refused);
    }
}
