//! The shapes of Nexon's responses, as far as they are read. No two endpoints share a key that is used here, so one
//! struct holds them all. Whatever is null or empty has been dropped before, and so is at its default.

use crate::fault::Fault;
use crate::formats::number;
use crate::games::maplestory::import::words::FALSE_VALUES;
use serde::Deserialize;
use serde_json::Value;

/// A number, whether it was written as one or as text.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "Value")]
pub struct LooseNumber(pub f64);

impl TryFrom<Value> for LooseNumber {
    type Error = Fault;

    fn try_from(value: Value) -> Result<Self, Fault> {
        match (value.as_f64(), value.as_str()) {
            (Some(number), _) => Ok(Self(number)),
            (_, Some(text)) => {
                number::read_with(text, &|sources| Ok(sources.iter().sum())).map(Self)
            }
            _ => Err(number::not_a_number(&value.to_string())),
        }
    }
}

/// Yes or no, in any region's words. `None` if it is left out.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(from = "Value")]
pub struct LooseFlag(pub Option<bool>);

impl From<Value> for LooseFlag {
    fn from(value: Value) -> Self {
        let text = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_lowercase);
        Self(Some(!FALSE_VALUES.contains(text.trim())))
    }
}

impl LooseFlag {
    pub fn is_off(self) -> bool {
        self.0 == Some(false)
    }
}

/// For each endpoint that is read, a key that only it has, and then the other keys that are taken from it.
pub const KEYS: &[&[&str]] = &[
    &["character_level"],
    &["final_stat"],
    &[
        "item_equipment",
        "dragon_equipment",
        "mechanic_equipment",
        "title",
        "preset_no",
        "item_equipment_preset_1",
        "item_equipment_preset_2",
        "item_equipment_preset_3",
    ],
    &["symbol"],
    &[
        "hyper_stat_preset_1",
        "hyper_stat_preset_2",
        "hyper_stat_preset_3",
        "use_preset_no",
    ],
    &[
        "character_hexa_stat_core",
        "character_hexa_stat_core_2",
        "character_hexa_stat_core_3",
    ],
    &[
        "union_raider_stat",
        "union_occupied_stat",
        "union_state_stat",
    ],
    &["character_hexa_core_equipment"],
    &["ability_info"],
    &["set_effect"],
    &["other_stat"],
    &["familiar_info", "familiar_link_slot"],
    &["character_link_skill", "character_owned_link_skill"],
];

/// The starts of keys of the endpoints whose stats the totals already hold.
pub const UNNEEDED_KEYS: &[&str] = &[
    "ocid",
    "character_",
    "cash_item_",
    "pet_",
    "union_",
    "android_",
    "dojang_",
    "popularity",
];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Responses {
    pub character_class: String,
    pub character_level: Option<LooseNumber>,
    pub final_stat: Vec<NamedStat>,
    pub item_equipment: Vec<Item>,
    pub preset_no: LooseNumber,
    pub item_equipment_preset_1: Vec<Item>,
    pub item_equipment_preset_2: Vec<Item>,
    pub item_equipment_preset_3: Vec<Item>,
    pub dragon_equipment: Vec<Item>,
    pub mechanic_equipment: Vec<Item>,
    pub title: Title,
    pub symbol: Vec<Symbol>,
    pub use_preset_no: LooseNumber,
    pub hyper_stat_preset_1: Vec<HyperStat>,
    pub hyper_stat_preset_2: Vec<HyperStat>,
    pub hyper_stat_preset_3: Vec<HyperStat>,
    pub character_hexa_stat_core: Vec<HexaCore>,
    pub character_hexa_stat_core_2: Vec<HexaCore>,
    pub character_hexa_stat_core_3: Vec<HexaCore>,
    pub character_hexa_core_equipment: Vec<HexaSkillCore>,
    pub union_raider_stat: Vec<String>,
    pub union_occupied_stat: Vec<String>,
    pub union_state_stat: Vec<String>,
    pub ability_info: Vec<Ability>,
    pub set_effect: Vec<Set>,
    pub other_stat: Vec<OtherStats>,
    pub familiar_info: Vec<Familiar>,
    pub familiar_link_slot: Vec<FamiliarSlot>,
    pub character_link_skill: Vec<LinkSkill>,
    pub character_owned_link_skill: Option<LinkSkill>,
    /// The first of [`KEYS`] of each response that was given, whether or not it had anything in it.
    #[serde(skip)]
    pub given: Vec<&'static str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NamedStat {
    #[serde(alias = "option_name")]
    pub stat_name: String,
    #[serde(alias = "option_value")]
    pub stat_value: Option<LooseNumber>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Item {
    pub item_equipment_slot: String,
    pub item_equipment_part: String,
    pub item_name: String,
    pub item_shape_name: String,
    pub starforce: Option<LooseNumber>,
    /// Whether an Amazing Enhancement scroll has been used on it.
    pub starforce_scroll_flag: LooseFlag,
    pub scroll_upgrade: Option<LooseNumber>,
    pub scroll_upgradeable_count: Option<LooseNumber>,
    pub scroll_resilience_count: Option<LooseNumber>,
    pub potential_option_grade: String,
    pub potential_option_1: String,
    pub potential_option_2: String,
    pub potential_option_3: String,
    pub additional_potential_option_grade: String,
    pub additional_potential_option_1: String,
    pub additional_potential_option_2: String,
    pub additional_potential_option_3: String,
    pub soul_active: LooseFlag,
    pub soul_option: String,
    pub soul_potential_option_1: String,
    pub soul_potential_option_2: String,
    pub soul_potential_option_3: String,
    pub item_total_option: ItemStats,
    pub item_base_option: ItemStats,
    /// The flame.
    pub item_add_option: ItemStats,
    /// Scrolls.
    pub item_etc_option: ItemStats,
    pub item_exceptional_option: ItemStats,
    pub item_starforce_option: Option<ItemStats>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ItemStats {
    pub str: LooseNumber,
    pub dex: LooseNumber,
    pub int: LooseNumber,
    pub luk: LooseNumber,
    pub max_hp: LooseNumber,
    pub attack_power: LooseNumber,
    pub magic_power: LooseNumber,
    pub all_stat: LooseNumber,
    pub max_hp_rate: LooseNumber,
    pub boss_damage: LooseNumber,
    pub damage: LooseNumber,
    pub ignore_monster_armor: LooseNumber,
    pub base_equipment_level: Option<LooseNumber>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Title {
    pub title_description: String,
    pub date_option_expire: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Symbol {
    pub symbol_name: String,
    /// The number of symbols that are saved towards its next levels.
    pub symbol_growth_count: LooseNumber,
    pub symbol_level: LooseNumber,
    pub symbol_force: LooseNumber,
    pub symbol_str: LooseNumber,
    pub symbol_dex: LooseNumber,
    pub symbol_int: LooseNumber,
    pub symbol_luk: LooseNumber,
    pub symbol_hp: LooseNumber,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct HyperStat {
    pub stat_type: String,
    pub stat_level: LooseNumber,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct HexaCore {
    pub main_stat_name: String,
    pub main_stat_level: LooseNumber,
    pub sub_stat_name_1: String,
    pub sub_stat_level_1: LooseNumber,
    pub sub_stat_name_2: String,
    pub sub_stat_level_2: LooseNumber,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct HexaSkillCore {
    pub hexa_core_name: String,
    pub hexa_core_type: String,
    /// Without the levels that an event lends.
    pub hexa_core_level: LooseNumber,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Ability {
    pub ability_value: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Set {
    pub set_effect_info: Vec<SetEffect>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SetEffect {
    pub set_option: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OtherStats {
    pub stat_info: Vec<NamedStat>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Familiar {
    pub summoned_flag: LooseFlag,
    pub familiar_state: String,
    pub slot_id: Value,
    pub option: Vec<NamedStat>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FamiliarSlot {
    pub slot_id: Value,
    pub active_flag: LooseFlag,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LinkSkill {
    pub skill_name: String,
    pub skill_level: LooseNumber,
    pub skill_effect: String,
}

impl Responses {
    pub fn has(&self, key: &str) -> bool {
        self.given.contains(&key)
    }
}
