//! A player's cores, with what each higher level would gain.

use super::class_table::{BASE_POINTS, ClassCore, table_total};
use super::cores::{Core, HIGHEST_LEVEL};
use super::costs::Cost;
use super::fields::{self, LEVELS};
use super::shares::{MeasuredSkill, measured_skills};
use crate::games::maplestory::rules::classes::Class;
use crate::model::Model;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

#[derive(PartialEq)]
pub struct Matrix {
    /// One for each [`Core`], in its order.
    pub cores: Vec<CoreGains>,
    /// Whether the player has given no level at all, so that every core is shown at its starting level as a sample.
    pub is_sample: bool,
}

#[derive(PartialEq)]
pub struct CoreGains {
    pub core: Core,
    /// `None` while the player has not given it. Such a core is offered no step.
    pub level: Option<usize>,
    pub source: GainSource,
    /// The names of its skills, where the class table has them.
    pub skills: &'static [String],
    /// The percentage of the present damage that it gains from 0 more levels, 1 more, and so on as far as is known.
    /// The gains of different cores add up.
    gains: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GainSource {
    Shares,
    ClassTable { last_level: usize, is_uneven: bool },
    NoData,
}

/// Levelling one core.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub core: Core,
    pub from: usize,
    pub to: usize,
    /// In percent of the damage that the steps before it lead to.
    pub gain: f64,
}

impl Step {
    pub fn cost(&self) -> Cost {
        Cost::of_levels(self.core, self.from, self.to)
    }
}

/// The gain in percent of taking all these steps.
pub fn total_gain(steps: &[Step]) -> f64 {
    let factor: f64 = steps.iter().map(|step| 1.0 + step.gain / 100.0).product();
    (factor - 1.0) * 100.0
}

impl Matrix {
    pub fn of(model: &Model) -> Self {
        let class = Class::of(&model.inputs);
        let is_sample = model.inputs.record(&LEVELS).is_empty();
        let level = |core: Core| {
            fields::level(&model.inputs, core).or(is_sample.then_some(core.starting_level()))
        };
        let total_points = table_total(&model.inputs).unwrap_or(BASE_POINTS);
        let measured: Vec<MeasuredSkill> = measured_skills(model).into_iter().flatten().collect();
        let core_gains = |core| {
            let row = ClassCore::find(class, core);
            let (source, gains) = from_shares(core, &measured)
                .or_else(|| from_table(row?, level(core), total_points))
                .unwrap_or((GainSource::NoData, Vec::new()));
            let skills = row.map_or(&[][..], |row| &row.skills);
            CoreGains {
                core,
                level: level(core),
                source,
                skills,
                gains,
            }
        };
        Self {
            cores: Core::iter().map(core_gains).collect(),
            is_sample,
        }
    }

    pub fn core(&self, core: Core) -> &CoreGains {
        &self.cores[core as usize]
    }

    /// The cores that could be ranked if the player gave their level.
    pub fn lacking_level(&self) -> Vec<Core> {
        let is_lacking = |own: &&CoreGains| own.level.is_none() && own.source != GainSource::NoData;
        self.cores
            .iter()
            .filter(is_lacking)
            .map(|own| own.core)
            .collect()
    }

    /// The cores that the player may be able to level, but whose next level has no known gain.
    pub fn lacking_data(&self) -> Vec<Core> {
        let is_lacking = |own: &&CoreGains| {
            // Not every region has the third cores, which have no skills in the table. They count once they are unlocked.
            let is_offered = own.level > Some(0) || !own.skills.is_empty();
            let is_unfinished = own.level.is_some_and(|level| level < HIGHEST_LEVEL);
            is_offered && is_unfinished && own.gains.len() <= 1
        };
        self.cores
            .iter()
            .filter(is_lacking)
            .map(|own| own.core)
            .collect()
    }

    /// The steps that bring each core to its goal in turn. A goal that is not among [`CoreGains::goals`] is left out.
    pub fn steps(&self, goals: impl IntoIterator<Item = (Core, usize)>) -> Vec<Step> {
        let mut levels = Vec::from_iter(self.cores.iter().map(|own| own.level));
        let mut damage = 100.0;
        let step = |(core, to): (Core, usize)| {
            let from = levels[core as usize].filter(|from| *from < to)?;
            let added = self.core(core).gain_at(to)? - self.core(core).gain_at(from)?;
            let gain = 100.0 * added / damage;
            levels[core as usize] = Some(to);
            damage += added;
            Some(Step {
                core,
                from,
                to,
                gain,
            })
        };
        goals.into_iter().filter_map(step).collect()
    }
}

impl CoreGains {
    fn gain_at(&self, level: usize) -> Option<f64> {
        self.gains.get(level.checked_sub(self.level?)?).copied()
    }

    /// The present level and each higher one that has a known gain, with that gain and its cost from the present level.
    pub fn goals(&self) -> Vec<Goal> {
        let Some(now) = self.level else {
            return Vec::new();
        };
        let goal = |(level, &gain)| Goal {
            level,
            gain,
            cost: Cost::of_levels(self.core, now, level),
        };
        (now..).zip(&self.gains).map(goal).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub level: usize,
    /// In percent of the present damage.
    pub gain: f64,
    pub cost: Cost,
}

fn from_shares(core: Core, measured: &[MeasuredSkill]) -> Option<(GainSource, Vec<f64>)> {
    let skills = measured.iter().filter(|skill| skill.core == core);
    let add = |sums: Vec<f64>, gains: Vec<f64>| {
        sums.iter()
            .zip(gains)
            .map(|(sum, gain)| sum + gain)
            .collect()
    };
    let gains = skills.map(|skill| skill.gains().collect()).reduce(add)?;
    Some((GainSource::Shares, gains))
}

fn from_table(
    row: &ClassCore,
    level: Option<usize>,
    total_points: f64,
) -> Option<(GainSource, Vec<f64>)> {
    let points = row.points_by_level();
    let last_level = points.len() - 1;
    let ahead = level
        .and_then(|level| points.get(level..))
        .unwrap_or_default();
    let gains = ahead
        .iter()
        .map(|own| 100.0 * (own - ahead[0]) / total_points);
    let source = GainSource::ClassTable {
        last_level,
        is_uneven: row.is_uneven(),
    };
    (last_level > 0).then(|| (source, gains.collect()))
}
