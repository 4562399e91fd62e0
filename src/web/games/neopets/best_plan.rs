//! A few rules for choosing each turn's move, and the odds when they are followed.

use super::layout::FightLayout;
use super::odds::{ending_bars, guess_note, turn_chart};
use crate::games::neopets::{BestPlanQuery, PlanReport, typical_values};
use crate::message::{ToMessage, message};
use crate::web::context::{ScreenProps, use_answer_context};
use crate::web::design::{Card, note};
use crate::web::tools::{Verdict, use_query};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

#[component]
pub fn BestPlan(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let work = &screen.work;
    let plan = use_query(&work.document, BestPlanQuery);
    let typical = typical_values(&work.model, &assumptions);
    let headline = plan.headline(|plan| plan.headline().to_string());
    // The length of a fight would rest on the typical values.
    let detail = plan
        .current()
        .filter(|_| typical.is_empty())
        .map(|plan| plan.summary.detail.clone());
    let counterexample = plan.current().and_then(|plan| {
        let found = plan.counterexample.as_ref()?;
        let answer = plan.headline();
        let detail = |supposing| match found.has_better_plan {
            true => message!("neopets-plan-close-call", answer, supposing),
            false => message!("neopets-fight-close-call", answer, supposing),
        };
        Some(OpenQuestion::new(&work.model, &found.supposed, detail))
    });
    let verdict = plan.holding(html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" {counterexample} /> });
    let picture = plan.view(|plan| {
        html! {
            if !plan.perfect_win.rounds_to_zero() {
                { guess_note(&typical) }
                <h3 class="bars-title">{ message!("neopets-plan-rules") }</h3>
                <ol class="plan-rules">
                    for rule in &plan.rules {
                        <li>{ rule.to_message() }</li>
                    }
                </ol>
            }
        }
    });
    let details = |plan: &PlanReport| {
        html! {
            if !plan.perfect_win.rounds_to_zero() {
                <Card>
                    { ending_bars(&plan.summary) }
                    { note(message!("neopets-plan-perfect", chance = plan.perfect_win)) }
                    { turn_chart(work, &plan.summary, &typical) }
                </Card>
            }
        }
    };
    let methods = vec![
        message!("neopets-plan-how"),
        plan.latest()
            .map(|plan| plan.summary.precision.clone())
            .unwrap_or_default(),
    ];
    html! {
        <FightLayout screen={screen.clone()} {verdict} {picture} has_every_item=true {methods}>
            if !assumptions.lacks_required_input() {
                { plan.view(details) }
            }
        </FightLayout>
    }
}
