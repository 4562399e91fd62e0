//! The plan's screen, for a character with gear. It asks the worker's queries, and lays out their answers.

use super::free_first::FreeFirst;
use super::money_map::MoneyMap;
use super::ranking::{self, ROWS_PER_PAGE, RankedSteps};
use super::step_row::StepList;
use super::summary::PlanSummary;
use super::{aim_box, item_marks, steps};
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::tools::upgrades::fields::PATIENCE;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::plan::{
    Aim, PlanQuery, PlanReport, USUAL_PATIENCE_DAYS,
};
use crate::games::maplestory::tools::upgrades::queries::RankingQuery;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::maplestory::tools::upgrades::ranking::report::RankingReport;
use crate::message::{Message, message};
use crate::web::context::{Screen, ScreenProps, use_answer_context};
use crate::web::design::{Button, Card, Fold, HowCalculated, note};
use crate::web::forms::{Cells, use_kept_state};
use crate::web::games::maplestory::calculators::market::{MarketForm, sources_note};
use crate::web::games::maplestory::upgrades::crit_rate;
use crate::web::tools::{QueryState, StaleAnswer, Verdict, WORKING, greyed_if, use_query_if};
use std::rc::Rc;
use yew::prelude::*;

/// Which steps are listed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Listing {
    #[default]
    Plan,
    EventPlan,
    Ranking,
}

#[component]
pub fn Planner(ScreenProps { screen }: &ScreenProps) -> Html {
    let context = use_answer_context();
    let (document, model) = (&screen.work.document, &screen.work.model);
    let shown = use_state(|| ROWS_PER_PAGE);
    let open = use_kept_state::<Option<Purchase>>("open step".into());
    let chosen = use_kept_state::<Listing>("plan listing".into());
    let market = Market::of(&model.inputs);
    let aim = Aim::of(&market);
    let are_events_on = market == market.during_events();
    let listing = match *chosen {
        _ if aim.is_none() => Listing::Ranking,
        Listing::EventPlan if are_events_on => Listing::Plan,
        chosen => chosen,
    };
    let request = match context.assumptions.lacks_required_input() {
        true => Some(html! { <Verdict headline="" /> }),
        false => crit_rate::question(model),
    };
    let may_ask = request.is_none();
    let wants_plan = may_ask && aim.is_some();
    let plan = use_query_if(
        wants_plan,
        document,
        PlanQuery {
            is_during_events: false,
        },
    );
    let event_plan = use_query_if(
        wants_plan && !are_events_on,
        document,
        PlanQuery {
            is_during_events: true,
        },
    );
    let ranking = use_query_if(
        may_ask && listing == Listing::Ranking,
        document,
        RankingQuery,
    );

    let summary = summary_of(screen, &plan, aim.filter(|_| may_ask));
    let event_summary = summary_of(
        screen,
        &event_plan,
        aim.filter(|_| may_ask && !are_events_on),
    );
    let ranked = ranking
        .latest()
        .filter(|_| may_ask && listing == Listing::Ranking);
    let (is_current, failure) = match aim {
        Some(_) => (plan.is_current(), plan.failure()),
        None => (ranking.is_current(), ranking.failure()),
    };
    let verdict = request.unwrap_or_else(|| match (failure, &summary, ranked) {
        (Some(reason), ..) => html! { <Verdict headline={reason} /> },
        (None, Some(summary), _) if is_current => summary.verdict(&context.assumptions),
        (None, None, Some(report)) if is_current => ranking::verdict(&context, report),
        _ => html! { <Verdict headline={WORKING} /> },
    });
    let is_waiting = may_ask && !is_current;
    let pictured = summary
        .as_ref()
        .filter(|summary| !summary.report.groups.is_empty());
    let listed = if listing == Listing::EventPlan {
        event_summary.as_ref()
    } else {
        summary.as_ref()
    };
    let step_list = StepList {
        screen,
        open: &open,
    };
    let steps_of = |summary: &Option<PlanSummary>| {
        summary
            .as_ref()
            .map(|summary| steps::view(&step_list, summary))
    };
    let (list, is_list_current) = match listing {
        Listing::Plan => (steps_of(&summary), plan.is_current()),
        Listing::EventPlan => (steps_of(&event_summary), event_plan.is_current()),
        Listing::Ranking => (
            ranked.map(|report| html! { <RankedSteps screen={screen.clone()} {report} is_current={ranking.is_current()} shown={shown.clone()} /> }),
            ranking.is_current(),
        ),
    };
    let left_out = match (ranked, &summary) {
        (Some(report), _) => left_out(&report.warnings, &report.not_considered),
        (None, Some(summary)) => left_out(&summary.report.warnings, &summary.report.not_considered),
        (None, None) => Html::default(),
    };
    let title = match (listing, listed) {
        (Listing::Ranking, _) => message!("maplestory-plan-ranking"),
        (Listing::EventPlan, Some(listed)) => {
            message!("maplestory-plan-in-event", answer = listed.headline())
        }
        _ => message!("maplestory-plan-steps"),
    };
    html! {
        <>
            <Card class="plan-answer">
                { aim_box::view(screen, &market) }
                <div class="plan-verdict"><StaleAnswer {is_waiting}>{ verdict }</StaleAnswer></div>
                <div class="plan-figures">
                    if let Some(summary) = pictured {
                        { held(is_waiting, summary.figures(event_summary.as_ref().map(|summary| summary.report))) }
                    }
                </div>
            </Card>
            <div class="plan-layout">
                <div class="stack">
                    if may_ask {
                        <Card {title} actions={aim.map(|_| listing_switch(&chosen, listing, are_events_on)).unwrap_or_default()}>
                            <FreeFirst work={&screen.work} />
                            { held(!is_list_current, list.unwrap_or_default()) }
                        </Card>
                    }
                </div>
                <div class="stack">
                    if let Some(summary) = listed.filter(|summary| summary.is_exact() && !summary.report.groups.is_empty()) {
                        <Card class="plan-picture">{ held(is_waiting, summary.picture(market.budget())) }</Card>
                    }
                    <Card>
                        { item_marks::view(screen) }
                        <MarketForm screen={screen.clone()} />
                        if aim.is_some() {
                            { Cells::of_record(screen, &MARKET).labelled(&PATIENCE, None) }
                            { note(message!("maplestory-plan-usual-patience", days = USUAL_PATIENCE_DAYS)) }
                        }
                        <>{ left_out }</>
                    </Card>
                </div>
            </div>
            if let Some(report) = ranked {
                { money_map(screen, report, *shown, !ranking.is_current()) }
            }
            <HowCalculated>
                { note(message!("maplestory-plan-how-budget")) }
                { note(message!("maplestory-plan-how-chance")) }
                { note(message!("maplestory-plan-how-spares")) }
                { note(message!("maplestory-plan-how-ranking")) }
                { sources_note() }
            </HowCalculated>
        </>
    }
}

fn summary_of<'a>(
    screen: &'a Screen,
    plan: &'a QueryState<PlanReport>,
    aim: Option<Aim>,
) -> Option<PlanSummary<'a>> {
    Some(PlanSummary::new(&screen.work.model, plan.latest()?, aim?))
}

/// Keeps the last content in place while the next is on its way, and greys it if that takes long.
fn held(is_waiting: bool, content: Html) -> Html {
    html! { <StaleAnswer {is_waiting}>{ greyed_if(is_waiting, content) }</StaleAnswer> }
}

fn listing_switch(chosen: &UseStateHandle<Listing>, listing: Listing, are_events_on: bool) -> Html {
    let choice = |text: Message, own: Listing| {
        let setter = chosen.setter();
        html! { <Button {text} is_pressed={listing == own} onpress={move |()| setter.set(own)} /> }
    };
    html! {
        <div class="segmented">
            { choice(message!("maplestory-plan-show-plan"), Listing::Plan) }
            if !are_events_on {
                { choice(message!("maplestory-plan-during-events"), Listing::EventPlan) }
            }
            { choice(message!("maplestory-plan-show-ranking"), Listing::Ranking) }
        </div>
    }
}

/// The first warning is shown under the steps.
fn left_out(warnings: &[Message], not_considered: &[Message]) -> Html {
    let reasons = Vec::from_iter(warnings.iter().skip(1).chain(not_considered));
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
