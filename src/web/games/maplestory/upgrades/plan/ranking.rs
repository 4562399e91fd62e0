//! Every next step, the most damage for each meso first.

use super::step_row::{StepList, StepRow};
use crate::analysis::Estimate;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::queries::CostRange;
use crate::games::maplestory::tools::upgrades::ranking::report::{RankedStep, RankingReport};
use crate::games::maplestory::tools::upgrades::ranking::rivals::{judge, rival};
use crate::message::{Message, message};
use crate::model::{GameTool, Model};
use crate::session::Action;
use crate::web::context::AnswerContext;
use crate::web::design::{Button, gain};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::upgrades::unknowns;
use crate::web::tools::Verdict;
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

pub fn verdict(
    AnswerContext { assumptions, model }: &AnswerContext,
    report: &RankingReport,
) -> Html {
    let Some(best) = report.rows.first() else {
        return html! {
            <Verdict headline={message!("maplestory-plan-no-steps")} detail={message!("maplestory-plan-no-steps-why")}>
                <div class="row upgrade-actions">
                    <Button text={message!("maplestory-plan-open-gear")} class="primary" action={Action::OpenTool(Tool::Equipment.id())} />
                </div>
            </Verdict>
        };
    };
    let gain = EstimatedGain::of_change(model, &best.change).scaled_to(best.gain);
    if let Estimate::Needs(field) = &gain.estimate {
        return unknowns::stat_request(model, field);
    }
    let step = &best.text;
    let headline = message!("maplestory-plan-next", step);
    let detail = message!(
        "maplestory-plan-next-worth",
        gain = gain_text(model, &gain),
        cost = meso(best.cost)
    );
    let assumptions = assumptions.tested(model, &|values| judge(model, &report.rows, values));
    let counterexample = assumptions.counterexample.as_ref().map(|counterexample| {
        let supposed = &counterexample.supposition;
        let values = model.with_implied(model.values_with(supposed.values.numbers()));
        OpenQuestion::new(model, supposed, |condition| {
            match rival(model, &report.rows, &values) {
                Some(other) => message!(
                    "maplestory-plan-depends-rival",
                    step,
                    condition,
                    rival = other.text
                ),
                None => message!("maplestory-plan-depends-another", step, condition),
            }
        })
    });
    html! { <Verdict {headline} {detail} preface="" {assumptions} {counterexample} /> }
}

pub fn steps(list: &StepList, report: &RankingReport, ranges: &[CostRange]) -> Html {
    let model = &list.screen.work.model;
    let steps = &report.rows[..report.rows.len().min(**list.shown)];
    let gains = EstimatedGain::of_changes(
        model,
        &Vec::from_iter(steps.iter().map(|step| &step.change)),
    );
    html! {
        <>
            <ol class="plan-steps" aria-label={message!("maplestory-plan-ranking")}>
                for (step, gain) in steps.iter().zip(gains) {
                    { list.row(row(model, step, &gain.scaled_to(step.gain), ranges)) }
                }
            </ol>
            { list.more_button(report.rows.len()) }
        </>
    }
}

fn row<'a>(
    model: &Model,
    step: &'a RankedStep,
    estimated: &EstimatedGain,
    ranges: &[CostRange],
) -> StepRow<'a> {
    const BILLION: f64 = 1e9;
    let range = ranges.iter().find(|range| range.belongs_to(step));
    let luck = match range.map(|range| range.lucky_and_unlucky) {
        Some(Some([lucky, unlucky])) if lucky != unlucky => Some(message!(
            "maplestory-plan-luck",
            lucky = meso(lucky),
            unlucky = meso(unlucky)
        )),
        _ => None,
    };
    let rate = Message::significant(step.gain / step.cost * BILLION, 2);
    let rate =
        (estimated.estimate == Estimate::Exact).then(|| message!("maplestory-plan-rate", rate));
    let has_figure = !matches!(estimated.estimate, Estimate::Needs(_));
    StepRow {
        purchase: &step.purchase,
        title: &step.title,
        remarks: html! { { Message::dots([rate, Some(step.other_costs.clone()), luck]) } },
        gain: has_figure.then(|| gain(gain_text(model, estimated), Some(step.gain))),
        cost: step.cost,
        can_open: true,
    }
}
