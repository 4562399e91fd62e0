//! The character against each of a list of monsters.

use super::formula::{mean_damage, skill_values};
use super::{HIGHEST_LEVEL, MONSTER};
use crate::formula::{Builder, Program};
use crate::model::{Inputs, Model};

/// The position of the listed skill that counts. Heals and shields never do.
pub fn best_skill(inputs: &Inputs) -> Option<usize> {
    let builder = Builder::default();
    let mut damage = Program::new(&[mean_damage([0, 1, 2].map(|at| builder.input(at)))]);
    let hurts = |skill: &Inputs| {
        !["heal", "shield"]
            .iter()
            .any(|word| skill.text("name").to_ascii_lowercase().contains(word))
    };
    let skills = inputs
        .list("skills")
        .iter()
        .enumerate()
        .filter(|(_, skill)| hurts(skill));
    let damages = skills.map(|(index, skill)| (index, damage.evaluate(&skill_values(skill))));
    damages
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|best| best.0)
}

/// The player's inputs with a listed monster as the one being faced.
pub fn facing(inputs: &Inputs, monster: &Inputs) -> Inputs {
    let mut inputs = inputs.clone();
    MONSTER
        .iter()
        .for_each(|id| inputs.put(id, monster.get(id).cloned()));
    inputs
}

/// Each listed monster's name, and the model of facing it.
pub fn battles(model: &Model) -> Vec<(String, Model)> {
    let mut alone = model.inputs.clone();
    alone.put("monsters", None);
    let battle = |(monster, number): (&Inputs, usize)| {
        let name = Some(monster.text("name"))
            .filter(|name| !name.is_empty())
            .map_or_else(|| format!("Monster {number}"), Into::into);
        (name, model.with(&facing(&alone, monster)))
    };
    model
        .inputs
        .list("monsters")
        .iter()
        .zip(1..)
        .map(battle)
        .collect()
}

pub fn should_fight(model: &Model) -> bool {
    model.shown("character_score") > model.shown("monster_score")
}

/// The highest level at which a monster with this one's HP and traits is still one to fight.
pub fn highest_safe_level(model: &Model) -> Option<f64> {
    let mut by_level = model.inputs.clone();
    by_level.put("monster_damage", None);
    let model = model.with(&by_level);
    let (field, score) = (
        model.index("monster_level").ok()?,
        model.graph.output("monster_score")?,
    );
    let mut values = model.values.clone();
    let is_safe = |level: &f64| {
        values[field] = *level;
        model.smooth(score, &values) < model.shown("character_score")
    };
    (0..=HIGHEST_LEVEL as u16)
        .map(f64::from)
        .take_while(is_safe)
        .last()
}
