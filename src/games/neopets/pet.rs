//! One side of a fight, apart from its stats.

use super::tables::{SPECIES, STANCES};
use super::weapon::{Role, Weapon, amounts};
use crate::error::Result;
use crate::formula::Interval;
use crate::model::Inputs;
use crate::text::slug;

/// The prefixes of each side's field ids.
pub const OWN: &str = "";
pub const FOE: &str = "foe_";

pub fn is_classic(inputs: &Inputs) -> bool {
    inputs.text("rules") == "classic"
}

/// Reads `fire 0.9, air 0.8` as a factor for each icon type.
pub fn factors(text: &str) -> Result<[f64; 7]> {
    let mut factors = [1.0; 7];
    for (icon, factor, is_percent) in if text.trim().is_empty() {
        Vec::new()
    } else {
        amounts(text)?
    } {
        factors[icon] = factor.middle() / if is_percent { 100.0 } else { 1.0 };
    }
    Ok(factors)
}

#[derive(Clone)]
pub struct Pet {
    pub prefix: &'static str,
    /// Its two weapons and its ability.
    pub weapons: Vec<Weapon>,
    pub stance: f64,
    /// On the damage that it takes, by icon type.
    pub factors: [f64; 7],
}

impl Pet {
    pub fn of(inputs: &Inputs, prefix: &'static str) -> Self {
        let text = |name: &str| inputs.text(&format!("{prefix}{name}"));
        let weapons = ["weapon_1", "weapon_2", "ability"]
            .into_iter()
            .filter_map(|name| Weapon::read(text(name)).ok())
            .collect();
        let mut pet = Self {
            prefix,
            weapons,
            stance: 1.0,
            factors: [1.0; 7],
        };
        if is_classic(inputs) {
            let listed = SPECIES
                .iter()
                .find(|species| species.0.eq_ignore_ascii_case(text("species")))
                .map_or("", |species| species.1);
            pet.factors = factors(if text("resistances").is_empty() {
                listed
            } else {
                text("resistances")
            })
            .unwrap_or(pet.factors);
            pet.stance = STANCES
                .iter()
                .find(|stance| slug(stance.0) == text("stance"))
                .map_or(1.0, |stance| stance.1);
        }
        pet
    }

    /// The player's pet and the foe.
    pub fn both(inputs: &Inputs) -> [Self; 2] {
        [OWN, FOE].map(|prefix| Self::of(inputs, prefix))
    }

    /// The pets from the second turn on, if either has a weapon that works once a battle.
    pub fn later(pets: &[Self; 2]) -> Option<[Self; 2]> {
        let mut later = pets.clone();
        later
            .iter_mut()
            .for_each(|pet| pet.weapons.retain(|weapon| !weapon.is_once));
        pets.iter()
            .flat_map(|pet| &pet.weapons)
            .any(|weapon| weapon.is_once)
            .then_some(later)
    }

    pub fn amounts(&self, role: Role, icon: usize) -> Vec<Interval> {
        let effects = self.weapons.iter().flat_map(|weapon| &weapon.effects);
        effects
            .filter(|effect| (effect.role, effect.icon) == (role, icon))
            .map(|effect| effect.amount)
            .collect()
    }
}
