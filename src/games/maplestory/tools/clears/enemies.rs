//! A character's hit on any enemy, by the same formula as everything else.

use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::rules::target::{Mode, SHARE_THROUGH_RESISTANCE};
use crate::games::maplestory::tools::unknown_stats::is_open;
use crate::model::{FieldId, Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Arcane,
    Sacred,
}

/// A boss's phase, or a training dummy. A force of 0 means that it needs none.
#[derive(Clone, Copy)]
pub struct Enemy {
    pub level: f64,
    pub defence: f64,
    pub arcane_force: f64,
    pub sacred_force: f64,
}

pub struct Phase {
    pub enemy: Enemy,
    /// Its share of the boss's HP, from 0 to 1.
    pub share: f64,
}

impl Enemy {
    pub fn of(boss: &Boss) -> Self {
        Self {
            level: boss.level,
            defence: boss.defence,
            arcane_force: boss.arcane_force().unwrap_or(0.0),
            sacred_force: boss.sacred_force().unwrap_or(0.0),
        }
    }
}

pub fn phases(boss: &Boss) -> Vec<Phase> {
    let whole = Enemy::of(boss);
    let phase = |(at, hp): (usize, &f64)| Phase {
        enemy: Enemy {
            level: boss.phase_levels.get(at).copied().unwrap_or(whole.level),
            sacred_force: boss
                .phase_sacred_forces
                .get(at)
                .copied()
                .unwrap_or(whole.sacred_force),
            ..whole
        },
        share: hp / boss.hp_billions(),
    };
    boss.phase_hp_billions
        .iter()
        .enumerate()
        .map(phase)
        .collect()
}

/// The player's formula with the target's level, defence and force as inputs, so that one graph serves every enemy.
pub struct HitCalculator {
    model: Model,
    pub mode: Mode,
    /// Whether a force that the player has not given is a problem. Otherwise it has no effect.
    pub needs_force: bool,
    /// The formula's normal monsters never resist elements, but a dummy may.
    resists_as_monster: bool,
}

impl HitCalculator {
    pub fn new(player: &Model, mode: Mode, resists: bool) -> Self {
        let target = mode.target();
        let mut inputs = player.inputs.clone();
        inputs.set(
            &MODE,
            if mode == Mode::Bossing {
                BOSSING
            } else {
                MOBBING
            },
        );
        inputs.set(&TARGET, CUSTOM_TARGET);
        inputs.set(
            &TARGET_ELEMENT,
            if resists { RESISTS } else { DOES_NOT_RESIST },
        );
        for id in target.fields() {
            inputs.set(&id, 1.0);
        }
        Self {
            model: player.with(&inputs),
            mode,
            needs_force: true,
            resists_as_monster: resists && mode == Mode::Mobbing,
        }
    }

    /// The force that an enemy needs and that the player has not given.
    pub fn missing_force(&self, enemy: Enemy) -> Option<Force> {
        let is_lacking = |needed: f64, own: &FieldId| {
            self.needs_force
                && needed > 0.0
                && (self.model.value(own).is_nan() || is_open(&self.model, own))
        };
        if is_lacking(enemy.arcane_force, &ARCANE_FORCE) {
            return Some(Force::Arcane);
        }
        is_lacking(enemy.sacred_force, &SACRED_FORCE).then_some(Force::Sacred)
    }

    /// `values` holds the player's numeric fields, in the order of their own model.
    pub fn hit(&self, values: &[f64], enemy: Enemy) -> f64 {
        let target = self.mode.target();
        let mut values = values.to_vec();
        for (id, value) in [
            (target.defence, enemy.defence),
            (target.level, enemy.level),
            (target.arcane_force, enemy.arcane_force),
            (target.sacred_force, enemy.sacred_force),
        ] {
            values[self
                .model
                .index(&id)
                .expect("a target's fields are numbers")] = value;
        }
        let hit = self.model.smooth(self.model.main_output(), &values);
        if !self.resists_as_monster {
            return hit;
        }
        hit * SHARE_THROUGH_RESISTANCE * (1.0 + self.model.value(&IGNORE_RESISTANCE_PCT) / 100.0)
    }

    /// The harmonic mean of the hits on each phase, weighted by HP. A constant hit of this size would take as long.
    pub fn mean_hit(&self, values: &[f64], phases: &[Phase]) -> f64 {
        let time: f64 = phases
            .iter()
            .map(|phase| phase.share / self.hit(values, phase.enemy))
            .sum();
        time.recip()
    }
}
