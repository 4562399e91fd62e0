//! What is wasted, ignored or doubtful in a player's inputs.

use super::effects::{CAPPED, Capped, Effects};
use super::ids::*;
use super::target::TargetKind;
use super::weapons::Weapon;
use crate::model::Model;

/// Percentages that differ by no more than this are equal.
const NOISE: f64 = 1e-9;

pub enum Warning {
    /// Both numbers are in percent, and positive for a lower cap too.
    OverCap {
        label: &'static str,
        total: f64,
        cap: f64,
    },
    NoSuchAttack {
        weapon: &'static str,
    },
    NoPositionalHits,
    /// The formula is known to fall short against an armoured player of a higher level.
    OutlevelledByPlayer,
    TargetLoadIgnored,
}

pub fn all(model: &Model) -> Vec<Warning> {
    let inputs = &model.inputs;
    let weapon = Weapon::main(inputs);
    let effects = Effects::all(inputs);
    let mut warnings = Vec::new();
    for capped in &CAPPED {
        warnings.extend(over_cap(model, &weapon, &effects, capped));
    }
    if !weapon.has_attack() {
        warnings.push(Warning::NoSuchAttack {
            weapon: weapon.label,
        });
    }
    if model.value(&POSITIONAL_PCT) > 0.0 && weapon.positional(inputs).is_none() {
        warnings.push(Warning::NoPositionalHits);
    }
    if TargetKind::of(inputs) == TargetKind::Player {
        warnings.extend(against_a_player(model));
    }
    warnings
}

/// What a cap wastes while every effect is up. The two parts of a hit share a warning if their totals agree.
fn over_cap(model: &Model, weapon: &Weapon, effects: &Effects, capped: &Capped) -> Vec<Warning> {
    let standing = model.value(&capped.field);
    let mut totals: Vec<f64> = weapon
        .parts()
        .map(|part| standing + effects.sums(&capped.field, part.damage_type).under_cap)
        .collect();
    totals.dedup_by(|one, other| (*one - *other).abs() <= NOISE);
    let warning = |total: f64| {
        let cap = match total < 0.0 {
            true => &capped.lower,
            false => &capped.upper,
        };
        (total.abs() > cap.percent.abs() + NOISE).then_some(Warning::OverCap {
            label: cap.label,
            total: total.abs(),
            cap: cap.percent.abs(),
        })
    };
    totals.into_iter().filter_map(warning).collect()
}

fn against_a_player(model: &Model) -> Vec<Warning> {
    let armour = model.value(&TARGET_PHYSICAL_ARMOUR) + model.value(&TARGET_ELEMENTAL_ARMOUR);
    let mut warnings = Vec::new();
    if armour > 0.0 && model.value(&LEVEL) < model.value(&TARGET_LEVEL) {
        warnings.push(Warning::OutlevelledByPlayer);
    }
    if model.inputs.get(&TARGET_LOAD).is_some() {
        warnings.push(Warning::TargetLoadIgnored);
    }
    warnings
}
