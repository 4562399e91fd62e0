//! What to do about a foe: which move to make, and which stat to train.

use super::fight::Fight;
use super::pet::is_classic;
use super::tables::{BERSERK_LEVEL, STANCES, boosts};
use super::weapon::Weapon;
use crate::model::{Inputs, Model};
use crate::order::order_by;
use crate::text::slug;

pub fn weapon_ids() -> Vec<String> {
    (1..=8).map(|number| format!("weapon_{number}")).collect()
}

/// The player with other inputs, and how that goes.
pub struct Trial {
    pub name: String,
    pub inputs: Inputs,
    pub dealt: f64,
    pub taken: f64,
    pub fight: Fight,
}

impl Trial {
    fn new(model: &Model, name: String, inputs: Inputs, work: f64) -> Self {
        let model = model.with(&inputs);
        Self {
            name,
            inputs,
            dealt: model.shown("damage_dealt"),
            taken: model.shown("damage_taken"),
            fight: Fight::within(&model, work),
        }
    }
}

/// Every pair of the player's weapons with every stance that is allowed, likeliest to win first.
pub fn moves(model: &Model) -> Vec<Trial> {
    let (ids, inputs) = (weapon_ids(), &model.inputs);
    let mut bag: Vec<&str> = ids
        .iter()
        .map(|id| inputs.text(id))
        .filter(|text| !text.is_empty())
        .collect();
    bag.resize(bag.len().max(2), "");
    let may_berserk = inputs
        .number("level")
        .is_none_or(|level| level >= BERSERK_LEVEL);
    let stances = if is_classic(inputs) {
        &STANCES[1..STANCES.len() - usize::from(!may_berserk)]
    } else {
        &STANCES[..1]
    };
    let mut trials: Vec<Trial> = Vec::new();
    for (first, second) in
        (0..bag.len()).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        let mut held = bag.clone();
        held.swap(0, first);
        held.swap(1, second);
        let names: Vec<String> = held[..2]
            .iter()
            .filter_map(|text| Some(Weapon::read(text).ok()?.name))
            .filter(|name| !name.is_empty())
            .collect();
        let mut armed = inputs.clone();
        ids.iter()
            .enumerate()
            .for_each(|(at, id)| armed.set(id, held.get(at).copied().unwrap_or_default()));
        for (stance, _) in stances {
            let (mut name, mut inputs) = (names.join(" + "), armed.clone());
            if is_classic(&inputs) {
                (name, inputs) = (
                    format!("{name}, {stance}"),
                    inputs.with("stance", slug(stance).as_str()),
                );
            }
            if trials.iter().all(|trial| trial.name != name) {
                trials.push(Trial::new(
                    model,
                    name,
                    inputs,
                    200_000.0 / stances.len() as f64,
                ));
            }
        }
    }
    // Chances that differ by less than they are shown to are equal. Then the quicker win is better.
    let key = |trial: &Trial| {
        [
            -trial.fight.odds[0],
            trial.fight.odds[2],
            trial.fight.turns_to_win().unwrap_or(0.0),
            trial.taken - trial.dealt,
        ]
        .map(|part| (part * 1000.0).round() as i64)
    };
    let order = order_by(trials.len(), &|first, second| {
        key(&trials[first]).cmp(&key(&trials[second]))
    });
    let mut trials: Vec<Option<Trial>> = trials.into_iter().map(Some).collect();
    order
        .into_iter()
        .filter_map(|index| trials[index].take())
        .collect()
}

/// The pet as it is, then at its next strength boost and its next defence boost, where there is one.
pub fn training(model: &Model) -> Vec<Trial> {
    let next = |stat: &str| {
        let &(from, boost) = boosts(is_classic(&model.inputs))
            .iter()
            .find(|boost| boost.0 > model.value(stat))?;
        Some((
            format!("+{} {stat}, to {from} (×{boost})", from - model.value(stat)),
            model.inputs.clone().with(stat, from),
        ))
    };
    let options = [
        Some(("As you are".into(), model.inputs.clone())),
        next("strength"),
        next("defence"),
    ];
    options
        .into_iter()
        .flatten()
        .map(|(name, inputs)| Trial::new(model, name, inputs, 250_000.0))
        .collect()
}
