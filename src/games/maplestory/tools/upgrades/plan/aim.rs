//! What a plan is for, and the choice of goals that meets it.

use super::choice::{Chooser, GoalChoice};
use super::report::total_cost;
use crate::analysis::gain;
use crate::fault::Result;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::caveat::force_shortfall;
use crate::games::maplestory::tools::clears::goal::need;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::fields::{GOAL_BOSS, SAFER};
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::message::{Message, message};
use crate::model::Model;

/// A safer plan finishes within the budget at least this often.
const SAFE_CHANCE: f64 = 0.9;
/// The most that a plan for a boss may cost.
const MOST_FOR_A_BOSS: f64 = 5e11;

#[derive(Clone, Copy)]
pub enum Aim {
    Budget(f64),
    /// The same, with room for bad luck.
    SafeBudget(f64),
    Boss(&'static Boss),
}

impl Aim {
    /// `None` until the player has given a budget or chosen a boss.
    pub fn of(market: &Market) -> Option<Self> {
        let for_budget = if market.cells.is_on(&SAFER) {
            Self::SafeBudget
        } else {
            Self::Budget
        };
        let boss = Boss::with_id(market.cells.text(&GOAL_BOSS));
        boss.map(Self::Boss).or(market.budget().map(for_budget))
    }

    pub fn boss(self) -> Option<&'static Boss> {
        match self {
            Self::Boss(boss) => Some(boss),
            Self::Budget(_) | Self::SafeBudget(_) => None,
        }
    }

    pub(super) fn budget(self) -> Option<f64> {
        match self {
            Self::Budget(budget) | Self::SafeBudget(budget) => Some(budget),
            Self::Boss(_) => None,
        }
    }

    pub(super) fn most_meso(self) -> f64 {
        self.budget().unwrap_or(MOST_FOR_A_BOSS)
    }

    pub(super) fn choose<'a>(
        self,
        player: &Model,
        chooser: &Chooser<'a>,
    ) -> Result<GoalChoice<'a>> {
        match self {
            Self::Budget(budget) => chooser.best(budget),
            Self::SafeBudget(budget) => best_safe(chooser, budget),
            Self::Boss(boss) => cheapest(chooser, need(player, boss)?.next_hit(), boss),
        }
    }
}

/// The best plan for the highest mean cost that still finishes within the budget often enough, found by bisection.
fn best_safe<'a>(chooser: &Chooser<'a>, budget: f64) -> Result<GoalChoice<'a>> {
    const HALVINGS: usize = 6;
    let model = chooser.model;
    let is_safe = |choice: &GoalChoice| {
        total_cost(&choice.goals, budget).chance_within(budget) >= SAFE_CHANCE
    };
    let whole = chooser.best(budget)?;
    if is_safe(&whole) {
        return Ok(whole);
    }
    let mut best = GoalChoice::default();
    let (mut safe_cost, mut risky_cost) = (0.0, whole.mean_cost());
    for _ in 0..HALVINGS {
        let cost = f64::midpoint(safe_cost, risky_cost);
        let choice = chooser.best(cost)?;
        if !is_safe(&choice) {
            risky_cost = choice.mean_cost();
            continue;
        }
        safe_cost = cost;
        if choice.hit(model) > best.hit(model) {
            best = choice;
        }
    }
    Ok(best)
}

/// The choice that reaches `hit` at the least mean cost, found by bisection on the budget.
fn cheapest<'a>(chooser: &Chooser<'a>, hit: f64, boss: &Boss) -> Result<GoalChoice<'a>> {
    /// No plan is cheaper than the answer by more than this factor.
    const TOLERANCE: f64 = 1.001;
    const FIRST_BUDGET: f64 = 1e9;
    const GROWTH: f64 = 4.0;
    let model = chooser.model;
    let mut best = GoalChoice::default();
    let (mut too_little, mut budget) = (0.0, 0.0);
    while best.hit(model) < hit {
        if budget >= MOST_FOR_A_BOSS {
            let gain_to = |after: f64| Message::gain(gain(GoalChoice::default().hit(model), after));
            let (needed, reached) = (gain_to(hit), gain_to(best.hit(model)));
            let too_far = message!(
                "maplestory-plan-boss-too-far",
                boss,
                needed,
                reached,
                most = meso(budget)
            );
            return Err(Message::sentences([Some(too_far), force_shortfall(model, boss)]).into());
        }
        too_little = budget;
        budget = (GROWTH * budget).clamp(FIRST_BUDGET, MOST_FOR_A_BOSS);
        best = chooser.best(budget)?;
    }
    while best.mean_cost() > TOLERANCE * too_little {
        let budget = best.mean_cost().midpoint(too_little);
        match chooser.best(budget)? {
            choice if choice.hit(model) >= hit => best = choice,
            _ => too_little = budget,
        }
    }
    Ok(best)
}
