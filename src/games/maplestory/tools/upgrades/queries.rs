//! What the views ask the worker about upgrades.

use super::calculator;
use super::details::CostDetails;
use super::plan::PlanQuery;
use super::ranking::planner::{Planner, RollCache};
use super::ranking::purchase::Purchase;
use super::ranking::report::{RankedStep, RankingReport};
use super::ranking::steps::{Ranking, UpgradeStep};
use crate::analysis::chance::{LUCKY, UNLUCKY};
use crate::fault::Result;
use crate::model::{Model, Resolved};
use crate::query::{Progress, Query, QueryRegistry};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

pub fn register_queries(registry: &mut impl QueryRegistry) {
    registry.add::<RankingQuery>();
    registry.add::<StepDetailsQuery>();
    registry.add::<CostRangesQuery>();
    registry.add::<PlanQuery>();
    registry.add::<CalculatorQuery>();
}

/// The ranking of the last character asked about. Every query of the planner starts from it, so it is computed once for all of them.
struct CachedRanking {
    model: Rc<Model>,
    rolls: RollCache,
    ranking: Rc<Ranking>,
}

thread_local! {
    static LAST_RANKING: RefCell<Option<CachedRanking>> = const { RefCell::new(None) };
}

fn with_ranking<T>(
    work: &Resolved,
    answer: impl FnOnce(&Planner, &Rc<Ranking>) -> Result<T>,
) -> Result<T> {
    let cached = match LAST_RANKING
        .take()
        .filter(|cached| cached.model == work.model)
    {
        Some(cached) => cached,
        None => {
            let rolls = RollCache::default();
            let ranking = Planner::new(&work.model, &rolls)?.ranking().into();
            CachedRanking {
                model: work.model.clone(),
                rolls,
                ranking,
            }
        }
    };
    let answer = answer(&Planner::new(&work.model, &cached.rolls)?, &cached.ranking);
    LAST_RANKING.set(Some(cached));
    answer
}

/// Every next step, best first.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RankingQuery;

impl Query for RankingQuery {
    type Answer = RankingReport;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Self::Answer>) -> Result<Self::Answer> {
        with_ranking(work, |planner, ranking| Ok(planner.report(ranking)))
    }
}

/// The details of one step. The answer is `None` if the ranking has no such step.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StepDetailsQuery {
    pub purchase: Option<Purchase>,
}

#[derive(Serialize, Deserialize)]
pub struct StepDetails {
    pub purchase: Purchase,
    pub details: CostDetails,
}

impl Query for StepDetailsQuery {
    type Answer = Option<StepDetails>;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Self::Answer>) -> Result<Self::Answer> {
        with_ranking(work, |planner, ranking| {
            let Some(step) = ranking
                .steps
                .iter()
                .find(|step| Some(&step.purchase) == self.purchase.as_ref())
            else {
                return Ok(None);
            };
            Ok(Some(StepDetails {
                purchase: step.purchase.clone(),
                details: planner.details(step, &ranking.steps)?,
            }))
        })
    }
}

/// What each of the first `count` steps costs a lucky and an unlucky player.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CostRangesQuery {
    pub count: usize,
}

#[derive(Serialize, Deserialize)]
pub struct CostRange {
    purchase: Purchase,
    mean_cost: f64,
    /// `None` if only the mean can be computed.
    pub lucky_and_unlucky: Option<[f64; 2]>,
}

impl CostRange {
    /// The ranking and the ranges arrive separately. Comparing the mean cost keeps an outdated range off a changed step.
    pub fn belongs_to(&self, step: &RankedStep) -> bool {
        self.purchase == step.purchase && self.mean_cost == step.cost
    }
}

impl Query for CostRangesQuery {
    type Answer = Vec<CostRange>;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Self::Answer>) -> Result<Self::Answer> {
        let range = |step: &UpgradeStep| CostRange {
            purchase: step.purchase.clone(),
            mean_cost: step.cost,
            lucky_and_unlucky: step
                .random_cost
                .costs_at(&[LUCKY, UNLUCKY])
                .and_then(|costs| costs.try_into().ok()),
        };
        with_ranking(work, |_, ranking| {
            Ok(ranking.steps.iter().take(self.count).map(range).collect())
        })
    }
}

/// The answer to what is typed into the odds calculator's form.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CalculatorQuery;

impl Query for CalculatorQuery {
    type Answer = CostDetails;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Self::Answer>) -> Result<Self::Answer> {
        calculator::answer(&work.model)
    }
}
