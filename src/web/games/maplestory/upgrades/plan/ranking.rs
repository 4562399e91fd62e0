//! Every next step, the most damage for each meso first.

use super::step_row::{StepList, StepRow};
use crate::analysis::Estimate;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::queries::{
    CostRange, CostRangesQuery, StepDetails, StepDetailsQuery,
};
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::maplestory::tools::upgrades::ranking::report::{RankedStep, RankingReport};
use crate::games::maplestory::tools::upgrades::ranking::rivals::{judge, rival};
use crate::message::{Message, message};
use crate::model::{GameTool, Model};
use crate::session::Action;
use crate::web::context::{AnswerContext, Screen};
use crate::web::design::{Button, gain, note, warning};
use crate::web::forms::use_kept_state;
use crate::web::games::maplestory::calculators::details;
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::upgrades::unknowns;
use crate::web::tools::{QueryState, Verdict, WORKING, greyed_if, use_query_if};
use crate::wording::assumptions::OpenQuestion;
use std::rc::Rc;
use yew::prelude::*;

pub const ROWS_PER_PAGE: usize = 10;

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

#[derive(PartialEq, Properties)]
pub struct RankedStepsProps {
    pub screen: Screen,
    pub report: Rc<RankingReport>,
    /// Whether the report is about the character as it is now.
    pub is_current: bool,
    /// How many rows to show.
    pub shown: UseStateHandle<usize>,
}

#[component]
pub fn RankedSteps(
    RankedStepsProps {
        screen,
        report,
        is_current,
        shown,
    }: &RankedStepsProps,
) -> Html {
    let (document, model) = (&screen.work.document, &screen.work.model);
    let open = use_kept_state::<Option<Purchase>>("open option".into());
    let details = use_query_if(
        open.is_some(),
        document,
        StepDetailsQuery {
            purchase: (*open).clone(),
        },
    );
    // The worker answers in the order asked. The cost ranges are slow, so they give way to an opened step.
    let awaits_details = open.is_some() && !details.is_current();
    let ranges = use_query_if(
        *is_current && !awaits_details,
        document,
        CostRangesQuery { count: **shown },
    );
    let known_ranges = ranges.latest().map_or(&[][..], |ranges| &ranges[..]);
    let steps = &report.rows[..report.rows.len().min(**shown)];
    let gains = EstimatedGain::of_changes(
        model,
        &Vec::from_iter(steps.iter().map(|step| &step.change)),
    );
    let list = StepList {
        screen,
        open: &open,
    };
    let left = report.rows.len() - steps.len();
    let shown = shown.clone();
    html! {
        <>
            { note(message!("maplestory-plan-when-to-stop")) }
            <ol class="plan-steps" aria-label={message!("maplestory-plan-ranking")}>
                for (step, gain) in steps.iter().zip(gains) {
                    { list.row(row(model, step, &gain.scaled_to(step.gain), known_ranges), || details_view(model, step, &details)) }
                }
            </ol>
            if left > 0 {
                <Button text={message!("maplestory-plan-more", left)} class="link" repeats=true onpress={move |()| shown.set(*shown + ROWS_PER_PAGE)} />
            }
            if let Some(caveat) = ranges.failure().or(report.warnings.first()) {
                { warning(caveat) }
            }
        </>
    }
}

fn details_view(model: &Model, step: &RankedStep, state: &QueryState<Option<StepDetails>>) -> Html {
    let latest = state.latest().and_then(|answer| Option::as_ref(answer));
    match (
        latest.filter(|answer| answer.purchase == step.purchase),
        state.failure(),
    ) {
        (Some(answer), _) => greyed_if(
            !state.is_current(),
            details::view(&answer.details, Market::of(&model.inputs).budget()),
        ),
        (None, Some(reason)) => warning(reason),
        (None, None) if state.is_current() => Html::default(),
        (None, None) => note(WORKING),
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
        remarks: Message::dots([rate, Some(step.other_costs.clone()), luck]),
        gain: has_figure.then(|| gain(gain_text(model, estimated), Some(step.gain))),
        cost: step.cost,
    }
}
