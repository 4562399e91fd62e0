//! Spends a budget greedily: it buys the best step that is affordable at its mean cost, ranks again, and repeats.

use super::planner::{Planner, RollCache};
use super::purchase::{Purchase, PurchaseKind};
use super::steps::{Ranking, UpgradeStep};
use crate::analysis::gain;
use crate::fault::Result;
use crate::games::maplestory::rules::bosses;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::Forecast;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::upgrades::fields::PATIENCE;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::message::{Message, ToMessage};
use crate::model::{Amount, Inputs, Model, Resolved};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const MOST_PURCHASES: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BudgetReport {
    pub bought: Vec<BudgetEntry>,
    /// What all the purchases do to the player's totals.
    pub change: Vec<Amount>,
    /// The days of quests until the last of the symbols has been collected.
    pub days: f64,
    /// Whether the list reached its limit on length, so that meso may be left to spend.
    pub is_truncated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BudgetEntry {
    pub purchase: Purchase,
    pub title: Message,
    /// The cost of this purchase and all those before it.
    pub spent: f64,
    /// The gain from this purchase and all those before it, in percent.
    pub gain: f64,
    pub other_costs: Message,
    /// The bosses that can be cleared in time after this purchase, but not before it.
    pub bosses: Vec<Message>,
}

impl BudgetReport {
    /// The mean cost of the purchase at this position, and its gain in percent on top of those before it.
    pub fn cost_and_gain(&self, at: usize) -> (f64, f64) {
        let entry = &self.bought[at];
        let before = self.bought[..at].last();
        let (spent, gained) = before.map_or((0.0, 0.0), |before| (before.spent, before.gain));
        (
            entry.spent - spent,
            100.0 * (entry.gain - gained) / (100.0 + gained),
        )
    }

    /// The position of the latest earlier purchase that the one at `at` starts from.
    pub fn prerequisite(&self, at: usize) -> Option<usize> {
        let purchase = &self.bought[at].purchase;
        self.bought[..at]
            .iter()
            .rposition(|earlier| earlier.purchase.changes_same_as(purchase))
    }

    /// The meso that goes to each kind of purchase, the largest share first. Kinds that get none are left out.
    pub fn spending(&self) -> Vec<(PurchaseKind, f64)> {
        let mut spending: Vec<(PurchaseKind, f64)> = Vec::new();
        for (at, entry) in self.bought.iter().enumerate() {
            let (kind, (cost, _)) = (entry.purchase.kind(), self.cost_and_gain(at));
            match spending.iter_mut().find(|(own, _)| *own == kind) {
                Some((_, total)) => *total += cost,
                None => spending.push((kind, cost)),
            }
        }
        spending.sort_by(|first, second| second.1.total_cmp(&first.1));
        spending
    }
}

/// `first_ranking` is that of `work`. Each purchase is assumed to end in the result whose gain is nearest to its mean.
pub fn spend(
    work: &Resolved,
    budget: f64,
    first_ranking: Rc<Ranking>,
    cache: &RollCache,
) -> Result<BudgetReport> {
    let initial = &work.model;
    let forecast = Forecast::new(initial).ok();
    let is_in_reach = |boss: &Boss, values: &[f64]| {
        let share = forecast
            .as_ref()
            .and_then(|forecast| forecast.estimate_with(boss, values).ok()?.share());
        share.is_some_and(|share| share <= 100.0)
    };
    let mut out_of_reach: Vec<&Boss> = bosses::BOSSES
        .iter()
        .filter(|boss| !is_in_reach(boss, &initial.values))
        .collect();
    let mut changes = Vec::new();
    let mut model = Rc::clone(initial);
    let mut bought: Vec<BudgetEntry> = Vec::new();
    let most_days = Market::of(&initial.inputs)
        .cells
        .number(&PATIENCE)
        .unwrap_or(f64::INFINITY);
    let mut first_ranking = Some(first_ranking);
    let mut days_by_area = FxHashMap::default();
    while bought.len() < MOST_PURCHASES {
        let spent = bought.last().map_or(0.0, |last| last.spent);
        let planner = Planner::new(&model, cache)?;
        let is_affordable = |step: &UpgradeStep| {
            spent + step.cost <= budget
                && total_days(step, &days_by_area) <= most_days
                && spent + meso_needed(step, &planner.market) <= budget
        };
        let ranking = first_ranking
            .take()
            .unwrap_or_else(|| planner.ranking().into());
        let best = ranking.steps.iter().find(|step| is_affordable(step));
        let Some((swap, step)) =
            best.and_then(|step| Some((step.purchase.swap(&model.inputs, &step.typical)?, step)))
        else {
            break;
        };
        let title = step.purchase.title(&planner.market, &model.inputs);
        let other_costs = planner.other_costs(step);
        if let Purchase::Symbol { area, .. } = step.purchase {
            days_by_area.insert(area.name(), total_days(step, &days_by_area));
        }
        let change = net(&model, &swap.off, &swap.on);
        model = after_purchase(&model, &change, &swap.records)?.into();
        changes.extend_from_slice(&change);
        let hit = |values: &[f64]| initial.smooth(initial.main_output(), values);
        let reached = out_of_reach.extract_if(.., |boss| is_in_reach(boss, &model.values));
        bought.push(BudgetEntry {
            purchase: step.purchase.clone(),
            title,
            spent: spent + step.cost,
            gain: gain(hit(&initial.values), hit(&model.values)).unwrap_or(0.0),
            other_costs,
            bosses: reached.map(|boss| boss.name.to_message()).collect(),
        });
    }
    Ok(BudgetReport {
        is_truncated: bought.len() == MOST_PURCHASES,
        bought,
        change: net(initial, &[], &changes).into(),
        days: days_by_area.into_values().fold(0.0, f64::max),
    })
}

/// The character that the next purchase is ranked for. Its stats are never saved, so an unknown one can grow from its
/// typical value.
fn after_purchase(model: &Model, change: &[Amount], records: &Inputs) -> Result<Model> {
    let values = model.stacked(&model.values, &model.sources(change)?);
    let mut inputs = model.inputs_for(&values);
    // A total would undo the change, by way of the part that follows from it.
    for total in model
        .rules
        .totals
        .iter()
        .filter(|total| model.inputs.get(&total.field).is_some())
    {
        inputs.put(&total.field, None);
        for part in &total.parts {
            inputs.set(part, values[model.index(part)?]);
        }
    }
    for (id, value) in records.iter() {
        inputs.set(id, value.clone());
    }
    Ok(model.with(&inputs))
}

/// The meso that the player must have before starting a step. With a cube that overwrites the old lines, running out
/// would leave worse ones, so such a step needs enough for nearly every run.
fn meso_needed(step: &UpgradeStep, market: &Market) -> f64 {
    const NEARLY_ALWAYS: f64 = 0.95;
    match step.purchase {
        Purchase::Cubes { cube, .. } if !cube.can_keep_old_lines(market) => step
            .costs_at(&[NEARLY_ALWAYS])
            .map_or(f64::INFINITY, |costs| costs[0]),
        _ => step.cost,
    }
}

/// The days of quests for a step's symbols, plus the days that earlier purchases in the same area already take.
fn total_days(step: &UpgradeStep, days_by_area: &FxHashMap<&str, f64>) -> f64 {
    match step.purchase {
        Purchase::Symbol { area, .. } => days_by_area.get(area.name()).unwrap_or(&0.0) + step.days,
        _ => 0.0,
    }
}
