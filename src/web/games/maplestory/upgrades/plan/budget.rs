//! What a budget buys: the total gain, its picture, and the purchases in order.

use super::kinds;
use super::step_row::{StepList, StepRow};
use crate::analysis::Estimate;
use crate::chart::Curve;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::ranking::budget::{BudgetEntry, BudgetReport};
use crate::message::{Message, message};
use crate::model::Model;
use crate::web::charts::CurveChart;
use crate::web::design::{badge, gain, note};
use crate::web::games::maplestory::calculators::details::budget_mark;
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::upgrades::unknowns;
use crate::web::tools::Verdict;
use crate::wording::estimates::how_to_narrow;
use yew::prelude::*;

/// A report that buys something.
pub struct BudgetPlan<'a> {
    model: &'a Model,
    report: &'a BudgetReport,
    budget: f64,
    spent: f64,
    total: EstimatedGain,
}

impl<'a> BudgetPlan<'a> {
    pub fn new(model: &'a Model, report: &'a BudgetReport, budget: f64) -> Option<Self> {
        let last = report.bought.last()?;
        let total = EstimatedGain::of_change(model, &report.change).scaled_to(last.gain);
        Some(Self {
            model,
            report,
            budget,
            spent: last.spent,
            total,
        })
    }

    fn is_exact(&self) -> bool {
        self.total.estimate == Estimate::Exact
    }

    fn headline(&self) -> Message {
        message!(
            "maplestory-plan-headline",
            budget = meso(self.budget),
            gain = gain_text(self.model, &self.total)
        )
    }

    pub fn verdict(&self) -> Html {
        if let Some(field) = self.total.field_to_ask() {
            return unknowns::stat_request(self.model, field);
        }
        let BudgetReport { bought, days, .. } = self.report;
        let bosses = Message::and_at_most(bought.iter().rev().flat_map(|entry| &entry.bosses), 3);
        let detail = Message::sentences([
            Some(message!(
                "maplestory-plan-steps-and-cost",
                count = bought.len(),
                spent = meso(self.spent)
            )),
            (*days > 0.0).then(|| message!("maplestory-plan-days", days)),
            (self.is_exact() && !bosses.is_empty())
                .then(|| message!("maplestory-plan-reaches", bosses)),
            Some(how_to_narrow(self.model, &self.total.estimate)),
        ]);
        html! { <Verdict headline={self.headline()} {detail} preface="" /> }
    }

    /// Nothing while the gain is not exact, since a line would show one gain for each cost.
    pub fn picture(&self) -> Html {
        let curve = Curve {
            points: self
                .report
                .bought
                .iter()
                .map(|entry| [entry.spent, entry.gain])
                .collect(),
            titles: [
                message!("maplestory-plan-axis-meso"),
                message!("maplestory-plan-axis-gain"),
            ],
            is_stepped: true,
            mark: budget_mark(Some(self.budget)),
        };
        html! {
            if self.is_exact() {
                <CurveChart {curve} description={message!("maplestory-plan-chart", headline = self.headline())} />
                <ul class="spending" aria-label={message!("maplestory-plan-spending")}>
                    for (kind, spent) in self.report.spending() {
                        <li>{ kinds::tile(kind) }<span>{ kinds::name(kind) }</span>{ " " }<b>{ meso(spent) }</b></li>
                    }
                </ul>
            }
        }
    }

    pub fn steps(&self, list: &StepList) -> Html {
        let bought = &self.report.bought;
        html! {
            <>
                <ol class="plan-steps is-numbered" aria-label={message!("maplestory-plan-in-order")}>
                    { for bought.iter().enumerate().take(**list.shown).map(|(at, entry)| list.row(self.row(at, entry))) }
                </ol>
                { list.more_button(bought.len()) }
                if self.report.is_truncated {
                    { note(message!("maplestory-plan-truncated", count = bought.len())) }
                }
            </>
        }
    }

    fn row<'e>(&self, at: usize, entry: &'e BudgetEntry) -> StepRow<'e> {
        let (cost, added) = self.report.cost_and_gain(at);
        let prerequisite = self.report.prerequisite(at);
        let spent = meso(entry.spent);
        let remarks = Message::dots([
            prerequisite
                .map(|earlier| message!("maplestory-plan-after-step", number = earlier + 1)),
            Some(entry.other_costs.clone()),
            (at > 0).then(|| match self.is_exact() {
                true => message!(
                    "maplestory-plan-so-far",
                    spent,
                    gain = Message::gain(Some(entry.gain))
                ),
                false => message!("maplestory-plan-spent-so-far", spent),
            }),
        ]);
        StepRow {
            purchase: &entry.purchase,
            title: &entry.title,
            remarks: html! {
                <>
                    { remarks }
                    for boss in entry.bosses.iter().filter(|_| self.is_exact()) {
                        { " " }{ badge("good", message!("maplestory-plan-in-reach", boss)) }
                    }
                </>
            },
            gain: self
                .is_exact()
                .then(|| gain(Message::gain(Some(added)), Some(added))),
            cost,
            can_open: prerequisite.is_none(),
        }
    }
}
