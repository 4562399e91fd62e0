//! What each region calls slots, tiers and the pieces of sets. The tables hold the names as [`key`] writes them.

use crate::games::maplestory::equipment::{Kind, Tier};
use crate::games::maplestory::import::class_names::key;
use crate::games::maplestory::import::words::{Names, look_up};
use crate::games::maplestory::rules::item_names::{LIBERATED_WEAPONS, is_among};
use crate::games::table::{self, Table, table};
use serde::Deserialize;

/// The names leave out the number of a ring or a pendant.
static SLOT_NAMES: Table<Names<Kind>> = table!("maplestory/data/import/slots.csv");
pub static TIER_NAMES: Table<Names<Tier>> = table!("maplestory/data/import/tiers.csv");
/// The first row that matches an item counts, so Dawn's Divine King Ring must come before the plain one.
static SET_NAMES: Table<SetNames> = table!("maplestory/data/import/sets.csv");

#[derive(Deserialize)]
struct SetNames {
    /// An id of `sets.csv`.
    id: String,
    /// How the names of the set's pieces start in KMS, MSEA and TMS.
    #[serde(deserialize_with = "table::list")]
    name_starts: Vec<String>,
}

/// The kind of item that goes in the slot of this name.
pub fn kind_named(slot: &str) -> Option<Kind> {
    look_up(&SLOT_NAMES, &key(slot)).copied()
}

/// The id of the set that an item of this name and kind belongs to.
pub fn set_of(name: &str, kind: Kind) -> Option<&'static str> {
    if kind == Kind::Weapon && is_among(name, LIBERATED_WEAPONS) {
        return Some("eternal");
    }
    let name = key(name);
    let set = SET_NAMES
        .iter()
        .find(|set| set.name_starts.iter().any(|start| name.starts_with(start)))?;
    // The Eternal Flame ring only shares the set's name.
    Some(set.id.as_str()).filter(|id| *id != "eternal" || kind != Kind::Ring)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maplestory::equipment::{EquipSet, Slot};

    #[test]
    fn every_row_names_a_slot_a_tier_or_a_set() {
        for row in SLOT_NAMES.iter() {
            assert!(
                Slot::of_kind(row.id).next().is_some(),
                "import/slots.csv: {:?}",
                row.id
            );
        }
        assert_eq!(
            Vec::from_iter(TIER_NAMES.iter().map(|row| row.id)),
            Tier::OF_ITEMS
        );
        for set in SET_NAMES.iter() {
            assert!(
                EquipSet::with_id(&set.id).is_some(),
                "import/sets.csv: {}",
                set.id
            );
        }
    }
}
