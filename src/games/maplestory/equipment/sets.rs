//! Equipment sets and their effects. Effects add up: five pieces give the effects for two, three, four and five.

use crate::games::maplestory::rules::attribute::Attribute::{All, Hp};
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::table::{Table, table};
use serde::Deserialize;

pub static EQUIP_SETS: Table<EquipSet> = table!("maplestory/data/equipment/sets.csv");
static EFFECTS: Table<SetEffect> = table!("maplestory/data/equipment/set_effects.csv");

#[derive(Debug, PartialEq, Deserialize)]
pub struct EquipSet {
    /// Links and programs hold it, so it can never change.
    pub id: String,
    pub name: String,
}

/// What a set gives once `pieces` of it are worn.
#[derive(Deserialize)]
struct SetEffect {
    set: String,
    pieces: usize,
    /// Added to each of the two stats that the class's gear has.
    gear_stats: f64,
    all_stats: f64,
    /// Attack or magic attack, whichever the class uses.
    attack: f64,
    boss_pct: f64,
    ied_pct: f64,
    crit_damage_pct: f64,
    hp: f64,
    hp_pct: f64,
}

impl EquipSet {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        EQUIP_SETS.iter().find(|set| set.id == id)
    }

    /// What `more` pieces give beyond what `fewer` pieces give.
    pub fn gains_between(&self, fewer: usize, more: usize, class: &Class) -> Vec<Gain> {
        let is_added = |effect: &&SetEffect| {
            effect.set == self.id && (fewer + 1..=more).contains(&effect.pieces)
        };
        EFFECTS
            .iter()
            .filter(is_added)
            .flat_map(|effect| effect.gains(class))
            .collect()
    }
}

impl SetEffect {
    fn gains(&self, class: &Class) -> impl Iterator<Item = Gain> {
        let [first, second] = class.gear_stats();
        let gains = [
            Gain::new(Stat::Base(first), self.gear_stats),
            Gain::new(Stat::Base(second), self.gear_stats),
            Gain::new(Stat::Base(All), self.all_stats),
            Gain::new(Stat::Base(class.attack), self.attack),
            Gain::new(Stat::Boss, self.boss_pct),
            Gain::new(Stat::Ied, self.ied_pct),
            Gain::new(Stat::CritDamage, self.crit_damage_pct),
            Gain::new(Stat::Base(Hp), self.hp),
            Gain::new(Stat::Percent(Hp), self.hp_pct),
        ];
        gains.into_iter().filter(|gain| gain.value != 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_of_a_listed_set_and_every_set_has_an_effect() {
        for SetEffect { set, pieces, .. } in EFFECTS.iter() {
            assert!(
                EquipSet::with_id(set).is_some(),
                "set_effects.csv: {set}_{pieces}"
            );
        }
        for set in EQUIP_SETS.iter() {
            assert!(
                EFFECTS.iter().any(|effect| effect.set == set.id),
                "sets.csv: {}",
                set.id
            );
        }
    }
}
