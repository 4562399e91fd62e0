//! What other tools' files and Nexon's responses call the listed buffs and link skills.

use crate::games::maplestory::rules::buff_table::Buff;
use crate::games::table::{self, Table, table};
use serde::Deserialize;
use std::str::FromStr;

pub static BUFF_KEYS: Table<BuffKeys> = table!("maplestory/data/import/buffs.csv");
pub static LINKS: Table<Link> = table!("maplestory/data/import/links.csv");

pub const RESTRAINT: &str = "ring_of_restraint_4";
pub const RESTRAINT_LEVEL: f64 = 4.0;

/// The listed abilities that add damage on a target with a status effect, the weakest first.
pub const STATUS_ABILITIES: [&str; 3] = [
    "ability_epic_damage",
    "ability_unique_damage",
    "ability_legendary_damage",
];

/// The row of `buffs.csv` that one of the ids here refers to.
pub fn listed(id: &str) -> &'static Buff {
    Buff::with_id(id).unwrap_or_else(|| panic!("buffs.csv has no row {id}"))
}

/// The keys of one buff in MapleScouter's and MapleDoro's files.
#[derive(Deserialize)]
pub struct BuffKeys {
    /// An id of `buffs.csv`.
    pub id: String,
    pub kind: BuffKind,
    pub scouter_key: String,
    pub doro_key: String,
    /// For a guild skill, its index in MapleScouter's list of their levels.
    pub scouter_level_index: Option<usize>,
    /// The level or amount in a file at which the buff gives all of its listed gain.
    pub full_level: f64,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuffKind {
    /// It is either on or off, and has no level.
    Switch,
    GuildSkill,
    StatPotion,
}

pub fn buffs_with_levels() -> impl Iterator<Item = &'static BuffKeys> {
    BUFF_KEYS
        .iter()
        .filter(|keys| keys.kind != BuffKind::Switch)
}

/// A link skill that the stat window leaves out.
#[derive(Deserialize)]
pub struct Link {
    /// The lowest level comes first.
    #[serde(rename = "buff_from_level", deserialize_with = "table::list")]
    pub levels: Vec<LinkLevel>,
    pub scouter_key: String,
    pub doro_key: String,
    /// Its names in KMS, MSEA and TMS.
    #[serde(deserialize_with = "table::list")]
    pub names: Vec<String>,
}

/// The buff that a link skill counts as from a level upwards. The table writes it as `2=solus_2`.
pub struct LinkLevel {
    pub lowest_level: f64,
    pub buff: &'static Buff,
}

impl FromStr for LinkLevel {
    type Err = &'static str;

    fn from_str(entry: &str) -> Result<Self, Self::Err> {
        let (level, id) = entry.split_once('=').ok_or("expected level=buff")?;
        Ok(Self {
            lowest_level: level.parse().map_err(|_| "expected a number before =")?,
            buff: Buff::with_id(id).ok_or("buffs.csv has no such row")?,
        })
    }
}
