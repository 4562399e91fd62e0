//! The worker's latest answers for the plan's screen, and the parts of the screen that they fill.

use super::listing::Listing;
use super::ranking::{self, RankedSteps};
use super::step_row::StepList;
use super::steps;
use super::summary::PlanSummary;
use crate::games::maplestory::tools::upgrades::plan::{Aim, Plans};
use crate::games::maplestory::tools::upgrades::ranking::report::RankingReport;
use crate::message::{Message, message};
use crate::model::Model;
use crate::web::context::AnswerContext;
use crate::web::design::warning;
use crate::web::tools::{QueryState, StaleAnswer, Verdict, WORKING, greyed_if};
use std::rc::Rc;
use yew::prelude::*;

pub struct Answers<'a> {
    pub listing: Listing,
    pub plan: Option<PlanSummary<'a>>,
    /// `None` also while the events are on.
    pub event_plan: Option<Result<PlanSummary<'a>, &'a Message>>,
    /// `None` unless it is listed.
    pub ranking: Option<&'a Rc<RankingReport>>,
    /// Whether the answer at the top is about an earlier edit.
    pub is_stale: bool,
    /// The same for the listed steps.
    pub is_list_stale: bool,
    failure: Option<&'a Message>,
}

impl<'a> Answers<'a> {
    /// Without an aim, the ranking gives the answer at the top.
    pub fn new(
        model: &'a Model,
        aim: Option<Aim>,
        listing: Listing,
        plans: &'a QueryState<Plans>,
        ranking: &'a QueryState<RankingReport>,
    ) -> Self {
        let (is_current, failure) = match aim {
            Some(_) => (plans.is_current(), plans.failure()),
            None => (ranking.is_current(), ranking.failure()),
        };
        let latest = plans.latest().zip(aim);
        let event_plan = latest.and_then(|(plans, aim)| {
            let report = plans.during_events.as_ref()?.as_ref();
            Some(report.map(|report| PlanSummary::new(model, report, aim)))
        });
        Self {
            listing,
            plan: latest.map(|(plans, aim)| PlanSummary::new(model, &plans.now, aim)),
            event_plan,
            ranking: ranking.latest().filter(|_| listing == Listing::Ranking),
            is_stale: !is_current,
            is_list_stale: match listing {
                Listing::Plan | Listing::EventPlan => !plans.is_current(),
                Listing::Ranking => !ranking.is_current(),
            },
            failure,
        }
    }

    pub fn verdict(&self, context: &AnswerContext) -> Html {
        match (self.failure, &self.plan, self.ranking) {
            (Some(reason), ..) => html! { <Verdict headline={reason} /> },
            (None, Some(plan), _) if !self.is_stale => plan.verdict(&context.assumptions),
            (None, None, Some(report)) if !self.is_stale => ranking::verdict(context, report),
            _ => html! { <Verdict headline={WORKING} /> },
        }
    }

    pub fn figures(&self) -> Html {
        let during_events = self.event_summary().map(|summary| summary.report);
        html! {
            if let Some(plan) = self.plan.as_ref().filter(|plan| plan.has_steps()) {
                { held(self.is_stale, plan.figures(during_events)) }
            }
        }
    }

    fn event_summary(&self) -> Option<&PlanSummary<'a>> {
        self.event_plan.as_ref()?.as_ref().ok()
    }

    /// The plan that the chart shows.
    pub fn charted(&self) -> Option<&PlanSummary<'a>> {
        let plan = match self.listing {
            Listing::EventPlan => self.event_summary(),
            Listing::Plan | Listing::Ranking => self.plan.as_ref(),
        };
        plan.filter(|plan| plan.is_exact() && plan.has_steps())
    }

    pub fn list_title(&self) -> Message {
        match (self.listing, self.event_summary()) {
            (Listing::Ranking, _) => message!("maplestory-plan-ranking"),
            (Listing::EventPlan, Some(plan)) => {
                message!("maplestory-plan-in-event", answer = plan.headline())
            }
            _ => message!("maplestory-plan-steps"),
        }
    }

    /// `shown` is how many rows of the ranking are unfolded.
    pub fn list(&self, list: &StepList, shown: &UseStateHandle<usize>) -> Html {
        let content = match self.listing {
            Listing::Plan => self.plan.as_ref().map(|plan| steps::view(list, plan)),
            Listing::EventPlan => self.event_plan.as_ref().map(|plan| match plan {
                Ok(plan) => steps::view(list, plan),
                Err(reason) => warning(*reason),
            }),
            Listing::Ranking => self.ranking.map(|report| {
                html! { <RankedSteps screen={list.screen.clone()} {report} is_current={!self.is_list_stale} shown={shown.clone()} /> }
            }),
        };
        held(self.is_list_stale, content.unwrap_or_default())
    }

    /// It omits the first warning, which stands above the steps.
    pub fn left_out(&self) -> Vec<&'a Message> {
        let (warnings, not_considered) = match (self.ranking, &self.plan) {
            (Some(report), _) => (&report.warnings, &report.not_considered),
            (None, Some(plan)) => (&plan.report.warnings, &plan.report.not_considered),
            (None, None) => return Vec::new(),
        };
        warnings.iter().skip(1).chain(not_considered).collect()
    }
}

/// Keeps the last content in place while the next is on its way, and greys it if that takes long.
pub fn held(is_waiting: bool, content: Html) -> Html {
    html! { <StaleAnswer {is_waiting}>{ greyed_if(is_waiting, content) }</StaleAnswer> }
}
