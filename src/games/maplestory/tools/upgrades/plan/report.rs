//! A plan as the page and the API show it.

use super::choice::GoalChoice;
use super::goal::Goal;
use super::goals::Goals;
use super::passed_over::passed_over;
use crate::analysis::chance::{TotalCost, UNLUCKY};
use crate::analysis::gain;
use crate::formula::noise::lowered;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::rules::bosses::BOSSES;
use crate::games::maplestory::tools::clears::Forecast;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseKind};
use crate::games::maplestory::tools::upgrades::ranking::report::{missing_gear, not_considered};
use crate::message::{Message, ToMessage, message};
use crate::model::{Amount, Model, Source};
use serde::{Deserialize, Serialize};

/// A step waits for an event that saves at least this share of its cost, and at least this much meso.
const WORTHWHILE_SHARE: f64 = 0.1;
const WORTHWHILE_SAVING: f64 = 1e8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanReport {
    /// In the order to do them: by their timing, and then by gain for each meso.
    pub groups: Vec<PlanGroup>,
    /// In percent.
    pub gain: f64,
    pub mean_cost: f64,
    /// One player in ten pays more than this.
    pub unlucky_cost: f64,
    /// `None` without a budget.
    pub chance_within_budget: Option<f64>,
    /// Whether it is for a boss that the player is ready for already, and makes that comfortable.
    pub is_for_comfort: bool,
    /// What the mean results do to the player's totals.
    pub change: Vec<Amount>,
    /// The bosses that the player is ready for after the plan but not before it, in the order of the game's list.
    pub bosses: Vec<Message>,
    /// What a player should know before they follow the plan, the most important first.
    pub warnings: Vec<Message>,
    pub not_considered: Vec<Message>,
}

/// When a step should be done, in the order of the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Timing {
    Now,
    /// Once the player has collected the symbols.
    AfterQuests,
    InEvent,
}

/// The steps for one item, or those for all the new items, or for all the symbols.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanGroup {
    pub name: Message,
    pub timing: Timing,
    pub steps: Vec<PlanStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanStep {
    pub purchase: Purchase,
    /// What to do and when to stop, without the group's name.
    pub instruction: Message,
    pub advice: Vec<Message>,
    /// In percent, on top of the steps before it. New items count together, and each has an equal part of their gain.
    pub gain: f64,
    pub mean_cost: f64,
    /// The mean cost during the usual events.
    pub event_cost: f64,
    pub spares: f64,
    pub days: f64,
    /// Which cubes it takes, or what it costs besides meso. It may be empty.
    pub remarks: Message,
}

impl PlanReport {
    pub fn steps(&self) -> impl Iterator<Item = &PlanStep> {
        self.groups.iter().flat_map(|group| &group.steps)
    }

    /// The meso that waiting for the events saves.
    pub fn saving(&self) -> f64 {
        let waiting = self
            .groups
            .iter()
            .filter(|group| group.timing == Timing::InEvent);
        waiting
            .flat_map(|group| &group.steps)
            .map(|step| step.mean_cost - step.event_cost)
            .sum()
    }

    /// The meso that goes to each kind of purchase, the largest share first. Kinds that get none are left out.
    pub fn spending(&self) -> Vec<(PurchaseKind, f64)> {
        let mut spending: Vec<(PurchaseKind, f64)> = Vec::new();
        for step in self.steps() {
            match spending
                .iter_mut()
                .find(|(kind, _)| *kind == step.purchase.kind())
            {
                Some((_, total)) => *total += step.mean_cost,
                None => spending.push((step.purchase.kind(), step.mean_cost)),
            }
        }
        spending.sort_by(|first, second| second.1.total_cmp(&first.1));
        spending
    }
}

pub fn total_cost(goals: &[&Goal], budget: f64) -> TotalCost {
    TotalCost::new(goals.iter().flat_map(|goal| &goal.costs), budget)
}

pub struct Reporter<'a> {
    /// The character with their own target. The planner's can be aimed at another boss.
    pub player: &'a Model,
    pub planner: &'a Planner<'a>,
    pub goals: &'a Goals,
    /// `None` if the events are on already.
    pub event_goals: Option<&'a Goals>,
    pub budget: Option<f64>,
    pub is_for_comfort: bool,
}

/// A part of a choice that becomes one [`PlanGroup`].
struct Batch<'a> {
    name: Message,
    timing: Timing,
    choice: GoalChoice<'a>,
}

impl Reporter<'_> {
    pub fn report(&self, choice: &GoalChoice) -> PlanReport {
        let model = self.planner.model;
        let total = total_cost(&choice.goals, self.budget.unwrap_or(0.0));
        let values = choice.values(model);
        let sources = model.sources_to(&values);
        let amount = |source: &Source| {
            let field = model.field(source.field);
            Amount::new(field.id.clone(), field.stacking.amount_of(source.amount))
        };
        let purchases = Vec::from_iter(choice.goals.iter().map(|goal| &goal.purchase));
        let mut done = GoalChoice::default();
        PlanReport {
            groups: self
                .batches(choice)
                .into_iter()
                .map(|batch| self.group(batch, &mut done))
                .collect(),
            gain: self.gain_between(&GoalChoice::default(), choice),
            mean_cost: choice.mean_cost(),
            unlucky_cost: total.cost_at(UNLUCKY),
            chance_within_budget: self.budget.map(|budget| total.chance_within(budget)),
            is_for_comfort: self.is_for_comfort,
            change: sources.iter().map(amount).collect(),
            bosses: self.bosses_reached(&self.player.stacked(&self.player.values, &sources)),
            warnings: [
                self.goals.warnings.clone(),
                passed_over(self.planner, self.goals, choice),
                Vec::from_iter(missing_gear(&self.goals.omissions)),
                self.planner.warnings(&purchases),
            ]
            .concat(),
            not_considered: not_considered(&self.goals.omissions),
        }
    }

    fn gain_between(&self, before: &GoalChoice, after: &GoalChoice) -> f64 {
        let model = self.planner.model;
        gain(before.hit(model), after.hit(model)).unwrap_or(0.0)
    }

    fn event_cost(&self, goal: &Goal) -> f64 {
        let during_events = self.event_goals.and_then(|goals| goals.matching(goal));
        during_events.unwrap_or(goal).mean_cost.min(goal.mean_cost)
    }

    fn timing(&self, goals: &[&Goal]) -> Timing {
        let cost: f64 = goals.iter().map(|goal| goal.mean_cost).sum();
        let saving = cost - goals.iter().map(|goal| self.event_cost(goal)).sum::<f64>();
        if saving >= WORTHWHILE_SAVING.max(WORTHWHILE_SHARE * cost) {
            Timing::InEvent
        } else if goals.iter().any(|goal| goal.days > 0.0) {
            Timing::AfterQuests
        } else {
            Timing::Now
        }
    }

    fn batches<'c>(&self, choice: &GoalChoice<'c>) -> Vec<Batch<'c>> {
        let (new_items, mut upgrades): (Vec<&Goal>, Vec<&Goal>) = choice
            .goals
            .iter()
            .partition(|goal| goal.purchase.kind() == PurchaseKind::Item);
        upgrades.sort_by_key(|goal| goal.purchase.kind());
        let mut batches: Vec<Batch> = Vec::new();
        for goal in upgrades {
            let (name, timing) = (self.group_name(&goal.purchase), self.timing(&[goal]));
            let is_same = |batch: &&mut Batch| {
                batch.choice.goals[0].purchase.slot() == goal.purchase.slot()
                    && batch.timing == timing
            };
            match batches.iter_mut().find(is_same) {
                Some(batch) => batch.choice.goals.push(goal),
                None => batches.push(Batch {
                    name,
                    timing,
                    choice: GoalChoice {
                        goals: vec![goal],
                        set_effects: Vec::new(),
                    },
                }),
            }
        }
        if !new_items.is_empty() {
            batches.push(Batch {
                name: message!("maplestory-plan-group-new-items"),
                timing: self.timing(&new_items),
                choice: GoalChoice {
                    goals: new_items,
                    set_effects: choice.set_effects.clone(),
                },
            });
        }
        let worth = |batch: &Batch| {
            self.gain_between(&GoalChoice::default(), &batch.choice) / batch.choice.mean_cost()
        };
        let mut keyed = Vec::from_iter(batches.into_iter().map(|batch| (worth(&batch), batch)));
        keyed.sort_by(|(first_worth, first), (second_worth, second)| {
            first
                .timing
                .cmp(&second.timing)
                .then(second_worth.total_cmp(first_worth))
        });
        keyed.into_iter().map(|(_, batch)| batch).collect()
    }

    fn group_name(&self, purchase: &Purchase) -> Message {
        let Some(slot) = purchase.slot() else {
            return message!("maplestory-plan-group-symbols");
        };
        // A name that we do not list, such as a Korean one, may not tell the reader which item it is.
        match Equip::worn(&self.planner.model.inputs, slot) {
            item if item.name().is_empty() || item.listed().is_some() => item.title(),
            item => message!(
                "maplestory-plan-group-named-item",
                slot = slot.name,
                name = item.name()
            ),
        }
    }

    /// Adds the batch to what is `done`.
    fn group<'c>(&self, batch: Batch<'c>, done: &mut GoalChoice<'c>) -> PlanGroup {
        let GoalChoice { goals, set_effects } = batch.choice;
        let are_new_items = goals[0].purchase.kind() == PurchaseKind::Item;
        let mut steps = Vec::new();
        for together in goals.chunks(if are_new_items { goals.len() } else { 1 }) {
            let before = done.clone();
            done.goals.extend(together);
            done.set_effects.extend(&set_effects);
            let factor = 1.0 + self.gain_between(&before, done) / 100.0;
            let gain = 100.0 * (factor.powf(1.0 / together.len() as f64) - 1.0);
            steps.extend(together.iter().map(|goal| PlanStep {
                purchase: goal.purchase.clone(),
                instruction: goal.instruction.clone(),
                advice: goal.advice.clone(),
                gain,
                mean_cost: goal.mean_cost,
                event_cost: self.event_cost(goal),
                spares: goal.spares,
                days: goal.days,
                remarks: Message::dots([Some(self.remarks(goal)), self.force_remark(goal, done)]),
            }));
        }
        PlanGroup {
            name: batch.name,
            timing: batch.timing,
            steps,
        }
    }

    fn remarks(&self, goal: &Goal) -> Message {
        let cubes = match goal.purchase {
            Purchase::Cubes { cube, .. } => Some(cube.plural(&self.planner.market)),
            _ => None,
        };
        Message::dots([
            cubes,
            Some(
                self.planner
                    .other_costs(&goal.purchase, goal.spares, goal.days),
            ),
        ])
    }

    /// Explains the large gain of the symbol whose force reaches a step. `done` includes the goal.
    fn force_remark(&self, goal: &Goal, done: &GoalChoice) -> Option<Message> {
        let Purchase::Symbol { area, .. } = goal.purchase else {
            return None;
        };
        let model = self.planner.model;
        let force = model.index(&area.force()).ok()?;
        let mut without_force = done.values(model);
        without_force[force] -= goal
            .sources
            .iter()
            .find(|source| source.field == force)?
            .amount;
        let hit_without = model.smooth(model.main_output(), &without_force);
        (hit_without < lowered(done.hit(model))).then(|| message!("maplestory-plan-force-step"))
    }

    fn bosses_reached(&self, values: &[f64]) -> Vec<Message> {
        let Ok(forecast) = Forecast::new(self.player) else {
            return Vec::new();
        };
        let reached = BOSSES.iter().filter(|boss| {
            boss.is_in_region(&self.player.inputs)
                && !boss.is_seasonal
                && !forecast.is_ready_with(boss, &self.player.values)
                && forecast.is_ready_with(boss, values)
        });
        reached.map(|boss| boss.name.to_message()).collect()
    }
}
