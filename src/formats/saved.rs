//! Saved characters, and the file that they export to. Files call a character a build.

use super::json::{self, Number};
use super::request::{FindGame, Request};
use super::shared::{self, Block, BlockId, SharedScenario};
use super::stored::{self, Stored};
use crate::fault::{Counted, Fault, FileFault, Place, Result, at_most};
use crate::model::{Resolved, Scenario, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The limit on characters with a name, and separately on those without, since an older backup may have that many of
/// each.
pub const MOST_CHARACTERS: usize = 1000;

/// Room for several characters that each hold the largest inventory.
pub const LARGEST_FILE: Size = Size { megabytes: 100 };

#[derive(Clone, Debug, PartialEq)]
pub struct SavedCharacter {
    pub label: Label,
    pub scenario: Scenario,
}

impl SavedCharacter {
    pub fn unnamed(scenario: Scenario) -> Self {
        Self {
            label: Label::default(),
            scenario,
        }
    }
}

/// What is saved of a character besides its document.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    /// Empty until the player gives one.
    pub name: String,
    pub group: Option<GroupId>,
}

impl Label {
    pub fn named(name: String) -> Self {
        Self { name, group: None }
    }
}

/// Characters of one group share their pieces, their sets and the text of their calculator.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GroupId(pub String);

/// Refuses more characters than [`MOST_CHARACTERS`] allows, given all their names.
pub fn check_count<'a>(names: impl Iterator<Item = &'a String>) -> Result<()> {
    let (unnamed, named): (Vec<&String>, Vec<&String>) = names.partition(|name| name.is_empty());
    at_most(
        named.len().max(unnamed.len()),
        MOST_CHARACTERS,
        Counted::Builds,
    )
}

/// Only the shape of the scenario differs between formats.
#[derive(Serialize, Deserialize)]
struct File<S> {
    breakeven: Number,
    builds: Vec<FileEntry<S>>,
    /// In format 3, the JSON of each block of pieces that the entries name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    blocks: Vec<Rc<str>>,
}

#[derive(Serialize, Deserialize)]
struct FileEntry<S> {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<GroupId>,
    scenario: S,
}

impl<S> FileEntry<S> {
    fn new(label: &Label, scenario: S) -> Self {
        let Label { name, group } = label.clone();
        Self {
            name,
            group,
            scenario,
        }
    }
}

#[derive(Deserialize)]
struct Version {
    breakeven: Number,
}

/// An exported file. It is in format 2, which is the easier to read, unless the characters would repeat so much of their
/// inventories that the file could exceed its size limit. Then it is in format 3.
pub fn export(characters: &[SavedCharacter]) -> String {
    let mut blocks = BTreeMap::new();
    let mut repeated_bytes = 0;
    let mut entries = Vec::new();
    for character in characters {
        let (scenario, own) = SharedScenario::new(&character.scenario);
        repeated_bytes += own.iter().map(|block| block.json.len()).sum::<usize>();
        blocks.extend(own.into_iter().map(|block| (block.id, block.json)));
        entries.push(FileEntry::new(&character.label, scenario));
    }
    if repeated_bytes < LARGEST_FILE.bytes() / 2 {
        return write(characters);
    }
    json::write(&File {
        breakeven: Number(shared::FORMAT.into()),
        builds: entries,
        blocks: blocks.into_values().collect(),
    })
}

/// The characters in format 2.
pub fn write(characters: &[SavedCharacter]) -> String {
    let entry = |character: &SavedCharacter| {
        FileEntry::new(&character.label, Stored::new(&character.scenario))
    };
    json::write(&File {
        breakeven: Number(stored::FORMAT.into()),
        builds: characters.iter().map(entry).collect(),
        blocks: Vec::new(),
    })
}

/// Reads a file in any format that a release has written. If one character is invalid, the whole file is refused.
pub fn read(text: &str, find_game: FindGame) -> Result<Vec<SavedCharacter>> {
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

fn open_shared(file: File<SharedScenario>, find_game: FindGame) -> Result<Vec<SavedCharacter>> {
    let mut blocks = BTreeMap::new();
    for json in &file.blocks {
        let block = Block::new(json.to_string());
        blocks.insert(block.id.clone(), Rc::new(block.read()?));
    }
    open_all(file, &|scenario: SharedScenario| {
        scenario.into_scenario(find_game, &mut |id: &BlockId| blocks.get(id).cloned())
    })
}

fn open_all<S>(file: File<S>, open: &dyn Fn(S) -> Result<Scenario>) -> Result<Vec<SavedCharacter>> {
    let entries = file.builds;
    check_count(entries.iter().map(|entry| &entry.name))?;
    let checked = |scenario: Scenario| Resolved::new(scenario.document.clone()).map(|_| scenario);
    let character = |FileEntry {
                         name,
                         group,
                         scenario,
                     }| match open(scenario).and_then(checked) {
        Ok(scenario) => Ok(SavedCharacter {
            label: Label { name, group },
            scenario,
        }),
        Err(fault) => Err(fault.at(Place::Build(name))),
    };
    entries.into_iter().map(character).collect()
}
