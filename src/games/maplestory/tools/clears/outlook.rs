//! Every boss in order of difficulty for one player, with a verdict on each.

use super::baseline::Baseline;
use super::estimate::{ClearEstimate, Reach};
use super::forecast::{Forecast, teammates};
use super::measurement::COMBAT_POWER;
use super::problem::ForecastProblem;
use crate::formula::noise::raised;
use crate::games::maplestory::rules::bosses::{BOSSES, Boss};
use crate::games::maplestory::tools::unknown_stats::is_open;
use crate::message::{Message, message};
use crate::model::{FieldId, Model, Resolved, ValueOrigin};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct BossVerdict {
    pub boss: &'static Boss,
    /// `None` if no damage gets through.
    pub estimate: Option<ClearEstimate>,
    /// The level that lets the player in, while they are below it.
    pub level_to_reach: Option<f64>,
}

impl BossVerdict {
    pub fn new(forecast: &Forecast, boss: &'static Boss) -> Result<Self, ForecastProblem> {
        let estimate = match forecast.estimate(boss) {
            Err(ForecastProblem::NoDamage) => None,
            other => Some(other?),
        };
        Ok(Self {
            boss,
            estimate,
            level_to_reach: boss.level_to_reach(&forecast.player.inputs),
        })
    }

    /// The estimate, if the player can both enter the fight and hurt the boss.
    pub fn fight(&self) -> Option<&ClearEstimate> {
        self.estimate
            .as_ref()
            .filter(|_| self.level_to_reach.is_none())
    }

    /// `None` without a time limit.
    pub fn reach(&self) -> Option<Reach> {
        self.fight()
            .map_or(Some(Reach::NotYet), ClearEstimate::reach)
    }

    /// In percent. `None` without a time limit.
    pub fn readiness(&self) -> Option<f64> {
        self.estimate
            .as_ref()
            .map_or(Some(0.0), ClearEstimate::readiness)
    }

    pub fn is_ready(&self) -> bool {
        self.fight().is_some_and(ClearEstimate::is_ready)
    }

    /// Whether more damage is all that it takes for the player to be ready.
    pub fn lacks_only_damage(&self) -> bool {
        self.fight().is_some() && self.readiness().is_some() && !self.is_ready()
    }

    /// How many players as strong as this one it takes to be ready. `None` if the player is in a party already, or if the
    /// boss admits too few.
    pub fn party_needed(&self) -> Option<usize> {
        let solo = self.fight().filter(|estimate| estimate.teammates == 0.0)?;
        let size = solo.own_damage_for(100.0)?.ceil();
        (size <= f64::from(self.boss.largest_party())).then_some(size as usize)
    }

    /// The time that the fight takes, or else what is lacking.
    pub fn brief(&self) -> Message {
        match (self.level_to_reach, &self.estimate) {
            (Some(level), _) => message!("maplestory-clear-from-level", level),
            (None, None) => message!("maplestory-clear-brief-no-damage"),
            (None, Some(estimate)) => estimate
                .shortfall()
                .filter(|_| estimate.reach() == Some(Reach::NotYet))
                .unwrap_or_else(|| estimate.time()),
        }
    }
}

#[derive(PartialEq)]
pub struct Outlook {
    pub model: Rc<Model>,
    /// The bosses of the player's region that are always there. Those that the player is ready for come first, and
    /// each part has its easiest first.
    pub ranked: Vec<BossVerdict>,
    /// The seasonal bosses, and those with no known time limit.
    pub others: Vec<BossVerdict>,
}

impl Outlook {
    /// There is none while a field that it depends on is empty or a sample, except for the untouched example.
    pub fn new(work: &Resolved) -> Result<Self, ForecastProblem> {
        let model = &work.model;
        let missing = missing_fields(work);
        if !missing.is_empty() {
            let titles = missing.iter().map(|id| model.title(id));
            return Err(ForecastProblem::MissingFields(titles.collect()));
        }
        let forecast = Forecast::new(model)?;
        let (mut ranked, others): (Vec<_>, Vec<_>) =
            verdicts(&forecast)?.into_iter().partition(is_ranked);
        ranked.sort_by(|first, second| {
            let [own, other] = [first, second].map(|verdict| match verdict.fight() {
                Some(_) => verdict.readiness().unwrap_or(0.0),
                None => 0.0,
            });
            other.total_cmp(&own)
        });
        Ok(Self {
            model: model.clone(),
            ranked,
            others,
        })
    }

    pub fn of_boss(&self, boss: &Boss) -> Option<&BossVerdict> {
        let mut all = self.ranked.iter().chain(&self.others);
        all.find(|verdict| verdict.boss.id == boss.id)
    }

    /// Whether the player is ready for the boss even without their party.
    pub fn is_ready_alone(&self, boss: &Boss) -> bool {
        let party = 1.0 + teammates(&self.model, boss);
        let readiness = self
            .of_boss(boss)
            .and_then(|verdict| verdict.fight()?.readiness());
        readiness.is_some_and(|readiness| raised(readiness / party) >= 100.0)
    }

    pub fn hardest(&self) -> Option<&BossVerdict> {
        hardest_of(&self.ranked)
    }

    pub fn next(&self) -> Option<&BossVerdict> {
        next_of(&self.ranked)
    }

    /// The positions in `ranked` of the few bosses on each side of the player's limit.
    pub fn nearest(&self) -> Range<usize> {
        const ON_EACH_SIDE: usize = 3;
        let limit = self.ranked.partition_point(BossVerdict::is_ready);
        limit.saturating_sub(ON_EACH_SIDE)..(limit + ON_EACH_SIDE).min(self.ranked.len())
    }
}

/// One for each boss of the player's region.
pub fn verdicts(forecast: &Forecast) -> Result<Vec<BossVerdict>, ForecastProblem> {
    let inputs = &forecast.player.inputs;
    let bosses = BOSSES.iter().filter(|boss| boss.is_in_region(inputs));
    bosses
        .map(|boss| BossVerdict::new(forecast, boss))
        .collect()
}

fn is_ranked(verdict: &BossVerdict) -> bool {
    !verdict.boss.is_seasonal && verdict.readiness().is_some()
}

/// The hardest boss that the player has the damage for. It is never a seasonal one.
pub fn hardest_of(verdicts: &[BossVerdict]) -> Option<&BossVerdict> {
    let readiness = |verdict: &BossVerdict| verdict.readiness().unwrap_or(0.0);
    verdicts
        .iter()
        .filter(|verdict| is_ranked(verdict) && verdict.is_ready())
        .min_by(|first, second| readiness(first).total_cmp(&readiness(second)))
}

/// The boss that the least extra damage makes the player ready for. It is never a seasonal one.
pub fn next_of(verdicts: &[BossVerdict]) -> Option<&BossVerdict> {
    let readiness = |verdict: &BossVerdict| verdict.readiness().unwrap_or(0.0);
    verdicts
        .iter()
        .filter(|verdict| is_ranked(verdict) && verdict.lacks_only_damage())
        .max_by(|first, second| readiness(first).total_cmp(&readiness(second)))
}

/// The fields that the estimates depend on, and that are empty or still samples.
pub fn missing_fields(work: &Resolved) -> Vec<FieldId> {
    let is_sample =
        |id: &FieldId| work.fitted.provenance.of_field(id) == Some(ValueOrigin::Example);
    // The model takes the example's numbers as exact until a stat is typed, but a real test does not fit those.
    let has_test = Baseline::of(&work.model).is_ok_and(|baseline| baseline.is_test());
    let is_example = work.fitted.is_all_example() && is_sample(&COMBAT_POWER) && !has_test;
    let mut fields = Forecast::fields_of(&work.model);
    fields.retain(|id| is_open(&work.model, id) || (is_sample(id) && !is_example));
    fields
}

pub struct NextBoss {
    pub boss: &'static Boss,
    /// `+12% damage`.
    pub shortfall: Message,
}

/// `None` if there is no outlook yet, or if the player is ready for every boss that they can enter.
pub fn next_boss(work: &Resolved) -> Option<NextBoss> {
    let outlook = Outlook::new(work).ok()?;
    let next = outlook.next()?;
    Some(NextBoss {
        boss: next.boss,
        shortfall: next.fight()?.shortfall()?,
    })
}
