//! The ids that links and programs use. None can ever change.
//!
//! Those of classes, bosses, slots, buffs and potential lines are in their tables.

use crate::model::{
    ChoiceId, Destination, FieldId, GameTool, MapKind, OutputId, StepId, VariationId,
};
use strum::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Compare,
    Map,
    Character,
    Equipment,
    Symbols,
    Buffs,
    Import,
    Upgrades,
    FreeGains,
    HyperStats,
    Legion,
    Hexa,
    HexaSkills,
    NewItems,
    BestLines,
    Swap,
    History,
    Bosses,
    Income,
    Cubing,
    Odds,
}

impl GameTool for Tool {
    fn destination(self) -> Destination {
        match self {
            Self::Compare | Self::Map => Destination::Compare,
            Self::Character | Self::Equipment | Self::Symbols | Self::Buffs | Self::Import => {
                Destination::Character
            }
            Self::Upgrades
            | Self::FreeGains
            | Self::Swap
            | Self::HyperStats
            | Self::Legion
            | Self::Hexa
            | Self::HexaSkills
            | Self::NewItems
            | Self::BestLines
            | Self::History => Destination::Upgrade,
            Self::Bosses | Self::Income => Destination::Bosses,
            Self::Cubing | Self::Odds => Destination::Calculators,
        }
    }

    fn tab(self) -> Self {
        match self {
            Self::Map => Self::Compare,
            Self::HyperStats | Self::Legion | Self::Hexa => Self::FreeGains,
            Self::Odds => Self::Cubing,
            own => own,
        }
    }

    fn map(self) -> Option<MapKind> {
        (self == Self::Map).then_some(MapKind::Result)
    }
}

pub const CLASS: FieldId = FieldId::fixed("class");
// A custom class's own figures. They are kept, but ignored, while a listed class is chosen.
pub const CLASS_STATS: FieldId = FieldId::fixed("class_stats");
pub const CLASS_MULTIPLIER: FieldId = FieldId::fixed("class_multiplier");
pub const CLASS_MASTERY: FieldId = FieldId::fixed("class_mastery");

pub const MAIN_BASE: FieldId = FieldId::fixed("main_base");
pub const MAIN_PCT: FieldId = FieldId::fixed("main_pct");
pub const MAIN_FLAT: FieldId = FieldId::fixed("main_flat");
pub const SECONDARY_BASE: FieldId = FieldId::fixed("secondary_base");
pub const SECONDARY_PCT: FieldId = FieldId::fixed("secondary_pct");
pub const SECONDARY_FLAT: FieldId = FieldId::fixed("secondary_flat");
pub const TERTIARY_BASE: FieldId = FieldId::fixed("tertiary_base");
pub const TERTIARY_PCT: FieldId = FieldId::fixed("tertiary_pct");
pub const TERTIARY_FLAT: FieldId = FieldId::fixed("tertiary_flat");
pub const ATT_BASE: FieldId = FieldId::fixed("att_base");
pub const ATT_PCT: FieldId = FieldId::fixed("att_pct");
pub const ATT_FLAT: FieldId = FieldId::fixed("att_flat");
// The stat window's totals, which a player can give in place of the three numbers of a tooltip.
pub const MAIN_TOTAL: FieldId = FieldId::fixed("main_total");
pub const SECONDARY_TOTAL: FieldId = FieldId::fixed("secondary_total");
pub const TERTIARY_TOTAL: FieldId = FieldId::fixed("tertiary_total");
pub const ATT_TOTAL: FieldId = FieldId::fixed("att_total");
pub const DAMAGE_PCT: FieldId = FieldId::fixed("damage_pct");
pub const BOSS_PCT: FieldId = FieldId::fixed("boss_pct");
pub const NORMAL_PCT: FieldId = FieldId::fixed("normal_pct");
pub const FINAL_PCT: FieldId = FieldId::fixed("final_pct");
pub const IED: FieldId = FieldId::fixed("ied");
pub const CRIT_RATE: FieldId = FieldId::fixed("crit_rate");
pub const CRIT_DAMAGE: FieldId = FieldId::fixed("crit_damage");
pub const SKILL_IED: FieldId = FieldId::fixed("skill_ied");
pub const IGNORE_RESISTANCE_PCT: FieldId = FieldId::fixed("ignore_resistance_pct");
pub const SKILL_PCT: FieldId = FieldId::fixed("skill_pct");
pub const WEAPON_MULTIPLIER: FieldId = FieldId::fixed("weapon_multiplier");
pub const MASTERY: FieldId = FieldId::fixed("mastery");
pub const LEVEL: FieldId = FieldId::fixed("level");
pub const ARCANE_FORCE: FieldId = FieldId::fixed("arcane_force");
pub const SACRED_FORCE: FieldId = FieldId::fixed("sacred_force");
/// The damage range that the game shows. It only checks the other numbers, and is no part of the formula.
pub const GAME_RANGE: FieldId = FieldId::fixed("game_range");
pub const OTHER_FLAT: FieldId = FieldId::fixed("other_flat");

pub const XENON_SYMBOL_STAT: FieldId = FieldId::fixed("xenon_symbol_stat");
/// The crit rate that a fight has beyond the stat window and the ticked buffs.
pub const FIGHT_CRIT_RATE: FieldId = FieldId::fixed("fight_crit_rate");

/// The record that describes the item in the secondary slot.
pub const SECONDARY_ITEM: FieldId = FieldId::fixed("secondary");
/// The column of an item's record that holds its name.
pub const ITEM_NAME: FieldId = FieldId::fixed("name");

pub const REGION: FieldId = FieldId::fixed("region");

pub const CLASS_SKILLS: FieldId = FieldId::fixed("class_skills");
pub const CLASS_IED: FieldId = FieldId::fixed("class_ied");
pub const CLASS_DAMAGE: FieldId = FieldId::fixed("class_damage");
pub const CLASS_ATT: FieldId = FieldId::fixed("class_att");
pub const CLASS_ATT_PCT: FieldId = FieldId::fixed("class_att_pct");
pub const CLASS_CRIT_DAMAGE: FieldId = FieldId::fixed("class_crit_damage");
pub const CLASS_AP_PCT: FieldId = FieldId::fixed("class_ap_pct");
pub const CLASS_CRIT_CONVERSION: FieldId = FieldId::fixed("class_crit_conversion");
pub const CLASS_IED_BY_SKILL: FieldId = FieldId::fixed("class_ied_by_skill");
pub const CLASS_IED_SOURCES: [FieldId; 3] = [
    FieldId::fixed("class_ied_source_1"),
    FieldId::fixed("class_ied_source_2"),
    FieldId::fixed("class_ied_source_3"),
];

pub const BUFFS: FieldId = FieldId::fixed("buffs");

pub const MODE: FieldId = FieldId::fixed("mode");
pub const TARGET: FieldId = FieldId::fixed("target");
pub const TARGET_PDR: FieldId = FieldId::fixed("target_pdr");
pub const TARGET_LEVEL: FieldId = FieldId::fixed("target_level");
pub const TARGET_ARCANE_FORCE: FieldId = FieldId::fixed("target_arcane_force");
pub const TARGET_SACRED_FORCE: FieldId = FieldId::fixed("target_sacred_force");
pub const TARGET_ELEMENT: FieldId = FieldId::fixed("target_element");
pub const MOB_PDR: FieldId = FieldId::fixed("mob_pdr");
pub const MOB_LEVEL: FieldId = FieldId::fixed("mob_level");
pub const MOB_ARCANE_FORCE: FieldId = FieldId::fixed("mob_arcane_force");
pub const MOB_SACRED_FORCE: FieldId = FieldId::fixed("mob_sacred_force");

pub const CUBED_ITEM: FieldId = FieldId::fixed("cubed_item");
pub const CUBES_BONUS: FieldId = FieldId::fixed("cubes_bonus");
pub const CUBE_OFFER: FieldId = FieldId::fixed("cube_offer");
pub const SWAP_SLOT: FieldId = FieldId::fixed("swap_slot");
pub const SWAP_ITEM: FieldId = FieldId::fixed("swap_item");
pub const PRIME_LINES: FieldId = FieldId::fixed("prime_lines");
pub const HIGH_LEVEL_ITEMS: FieldId = FieldId::fixed("high_level_items");
pub const MOST_ALIKE_LINES: FieldId = FieldId::fixed("most_alike_lines");

pub const HYPER_MAIN: FieldId = FieldId::fixed("hyper_main");
pub const HYPER_SECONDARY: FieldId = FieldId::fixed("hyper_secondary");
pub const HYPER_TERTIARY: FieldId = FieldId::fixed("hyper_tertiary");
pub const HYPER_CRIT_RATE: FieldId = FieldId::fixed("hyper_crit_rate");
pub const HYPER_CRIT_DAMAGE: FieldId = FieldId::fixed("hyper_crit_damage");
pub const HYPER_IED: FieldId = FieldId::fixed("hyper_ied");
pub const HYPER_DAMAGE: FieldId = FieldId::fixed("hyper_damage");
pub const HYPER_BOSS: FieldId = FieldId::fixed("hyper_boss");
pub const HYPER_NORMAL: FieldId = FieldId::fixed("hyper_normal");
pub const HYPER_ATT: FieldId = FieldId::fixed("hyper_att");
pub const HYPER_POINTS: FieldId = FieldId::fixed("hyper_points");

pub const LEGION_MAIN: FieldId = FieldId::fixed("legion_main");
pub const LEGION_SECONDARY: FieldId = FieldId::fixed("legion_secondary");
pub const LEGION_TERTIARY: FieldId = FieldId::fixed("legion_tertiary");
pub const LEGION_ATT: FieldId = FieldId::fixed("legion_att");
pub const LEGION_BOSS: FieldId = FieldId::fixed("legion_boss");
pub const LEGION_IED: FieldId = FieldId::fixed("legion_ied");
pub const LEGION_CRIT_RATE: FieldId = FieldId::fixed("legion_crit_rate");
pub const LEGION_CRIT_DAMAGE: FieldId = FieldId::fixed("legion_crit_damage");
pub const LEGION_CELLS: FieldId = FieldId::fixed("legion_cells");
pub const LEGION_MOST_OUTER: FieldId = FieldId::fixed("legion_most_outer");

pub const HEXA_CORES: [FieldId; 3] = [
    FieldId::fixed("hexa_core_1"),
    FieldId::fixed("hexa_core_2"),
    FieldId::fixed("hexa_core_3"),
];
pub const SEARCHED_CORE: FieldId = FieldId::fixed("searched_core");

pub const MARKET: FieldId = FieldId::fixed("market");
/// The market's column that tells an Interactive world from a Heroic one.
pub const INTERACTIVE: FieldId = FieldId::fixed("interactive");
pub const CALCULATOR: FieldId = FieldId::fixed("calculator");

pub const CLEAR_TEST: FieldId = FieldId::fixed("clear_test");
pub const TESTED_HIT: FieldId = FieldId::fixed("tested_hit");
pub const TIME_LIMITS: FieldId = FieldId::fixed("time_limits");
pub const SHORT_TIMER: FieldId = FieldId::fixed("short_timer");
pub const PARTY_PCT: FieldId = FieldId::fixed("party_pct");

// Lines and sums of several fields.
pub const STAT_PCT: FieldId = FieldId::fixed("stat_pct");
pub const ALL_STAT_PCT: FieldId = FieldId::fixed("all_stat_pct");
pub const TOTAL_DAMAGE: FieldId = FieldId::fixed("total_damage");
pub const TOTAL_MOB_DAMAGE: FieldId = FieldId::fixed("total_mob_damage");

pub const BOSSING: ChoiceId = ChoiceId::fixed("bossing");
pub const MOBBING: ChoiceId = ChoiceId::fixed("mobbing");
pub const HERO: ChoiceId = ChoiceId::fixed("hero");
pub const CUSTOM_CLASS: ChoiceId = ChoiceId::fixed("custom");
pub const CUSTOM_TARGET: ChoiceId = ChoiceId::fixed("custom");
pub const USUAL_ELEMENT: ChoiceId = ChoiceId::fixed("usual");
pub const RESISTS: ChoiceId = ChoiceId::fixed("resists");
pub const DOES_NOT_RESIST: ChoiceId = ChoiceId::fixed("normal");
pub const GMS: ChoiceId = ChoiceId::fixed("gms");
pub const KMS: ChoiceId = ChoiceId::fixed("kms");

pub const UPPER_RANGE: OutputId = OutputId::fixed("upper_range");
pub const BOSS_HIT: OutputId = OutputId::fixed("boss_hit");

pub const DEFENCE_FACTOR: StepId = StepId::fixed("defence_factor");
pub const LEFT_BY_SKILLS: StepId = StepId::fixed("left_by_skills");
pub const LEVEL_FACTOR: StepId = StepId::fixed("level_factor");

pub const BY_CRIT_RATE: VariationId = VariationId::fixed("crit_rate");
pub const BY_SYMBOLS: VariationId = VariationId::fixed("symbols");
pub const BY_CRIT_RATE_AND_SYMBOLS: VariationId = VariationId::fixed("crit_rate_and_symbols");

/// `weapon_lock_1`. Lines count from 1.
pub fn potential_lock(item: &str, number: usize) -> FieldId {
    FieldId::new(&format!("{item}_lock_{number}"))
}

/// `arcane_symbol_1`.
pub fn symbol(kind: &str, number: usize) -> FieldId {
    FieldId::new(&format!("{kind}_symbol_{number}"))
}

/// `arcane_saved_1`: how many spare symbols are saved towards that symbol's next levels.
pub fn saved_symbols(kind: &str, number: usize) -> FieldId {
    FieldId::new(&format!("{kind}_saved_{number}"))
}
