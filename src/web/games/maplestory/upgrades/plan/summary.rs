//! A plan at a glance: what it gives, what to do first, its odds and its picture.

use crate::analysis::{Assumptions, Estimate};
use crate::chart::Curve;
use crate::games::maplestory::ids::TARGET;
use crate::games::maplestory::tools::income;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::plan::{Aim, PlanReport, Timing};
use crate::message::{Message, message};
use crate::model::Model;
use crate::web::charts::CurveChart;
use crate::web::design::{Figure, note};
use crate::web::games::maplestory::calculators::details::budget_mark;
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::purchase_kinds;
use crate::web::games::maplestory::upgrades::unknowns;
use crate::web::tools::Verdict;
use crate::wording::estimates::how_to_narrow;
use yew::prelude::*;

pub struct PlanSummary<'a> {
    model: &'a Model,
    pub report: &'a PlanReport,
    aim: Aim,
    total: EstimatedGain,
    /// `None` until the player has given an income.
    income: Option<f64>,
}

impl<'a> PlanSummary<'a> {
    pub fn new(model: &'a Model, report: &'a PlanReport, aim: Aim) -> Self {
        Self {
            model,
            report,
            aim,
            total: EstimatedGain::of_change(model, &report.change).scaled_to(report.gain),
            income: income::per_week(&model.inputs),
        }
    }

    /// Whether the gains hold whatever the stats are that the player has not given.
    pub fn is_exact(&self) -> bool {
        self.total.estimate == Estimate::Exact
    }

    pub fn has_steps(&self) -> bool {
        !self.report.groups.is_empty()
    }

    /// An amount of meso, with the weeks of income that it is.
    pub fn meso_and_weeks(&self, amount: f64) -> Message {
        match self.income {
            Some(income) => message!(
                "maplestory-plan-meso-and-weeks",
                meso = meso(amount),
                weeks = weeks(amount, income)
            ),
            None => meso(amount),
        }
    }

    pub fn headline(&self) -> Message {
        let gain = gain_text(self.model, &self.total);
        match self.aim {
            Aim::Budget(budget) | Aim::SafeBudget(budget) => {
                message!("maplestory-plan-headline", budget = meso(budget), gain)
            }
            Aim::Boss(boss) => message!(
                "maplestory-plan-boss-headline",
                is_for_comfort = self.report.is_for_comfort,
                cost = meso(self.report.mean_cost),
                boss,
                gain
            ),
        }
    }

    pub fn verdict(&self, assumptions: &Assumptions) -> Html {
        let Some(first) = self.report.groups.first() else {
            return self.empty_verdict();
        };
        if let Some(field) = self.total.field_to_ask() {
            return unknowns::stat_request(self.model, field);
        }
        let step = message!(
            "maplestory-plan-step",
            group = first.name,
            step = first.steps[0].instruction
        );
        let bosses = Message::and_at_most(self.report.bosses.iter().rev(), 2);
        let names_bosses =
            self.is_exact() && !bosses.is_empty() && !matches!(self.aim, Aim::Boss(_));
        let detail = Message::sentences([
            Some(message!(
                "maplestory-plan-first",
                waits = first.timing == Timing::InEvent,
                step
            )),
            names_bosses.then(|| message!("maplestory-plan-reaches", bosses)),
            Some(how_to_narrow(self.model, &self.total.estimate)),
        ]);
        // A plan for a boss does not use the character's own target.
        let mut assumptions = assumptions.clone();
        if let Aim::Boss(_) = self.aim {
            assumptions
                .list
                .retain(|assumption| assumption.field() != Some(&TARGET));
        }
        html! { <Verdict headline={self.headline()} {detail} preface="" {assumptions} /> }
    }

    fn empty_verdict(&self) -> Html {
        match self.aim {
            Aim::Boss(boss) => {
                html! { <Verdict headline={message!("maplestory-plan-boss-is-comfortable", boss)} /> }
            }
            Aim::Budget(budget) | Aim::SafeBudget(budget) => html! {
                <Verdict headline={message!("maplestory-plan-nothing-fits", budget = meso(budget))} detail={message!("maplestory-plan-nothing-fits-hint")} />
            },
        }
    }

    /// `during_events` is the plan for the same aim during the usual events, unless those are on already.
    pub fn figures(&self, during_events: Option<&PlanReport>) -> Html {
        let report = self.report;
        let event_value = during_events
            .filter(|_| self.is_exact())
            .map(|other| match self.aim {
                Aim::Boss(_) => meso(other.mean_cost),
                Aim::Budget(_) | Aim::SafeBudget(_) => Message::gain(Some(other.gain)),
            });
        html! {
            <div class="figures thirds">
                <Figure label={message!("maplestory-plan-mean-cost")} value={meso(report.mean_cost)}>
                    if let Some(income) = self.income {
                        { note(weeks(report.mean_cost, income)) }
                    }
                    { note(message!("maplestory-plan-unlucky-cost", cost = self.meso_and_weeks(report.unlucky_cost))) }
                </Figure>
                if let Some(chance) = report.chance_within_budget {
                    <Figure label={message!("maplestory-plan-chance")} value={chance_text(chance)}>
                        { note(message!("maplestory-plan-chance-note")) }
                    </Figure>
                }
                if let Some(value) = event_value {
                    <Figure label={message!("maplestory-plan-during-events")} {value}>
                        { note(message!("maplestory-plan-events")) }
                    </Figure>
                }
            </div>
        }
    }

    /// Nothing while the gain is not exact, since a line would show one gain for each cost.
    pub fn picture(&self, budget: Option<f64>) -> Html {
        let points = self
            .report
            .steps()
            .scan((0.0, 1.0), |(spent, factor), step| {
                *spent += step.mean_cost;
                *factor *= 1.0 + step.gain / 100.0;
                Some([*spent, 100.0 * (*factor - 1.0)])
            });
        let curve = Curve {
            points: points.collect(),
            titles: [
                message!("maplestory-plan-axis-meso"),
                message!("maplestory-plan-axis-gain"),
            ],
            is_stepped: true,
            mark: budget_mark(budget),
        };
        html! {
            if self.is_exact() {
                <CurveChart {curve} description={message!("maplestory-plan-chart", headline = self.headline())} />
                <ul class="spending" aria-label={message!("maplestory-plan-spending")}>
                    for (kind, spent) in self.report.spending() {
                        <li>{ purchase_kinds::tile(kind) }<span>{ purchase_kinds::name(kind) }</span>{ " " }<b>{ meso(spent) }</b></li>
                    }
                </ul>
            }
        }
    }
}

fn weeks(amount: f64, income: f64) -> Message {
    message!(
        "maplestory-plan-weeks",
        weeks = Message::significant(amount / income, 2)
    )
}

/// It is rounded down, so that only a certain plan shows 100%.
fn chance_text(chance: f64) -> Message {
    message!(
        "maplestory-chance-percent",
        percent = (100.0 * chance).floor()
    )
}
