//! The best use of the fragments and Sol Erda that the player holds.

use super::steps::{DidIt, row, sample_badge};
use crate::games::maplestory::tools::hexa_skills::fields::{ERDA, FRAGMENTS, HELD};
use crate::games::maplestory::tools::hexa_skills::{
    BestUseQuery, Cost, Held, Matrix, Step, total_gain,
};
use crate::message::{Message, ToMessage, message};
use crate::web::context::Screen;
use crate::web::design::{Card, gain, icons, note, warning};
use crate::web::forms::Cells;
use crate::web::tools::{WORKING, use_query_if};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SpendProps {
    pub screen: Screen,
    pub matrix: Rc<Matrix>,
}

#[component]
pub fn Spend(SpendProps { screen, matrix }: &SpendProps) -> Html {
    let held = Held::of(&screen.work.model.inputs);
    let best = use_query_if(held.is_given(), &screen.work.document, BestUseQuery);
    let cells = Cells::of_record(screen, &HELD);
    let has_goals = matrix.cores.iter().any(|own| own.goals().len() > 1);
    html! {
        <Card title={message!("maplestory-hexa-skill-spend")} icon={icons::LuWallet}>
            <div class="row hexa-held">{ for [FRAGMENTS, ERDA].map(|column| cells.labelled(&column, None)) }</div>
            if !held.is_given() {
                { note(message!("maplestory-hexa-skill-spend-invitation")) }
            } else if !has_goals {
                { note(message!("maplestory-hexa-skill-nothing-ranked")) }
            } else if let Some(reason) = best.failure() {
                { warning(reason) }
            } else if best.latest().is_none() {
                { note(WORKING) }
            } else {
                { best.view(|steps| plan(screen, matrix, steps, held)) }
            }
        </Card>
    }
}

fn plan(screen: &Screen, matrix: &Matrix, steps: &[Step], held: Held) -> Html {
    if steps.is_empty() {
        return html! { <p>{ message!("maplestory-hexa-skill-spend-nothing") }</p> };
    }
    let Cost { erda, fragments } = steps.iter().map(Step::cost).sum();
    let total = total_gain(steps);
    let assumed = match held {
        Held { erda: None, .. } => Some(message!("maplestory-hexa-skill-spend-any-erda")),
        Held {
            fragments: None, ..
        } => Some(message!("maplestory-hexa-skill-spend-any-fragments")),
        _ => None,
    };
    html! {
        <div class="stack">
            <p class="hexa-total" role="status">
                { gain(Message::gain(Some(total)), Some(total)) }{ " " }
                { message!("maplestory-hexa-skill-spend-total", fragments, erda) }
            </p>
            { note(assumed.to_message()) }
            <ul class="hexa-steps" aria-label={message!("maplestory-hexa-skill-spend")}>
                { for steps.iter().map(|step| row(matrix, step, Html::default())) }
            </ul>
            if matrix.is_sample {
                <p>{ sample_badge(&screen.work.model) }</p>
            } else {
                <DidIt work={&screen.work} steps={steps.to_vec()} text={message!("maplestory-hexa-skill-did-all")} class="primary" />
            }
        </div>
    }
}
