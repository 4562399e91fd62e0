//! The ranking of a character's next upgrades.

use super::budget::Budget;
use super::crit_rate;
use super::money_map::MoneyMap;
use super::record::Record;
use crate::analysis::Estimate;
use crate::games::maplestory::equipment::columns::LOCKED;
use crate::games::maplestory::ids::{MARKET, Tool};
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::fields::BUDGET;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::queries::{
    CostRange, CostRangesQuery, RankingQuery, StepDetails, StepDetailsQuery,
};
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::maplestory::tools::upgrades::ranking::report::{RankedStep, RankingReport};
use crate::games::maplestory::tools::upgrades::ranking::rivals::{judge, rival};
use crate::message::message;
use crate::model::GameTool;
use crate::session::Action;
use crate::text::significant;
use crate::web::context::{AnswerContext, Screen, ScreenProps, use_answer_context};
use crate::web::design::{Button, Fold, note, warning};
use crate::web::forms::{Cells, use_kept_state};
use crate::web::games::maplestory::calculators::details;
use crate::web::games::maplestory::calculators::market::{MarketForm, sources_note};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::tools::{QueryState, StaleAnswer, Verdict, WORKING, greyed_if, use_query_if};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

const ROWS_PER_PAGE: usize = 12;

/// The answers that the rows show besides the ranking itself.
struct RowAnswers {
    details: QueryState<Option<StepDetails>>,
    ranges: QueryState<Vec<CostRange>>,
}

#[component]
pub fn Planner(ScreenProps { screen }: &ScreenProps) -> Html {
    let context = use_answer_context();
    let work = &screen.work;
    let document = &work.document;
    let shown = use_state(|| ROWS_PER_PAGE);
    let open = use_kept_state::<Option<Purchase>>("open step".into());
    let is_lacking = context.assumptions.lacks_required_input();
    let is_rough = context.assumptions.empty_fields().next().is_some();
    // The worker answers in the order asked, so the ranking comes first. The slower queries give way to an opened step.
    let ranking = use_query_if(!is_lacking, document, RankingQuery);
    let details = use_query_if(
        open.is_some() && !is_lacking,
        document,
        StepDetailsQuery {
            purchase: (*open).clone(),
        },
    );
    let awaits_details = open.is_some() && !details.is_current();
    let ranges = use_query_if(
        !awaits_details && !is_lacking,
        document,
        CostRangesQuery { count: *shown },
    );
    let may_ask_budget = ranking.is_current() && ranges.is_current() && !awaits_details;
    let answers = RowAnswers { details, ranges };

    let question = crit_rate::question(&work.model).filter(|_| !is_lacking);
    let is_asking = question.is_some();
    let latest = ranking.latest().filter(|_| !is_asking && !is_lacking);
    let current = latest.filter(|_| ranking.is_current());
    let verdict = match (ranking.failure(), current) {
        (Some(reason), _) => html! { <Verdict headline={reason} /> },
        (None, Some(report)) => verdict(&context, report),
        (None, None) => question.unwrap_or_else(|| html! { <Verdict headline="Ranking…" /> }),
    };
    let list = latest.map(|report| {
        let more = {
            let shown = shown.clone();
            move |()| shown.set(*shown + ROWS_PER_PAGE)
        };
        let steps = &report.rows[..report.rows.len().min(*shown)];
        let gains = EstimatedGain::of_changes(&work.model, &Vec::from_iter(steps.iter().map(|step| &step.change)));
        html! {
            <>
                <ol class="plan" aria-label="Next steps">
                    for (step, gain) in steps.iter().zip(gains) {
                        { row(screen, &answers, step, &gain.scaled_to(step.gain), &open) }
                    }
                </ol>
                <div>
                    if report.rows.len() > *shown {
                        <Button text={format!("Show more of the {} steps", report.rows.len())} class="link" onpress={more} />
                    }
                </div>
                <>{ for report.warnings.iter().chain(answers.ranges.failure()).map(warning) }</>
                <div>{ not_considered(report) }</div>
            </>
        }
    });
    let budget = latest.map(|_| match Market::of(&work.model.inputs).budget() {
        Some(meso) => html! { <Budget screen={screen.clone()} {meso} may_ask={may_ask_budget} /> },
        None => note("Enter the meso that you have, such as 20b, for an order of purchases."),
    });
    let can_map = |report: &RankingReport| {
        let pair = report.rows.get(..2);
        pair.is_some_and(|pair| pair.iter().all(|row| !row.change.is_empty()))
    };
    html! {
        <>
            <div class="test">{ Cells::of_record(screen, &MARKET).labelled(&BUDGET, None) }</div>
            <MarketForm screen={screen.clone()} />
            <StaleAnswer is_waiting={ranking.failure().is_none() && !is_asking && current.is_none()}>
                { verdict }
                { list.map(|list| greyed_if(current.is_none(), list)) }
            </StaleAnswer>
            <div class="lines">{ budget }</div>
            <Fold title="Money map: where one step overtakes another">
                if is_rough {
                    { note("Fill in the boxes above to see the map.") }
                } else if let Some(report) = latest.filter(|report| can_map(report)) {
                    { greyed_if(current.is_none(), html! { <MoneyMap player={&work.model} report={report.clone()} shown={*shown} /> }) }
                } else {
                    { note("This needs two steps.") }
                }
            </Fold>
            { sources_note() }
        </>
    }
}

fn verdict(AnswerContext { assumptions, model }: &AnswerContext, report: &RankingReport) -> Html {
    let Some(best) = report.rows.first() else {
        return html! {
            <Verdict headline="Describe the gear that you would upgrade.">
                <div class="row">
                    <Button text="Import my character" action={Action::OpenTool(Tool::Import.id())} />
                    <Button text="Describe it by hand" action={Action::OpenTool(Tool::Equipment.id())} />
                </div>
            </Verdict>
        };
    };
    let headline = format!("Next: {}.", best.text.inline());
    let gain = EstimatedGain::of_change(model, &best.change).scaled_to(best.gain);
    let detail = match gain.estimate {
        Estimate::Needs(_) => format!("It costs about {} meso on average.", meso(best.cost)),
        _ => format!(
            "It gives {} for {} meso on average, the most for each meso.",
            gain_text(model, &gain),
            meso(best.cost)
        ),
    };
    let assumptions = assumptions.tested(model, &|values| judge(model, &report.rows, values));
    let counterexample = assumptions.counterexample.as_ref().map(|counterexample| {
        let other = rival(
            model,
            &report.rows,
            &model.with_implied(model.values_with(counterexample.supposition.values.numbers())),
        );
        let step = &best.text;
        OpenQuestion::new(
            model,
            &counterexample.supposition,
            |condition| match other {
                Some(other) => message!(
                    "maplestory-ranking-depends-rival",
                    step,
                    condition,
                    rival = other.text
                ),
                None => message!("maplestory-ranking-depends-another", step, condition),
            },
        )
    });
    html! { <Verdict {headline} {detail} preface="" {assumptions} {counterexample} /> }
}

fn row(
    screen: &Screen,
    answers: &RowAnswers,
    step: &RankedStep,
    gain: &EstimatedGain,
    open: &UseStateHandle<Option<Purchase>>,
) -> Html {
    const BILLION: f64 = 1e9;
    let is_open = open.as_ref() == Some(&step.purchase);
    let mut ranges = answers
        .ranges
        .latest()
        .into_iter()
        .flat_map(|ranges| ranges.iter());
    let range = match ranges
        .find(|range| range.belongs_to(step))
        .map(|range| range.lucky_and_unlucky)
    {
        Some(Some([lucky, unlucky])) if lucky != unlucky => {
            format!("{} if lucky, {} if unlucky", meso(lucky), meso(unlucky))
        }
        Some(None) => "Too long a run for more than its mean".into(),
        _ => String::new(),
    };
    let remarks: Vec<String> = [range, step.other_costs.to_string()]
        .into_iter()
        .filter(|text| !text.is_empty())
        .collect();
    let rate = significant(step.gain / step.cost * BILLION, 2);
    let rate = match gain.estimate {
        Estimate::Exact => format!("+{rate}% per 1B"),
        Estimate::Range { .. } => format!("About +{rate}% per 1B"),
        Estimate::Needs(_) => String::new(),
    };
    let toggle = {
        let (open, purchase) = (open.setter(), step.purchase.clone());
        move |_| open.set((!is_open).then(|| purchase.clone()))
    };
    html! {
        <li key={step.text.to_string()}>
            <button type="button" aria-expanded={is_open.to_string()} onclick={toggle}>
                <span>{ &step.text }</span>
                <b>{ gain_text(&screen.work.model, gain) }</b>
                <b>{ meso(step.cost) }</b>
                <small>{ remarks.join(". ") }</small>
                <small>{ rate }</small>
            </button>
            if is_open {
                { opened(screen, answers, &step.purchase, open.setter()) }
            }
        </li>
    }
}

fn opened(
    screen: &Screen,
    answers: &RowAnswers,
    purchase: &Purchase,
    open: UseStateSetter<Option<Purchase>>,
) -> Html {
    let work = &screen.work;
    let latest = answers
        .details
        .latest()
        .and_then(|answer| Option::as_ref(answer));
    let latest = latest.filter(|answer| answer.purchase == *purchase);
    let is_old = latest.is_some() && !answers.details.is_current();
    let details = match (latest, answers.details.failure()) {
        (Some(answer), _) => {
            details::view(&answer.details, Market::of(&work.model.inputs).budget())
        }
        (None, Some(reason)) => warning(reason),
        (None, None) => note(WORKING),
    };
    html! {
        <div class="lines">
            <Fold title="I did it"><Record key={format!("{purchase:?}")} {work} purchase={purchase.clone()} ondone={move |()| open.set(None)} /></Fold>
            <div class="test">{ purchase.slot().map(|slot| Cells::of_record(screen, &slot.id).labelled(&LOCKED, None)) }</div>
            { greyed_if(is_old, details) }
        </div>
    }
}

fn not_considered(report: &RankingReport) -> Html {
    html! {
        if !report.not_considered.is_empty() {
            <h3>{ "Not considered" }</h3>
            { for report.not_considered.iter().map(note) }
        }
    }
}
