//! The plan's screen, for a character with gear. It asks the worker's queries, and lays out their answers.

use super::budget::BudgetPlan;
use super::money_map::MoneyMap;
use super::ranking;
use super::step_row::{ROWS_PER_PAGE, StepList};
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::fields::{BUDGET, PATIENCE};
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::queries::{
    BudgetQuery, CostRangesQuery, RankingQuery, StepDetailsQuery,
};
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::maplestory::tools::upgrades::ranking::report::RankingReport;
use crate::message::message;
use crate::model::RowId;
use crate::session::{Action, Edit};
use crate::web::context::{Screen, ScreenProps, use_answer_context};
use crate::web::design::{Button, Card, Chip, Fold, HowCalculated, note, warning};
use crate::web::forms::{Cells, use_kept_state};
use crate::web::games::maplestory::calculators::market::{MarketForm, sources_note};
use crate::web::games::maplestory::upgrades::crit_rate;
use crate::web::tools::{StaleAnswer, Verdict, WORKING, greyed_if, use_query_if};
use std::rc::Rc;
use yew::prelude::*;

const USUAL_BUDGETS: [f64; 4] = [1e9, 5e9, 15e9, 50e9];

#[component]
pub fn Planner(ScreenProps { screen }: &ScreenProps) -> Html {
    let context = use_answer_context();
    let work = &screen.work;
    let (document, model) = (&work.document, &work.model);
    let shown = use_state(|| ROWS_PER_PAGE);
    let open = use_kept_state::<Option<Purchase>>("open step".into());
    let prefers_ranking = use_kept_state::<bool>("ranking shown".into());
    let budget = Market::of(&model.inputs).budget();
    let request = match context.assumptions.lacks_required_input() {
        true => Some(html! { <Verdict headline="" /> }),
        false => crit_rate::question(model),
    };
    let may_ask = request.is_none();

    // The worker answers in the order asked. The cost ranges are slow, so they give way to an opened step.
    let ranking = use_query_if(may_ask, document, RankingQuery);
    let spending = use_query_if(
        may_ask && budget.is_some(),
        document,
        BudgetQuery {
            meso: budget.unwrap_or_default(),
        },
    );
    let details = use_query_if(
        may_ask && open.is_some(),
        document,
        StepDetailsQuery {
            purchase: (*open).clone(),
        },
    );
    let plan = budget
        .zip(spending.latest())
        .and_then(|(budget, report)| BudgetPlan::new(model, report, budget));
    let plan = plan.filter(|_| may_ask);
    let listed_plan = plan.as_ref().filter(|_| !*prefers_ranking);
    let awaits_details = open.is_some() && !details.is_current();
    let is_current = ranking.is_current() && (budget.is_none() || spending.is_current());
    let ranges = use_query_if(
        may_ask && is_current && listed_plan.is_none() && !awaits_details,
        document,
        CostRangesQuery { count: *shown },
    );

    let report = ranking.latest().filter(|_| may_ask);
    let failure = ranking
        .failure()
        .or(spending.failure().filter(|_| budget.is_some()));
    let verdict = request.unwrap_or_else(|| match (failure, report.filter(|_| is_current), &plan, budget) {
        (Some(reason), ..) => html! { <Verdict headline={reason} /> },
        (None, None, ..) => html! { <Verdict headline={WORKING} /> },
        (None, Some(_), Some(plan), _) => plan.verdict(),
        (None, Some(report), None, Some(budget)) if !report.rows.is_empty() => html! {
            <Verdict headline={message!("maplestory-plan-nothing-fits", budget = meso(budget))} detail={message!("maplestory-plan-nothing-fits-hint")} />
        },
        (None, Some(report), None, _) => ranking::verdict(&context, report),
    });
    let is_waiting = may_ask && !is_current && failure.is_none();
    let awaits_first_plan = budget.is_some() && spending.latest().is_none() && failure.is_none();
    let is_list_old = match listed_plan {
        Some(_) => is_waiting,
        None => !ranking.is_current(),
    };
    let list = StepList {
        screen,
        open: &open,
        details: &details,
        shown: &shown,
    };
    let steps = report.filter(|report| !report.rows.is_empty() && !awaits_first_plan).map(|report| {
        let rows = match listed_plan {
            Some(plan) => plan.steps(&list),
            None => ranking::steps(&list, report, ranges.latest().map_or(&[], |ranges| &ranges[..])),
        };
        let title = match listed_plan {
            Some(_) => message!("maplestory-plan-in-order"),
            None => message!("maplestory-plan-ranking"),
        };
        let caveat = ranges.failure().or(report.warnings.first());
        html! {
            <Card {title} actions={plan.as_ref().map(|_| list_switch(&prefers_ranking)).unwrap_or_default()}>
                { note(message!("maplestory-plan-when-to-stop")) }
                { held(is_list_old, html! { <>{ rows }{ caveat.map(warning) }</> }) }
            </Card>
        }
    });
    html! {
        <>
            <Card class="plan-answer">
                { budget_box(screen, budget) }
                <div class="plan-verdict"><StaleAnswer {is_waiting}>{ verdict }</StaleAnswer></div>
                <div class="plan-picture">{ plan.as_ref().map(|plan| held(is_waiting, plan.picture())) }</div>
            </Card>
            <div class="plan-layout">
                <div class="stack">{ steps }</div>
                <Card>
                    <MarketForm screen={screen.clone()} />
                    <>{ budget.map(|_| Cells::of_record(screen, &MARKET).labelled(&PATIENCE, None)) }</>
                    <>{ report.map(|report| left_out(report)) }</>
                </Card>
            </div>
            <>{ report.map(|report| money_map(screen, report, *shown, !ranking.is_current())) }</>
            <HowCalculated>
                { note(message!("maplestory-plan-how-ranking")) }
                { note(message!("maplestory-plan-how-budget")) }
                { sources_note() }
            </HowCalculated>
        </>
    }
}

/// Keeps the last content in place while the next is on its way, and greys it if that takes long.
fn held(is_waiting: bool, content: Html) -> Html {
    html! { <StaleAnswer {is_waiting}>{ greyed_if(is_waiting, content) }</StaleAnswer> }
}

fn budget_box(screen: &Screen, budget: Option<f64>) -> Html {
    let chip = |amount: f64| {
        let edit = Edit::SetCell {
            list: MARKET,
            row: RowId::default(),
            column: BUDGET,
            value: Some(amount.into()),
        };
        html! { <Chip text={meso(amount)} is_pressed={budget == Some(amount)} action={Action::from(edit)} /> }
    };
    html! {
        <div class="budget-box">
            { Cells::of_record(screen, &MARKET).labelled(&BUDGET, None) }
            <div class="chips" role="group" aria-label={message!("maplestory-plan-usual-budgets")}>{ for USUAL_BUDGETS.map(chip) }</div>
        </div>
    }
}

fn list_switch(prefers_ranking: &UseStateHandle<bool>) -> Html {
    let choice = |text, is_ranking: bool| {
        let setter = prefers_ranking.setter();
        html! { <Button text={AttrValue::from(&text)} is_pressed={**prefers_ranking == is_ranking} onpress={move |()| setter.set(is_ranking)} /> }
    };
    html! {
        <div class="segmented">
            { choice(message!("maplestory-plan-show-plan"), false) }
            { choice(message!("maplestory-plan-show-ranking"), true) }
        </div>
    }
}

/// The first warning is shown under the steps, if there are any.
fn left_out(report: &RankingReport) -> Html {
    let warnings = report
        .warnings
        .iter()
        .skip(usize::from(!report.rows.is_empty()));
    let reasons = Vec::from_iter(warnings.chain(&report.not_considered));
    html! {
        if !reasons.is_empty() {
            <Fold title={message!("maplestory-plan-left-out")}>{ for reasons.into_iter().map(note) }</Fold>
        }
    }
}

/// Nothing unless there are two steps to compare.
fn money_map(screen: &Screen, report: &Rc<RankingReport>, shown: usize, is_old: bool) -> Html {
    let pair = report.rows.get(..2);
    html! {
        if pair.is_some_and(|pair| pair.iter().all(|row| !row.change.is_empty())) {
            <Card>
                <Fold title={message!("maplestory-money-map-title")}>
                    { greyed_if(is_old, html! { <MoneyMap player={&screen.work.model} report={report.clone()} {shown} /> }) }
                </Fold>
            </Card>
        }
    }
}
