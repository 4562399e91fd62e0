//! The total gain, and the moves that give it.

use super::part_names;
use crate::analysis::Estimate;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::free_gains::{
    FreeGains, FreeGainsQuery, Move, Part, StatChange,
};
use crate::games::maplestory::tools::hyper_stats;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::message::{Message, ToMessage, message};
use crate::model::{GameTool, Model, Swap};
use crate::session::{Action, Edit, Notice};
use crate::web::browser::dom;
use crate::web::context::{AnswerContext, WorkProps, use_answer_context, use_dispatch};
use crate::web::design::{Button, Card, Invitation, gain, icon, icons, note, warning};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::upgrades::{crit_rate, unknowns};
use crate::web::tools::{SCREEN_ID, StaleAnswer, Verdict, WORKING, use_query_if};
use crate::wording::estimates::how_to_narrow;
use yew::prelude::*;

#[component]
pub fn Moves(WorkProps { work }: &WorkProps) -> Html {
    let context = use_answer_context();
    let dispatch = use_dispatch();
    let ready = Part::ready(work);
    let request = match context.assumptions.lacks_required_input() {
        true => Some(html! { <Verdict headline="" /> }),
        false => crit_rate::question(&work.model)
            .filter(|_| ready.iter().any(|part| part.can_give_crit_rate())),
    };
    let is_asked = !ready.is_empty() && request.is_none();
    let found = use_query_if(is_asked, &work.document, FreeGainsQuery);
    if ready.is_empty() {
        return html! {
            <Invitation icon={icons::LuGift} title={message!("maplestory-free-invitation")} text={message!("maplestory-free-invitation-text")}>
                <Button text={message!("maplestory-import-instead")} icon={icons::LuUpload} action={Action::OpenTool(Tool::Import.id())} />
            </Invitation>
        };
    }
    // The button that was pressed goes away with its move, so the focus returns to the answer.
    let onmade = Callback::from(move |()| {
        dispatch.send(Action::Notify(Some(Notice::Recorded)));
        dom::go_to(SCREEN_ID);
    });
    let shown = request.unwrap_or_else(|| match (found.current(), found.failure()) {
        (Some(gains), _) => answer(&context, gains, &ready, &onmade),
        (None, Some(reason)) => html! { <Verdict headline={reason} /> },
        (None, None) => html! { <Verdict headline={WORKING} /> },
    });
    html! {
        <Card>
            <StaleAnswer is_waiting={is_asked && !found.is_current()}>{ shown }</StaleAnswer>
        </Card>
    }
}

fn answer(
    context: &AnswerContext,
    gains: &FreeGains,
    ready: &[Part],
    onmade: &Callback<()>,
) -> Html {
    let model = &context.model;
    if gains.moves.is_empty() {
        let parts = Message::and(ready.iter().map(|&part| part_names::name(part)));
        return unknowns::already_best(context, message!("maplestory-free-already-best", parts));
    }
    let total = EstimatedGain::of_change(model, &gains.change(model));
    if let Some(field) = total.field_to_ask() {
        return unknowns::stat_request(model, field);
    }
    let is_exact = total.estimate == Estimate::Exact;
    let count = gains.moves.len();
    let headline = message!(
        "maplestory-free-total",
        gain = gain_text(model, &total),
        count
    );
    let refusal = gains.swap.refusal(model).map(|fault| fault.to_message());
    let button = |text: Message, label: Option<Message>, class, swap: &Swap| {
        html! {
            <Button {text} label={label.map(AttrValue::from)} icon={icons::LuCheck} {class} disabled={swap.refusal(model).is_some()}
                action={Action::from(Edit::Swap(swap.clone()))} onpress={onmade} />
        }
    };
    let entry = |step: &Move| {
        let label = message!(
            "maplestory-free-did-part",
            part = part_names::name(step.part)
        );
        html! {
            <li key={step.part as usize}>
                { instructions(model, step, is_exact) }
                { button(message!("maplestory-upgrade-did-it"), Some(label), None, &step.swap) }
            </li>
        }
    };
    html! {
        <>
            <Verdict {headline} detail={how_to_narrow(model, &total.estimate)} preface="" />
            <ol class="free-moves" aria-label={message!("maplestory-free-moves")}>{ for gains.moves.iter().map(entry) }</ol>
            <div class="row">
                if count > 1 {
                    { button(message!("maplestory-free-did-all"), None, Some("primary"), &gains.swap) }
                }
                { note(refusal.unwrap_or_default()) }
            </div>
        </>
    }
}

/// A move's own gain is shown only if the total `is_exact`.
fn instructions(model: &Model, step: &Move, is_exact: bool) -> Html {
    let caveat = match step.part {
        _ if step.gain < 0.0 => Some(message!("maplestory-free-pays-later")),
        _ if step.relies_on_earlier => Some(message!("maplestory-free-relies-on-earlier")),
        Part::HyperStats => hyper_stats::imbalance(model).map(|imbalance| imbalance.to_message()),
        Part::Legion | Part::Hexa => None,
    };
    html! {
        <>
            <h3>
                { icon(part_names::icon(step.part)) }
                <span>{ part_names::name(step.part) }</span>
                if is_exact {
                    { gain(Message::gain(Some(step.gain)), Some(step.gain)) }
                }
            </h3>
            <p>{ &step.instruction }</p>
            <ul class="stat-changes">{ for step.changes.iter().map(stat_change) }</ul>
            { warning(caveat.unwrap_or_default()) }
        </>
    }
}

fn stat_change(
    StatChange {
        name,
        from,
        to,
        cost,
    }: &StatChange,
) -> Html {
    html! {
        <li>
            if *cost != 0.0 {
                { icon(if *cost > 0.0 { icons::LuArrowUp } else { icons::LuArrowDown }) }
            }
            <span>{ name }</span>{ " " }<b>{ message!("maplestory-free-from-to", from, to) }</b>
        </li>
    }
}
