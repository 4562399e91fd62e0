//! The plan's screen, for a character with gear. It asks the worker's queries, and lays out their answers.

use super::answers::{Answers, held};
use super::free_first::FreeFirst;
use super::listing::{self, Listing};
use super::money_map::MoneyMap;
use super::ranking::ROWS_PER_PAGE;
use super::step_row::StepList;
use super::{aim_box, settings};
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::plan::{Aim, PlanQuery};
use crate::games::maplestory::tools::upgrades::queries::RankingQuery;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::maplestory::tools::upgrades::ranking::report::RankingReport;
use crate::message::message;
use crate::web::context::{Screen, ScreenProps, use_answer_context};
use crate::web::design::{Card, Fold, HowCalculated, note};
use crate::web::forms::use_kept_state;
use crate::web::games::maplestory::calculators::market::sources_note;
use crate::web::games::maplestory::upgrades::crit_rate;
use crate::web::tools::{StaleAnswer, Verdict, greyed_if, use_query_if};
use std::rc::Rc;
use yew::prelude::*;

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
    // The worker is not asked while the player has a question to answer.
    let question = match context.assumptions.lacks_required_input() {
        true => Some(html! { <Verdict headline="" /> }),
        false => crit_rate::question(model),
    };
    let may_ask = question.is_none();
    let plans = use_query_if(may_ask && aim.is_some(), document, PlanQuery);
    let ranking = use_query_if(
        may_ask && listing == Listing::Ranking,
        document,
        RankingQuery,
    );
    let answers = may_ask.then(|| Answers::new(model, aim, listing, &plans, &ranking));
    let answers = answers.as_ref();

    let is_waiting = answers.is_some_and(|answers| answers.is_stale);
    let verdict = question.or(answers.map(|answers| answers.verdict(&context)));
    let switch = aim.map(|_| listing::switch(&chosen, listing, are_events_on));
    let step_list = StepList {
        screen,
        open: &open,
    };
    html! {
        <>
            <Card class="plan-answer">
                { aim_box::view(screen, &market) }
                <div class="plan-verdict"><StaleAnswer {is_waiting}>{ verdict.unwrap_or_default() }</StaleAnswer></div>
                <div class="plan-figures">{ answers.map(Answers::figures).unwrap_or_default() }</div>
            </Card>
            <div class="plan-layout">
                <div class="stack">
                    if let Some(answers) = answers {
                        <Card title={answers.list_title()} actions={switch.unwrap_or_default()}>
                            <FreeFirst work={&screen.work} />
                            { answers.list(&step_list, &shown) }
                        </Card>
                    }
                </div>
                <div class="stack">
                    if let Some(plan) = answers.and_then(Answers::charted) {
                        <Card class="plan-picture">{ held(is_waiting, plan.picture(market.budget())) }</Card>
                    }
                    { settings::view(screen, aim.is_some(), &answers.map(Answers::left_out).unwrap_or_default()) }
                </div>
            </div>
            if let Some(report) = answers.and_then(|answers| answers.ranking) {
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
