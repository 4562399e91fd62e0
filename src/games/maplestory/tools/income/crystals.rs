//! The prices of boss crystals, from `data/bosses/crystals.csv`.

use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::rules::world::World;
use crate::games::table::{self, Table, table};
use crate::model::{ChoiceId, FieldId};
use serde::Deserialize;

pub static CRYSTALS: Table<Crystal> = table!("maplestory/data/bosses/crystals.csv");

const HEROIC_PRICE_FACTOR: f64 = 5.0;

/// The crystal of one boss at one difficulty. It has no price in a region where the boss is daily or missing.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Crystal {
    /// The boss's.
    id: ChoiceId,
    #[serde(deserialize_with = "table::flag")]
    pub is_monthly: bool,
    gms_interactive: Option<f64>,
    kms: Option<f64>,
}

impl Crystal {
    pub fn boss(&self) -> &'static Boss {
        Boss::with_id(self.id.as_str()).expect("every crystal is a listed boss's")
    }

    /// Its column in the records of runs and of prices.
    pub fn column(&self) -> FieldId {
        FieldId::new(self.id.as_str())
    }

    /// For a solo clear, in meso.
    pub fn listed_price(&self, world: World) -> Option<f64> {
        match world {
            World::Heroic => Some(HEROIC_PRICE_FACTOR * self.gms_interactive?),
            World::Interactive => self.gms_interactive,
            World::Korean => self.kms,
        }
    }
}

/// How many weekly crystals a character can sell.
pub fn weekly_limit(world: World) -> usize {
    match world {
        World::Heroic | World::Interactive => 14,
        World::Korean => 12,
    }
}

/// The crystals that a world buys, in one group for each boss. The boss whose easiest crystal is dearest comes first,
/// and within a group the cheapest crystal does.
pub fn by_boss(world: World) -> Vec<Vec<&'static Crystal>> {
    let price = |crystal: &Crystal| crystal.listed_price(world).unwrap_or(0.0);
    let mut sold = Vec::from_iter(CRYSTALS.iter().filter(|crystal| price(crystal) > 0.0));
    sold.sort_by(|first, second| price(first).total_cmp(&price(second)));
    let name = |crystal: &Crystal| crystal.boss().name_without_difficulty();
    let mut groups: Vec<Vec<&Crystal>> = Vec::new();
    for crystal in sold {
        match groups.iter_mut().find(|own| name(own[0]) == name(crystal)) {
            Some(group) => group.push(crystal),
            None => groups.insert(0, vec![crystal]),
        }
    }
    groups
}
