//! One side of a fight, apart from its stats.

use super::fighter::{Both, Fighter, PetFields};
use super::icon::Icon;
use super::ids::{CLASSIC, RULES};
use super::notation::Factors;
use super::tables::{SPECIES_FACTORS, STANCES};
use super::weapon::{Role, Weapon};
use crate::formula::Interval;
use crate::model::Inputs;

pub fn is_classic(inputs: &Inputs) -> bool {
    inputs.holds(&RULES, &CLASSIC)
}

#[derive(Clone)]
pub struct Pet {
    /// Its two weapons and its ability.
    pub weapons: Vec<Weapon>,
    pub stance: f64,
    pub factors: Factors,
}

impl Pet {
    pub fn of(inputs: &Inputs, fighter: Fighter) -> Self {
        let fields = fighter.fields();
        let in_use = fields.weapons_in_use().iter().chain([&fields.ability]);
        let weapons = in_use.filter_map(|id| Weapon::read(inputs.text(id)).ok());
        let mut pet = Self {
            weapons: weapons.collect(),
            stance: 1.0,
            factors: Factors::NEUTRAL,
        };
        if is_classic(inputs) {
            pet.stance = stance_factor(inputs, fields);
            pet.factors = factors(inputs, fields);
        }
        pet
    }

    pub fn amounts(&self, role: Role, icon: Icon) -> Vec<Interval> {
        let effects = self.weapons.iter().flat_map(|weapon| &weapon.effects);
        effects
            .filter(|effect| effect.is(role, icon))
            .map(|effect| effect.amount)
            .collect()
    }

    pub fn attacks_with(&self, icon: Icon) -> bool {
        let mut effects = self.weapons.iter().flat_map(|weapon| &weapon.effects);
        effects.any(|effect| effect.is(Role::Attack, icon))
    }

    fn has_single_use(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.is_once)
    }

    fn after_first_turn(&self) -> Self {
        let mut pet = self.clone();
        pet.weapons.retain(|weapon| !weapon.is_once);
        pet
    }
}

fn stance_factor(inputs: &Inputs, fields: &PetFields) -> f64 {
    let id = inputs.text(&fields.stance);
    let stance = STANCES.iter().find(|stance| stance.id.as_str() == id);
    stance.map_or(1.0, |stance| stance.factor)
}

/// The factors that the player has typed, or else the species'.
fn factors(inputs: &Inputs, fields: &PetFields) -> Factors {
    let id = inputs.text(&fields.species);
    let species = SPECIES_FACTORS.iter().find(|row| row.id.as_str() == id);
    let text = match inputs.text(&fields.resistances) {
        "" => species.map_or("", |species| species.notation),
        typed => typed,
    };
    Factors::read(text).unwrap_or(Factors::NEUTRAL)
}

pub type Pets = Both<Pet>;

impl Pets {
    pub fn of(inputs: &Inputs) -> Self {
        Self::new(|fighter| Pet::of(inputs, fighter))
    }

    /// The pets from the second turn on, if either has a weapon that works once a battle.
    pub fn later(&self) -> Option<Self> {
        self.any(Pet::has_single_use)
            .then(|| Self::new(|fighter| self[fighter].after_first_turn()))
    }
}
