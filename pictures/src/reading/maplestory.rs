//! MapleStory's panels. Stats and lines have the ids that `readPicture` gives.

use super::Value;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    Item(Box<Item>),
    StatWindow(StatWindow),
    StatPopout(StatPopout),
    Cube(CubeResult),
    Flame(FlameResult),
}

/// Amounts by id, such as `str` or `all_pct`. A stat that the panel clearly lacks is left out.
pub type Stats = BTreeMap<String, Value<f64>>;

/// An equipment tooltip.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// It has no count of scrolls, soul or owner.
    pub name: Value<String>,
    /// The game's word for the slot, in lower case: `hat`, `face accessory`, or `weapon` for any main weapon.
    pub category: Value<String>,
    /// The item's own level, before a flame lowers it.
    pub level: Value<u32>,
    pub stars: Value<u32>,
    /// The first part of each stat's row, or all of a row that has no parts.
    pub base_stats: Stats,
    /// The parts that come from scrolls. They are doubtful where a tooltip merges them with stars.
    pub scroll_stats: Stats,
    /// The parts of each stat's row that come from stars. They are doubtful where a tooltip merges them with scrolls.
    pub star_stats: Stats,
    pub flame: Stats,
    pub potential: Value<Potential>,
    pub bonus_potential: Value<Potential>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Rare,
    Epic,
    Unique,
    Legendary,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Potential {
    pub tier: Value<Tier>,
    /// From the top. A line that the picture's edge may have cut off is doubtful.
    pub lines: Vec<Value<Line>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Such as `str_pct`. A line that adds no damage is `other`, with the amount 0.
    pub id: String,
    /// It is positive, also for `cooldown`.
    pub amount: f64,
    /// The line's own tier, where its bullet or badge shows one.
    pub tier: Option<Tier>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StatWindow {
    /// It has every id, with `combat_power`, and `level` when Character Info is in the picture.
    pub stats: Stats,
    /// Whether any value is marked as raised by a buff.
    pub has_buffs: bool,
}

/// The box that hovering over a stat or clicking it opens.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StatPopout {
    /// An id of the stat window.
    pub stat: String,
    pub current: Value<f64>,
    pub base: Value<f64>,
    pub pct: Value<f64>,
    pub not_applied: Value<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CubeResult {
    /// It is absent for a cube that shows one result.
    pub before: Value<Potential>,
    pub after: Potential,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FlameResult {
    pub item_name: Value<String>,
    /// It is absent for a flame that shows one result.
    pub before: Value<Flame>,
    pub after: Flame,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flame {
    /// With `mp`, `defence`, `speed`, `jump` and `level_reduction`, which count towards `tier_sum`.
    pub stats: Stats,
    /// The sum of the lines' tiers, which the current window shows above them.
    pub tier_sum: Value<u32>,
    /// Whether a row was unreadable or may be cut off, so that `stats` may lack a stat.
    pub may_have_more: bool,
}
