//! Hyper stats: what each level costs and gives, and the search for the best levels.

use super::point_allocation::{AllocatedStat, StatLevel};
use crate::fault::{Fault, Result};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::classes::{Class, Kind};
use crate::games::maplestory::rules::target::Mode;
use crate::games::table::{Table, table};
use crate::message::{Message, ToMessage, message};
use crate::model::{Amount, Budget, Field, FieldId, GameTool, Model, Resolved, SearchPlan};
use crate::query::{Progress, Query, SearchReport, search_builds};
use serde::{Deserialize, Serialize};

pub const HIGHEST_LEVEL: usize = 15;
/// Some stats give more for each level after this one.
const LAST_EARLY_LEVEL: usize = 5;

static HYPER_STATS: Table<HyperStat> = table!("maplestory/data/hyper_stats.csv");
static COSTS: Table<LevelCost> = table!("maplestory/data/hyper_stat_costs.csv");

/// The ids of the rows for a class's first, second and third stat.
const CLASS_STAT_ROWS: [&str; 3] = ["main", "secondary", "tertiary"];
/// The row that replaces `main` for a Demon Avenger. It shares that row's field.
const HP_ROW: &str = "hp";

#[derive(Deserialize)]
struct HyperStat {
    id: String,
    level_field: FieldId,
    raised_field: FieldId,
    amount_per_early_level: f64,
    amount_per_late_level: f64,
}

#[derive(Deserialize)]
struct LevelCost {
    level: usize,
    /// The points that it takes to reach the level from 0.
    total_points: f64,
}

impl HyperStat {
    fn with_id(id: &str) -> &'static Self {
        let row = HYPER_STATS.iter().find(|stat| stat.id == id);
        row.unwrap_or_else(|| panic!("hyper_stats.csv has no row {id}"))
    }

    fn amount_at(&self, level: usize) -> Amount {
        let early = level.min(LAST_EARLY_LEVEL);
        let late = level - early;
        let amount =
            self.amount_per_early_level * early as f64 + self.amount_per_late_level * late as f64;
        Amount::new(self.raised_field.clone(), amount)
    }
}

pub fn fields() -> Vec<Field> {
    let mut fields: Vec<Field> = level_fields()
        .map(|id| Field::whole(id, 0.0, HIGHEST_LEVEL as f64).none_if_empty())
        .collect();
    fields.push(Field::whole(HYPER_POINTS, 0.0, 5000.0).optional());
    fields
}

pub fn level_fields() -> impl Iterator<Item = FieldId> {
    let stats = HYPER_STATS.iter().filter(|stat| stat.id != HP_ROW);
    stats.map(|stat| stat.level_field.clone())
}

/// The hyper stats that the player's class has a use for, each with the name that the class has for it.
fn named_stats(model: &Model) -> Vec<(&'static HyperStat, Message)> {
    let class = Class::of(&model.inputs);
    let mut rows = CLASS_STAT_ROWS;
    if class.kind == Kind::DemonAvenger {
        rows[0] = HP_ROW;
    }
    let own = rows
        .into_iter()
        .zip(&class.stats)
        .map(|(id, attribute)| (HyperStat::with_id(id), attribute.name()));
    let common = HYPER_STATS
        .iter()
        .filter(|stat| stat.id != HP_ROW && !CLASS_STAT_ROWS.contains(&stat.id.as_str()));
    own.chain(common.map(|stat| (stat, Message::keyed("maplestory-hyper-stat", &stat.id))))
        .collect()
}

/// What the present levels give.
pub fn current_amounts(model: &Model) -> Vec<Amount> {
    let present =
        |(stat, _): (&HyperStat, _)| stat.amount_at(model.value(&stat.level_field) as usize);
    named_stats(model).into_iter().map(present).collect()
}

pub fn allocated_stats(model: &Model) -> Vec<AllocatedStat> {
    let useless = match Mode::of(&model.inputs) {
        Mode::Bossing => HYPER_NORMAL,
        Mode::Mobbing => HYPER_BOSS,
    };
    let allocated = |(stat, name): (&HyperStat, Message)| {
        let step = |&LevelCost {
                        level,
                        total_points,
                    }: &LevelCost| StatLevel {
            label: message!("maplestory-hyper-level", level),
            gives: stat.amount_at(level),
            cost: total_points,
        };
        AllocatedStat {
            level: stat.level_field.clone(),
            name,
            steps: COSTS.iter().map(step).collect(),
            highest: if stat.level_field == useless {
                0
            } else {
                HIGHEST_LEVEL
            },
        }
    };
    named_stats(model).into_iter().map(allocated).collect()
}

/// The entered levels cost more than the player's points, or far less.
pub struct Imbalance {
    pub spent: f64,
    pub points: f64,
}

impl ToMessage for Imbalance {
    fn to_message(&self) -> Message {
        let Self { spent, points } = self;
        match spent > points {
            true => message!("maplestory-hyper-overspent", spent, points),
            false => message!("maplestory-hyper-underspent", spent, points),
        }
    }
}

/// `None` while no level is entered. A little may be left over, since some points go to stats that add no damage.
pub fn imbalance(model: &Model) -> Option<Imbalance> {
    const LEAST_SHARE_SPENT: f64 = 0.7;
    let points = Points::of(model).amount()?;
    let spent: f64 = allocated_stats(model)
        .iter()
        .map(|allocated| allocated.present(model).cost)
        .sum();
    (spent > 0.0 && !(LEAST_SHARE_SPENT * points..=points).contains(&spent))
        .then_some(Imbalance { spent, points })
}

/// What the player must enter or correct before their levels can be rearranged.
pub fn unfinished(model: &Model) -> Option<Message> {
    if Points::of(model) == Points::Unknown {
        return Some(message!("maplestory-hyper-no-points"));
    }
    let overspent = imbalance(model).filter(|imbalance| imbalance.spent > imbalance.points);
    overspent.map(|imbalance| imbalance.to_message())
}

/// What the player has to spend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Points {
    Entered(f64),
    /// What the character's level gives.
    Earned(u32),
    Unknown,
}

impl Points {
    pub fn of(model: &Model) -> Self {
        if let Some(points) = model.inputs.number(&HYPER_POINTS) {
            return Self::Entered(points);
        }
        match model
            .inputs
            .number(&LEVEL)
            .filter(|_| !model.is_sample(&LEVEL))
        {
            Some(level) => Self::Earned(earned_by(level as u32)),
            None => Self::Unknown,
        }
    }

    pub fn amount(self) -> Option<f64> {
        match self {
            Self::Entered(points) => Some(points),
            Self::Earned(points) => Some(points.into()),
            Self::Unknown => None,
        }
    }
}

fn earned_by(character_level: u32) -> u32 {
    const FIRST_LEVEL: u32 = 140;
    const FIRST_POINTS: u32 = 3;
    const LEVELS_PER_RAISE: u32 = 10;
    let points_at = |level| FIRST_POINTS + (level - FIRST_LEVEL) / LEVELS_PER_RAISE;
    (FIRST_LEVEL..=character_level).map(points_at).sum()
}

/// The best levels for the player's points.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HyperStatSearch;

impl Query for HyperStatSearch {
    type Answer = SearchReport;

    fn answer(
        &self,
        work: &Resolved,
        progress: &mut dyn Progress<SearchReport>,
    ) -> Result<SearchReport> {
        search_builds(work, plan(&work.model)?, &Tool::HyperStats.id(), progress)
    }
}

/// Each hyper stat is a slot, and each of its levels a candidate.
fn plan(model: &Model) -> Result<SearchPlan> {
    let Some(points) = Points::of(model).amount() else {
        return Err(Fault::from(message!("maplestory-hyper-no-points")));
    };
    let slots = allocated_stats(model)
        .into_iter()
        .map(|allocated| allocated.slot(model));
    Ok(SearchPlan {
        slots: slots.collect::<Result<_>>()?,
        budget: Some(Budget {
            unit: message!("maplestory-hyper-unit"),
            most: points,
        }),
        held_name: message!("maplestory-hyper-current"),
        ..SearchPlan::default()
    })
}
