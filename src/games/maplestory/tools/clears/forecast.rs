//! Estimates the minutes that each boss takes, from the damage per minute of a test.
//!
//! A player is assumed to land the same number of hits per minute on any enemy. That number, their pace, is the test's
//! damage per minute divided by their hit on the tested enemy.

use super::enemies;
use super::enemies::{Enemy, HitCalculator, Phase};
use super::estimate::ClearEstimate;
use super::measurement;
use super::measurement::Method;
use super::problem::ForecastProblem;
use super::test_result::{TestResult, read_test};
use crate::analysis::{Completions, Varied};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::{Boss, TimeLimit};
use crate::games::maplestory::rules::target::Mode;
use crate::games::maplestory::tools::unknown_stats::is_open;
use crate::model::{FieldId, Inputs, Model};

const SHORT_TIMER_MINUTES: f64 = 20.0;

pub struct Forecast<'a> {
    player: &'a Model,
    calculator: HitCalculator,
    tested: TestResult,
}

/// The share of their damage that a player loses, in percent, against the most that each factor can give.
pub struct Losses {
    pub level: f64,
    pub force: f64,
    pub defence: f64,
}

impl<'a> Forecast<'a> {
    /// There is none while a field that every estimate depends on is empty or a sample.
    pub fn new(player: &'a Model) -> Result<Self, ForecastProblem> {
        let forecast = Self::unchecked(player)?;
        let no_level = player.inputs.get(&LEVEL).is_none().then_some(LEVEL);
        let open = || {
            let mut fields = forecast.fields_read().into_iter();
            fields.find(|id| is_open(player, id))
        };
        if let Some(id) = no_level.or_else(open) {
            return Err(ForecastProblem::MissingFields(vec![player.title(&id)]));
        }
        if let Some(force) = forecast
            .calculator
            .missing_force(forecast.tested.phases[0].enemy)
        {
            return Err(ForecastProblem::MissingForce(force));
        }
        if forecast.hit_on_tested() <= 0.0 {
            return Err(ForecastProblem::NoDamage);
        }
        Ok(forecast)
    }

    fn unchecked(player: &'a Model) -> Result<Self, ForecastProblem> {
        Ok(Self {
            player,
            tested: read_test(player)?,
            calculator: HitCalculator::new(player, Mode::Bossing, true),
        })
    }

    /// The fields that the estimates for all bosses depend on. There are none until the test is complete.
    pub fn fields_of(player: &'a Model) -> Vec<FieldId> {
        let Ok(forecast) = Self::unchecked(player) else {
            return Vec::new();
        };
        let mut fields = Vec::new();
        for id in forecast
            .fields_read()
            .into_iter()
            .chain([ARCANE_FORCE, SACRED_FORCE])
        {
            if !fields.contains(&id) {
                fields.push(id);
            }
        }
        fields
    }

    /// What every estimate depends on, besides force. Other stats multiply the hit on the tested enemy and on a boss
    /// alike, so they cancel out until the test is kept.
    fn fields_read(&self) -> Vec<FieldId> {
        let mut fields = vec![CLASS, LEVEL, IED];
        if self
            .tested
            .calculator
            .as_ref()
            .is_some_and(|dummy| dummy.mode == Mode::Mobbing)
        {
            fields.extend([DAMAGE_PCT, BOSS_PCT, NORMAL_PCT]);
        }
        if self.growth().is_some() {
            fields.extend(self.unknowns_of_hit());
        }
        fields
    }

    /// The unknown numbers that change the hit on the tested enemy. The test can be kept once there are none.
    pub fn unknowns_of_hit(&self) -> Vec<FieldId> {
        let completions = Completions::new(self.player, Varied::Numbers);
        let influences = completions
            .influences(&mut |completion| vec![self.tested_hit(&completions.values(completion))]);
        influences
            .into_iter()
            .map(|influence| influence.field)
            .collect()
    }

    fn tested_hit(&self, values: &[f64]) -> f64 {
        let calculator = self.tested.calculator.as_ref().unwrap_or(&self.calculator);
        calculator.mean_hit(values, &self.tested.phases)
    }

    /// The player's hit on the tested enemy, with their present stats.
    pub fn hit_on_tested(&self) -> f64 {
        self.tested_hit(&self.player.values)
    }

    /// The present hit divided by the hit at the time of the test. `None` until the player keeps the test.
    pub fn growth(&self) -> Option<f64> {
        let kept = self
            .player
            .inputs
            .number(&TESTED_HIT)
            .filter(|hit| *hit > 0.0)?;
        Some(self.hit_on_tested() / kept)
    }

    /// The minutes that a boss takes after an upgrade that gives the player's fields these values.
    fn minutes(&self, boss: &Boss, values: &[f64]) -> Result<f64, ForecastProblem> {
        let baseline = &self.player.values;
        let inputs = &self.player.inputs;
        if let Some(force) = self.calculator.missing_force(Enemy::of(boss)) {
            return Err(ForecastProblem::MissingForce(force));
        }
        let pace = self.tested.damage_per_minute * self.growth().unwrap_or(1.0)
            / self.tested_hit(baseline);
        let others = if boss.is_solo {
            0.0
        } else {
            self.player.value(&PARTY_PCT) / 100.0
        };
        let phases = enemies::phases(boss);
        // The rest of the party does not gain from this player's upgrade.
        let party_hit = self.calculator.mean_hit(values, &phases)
            + others * self.calculator.mean_hit(baseline, &phases);
        let minutes = boss.hp_billions_for(inputs) / (pace * party_hit);
        if minutes.is_finite() && minutes > 0.0 {
            Ok(minutes)
        } else {
            Err(ForecastProblem::NoDamage)
        }
    }

    pub fn estimate(&self, boss: &Boss) -> Result<ClearEstimate, ForecastProblem> {
        self.estimate_with(boss, &self.player.values)
    }

    /// The estimate after an upgrade that gives the player's fields these values.
    pub fn estimate_with(
        &self,
        boss: &Boss,
        values: &[f64],
    ) -> Result<ClearEstimate, ForecastProblem> {
        Ok(ClearEstimate {
            minutes: self.minutes(boss, values)?,
            limit: self.limit(boss),
            difficulty_factor: self.difficulty_factor(boss),
        })
    }

    /// The boss's own factor, unless the test is a clear of this boss, which already includes its difficulty.
    pub fn difficulty_factor(&self, boss: &Boss) -> f64 {
        let inputs = &self.player.inputs;
        let test = inputs.record(&CLEAR_TEST);
        if Method::of(test) == Method::Clear && test.text(&measurement::BOSS) == boss.id.as_str() {
            return 1.0;
        }
        boss.difficulty_factor(inputs.is_on(&SHORT_TIMER))
    }

    fn limit(&self, boss: &Boss) -> Option<f64> {
        let inputs = &self.player.inputs;
        inputs
            .record(&TIME_LIMITS)
            .number(&measurement::limit_column(boss))
            .or(Self::listed_limit(inputs, boss).minutes())
    }

    /// The time limit that applies until the player types one.
    pub fn listed_limit(inputs: &Inputs, boss: &Boss) -> TimeLimit {
        if inputs.is_on(&SHORT_TIMER) && boss.short_timer_hp_billions.is_some() {
            TimeLimit::Published(SHORT_TIMER_MINUTES)
        } else {
            boss.time_limit()
        }
    }

    pub fn losses(&self, boss: &Boss) -> Losses {
        let values = &self.player.values;
        let hit = |changed: &dyn Fn(Enemy) -> Enemy| {
            let change = |phase: Phase| Phase {
                enemy: changed(phase.enemy),
                ..phase
            };
            let phases: Vec<Phase> = enemies::phases(boss).into_iter().map(change).collect();
            self.calculator.mean_hit(values, &phases)
        };
        let own = hit(&|enemy| enemy);
        let lost = |changed: &dyn Fn(Enemy) -> Enemy| 100.0 * (1.0 - own / hit(changed));
        /// More force than any boss has a bonus for.
        const PLENTY: f64 = 5000.0;
        let own_forces = [(&ARCANE_FORCE, PLENTY), (&SACRED_FORCE, PLENTY)];
        let with_plenty = self
            .calculator
            .mean_hit(&self.player.values_with(own_forces), &enemies::phases(boss));
        Losses {
            level: lost(&|enemy| Enemy {
                level: 0.0,
                ..enemy
            }),
            force: 100.0 * (1.0 - own / with_plenty),
            defence: lost(&|enemy| Enemy {
                defence: 0.0,
                ..enemy
            }),
        }
    }
}
