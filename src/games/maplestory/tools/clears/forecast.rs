//! Estimates the minutes that each boss takes, from the damage per minute of a [`Baseline`].
//!
//! A player is assumed to land the same number of hits per minute on any enemy. That number, their pace, is the
//! baseline's damage per minute divided by their hit on its enemy.

use super::baseline::Baseline;
use super::enemies;
use super::enemies::{Enemy, HitCalculator, Phase};
use super::estimate::ClearEstimate;
use super::measurement;
use super::measurement::Method;
use super::problem::ForecastProblem;
use crate::analysis::{Completions, Varied};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::{Boss, FULL_PARTY, TimeLimit, has_short_timers};
use crate::games::maplestory::rules::target::Mode;
use crate::games::maplestory::tools::unknown_stats::is_open;
use crate::games::table::{Table, table};
use crate::model::{ChoiceId, FieldId, Inputs, Model};
use serde::Deserialize;

const SHORT_TIMER_MINUTES: f64 = 20.0;

static MINIMUMS: Table<Minimum> = table!("maplestory/data/bosses/minimums.csv");

/// The share of a boss's time limit that this forecast gives a player at MapleScouter's solo minimum.
#[derive(Deserialize)]
struct Minimum {
    id: ChoiceId,
    share_of_timer: f64,
}

/// The median of the listed minimums.
const USUAL_SHARE_AT_MINIMUM: f64 = 0.86;

pub struct Forecast<'a> {
    pub player: &'a Model,
    pub baseline: Baseline,
    calculator: HitCalculator,
}

/// The share of their damage that a player loses, in percent, against the most that each factor can give.
pub struct Losses {
    pub level: f64,
    pub force: f64,
    pub defence: f64,
}

/// The damage of the rest of the party against this boss, as a multiple of the player's. Where the boss admits less
/// than a full party, each teammate who fits counts as no stronger than the player.
pub fn teammates(player: &Model, boss: &Boss) -> f64 {
    let given = player.value(&PARTY_PCT) / 100.0;
    match boss.largest_party() {
        FULL_PARTY => given,
        size => given.min(f64::from(size) - 1.0),
    }
}

impl<'a> Forecast<'a> {
    /// There is none while a field that every estimate depends on is empty or a sample.
    pub fn new(player: &'a Model) -> Result<Self, ForecastProblem> {
        Self::unchecked(player)?.checked()
    }

    /// For an API request, in which a force that is left out has no effect.
    pub fn with_optional_force(player: &'a Model) -> Result<Self, ForecastProblem> {
        let mut forecast = Self::unchecked(player)?;
        forecast.calculator.needs_force = false;
        forecast.checked()
    }

    fn unchecked(player: &'a Model) -> Result<Self, ForecastProblem> {
        Ok(Self {
            player,
            baseline: Baseline::of(player)?,
            calculator: HitCalculator::new(player, Mode::Bossing, true),
        })
    }

    fn checked(self) -> Result<Self, ForecastProblem> {
        let player = self.player;
        let no_level = player.inputs.get(&LEVEL).is_none().then_some(LEVEL);
        let open = || {
            let mut fields = self.fields_read().into_iter();
            fields.find(|id| is_open(player, id))
        };
        if let Some(id) = no_level.or_else(open) {
            return Err(ForecastProblem::MissingFields(vec![player.title(&id)]));
        }
        if let Baseline::Test(test) = &self.baseline
            && let Some(force) = self.calculator.missing_force(test.phases[0].enemy)
        {
            return Err(ForecastProblem::MissingForce(force));
        }
        if self.baseline_hit() <= 0.0 {
            return Err(ForecastProblem::NoDamage);
        }
        Ok(self)
    }

    /// The fields that the estimates for all bosses depend on. There are none without a baseline.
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

    /// What every estimate depends on, besides force. Other stats multiply the baseline's hit and the hit on a boss
    /// alike, so they cancel out until the pace is kept.
    fn fields_read(&self) -> Vec<FieldId> {
        let mut fields = vec![CLASS, LEVEL, IED];
        fields.extend(self.baseline.own_fields(self.player));
        if self.growth().is_some() {
            fields.extend(self.unknowns_of_hit());
        }
        fields
    }

    /// The unknown numbers that change the baseline's hit. The pace can be kept once there are none.
    pub fn unknowns_of_hit(&self) -> Vec<FieldId> {
        let completions = Completions::new(self.player, Varied::Numbers);
        let influences = completions.influences(&mut |completion| {
            vec![self.baseline_hit_with(&completions.values(completion))]
        });
        influences
            .into_iter()
            .map(|influence| influence.field)
            .collect()
    }

    fn baseline_hit_with(&self, values: &[f64]) -> f64 {
        self.baseline.hit(self.player, &self.calculator, values)
    }

    /// The player's hit on the baseline's enemy, with their present stats.
    pub fn baseline_hit(&self) -> f64 {
        self.baseline_hit_with(&self.player.values)
    }

    /// The present hit divided by the one that went with the baseline. `None` until the pace is kept.
    pub fn growth(&self) -> Option<f64> {
        let kept = self.player.inputs.number(&self.baseline.kept_hit_field());
        let kept = kept.filter(|hit| *hit > 0.0)?;
        Some(self.baseline_hit() / kept)
    }

    /// The minutes that a boss takes after an upgrade that gives the player's fields these values.
    fn minutes(&self, boss: &Boss, values: &[f64]) -> Result<f64, ForecastProblem> {
        let present = &self.player.values;
        let inputs = &self.player.inputs;
        if let Some(force) = self.calculator.missing_force(Enemy::of(boss)) {
            return Err(ForecastProblem::MissingForce(force));
        }
        let pace = self.baseline.billions_a_minute(inputs) * self.growth().unwrap_or(1.0)
            / self.baseline_hit();
        let phases = enemies::phases(boss);
        // The rest of the party does not gain from this player's upgrade.
        let party_hit = self.calculator.mean_hit(values, &phases)
            + teammates(self.player, boss) * self.calculator.mean_hit(present, &phases);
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
            spread: self.baseline.spread(&self.player.inputs),
            teammates: teammates(self.player, boss),
            limit: self.limit(boss),
            share_at_minimum: self.share_at_minimum(boss),
        })
    }

    /// Whether the player can enter the fight, and has 100% readiness for it with these values of their fields.
    pub fn is_ready_with(&self, boss: &Boss, values: &[f64]) -> bool {
        boss.level_to_reach(&self.player.inputs).is_none()
            && (self.estimate_with(boss, values)).is_ok_and(|estimate| estimate.is_ready())
    }

    /// The listed minimum, unless the test is a slower clear of this boss, which proves that less damage is enough.
    fn share_at_minimum(&self, boss: &Boss) -> f64 {
        let listed = MINIMUMS.iter().find(|minimum| minimum.id == boss.id);
        let listed = listed.map_or(USUAL_SHARE_AT_MINIMUM, |minimum| minimum.share_of_timer);
        let test = self.player.inputs.record(&CLEAR_TEST);
        let is_cleared =
            Method::of(test) == Method::Clear && test.holds(&measurement::BOSS, &boss.id);
        match test.number(&measurement::MINUTES).zip(self.limit(boss)) {
            Some((minutes, limit)) if is_cleared => listed.max((minutes / limit).min(1.0)),
            _ => listed,
        }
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
        if has_short_timers(inputs) && boss.short_timer_hp_billions.is_some() {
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
