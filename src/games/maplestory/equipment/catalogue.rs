//! The base stats of well-known items, without scrolls, stars, flames or potential.

use super::sets::EquipSet;
use super::slots::Kind;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::table::{self, Table, table};
use crate::message::Message;
use crate::text::slug;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::sync::LazyLock;

static CATALOGUE: Table<CatalogueItem> = table!("maplestory/data/equipment/items.csv");
static WEAPON_TYPES: Table<WeaponType> = table!("maplestory/data/equipment/weapon_attacks.csv");
static REAL_NAMES: Table<OtherNames> = table!("maplestory/data/equipment/real_names.csv");
static NICKNAMES: Table<OtherNames> = table!("maplestory/data/equipment/nicknames.csv");
/// In the catalogue's order. A plan looks items up by name thousands of times.
static NAME_SLUGS: LazyLock<Vec<String>> =
    LazyLock::new(|| CATALOGUE.iter().map(|item| slug(&item.name)).collect());

/// More names for the item of this id.
#[derive(Deserialize)]
struct OtherNames {
    id: String,
    #[serde(deserialize_with = "table::list")]
    names: Vec<String>,
}

/// One row stands for every class's version of an item.
#[derive(Deserialize)]
pub struct CatalogueItem {
    pub id: String,
    /// A record holds the name as the player typed or picked it, so renaming an item unlinks it from saved records.
    pub name: String,
    pub kind: Kind,
    pub level: u16,
    set: Option<String>,
    /// The first and second of the two stats that the class's gear has.
    first_stat: f64,
    second_stat: f64,
    /// Each of the other two of STR, DEX, INT and LUK.
    other_stats: f64,
    /// A weapon's attack depends on the class, and is in `weapon_attacks.csv` instead.
    attack: f64,
    boss_pct: f64,
    ied_pct: f64,
    hp: f64,
    hp_pct: f64,
    #[serde(deserialize_with = "table::flag")]
    pub is_overall: bool,
    #[serde(deserialize_with = "table::flag")]
    pub is_lucky: bool,
    doubt: Option<String>,
}

/// The attack of each listed weapon, for the classes that use this type of weapon or one with the same attack.
#[derive(Deserialize)]
struct WeaponType {
    #[serde(deserialize_with = "table::list")]
    classes: Vec<String>,
    fafnir: f64,
    absolab: f64,
    arcane_umbra: f64,
    genesis: f64,
    destiny: f64,
    challenger: f64,
}

impl CatalogueItem {
    /// Ignores case and punctuation.
    pub fn named(name: &str, kind: Kind) -> Option<&'static Self> {
        let key = Some(slug(name)).filter(|key| !key.is_empty())?;
        let mut items = CATALOGUE.iter().zip(NAME_SLUGS.iter());
        let found = items.find(|(item, slug)| item.kind == kind && **slug == key);
        found.map(|(item, _)| item)
    }

    /// The item that the game gives this name, in any class's version. Ignores case and punctuation.
    pub fn called_in_game(name: &str) -> Option<&'static Self> {
        static IDS: LazyLock<FxHashMap<String, &str>> = LazyLock::new(|| {
            let versions = REAL_NAMES
                .iter()
                .flat_map(|row| row.names.iter().map(|name| (name, &row.id)));
            let own = CATALOGUE.iter().map(|item| (&item.name, &item.id));
            let names = versions.chain(own);
            names.map(|(name, id)| (slug(name), id.as_str())).collect()
        });
        Self::with_id(IDS.get(&slug(name))?)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|item| item.id == id)
    }

    /// What players call it, and what the game calls each class's version of it.
    pub fn other_names(&self) -> Vec<String> {
        let rows = NICKNAMES.iter().chain(REAL_NAMES.iter());
        rows.filter(|row| row.id == self.id)
            .flat_map(|row| row.names.clone())
            .collect()
    }

    pub fn set(&self) -> Option<&'static EquipSet> {
        EquipSet::with_id(self.set.as_ref()?)
    }

    /// Why its figures may be wrong or incomplete.
    pub fn doubt(&self) -> Option<Message> {
        Some(Message::keyed(
            "maplestory-item-doubt",
            self.doubt.as_ref()?,
        ))
    }

    /// The stat on the version that `class` wears. It is `None` for the attack of a custom class's weapon.
    pub fn stat(&self, stat: Stat, class: &Class) -> Option<f64> {
        let [first, second] = class.gear_stats();
        Some(match stat {
            Stat::Base(own) if own == first => self.first_stat,
            Stat::Base(own) if own == second => self.second_stat,
            Stat::Base(own) if Attribute::FOUR.contains(&own) => self.other_stats,
            Stat::Base(own) if own == class.attack && self.kind == Kind::Weapon => {
                self.weapon_attack(class)?
            }
            Stat::Base(own) if own == class.attack => self.attack,
            Stat::Base(Attribute::Hp) => self.hp,
            Stat::Percent(Attribute::Hp) => self.hp_pct,
            Stat::Boss => self.boss_pct,
            Stat::Ied => self.ied_pct,
            _ => 0.0,
        })
    }

    fn weapon_attack(&self, class: &Class) -> Option<f64> {
        let is_used =
            |weapon: &&WeaponType| weapon.classes.iter().any(|id| id == class.id.as_str());
        let weapon = WEAPON_TYPES.iter().find(is_used)?;
        match self.id.as_str() {
            "fafnir_weapon" => Some(weapon.fafnir),
            "absolab_weapon" => Some(weapon.absolab),
            "arcane_umbra_weapon" => Some(weapon.arcane_umbra),
            "genesis_weapon" => Some(weapon.genesis),
            "destiny_weapon" => Some(weapon.destiny),
            "challenger_weapon" => Some(weapon.challenger),
            _ => None,
        }
    }
}

fn of_kind(kind: Kind) -> impl Iterator<Item = &'static CatalogueItem> {
    CATALOGUE.iter().filter(move |item| item.kind == kind)
}

pub fn names_for(kind: Kind) -> impl Iterator<Item = &'static str> {
    of_kind(kind).map(|item| item.name.as_str())
}

/// Whether the set has an item of this kind.
pub fn has_piece(set: &EquipSet, kind: Kind) -> bool {
    // The catalogue has no Meister weapons, but a lucky weapon can count as one.
    (set.id == "meister" && kind == Kind::Weapon)
        || of_kind(kind).any(|item| item.set.as_ref() == Some(&set.id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_is_found_by_its_name_and_has_a_listed_set_and_doubt() {
        for item in CATALOGUE.iter() {
            let id = &item.id;
            assert_eq!(
                CatalogueItem::named(&item.name, item.kind).map(|found| &found.id),
                Some(id)
            );
            assert_eq!(item.set().is_some(), item.set.is_some(), "items.csv: {id}");
            let doubt = item.doubt().unwrap_or_default().to_string();
            assert!(!doubt.starts_with("maplestory-"), "items.csv: {id}");
        }
    }

    #[test]
    fn every_other_name_is_of_a_listed_item() {
        for OtherNames { id, .. } in NICKNAMES.iter().chain(REAL_NAMES.iter()) {
            assert!(CatalogueItem::with_id(id).is_some(), "{id}");
        }
    }

    #[test]
    fn every_class_of_a_weapon_type_exists_and_has_no_other_type() {
        let classes = || WEAPON_TYPES.iter().flat_map(|weapon| &weapon.classes);
        for id in classes() {
            assert!(Class::with_id(id).is_some(), "weapon_attacks.csv: {id}");
            assert_eq!(
                classes().filter(|other| *other == id).count(),
                1,
                "weapon_attacks.csv: {id}"
            );
        }
    }
}
