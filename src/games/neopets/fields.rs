//! What a Neopets player can enter.

use super::challenger::DIFFICULTIES;
use super::fighter::Fighter;
use super::ids::*;
use super::lists::LISTS;
use super::notation::Factors;
use super::tables::{Listed, SPECIES_FACTORS, STANCES};
use super::weapon::Weapon;
use crate::fault::Fault;
use crate::model::{Choice, ChoiceId, Field, Notation};
use crate::text::mid_sentence;

pub fn all() -> Vec<Field> {
    let rules = vec![
        Choice::new(CURRENT, "Current"),
        Choice::new(CLASSIC, "Classic (to 2012)"),
    ];
    let difficulties = DIFFICULTIES.map(|(id, label)| Choice::new(ChoiceId::fixed(id), label));
    let mut fields = vec![
        Field::choice(RULES, "Rules", rules),
        Field::picked(CHALLENGER, "Challenger", || &LISTS.challengers.names),
        Field::choice(DIFFICULTY, "Difficulty", difficulties.into()),
        Field::whole(WINS, "Your wins against it", 0.0, 500.0),
        Field::percent(BREAK_PCT, "Chance that a fragile weapon breaks", 0.0, 100.0),
        Field::notation(WEAPON_TO_BUY, "Weapon to buy", weapon()),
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
        Field::notation(ids.ability_in_use().clone(), "Ability", ability()),
    ];
    for (id, number) in ids.abilities.iter().zip(1..).skip(1) {
        fields.push(Field::notation(
            id.clone(),
            &format!("Ability {number}"),
            ability(),
        ));
    }
    for (id, number) in ids.weapons.iter().zip(1..) {
        fields.push(Field::notation(
            id.clone(),
            &format!("Weapon {number}"),
            weapon(),
        ));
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
        names: None,
        check: |text| Factors::read(text).map(drop).map_err(Fault::game),
    }
}

fn weapon() -> Notation {
    Notation {
        names: Some(|| &LISTS.weapons.names),
        check: |text| Weapon::typed(text).map(drop).map_err(Fault::game),
    }
}

fn ability() -> Notation {
    Notation {
        names: Some(|| &LISTS.abilities.names),
        ..weapon()
    }
}
