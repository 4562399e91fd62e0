//! The kinds of panel, and the ids of their values. An item's values have the ids of its record's columns.

use crate::games::maplestory::equipment::columns::{PART_STATS, Part};
use crate::games::maplestory::equipment::{LINES_PER_ITEM, PotentialLayer};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::attribute::Attribute::{
    self, Att, Dex, Hp, Int, Luk, Matt, Str,
};
use crate::games::maplestory::tools::clears::COMBAT_POWER;
use crate::model::FieldId;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PanelKind {
    Item,
    StatWindow,
    StatPopout,
    Cube,
    Flame,
}

impl PanelKind {
    /// Whether it is a result that the player can keep or take.
    pub fn is_roll(self) -> bool {
        matches!(self, Self::Cube | Self::Flame)
    }
}

/// The game's word for an item's slot.
pub const CATEGORY: FieldId = FieldId::fixed("category");
/// The slot that the player has picked for an item or a roll.
pub const SLOT: FieldId = FieldId::fixed("slot");

pub const HAS_BUFFS: FieldId = FieldId::fixed("has_buffs");
/// The stats whose totals the stat window shows.
pub const ATTRIBUTES: [Attribute; 7] = [Str, Dex, Int, Luk, Hp, Att, Matt];
/// The window's other rows: the reader's key for each, and the input that it goes into.
pub const WINDOW_INPUTS: [(&str, FieldId); 13] = [
    ("level", LEVEL),
    ("combat_power", COMBAT_POWER),
    ("upper_range", GAME_RANGE),
    ("damage_pct", DAMAGE_PCT),
    ("boss_pct", BOSS_PCT),
    ("normal_pct", NORMAL_PCT),
    ("final_pct", FINAL_PCT),
    ("ied", IED),
    ("crit_rate", CRIT_RATE),
    ("crit_damage", CRIT_DAMAGE),
    ("ignore_resistance_pct", IGNORE_RESISTANCE_PCT),
    ("arcane", ARCANE_FORCE),
    ("sacred", SACRED_FORCE),
];

pub fn total_id(attribute: Attribute) -> FieldId {
    FieldId::fixed(attribute.id())
}

/// The reader's key for each row of the stat window, with the id of its value.
pub fn window_rows() -> impl Iterator<Item = (&'static str, FieldId)> {
    let totals = ATTRIBUTES.map(|attribute| (attribute.id(), total_id(attribute)));
    totals.into_iter().chain(WINDOW_INPUTS)
}

/// The key of the stat window's row that a pop-out is about.
pub const POPOUT_STAT: FieldId = FieldId::fixed("stat");
pub const CURRENT: FieldId = FieldId::fixed("current");
/// A pop-out's base value, percentage and flat value.
pub const POPOUT_PARTS: [FieldId; 3] = [
    FieldId::fixed("base"),
    FieldId::fixed("pct"),
    FieldId::fixed("not_applied"),
];

/// Which half of a cube's or a flame's window is meant. An item's own potentials and flame have the ids of `After`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Before,
    After,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self::Before, Self::After];

    pub fn id(self, column: &FieldId) -> FieldId {
        match self {
            Self::Before => FieldId::new(&format!("before_{column}")),
            Self::After => column.clone(),
        }
    }

    /// The id of a flame's amount of the stat with this key.
    pub fn flame_id(self, key: &str) -> FieldId {
        self.id(&FieldId::new(&format!("{}_{key}", Part::Flame.id())))
    }

    /// The ids of the stats that an item's record keeps of a flame.
    pub fn flame_ids(self) -> impl Iterator<Item = FieldId> {
        Part::Flame.stats().map(move |stat| self.flame_id(stat.key))
    }
}

/// The reader's key for each stat that a flame can give. Those that add no damage come last.
pub fn flame_keys() -> impl Iterator<Item = &'static str> {
    let useless = ["mp", "defence", "speed", "jump", "level_reduction"];
    Part::Flame.stats().map(|stat| stat.key).chain(useless)
}

pub const TIER_SUM: FieldId = FieldId::fixed("tier_sum");
/// It is on if all of a flame's lines were read, and doubtful if not.
pub const HAS_ALL_LINES: FieldId = FieldId::fixed("has_all_lines");

/// The id of what one part of an item gives of an attribute.
pub fn part_id(part: Part, attribute: Attribute) -> FieldId {
    let stat = PART_STATS.iter().find(|stat| stat.key == attribute.id());
    part.column(stat.expect("every total of the stat window can be on an item"))
}

pub struct PotentialIds {
    pub tier: FieldId,
    pub lines: [FieldId; LINES_PER_ITEM],
}

impl PotentialIds {
    pub fn new(layer: PotentialLayer, half: Half) -> Self {
        Self {
            tier: half.id(&layer.tier_column()),
            lines: layer.line_columns().map(|column| half.id(&column)),
        }
    }

    pub fn of_item(layer: PotentialLayer) -> Self {
        Self::new(layer, Half::After)
    }

    /// A cube's window does not say which potential it is for, so its values have the ids of the main one.
    pub fn of_cube(half: Half) -> Self {
        Self::new(PotentialLayer::Main, half)
    }

    pub fn all(&self) -> impl Iterator<Item = &FieldId> {
        [&self.tier].into_iter().chain(&self.lines)
    }
}

/// The id of the tier that a line's own bullet shows.
pub fn line_tier_id(line: &FieldId) -> FieldId {
    FieldId::new(&format!("{line}_tier"))
}
