//! What a core's levels are worth, from the shares of damage that the player has measured in Battle Analysis.

use super::cores::{Core, CoreKind, HIGHEST_LEVEL};
use super::fields::{self, CORE, MOST_SKILL_PERCENT, PERCENT_NEXT, PERCENT_NOW, SHARE, SHARES};
use crate::analysis::gain_from;
use crate::games::maplestory::ids::{BOSS_PCT, IED, MODE};
use crate::message::{Message, message};
use crate::model::{FieldId, Inputs, Model, Source};
use std::cell::LazyCell;

/// Battle Analysis rounds each share, so they can add up to a little over 100.
const MOST_TOTAL_SHARE: f64 = 100.5;

/// One row of the list.
pub struct MeasuredSkill {
    pub core: Core,
    /// Its percentage of all damage.
    share: f64,
    /// Its damage at each level of its core from the present one on, as a multiple of its damage now.
    growth: Vec<f64>,
}

pub fn core_of(row: &Inputs) -> Core {
    // The first choice is neutral, and so is not stored.
    Core::with_id(row.text(&CORE)).unwrap_or(Core::Origin)
}

/// For each row of the list, its skill or why it cannot be counted.
pub fn measured_skills(model: &Model) -> Vec<Result<MeasuredSkill, Message>> {
    let rows = model.inputs.list(&SHARES);
    let total: f64 = rows.iter().filter_map(|row| row.number(&SHARE)).sum();
    let on_boss = LazyCell::new(|| {
        let mut inputs = model.inputs.clone();
        inputs.put(&MODE, None);
        model.with(&inputs)
    });
    let read = |row: &Inputs| {
        if total > MOST_TOTAL_SHARE {
            return Err(message!(
                "maplestory-hexa-skill-shares-over",
                total = Message::rounded(total, 2)
            ));
        }
        let core = core_of(row);
        let share = row
            .number(&SHARE)
            .ok_or(message!("maplestory-hexa-skill-needs-share"))?;
        let now = fields::level(&model.inputs, core)
            .ok_or_else(|| message!("maplestory-hexa-skill-needs-level", core))?;
        if now == 0 && core.kind() != CoreKind::Boost {
            return Err(message!("maplestory-hexa-skill-not-learnt", core));
        }
        let levels = now..=HIGHEST_LEVEL;
        let values: Vec<f64> = match core {
            Core::Origin => levels.map(|level| origin_value(&on_boss, level)).collect(),
            Core::Ascent => levels.map(|level| ascent_value(&on_boss, level)).collect(),
            _ if core.kind() == CoreKind::Boost => levels.map(boost_value).collect(),
            _ if now == HIGHEST_LEVEL => vec![1.0],
            _ => {
                let [percent, rise] = percent_and_rise(row)?;
                levels
                    .map(|level| percent + rise * (level - now) as f64)
                    .collect()
            }
        };
        let growth = values.iter().map(|value| value / values[0]).collect();
        Ok(MeasuredSkill {
            core,
            share,
            growth,
        })
    };
    rows.iter().map(read).collect()
}

/// A skill's damage percentage now, and what each level adds to it.
fn percent_and_rise(row: &Inputs) -> Result<[f64; 2], Message> {
    match [PERCENT_NOW, PERCENT_NEXT].map(|column| row.number(&column)) {
        [Some(now), Some(next)] if next >= now => Ok([now, next - now]),
        [Some(_), Some(_)] => Err(message!("maplestory-hexa-skill-percent-falls")),
        _ => Err(message!("maplestory-hexa-skill-needs-percents")),
    }
}

/// The sum of the bonuses that come at levels 10, 20 and 30.
fn milestones(level: usize, bonuses: [f64; 3]) -> f64 {
    bonuses.iter().take(level / 10).sum()
}

fn boost_value(level: usize) -> f64 {
    match level {
        0 => 100.0,
        _ => 110.0 + level as f64 + milestones(level, [5.0, 5.0, 10.0]),
    }
}

fn origin_value(model: &Model, level: usize) -> f64 {
    let ied = milestones(level, [20.0, 0.0, 30.0]);
    let boss = milestones(level, [0.0, 20.0, 30.0]);
    (level as f64 + 30.0) * bonus_factor(model, ied, boss)
}

fn ascent_value(model: &Model, level: usize) -> f64 {
    let ied = 60.0 + milestones(level, [10.0, 10.0, 20.0]);
    let boss = 40.0 + milestones(level, [10.0, 10.0, 0.0]);
    (level as f64 + 5.0) * bonus_factor(model, ied, boss)
}

/// How many times as hard a skill hits with this much IED and boss damage of its own. It is 1 for a player who deals no
/// damage, since they have no shares to scale.
fn bonus_factor(model: &Model, ied: f64, boss: f64) -> f64 {
    let source = |(id, amount): (FieldId, f64)| {
        Some(Source {
            field: model.index(&id).ok()?,
            amount,
        })
    };
    let sources = Vec::from_iter(
        [(IED, ied), (BOSS_PCT, boss)]
            .into_iter()
            .filter_map(source),
    );
    1.0 + gain_from(model, &sources).unwrap_or(0.0) / 100.0
}

impl MeasuredSkill {
    /// The percentage that all damage gains from 0 more levels, 1 more, and so on.
    pub fn gains(&self) -> impl Iterator<Item = f64> {
        self.growth.iter().map(|growth| self.share * (growth - 1.0))
    }
}

/// The list as the player would measure it after each core has risen by `rise` levels, and all damage by `gain` percent.
pub fn after_levelling(model: &Model, rise: impl Fn(Core) -> usize, gain: f64) -> Vec<Inputs> {
    let update = |(row, skill): (&Inputs, Result<MeasuredSkill, Message>)| {
        let (mut row, levels) = (row.clone(), rise(core_of(row)));
        let growth = skill.map_or(1.0, |skill| skill.growth[levels]);
        if let Some(share) = row.number(&SHARE) {
            let share = (share * growth / (1.0 + gain / 100.0)).min(100.0);
            row.set(&SHARE, (share * 100.0).round() / 100.0);
        }
        if let Ok([percent, each_level]) = percent_and_rise(&row) {
            for (column, levels) in [(PERCENT_NOW, levels), (PERCENT_NEXT, levels + 1)] {
                row.set(
                    &column,
                    (percent + each_level * levels as f64).min(MOST_SKILL_PERCENT),
                );
            }
        }
        row
    };
    let rows = model.inputs.list(&SHARES).iter();
    rows.zip(measured_skills(model)).map(update).collect()
}
