//! Saved work, named builds and the file that they export to.

use super::json::{self, Number};
use super::request::{FindGame, Request};
use super::shared::{self, Block, BlockId, SharedScenario};
use super::stored::{self, Stored};
use crate::fault::{Counted, Fault, FileFault, Place, Result, at_most};
use crate::model::{Resolved, Scenario, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

pub const MOST_BUILDS: usize = 1000;

/// Room for several builds that each hold the largest inventory.
pub const LARGEST_FILE: Size = Size { megabytes: 100 };

/// A saved scenario. A player's work in progress is stored as a build with an empty name.
#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    pub name: String,
    pub scenario: Scenario,
}

impl Build {
    pub fn work(scenario: Scenario) -> Self {
        Self {
            name: String::new(),
            scenario,
        }
    }

    pub fn is_work(&self) -> bool {
        self.name.is_empty()
    }
}

/// Only the shape of the scenario differs between formats.
#[derive(Serialize, Deserialize)]
struct File<S> {
    breakeven: Number,
    builds: Vec<StoredBuild<S>>,
    /// In format 3, the JSON of each block of pieces that the builds name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    blocks: Vec<Rc<str>>,
}

#[derive(Serialize, Deserialize)]
struct StoredBuild<S> {
    name: String,
    scenario: S,
}

#[derive(Deserialize)]
struct Version {
    breakeven: Number,
}

/// An exported file. It is in format 2, which is the easier to read, unless the builds would repeat so much of their
/// inventories that the file could exceed its size limit. Then it is in format 3.
pub fn export(builds: &[Build]) -> String {
    let mut blocks = BTreeMap::new();
    let mut repeated_bytes = 0;
    let mut entries = Vec::new();
    for build in builds {
        let (scenario, own) = SharedScenario::new(&build.scenario);
        repeated_bytes += own.iter().map(|block| block.json.len()).sum::<usize>();
        blocks.extend(own.into_iter().map(|block| (block.id, block.json)));
        let name = build.name.clone();
        entries.push(StoredBuild { name, scenario });
    }
    if repeated_bytes < LARGEST_FILE.bytes() / 2 {
        return write(builds);
    }
    json::write(&File {
        breakeven: Number(shared::FORMAT.into()),
        builds: entries,
        blocks: blocks.into_values().collect(),
    })
}

/// The builds in format 2.
pub fn write(builds: &[Build]) -> String {
    let entry = |build: &Build| StoredBuild {
        name: build.name.clone(),
        scenario: Stored::new(&build.scenario),
    };
    json::write(&File {
        breakeven: Number(stored::FORMAT.into()),
        builds: builds.iter().map(entry).collect(),
        blocks: Vec::new(),
    })
}

/// Reads a file in any format that a release has written. If one build is invalid, the whole file is refused.
pub fn read(text: &str, find_game: FindGame) -> Result<Vec<Build>> {
    LARGEST_FILE.check(text)?;
    let version = json::read_own::<Version>(text).map_err(|fault| match fault.cause() {
        Fault::File(FileFault::WrongShape { .. }) => FileFault::NotBuilds.into(),
        _ => fault,
    })?;
    match version.breakeven.0 as u32 {
        0 => Err(FileFault::NotBuilds.into()),
        1 => open_all(json::read(text)?, &|request: Request| {
            request.migrated().into_scenario(find_game)
        }),
        stored::FORMAT => open_all(json::read_own(text)?, &|stored: Stored| {
            stored.into_scenario(find_game)
        }),
        shared::FORMAT => open_shared(json::read_own(text)?, find_game),
        _ => Err(FileFault::NewerVersion.into()),
    }
}

fn open_shared(file: File<SharedScenario>, find_game: FindGame) -> Result<Vec<Build>> {
    let mut blocks = BTreeMap::new();
    for json in &file.blocks {
        let block = Block::new(json.to_string());
        blocks.insert(block.id.clone(), Rc::new(block.read()?));
    }
    open_all(file, &|scenario: SharedScenario| {
        scenario.into_scenario(find_game, &mut |id: &BlockId| blocks.get(id).cloned())
    })
}

fn open_all<S>(file: File<S>, open: &dyn Fn(S) -> Result<Scenario>) -> Result<Vec<Build>> {
    let entries = file.builds;
    // Named builds and work in progress are counted separately, since a backup has both.
    let named = entries
        .iter()
        .filter(|entry| !entry.name.is_empty())
        .count();
    at_most(
        named.max(entries.len() - named),
        MOST_BUILDS,
        Counted::Builds,
    )?;
    let checked = |scenario: Scenario| Resolved::new(scenario.document.clone()).map(|_| scenario);
    let build = |StoredBuild { name, scenario }| match open(scenario).and_then(checked) {
        Ok(scenario) => Ok(Build { name, scenario }),
        Err(fault) => Err(fault.at(Place::Build(name))),
    };
    entries.into_iter().map(build).collect()
}
