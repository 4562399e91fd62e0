//! Makes a plan, from what it is for to its report.

use super::aim::Aim;
use super::choice::Chooser;
use super::goals::Goals;
use super::report::{PlanReport, Reporter};
use crate::fault::Result;
use crate::games::maplestory::tools::clears::goal::{Need, need};
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::message::{Message, ToMessage, message};
use crate::model::{Model, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

/// The plans for the player's own aim.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlanQuery;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Plans {
    pub now: PlanReport,
    /// The plan at the prices and odds of the usual events, or why there is none. `None` if those are on already.
    pub during_events: Option<Result<PlanReport, Message>>,
}

impl Query for PlanQuery {
    type Answer = Plans;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Plans>) -> Result<Plans> {
        let aim = Aim::of(&Market::of(&work.model.inputs))
            .ok_or(message!("maplestory-plan-needs-budget"))?;
        make_plans(&work.model, aim)
    }
}

/// The goals at one market's prices and odds.
struct PricedGoals<'a> {
    planner: Planner<'a>,
    goals: Goals,
}

pub fn make_plans(player: &Model, aim: Aim) -> Result<Plans> {
    let need = aim.boss().map(|boss| need(player, boss)).transpose()?;
    let cache = RollCache::default();
    let planner = Planner::new(need.as_ref().map_or(player, |need| &need.model), &cache)?;
    let event_planner = Planner {
        market: planner.market.during_events(),
        ..planner
    };
    let priced = |planner| PricedGoals {
        goals: Goals::within(&planner, aim.most_meso()),
        planner,
    };
    let during_events = (event_planner.market != planner.market).then(|| priced(event_planner));
    let plan = |PricedGoals { planner, goals }: &PricedGoals, event_goals| -> Result<PlanReport> {
        let choice = aim.choose(player, &Chooser::new(planner, goals))?;
        let reporter = Reporter {
            player,
            planner,
            goals,
            event_goals,
            is_for_comfort: need.as_ref().is_some_and(Need::is_met),
            budget: aim.budget().or(planner.market.budget()),
        };
        Ok(reporter.report(&choice))
    };
    Ok(Plans {
        now: plan(
            &priced(planner),
            during_events.as_ref().map(|own| &own.goals),
        )?,
        during_events: during_events
            .as_ref()
            .map(|own| plan(own, None).map_err(|fault| fault.to_message())),
    })
}
