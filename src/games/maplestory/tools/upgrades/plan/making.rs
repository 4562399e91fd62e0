//! Makes a plan, from what it is for to its report.

use super::choice::{Choice, Chooser};
use super::goals::Goals;
use super::report::{PlanReport, Reporter, total_cost};
use crate::analysis::gain;
use crate::fault::Result;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::caveat::force_shortfall;
use crate::games::maplestory::tools::clears::goal::need;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::fields::{GOAL_BOSS, SAFER};
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::message::{Message, message};
use crate::model::{Model, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

/// A safer plan finishes within the budget at least this often.
const SAFE_CHANCE: f64 = 0.9;
/// The most that a plan for a boss may cost.
const MOST_FOR_A_BOSS: f64 = 5e11;

/// What a plan is for.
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

    fn most_meso(self) -> f64 {
        match self {
            Self::Budget(budget) | Self::SafeBudget(budget) => budget,
            Self::Boss(_) => MOST_FOR_A_BOSS,
        }
    }
}

/// The plan for the player's own aim.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlanQuery {
    /// Whether to plan at the prices and odds of the usual events.
    pub is_during_events: bool,
}

impl Query for PlanQuery {
    type Answer = PlanReport;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<PlanReport>) -> Result<PlanReport> {
        let aim = Aim::of(&Market::of(&work.model.inputs))
            .ok_or(message!("maplestory-plan-needs-budget"))?;
        make_plan(&work.model, aim, self.is_during_events)
    }
}

pub fn make_plan(player: &Model, aim: Aim, is_during_events: bool) -> Result<PlanReport> {
    let need = match aim {
        Aim::Boss(boss) => Some(need(player, boss)?),
        Aim::Budget(_) | Aim::SafeBudget(_) => None,
    };
    let model = need.as_ref().map_or(player, |need| &need.model);
    let cache = RollCache::default();
    let mut planner = Planner::new(model, &cache)?;
    let event_planner = Planner {
        market: planner.market.during_events(),
        ..planner
    };
    if is_during_events {
        planner.market = event_planner.market.clone();
    }
    let goals = Goals::within(&planner, aim.most_meso());
    let event_goals = (planner.market != event_planner.market)
        .then(|| Goals::within(&event_planner, aim.most_meso()));
    let chooser = Chooser::new(&planner, &goals);
    // A player who is just ready for a boss asks what would make it comfortable.
    let is_for_comfort = need
        .as_ref()
        .is_some_and(|need| Choice::default().hit(model) >= need.hit);
    let choice = match (aim, &need) {
        (Aim::Boss(boss), Some(need)) if is_for_comfort => {
            cheapest(&chooser, model, need.comfortable_hit, boss)?
        }
        (Aim::Boss(boss), Some(need)) => cheapest(&chooser, model, need.hit, boss)?,
        (Aim::SafeBudget(budget), _) => best_safe(&chooser, model, budget)?,
        _ => chooser.best(aim.most_meso())?,
    };
    let reporter = Reporter {
        player,
        planner: &planner,
        goals: &goals,
        event_goals: event_goals.as_ref(),
        is_for_comfort,
        budget: match aim {
            Aim::Boss(_) => planner.market.budget(),
            Aim::Budget(budget) | Aim::SafeBudget(budget) => Some(budget),
        },
    };
    Ok(reporter.report(&choice))
}

/// The best plan for the highest mean cost that still finishes within the budget often enough, found by bisection.
fn best_safe<'a>(chooser: &Chooser<'a>, model: &Model, budget: f64) -> Result<Choice<'a>> {
    const HALVINGS: usize = 6;
    let is_safe =
        |choice: &Choice| total_cost(&choice.goals, budget).chance_within(budget) >= SAFE_CHANCE;
    let whole = chooser.best(budget)?;
    if is_safe(&whole) {
        return Ok(whole);
    }
    let mut best = Choice::default();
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
fn cheapest<'a>(chooser: &Chooser<'a>, model: &Model, hit: f64, boss: &Boss) -> Result<Choice<'a>> {
    /// No plan is cheaper than the answer by more than this factor.
    const TOLERANCE: f64 = 1.001;
    const FIRST_BUDGET: f64 = 1e9;
    const GROWTH: f64 = 4.0;
    let mut best = Choice::default();
    let (mut too_little, mut budget) = (0.0, 0.0);
    while best.hit(model) < hit {
        if budget >= MOST_FOR_A_BOSS {
            let gain_to = |after: f64| Message::gain(gain(Choice::default().hit(model), after));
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
