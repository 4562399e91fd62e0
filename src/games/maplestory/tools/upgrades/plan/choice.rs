//! Chooses the best goals for a budget, with the general search.
//!
//! New items change each other's worth through their sets, so each combination of them has a search of its own.

use super::goal::Goal;
use super::goals::Goals;
use super::ied_worth::IedWorth;
use super::level_goals::sources_of;
use crate::fault::Result;
use crate::formula::noise::lowered;
use crate::games::maplestory::tools::upgrades::new_items;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::games::maplestory::tools::upgrades::ranking::purchase::PurchaseKind;
use crate::message::Message;
use crate::model::{Budget, Candidate, Limits, Model, SearchPlan, Slot, Source};
use crate::search::{self, Task};

/// The search is given costs in billions, so that they are of the same size as stats.
const BILLION: f64 = 1e9;

/// Some goals, of which no two are of one group.
#[derive(Clone, Default)]
pub struct GoalChoice<'a> {
    pub goals: Vec<&'a Goal>,
    /// What the new items give together, beyond what each gives alone.
    pub set_effects: Vec<Source>,
}

impl GoalChoice<'_> {
    pub fn mean_cost(&self) -> f64 {
        self.goals
            .iter()
            .fold(0.0, |sum, goal| sum + goal.mean_cost)
    }

    /// Every field's value once all the goals are reached.
    pub fn values(&self, model: &Model) -> Vec<f64> {
        let sources = self
            .goals
            .iter()
            .flat_map(|goal| &goal.sources)
            .chain(&self.set_effects);
        model.stacked(&model.values, &Vec::from_iter(sources.copied()))
    }

    pub fn hit(&self, model: &Model) -> f64 {
        model.smooth(model.main_output(), &self.values(model))
    }
}

/// Some new items that can be worn together.
struct Combination<'a> {
    groups: Vec<&'a [Goal]>,
    set_effects: Vec<Source>,
}

pub struct Chooser<'a> {
    pub model: &'a Model,
    /// The goals of each group that are worth their cost, the cheapest first.
    pub groups: Vec<Vec<&'a Goal>>,
    /// The first has no new item.
    combinations: Vec<Combination<'a>>,
}

impl<'a> Chooser<'a> {
    pub fn new(planner: &Planner<'a>, goals: &'a Goals) -> Self {
        let combination = |members: usize| {
            let groups = goals.new_items.iter().enumerate();
            let chosen = groups.filter(|(at, _)| members >> at & 1 == 1);
            Combination::new(planner, chosen.map(|(_, group)| &group[..]).collect())
        };
        Self {
            model: planner.model,
            groups: goals
                .upgrades
                .iter()
                .map(|group| worthwhile(planner, group))
                .collect(),
            combinations: (0..1 << goals.new_items.len())
                .filter_map(combination)
                .collect(),
        }
    }

    /// The choice with the highest hit, among those whose mean cost is within the budget.
    pub fn best(&self, budget: f64) -> Result<GoalChoice<'a>> {
        let mut best = GoalChoice::default();
        for combination in self
            .combinations
            .iter()
            .filter(|own| own.least_cost() <= budget)
        {
            let choice = self.best_with(combination, budget)?;
            if lowered(choice.hit(self.model)) > best.hit(self.model) {
                best = choice;
            }
        }
        Ok(self.without_waste(best))
    }

    fn best_with(&self, combination: &Combination<'a>, budget: f64) -> Result<GoalChoice<'a>> {
        let is_replaced = |goal: &Goal| {
            let mut slots = combination
                .groups
                .iter()
                .map(|group| group[0].purchase.slot());
            slots.any(|slot| slot == goal.purchase.slot())
        };
        // `None` is the choice to leave a part as it is.
        let optional = self.groups.iter().map(|group| {
            let offered = group
                .iter()
                .filter(|goal| goal.mean_cost <= budget && !is_replaced(goal));
            Vec::from_iter([None].into_iter().chain(offered.copied().map(Some)))
        });
        let required = combination
            .groups
            .iter()
            .map(|group| Vec::from_iter(group.iter().map(Some)));
        let groups: Vec<Vec<Option<&Goal>>> = optional
            .filter(|group| group.len() > 1)
            .chain(required)
            .collect();

        let mut slots =
            Vec::from_iter(groups.iter().map(|group| slot(group.iter().map(candidate))));
        slots.push(slot([Candidate {
            sources: combination.set_effects.clone(),
            ..Candidate::default()
        }]));
        let plan = SearchPlan {
            slots,
            budget: Some(Budget {
                unit: Message::default(),
                most: budget / BILLION,
            }),
            ..SearchPlan::default()
        };
        let task = Task::maximising(
            self.model,
            self.model.main_output(),
            plan,
            &Limits::default(),
        )?;
        let results = task.solve(search::Goal::Results(1), &mut |_| {});
        Ok(results
            .first()
            .map_or_else(GoalChoice::default, |best| GoalChoice {
                goals: groups
                    .iter()
                    .zip(&best.builds[0])
                    .filter_map(|(group, &at)| group[at])
                    .collect(),
                set_effects: combination.set_effects.clone(),
            }))
    }

    /// The search does not mind what a tie costs. So this drops each goal that adds nothing, such as force past a step,
    /// or lowers it to the cheapest one that gives as much.
    fn without_waste(&self, mut choice: GoalChoice<'a>) -> GoalChoice<'a> {
        let least_hit = lowered(choice.hit(self.model));
        for group in &self.groups {
            let is_of_group = |goal: &&Goal| group.iter().any(|own| std::ptr::eq(*own, *goal));
            let Some(at) = choice.goals.iter().position(is_of_group) else {
                continue;
            };
            let chosen = choice.goals[at];
            let cheaper = group
                .iter()
                .take_while(|goal| goal.mean_cost < chosen.mean_cost);
            let with = |goal: Option<&'a Goal>| {
                let mut other = choice.clone();
                other.goals.splice(at..=at, goal);
                other
            };
            let mut others = [None]
                .into_iter()
                .chain(cheaper.copied().map(Some))
                .map(with);
            if let Some(other) = others.find(|other| other.hit(self.model) >= least_hit) {
                choice = other;
            }
        }
        choice
    }
}

impl<'a> Combination<'a> {
    /// `None` if the items cannot be worn together.
    fn new(planner: &Planner, groups: Vec<&'a [Goal]>) -> Option<Self> {
        let firsts = || groups.iter().map(|group| &group[0]);
        let items = Vec::from_iter(firsts().filter_map(|goal| goal.purchase.new_item()));
        if (1..items.len()).any(|at| {
            items[..at]
                .iter()
                .any(|earlier| earlier.slot == items[at].slot)
        }) {
            return None;
        }
        let model = planner.model;
        let mut set_effects = Vec::new();
        if items.len() > 1 {
            set_effects =
                sources_of(planner, &new_items::swap(&model.inputs, &items).ok()?).ok()?;
            let undone = |&Source { field, amount }| Source {
                field,
                amount: model.field(field).stacking.inverse(amount),
            };
            set_effects.extend(firsts().flat_map(|goal| &goal.sources).map(undone));
        }
        Some(Self {
            groups,
            set_effects,
        })
    }

    fn least_cost(&self) -> f64 {
        let least = |group: &&[Goal]| {
            group
                .iter()
                .map(|goal| goal.mean_cost)
                .fold(f64::INFINITY, f64::min)
        };
        self.groups.iter().map(least).sum()
    }
}

/// A group's goals by rising cost. Several cubes can aim at the same lines, so a cube's goal is left out if a cheaper
/// one gains as much. An item that can roll IED keeps all its goals, since their worth depends on the other items'.
fn worthwhile<'a>(planner: &Planner, group: &'a [Goal]) -> Vec<&'a Goal> {
    let mut goals = Vec::from_iter(group);
    goals.sort_by(|first, second| first.mean_cost.total_cmp(&second.mean_cost));
    let rolls_ied = group.iter().any(|goal| goal.ied != IedWorth::Full);
    if group[0].purchase.kind() == PurchaseKind::Cubes && !rolls_ied {
        let mut best_gain = 0.0;
        goals.retain(|goal| {
            let gain = planner.gain_of(&goal.sources);
            let is_better = gain > best_gain;
            best_gain = gain.max(best_gain);
            is_better
        });
    }
    goals
}

fn candidate(goal: &Option<&Goal>) -> Candidate {
    goal.map_or_else(Candidate::default, |goal| Candidate {
        sources: goal.sources.clone(),
        cost: goal.mean_cost / BILLION,
        ..Candidate::default()
    })
}

fn slot(candidates: impl IntoIterator<Item = Candidate>) -> Slot {
    Slot {
        name: Message::default(),
        candidates: candidates.into_iter().collect(),
        held: None,
    }
}
