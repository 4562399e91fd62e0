//! The usual order in which players get each slot's items.

use crate::games::maplestory::equipment::{CatalogueItem, Equip};
use crate::games::maplestory::ids::LEVEL;
use crate::games::maplestory::rules::world::World;
use crate::games::table::{Table, table};
use crate::model::Inputs;
use serde::{Deserialize, Serialize};

pub static PATH: Table<PathItem> = table!("maplestory/data/equipment/progression.csv");

/// An item of the same stage counts as an alternative unless its level is more than this far below the worn one's.
const MOST_LEVELS_DOWN: f64 = 10.0;

/// How a player gets an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// From a shop, a craft or a drop that comes within weeks.
    Usual,
    Quest,
    /// No drop rate is known, so no advice waits for one.
    RareDrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Region {
    Gms,
    Kms,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct PathItem {
    /// Its id in the catalogue. Links and saves hold it, as part of the columns in `marks.rs`.
    pub id: String,
    /// Counted from 1. It only orders items of one kind.
    stage: usize,
    pub origin: Origin,
    only_in: Option<Region>,
    /// The stars of an item that comes with them and takes no more.
    pub fixed_stars: Option<usize>,
    /// For an item that takes fewer stars than its level allows.
    pub star_limit: Option<usize>,
}

/// Where an item stands on the path, seen from a worn one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    Earlier,
    SameStage,
    Next,
    Later,
}

impl PathItem {
    pub fn listed(&self) -> &'static CatalogueItem {
        let listed = CatalogueItem::with_id(&self.id);
        listed.unwrap_or_else(|| panic!("progression.csv: items.csv has no row {}", self.id))
    }

    fn level(&self) -> f64 {
        self.listed().level.into()
    }

    fn exists_in(&self, world: World) -> bool {
        self.only_in
            .is_none_or(|region| (region == Region::Kms) == (world == World::Korean))
    }

    /// Whether the character's world has it, and their level allows it.
    pub fn is_wearable(&self, inputs: &Inputs) -> bool {
        let is_too_high = |level: f64| level < self.level();
        self.exists_in(World::of(inputs)) && !inputs.number(&LEVEL).is_some_and(is_too_high)
    }

    /// Whether `item` is this one. An imported item may have a name in another language, and is then known by its set and level.
    pub fn is(&self, item: &Equip) -> bool {
        let listed = self.listed();
        match item.listed() {
            Some(other) => other.id == self.id,
            None => {
                listed.kind == item.slot.kind
                    && listed.set().is_some()
                    && listed.set() == item.set()
                    && item.level() == Some(self.level())
            }
        }
    }

    pub fn position(&self, worn: &Equip, world: World) -> Position {
        let kind = self.listed().kind;
        let stage = stage_of(worn);
        let later_stages = PATH
            .iter()
            .filter(|item| {
                item.stage > stage && item.exists_in(world) && item.listed().kind == kind
            })
            .map(|item| item.stage);
        if Some(self.stage) == later_stages.min() {
            Position::Next
        } else if self.stage > stage {
            Position::Later
        } else if self.stage == stage && Some(self.level() + MOST_LEVELS_DOWN) >= worn.level() {
            Position::SameStage
        } else {
            Position::Earlier
        }
    }
}

/// An item that is not on the path counts as the last one of its kind that has a lower level. One of the same level
/// counts too if it has no set, since it may be that very item under another name.
fn stage_of(worn: &Equip) -> usize {
    let of_kind = || {
        PATH.iter()
            .filter(|item| item.listed().kind == worn.slot.kind)
    };
    match of_kind().find(|item| item.is(worn)) {
        Some(item) => item.stage,
        None => {
            let is_passed = |item: &&PathItem| match item.listed().set() {
                Some(_) => Some(item.level()) < worn.level(),
                None => Some(item.level()) <= worn.level(),
            };
            of_kind()
                .filter(is_passed)
                .map(|item| item.stage)
                .max()
                .unwrap_or(0)
        }
    }
}
