//! Recognises the items that follow special rules, by parts of their names in GMS, MSEA, KMS and TMS.

use crate::games::table::{self, Table, table};
use serde::Deserialize;

static GROUPS: Table<NameParts> = table!("maplestory/data/equipment/item_groups.csv");

/// The id of a row of `data/equipment/item_groups.csv`.
#[derive(Clone, Copy)]
pub struct ItemGroup(&'static str);

pub const LIBERATED_WEAPONS: ItemGroup = ItemGroup("liberated_weapons");
/// They have a skill, and take neither stars nor a potential.
pub const SKILL_RINGS: ItemGroup = ItemGroup("skill_rings");
/// They take no stars, though some have slots for scrolls of their own.
pub const EVENT_RINGS: ItemGroup = ItemGroup("event_rings");
pub const STARLESS_SECONDARIES: ItemGroup = ItemGroup("starless_secondaries");
/// They come with their stars and potential, and neither can be changed.
pub const FIXED_ITEMS: ItemGroup = ItemGroup("fixed_items");
pub const ASTRA_SECONDARIES: ItemGroup = ItemGroup("astra_secondaries");
pub const SUPERIOR_ITEMS: ItemGroup = ItemGroup("superior_items");
/// Their flames are of lower tiers than those of boss gear.
pub const WITHOUT_FLAME_ADVANTAGE: ItemGroup = ItemGroup("without_flame_advantage");
pub const SHIELDS: ItemGroup = ItemGroup("shields");

/// An item is in the group if its name contains any of these. They are in lower case.
#[derive(Deserialize)]
struct NameParts {
    id: String,
    #[serde(deserialize_with = "table::list")]
    english_name_parts: Vec<String>,
    #[serde(deserialize_with = "table::list")]
    korean_name_parts: Vec<String>,
    #[serde(deserialize_with = "table::list")]
    chinese_name_parts: Vec<String>,
}

pub fn is_among(name: &str, ItemGroup(id): ItemGroup) -> bool {
    let row = GROUPS.iter().find(|row| row.id == id);
    let row = row.unwrap_or_else(|| panic!("item_groups.csv has no row {id}"));
    let name = name.to_lowercase();
    let mut parts = row
        .english_name_parts
        .iter()
        .chain(&row.korean_name_parts)
        .chain(&row.chinese_name_parts);
    parts.any(|part| name.contains(part))
}

/// Whether a Zero's secondary is the one that takes the place of the second sword.
pub fn is_hourglass(name: &str) -> bool {
    is_among(name, ASTRA_SECONDARIES)
}
