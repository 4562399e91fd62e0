//! Estimates a player's damage from their Combat Power, by a fit to the records of KMS's practice arena.

use super::enemies::{Enemy, HitCalculator};
use crate::games::maplestory::ids::{CRIT_RATE, FIGHT_CRIT_RATE};
use crate::games::maplestory::rules::buffs;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::world::World;
use crate::games::table::{Table, table};
use crate::model::{Inputs, Model};
use serde::Deserialize;

static CLASS_FITS: Table<ClassFit> = table!("maplestory/data/bosses/arena.csv");

#[derive(Deserialize)]
struct ClassFit {
    id: String,
    /// At the reference Combat Power.
    trillions_a_minute: f64,
}

const REFERENCE_POWER: f64 = 500e6;
const EXPONENT: f64 = 1.14;
const USUAL_TRILLIONS_A_MINUTE: f64 = 206.0;
/// The arena admits nobody below this, so the fit is extrapolated there.
const LEAST_RECORDED_POWER: f64 = 300e6;
/// Below this, the fit is too far from its records to say anything.
pub const LEAST_POWER: f64 = 2e6;

const DUMMY_LEVEL: f64 = 200.0;
const DUMMY_DEFENCE_PCT: f64 = 380.0;
/// A guess at the total IED of the players who set the records.
const RECORDS_IED_PCT: f64 = 98.0;

fn class_fit(inputs: &Inputs) -> Option<&'static ClassFit> {
    let job = Class::of(inputs).job();
    CLASS_FITS.iter().find(|fit| fit.id == job)
}

/// What the player's class deals in the arena at this Combat Power.
pub fn billions_a_minute(inputs: &Inputs, combat_power: f64) -> f64 {
    let trillions =
        class_fit(inputs).map_or(USUAL_TRILLIONS_A_MINUTE, |fit| fit.trillions_a_minute);
    1000.0 * trillions * (combat_power / REFERENCE_POWER).powf(EXPONENT)
}

/// Whether players of this class, region and Combat Power are among the records.
pub fn has_records(inputs: &Inputs, combat_power: f64) -> bool {
    class_fit(inputs).is_some()
        && World::of(inputs) == World::Korean
        && combat_power >= LEAST_RECORDED_POWER
}

/// How far the crit rate in a fight is below 100%, for these values of the player's fields.
pub fn missing_crit_rate(player: &Model, values: &[f64]) -> f64 {
    let own = player.index(&CRIT_RATE).map_or(0.0, |index| values[index]);
    let additions = buffs::additions(&player.inputs).into_iter();
    let buffed: f64 = additions
        .filter(|addition| addition.field == CRIT_RATE)
        .map(|addition| addition.amount)
        .sum();
    let in_fight = player.inputs.number(&FIGHT_CRIT_RATE).unwrap_or(0.0);
    (100.0 - own - buffed - in_fight).max(0.0)
}

/// The player's hit on the arena's dummy, had they the IED and crit rate of those who set the records. Combat Power
/// sees neither stat, so the player's own count only against a boss.
pub fn hit(player: &Model, calculator: &HitCalculator, values: &[f64]) -> f64 {
    let mut raised = values.to_vec();
    if let Ok(index) = player.index(&CRIT_RATE) {
        raised[index] += missing_crit_rate(player, values);
    }
    let without_defence = Enemy {
        level: DUMMY_LEVEL,
        defence: 0.0,
        arcane_force: 0.0,
        sacred_force: 0.0,
    };
    let through_defence = 1.0 - DUMMY_DEFENCE_PCT / 100.0 * (1.0 - RECORDS_IED_PCT / 100.0);
    calculator.hit(&raised, without_defence) * through_defence
}
