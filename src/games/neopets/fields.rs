//! What a Neopets player can enter.

use super::fighter::Fighter;
use super::ids::*;
use super::notation::Factors;
use super::tables::{ABILITIES, Listed, SPECIES_FACTORS, STANCES, WEAPONS};
use super::weapon::Weapon;
use crate::fault::Fault;
use crate::model::{Choice, Field, Notation};
use crate::text::mid_sentence;

pub fn all() -> Vec<Field> {
    let rules = vec![
        Choice::new(CURRENT, "Current"),
        Choice::new(CLASSIC, "Classic (to 2012)"),
    ];
    let mut fields = vec![
        Field::choice(RULES, "Rules", rules),
        Field::switch(LUCK, "Luck of ±10%", true),
    ];
    fields.extend(pet(Fighter::Own));
    fields.extend(pet(Fighter::Foe).into_iter().map(|field| Field {
        label: format!("Foe's {}", mid_sentence(&field.label)),
        ..field
    }));
    fields
}

fn pet(fighter: Fighter) -> Vec<Field> {
    let ids = fighter.fields();
    let mut fields = vec![
        Field::whole(ids.hit_points.clone(), "Hit points", 1.0, 1e6),
        Field::whole(ids.strength.clone(), "Strength", 0.0, 1e5),
        Field::whole(ids.defence.clone(), "Defence", 0.0, 1e5),
        Field::whole(ids.level.clone(), "Level", 1.0, 1e5).optional(),
        Field::choice(ids.species.clone(), "Species", species()),
        Field::notation(ids.resistances.clone(), "Own factors", factors()),
        Field::choice(ids.stance.clone(), "Stance", stances()),
        Field::notation(ids.ability.clone(), "Ability", weapons(&ABILITIES)),
    ];
    for (id, number) in ids.weapons.iter().zip(1..) {
        let label = format!("Weapon {number}");
        fields.push(Field::notation(id.clone(), &label, weapons(&WEAPONS)));
    }
    fields
}

fn species() -> Vec<Choice> {
    let mut choices = vec![Choice::new(NONE, "None")];
    choices.extend(SPECIES_FACTORS.iter().map(Listed::choice));
    choices
}

fn stances() -> Vec<Choice> {
    STANCES
        .iter()
        .map(|stance| Choice::new(stance.id.clone(), stance.label))
        .collect()
}

fn factors() -> Notation {
    Notation {
        suggestions: Vec::new(),
        check: |text| Factors::read(text).map(drop).map_err(Fault::game),
    }
}

fn weapons(suggested: &[Listed]) -> Notation {
    Notation {
        suggestions: suggested.iter().map(Listed::choice).collect(),
        check: |text| Weapon::read(text).map(drop).map_err(Fault::game),
    }
}
