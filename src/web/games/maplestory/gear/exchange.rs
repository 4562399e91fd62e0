//! Shows the advice on taking new lines or another item, with buttons to take it or to see it on the map.

use crate::analysis::Winner;
use crate::games::maplestory::ids::{CUBE_OFFER, SWAP_ITEM};
use crate::games::maplestory::tools::exchange::{Advice, Decision, Effect, Subject};
use crate::message::{Message, ToMessage, message};
use crate::model::{Alternative, Resolved, ToolId};
use crate::session::{Action, Edit, QuestionEdit};
use crate::web::context::use_dispatch;
use crate::web::design::{Button, icons, note};
use crate::web::games::maplestory::minutes::{self, NamedChange};
use crate::web::tools::Verdict;
use crate::wording::assumptions::OpenQuestion;
use crate::wording::estimates;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct KeepOrTakeProps {
    pub work: Rc<Resolved>,
    pub advice: Advice,
    /// Whether the worn item is fully entered. If not, taking the other would leave part of the old one in the totals.
    #[prop_or(true)]
    pub is_worn_known: bool,
    /// What the player should know before they act on it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn KeepOrTake(
    KeepOrTakeProps {
        work,
        advice,
        is_worn_known,
        children,
    }: &KeepOrTakeProps,
) -> Html {
    let dispatch = use_dispatch();
    let model = &work.model;
    let (name, take, discard, offer) = match advice.decision.subject {
        Subject::Lines => (
            message!("maplestory-exchange-new-lines"),
            message!("maplestory-exchange-took-lines"),
            message!("maplestory-exchange-next-roll"),
            CUBE_OFFER,
        ),
        Subject::Item => (
            message!("maplestory-field-swap_item"),
            message!("maplestory-exchange-took-item"),
            message!("maplestory-exchange-kept-item"),
            SWAP_ITEM,
        ),
    };
    let is_lacking = advice.assumptions.lacks_required_input();
    let named = NamedChange {
        name: name.to_string(),
        change: advice.change.clone(),
    };
    let saved = (!is_lacking).then(|| minutes::paragraph(model, &[named]));
    let refusal = advice.swap.refusal(model).filter(|_| !is_lacking);
    // A guess must not be taken off the player's own totals.
    let acceptance = advice
        .samples_accepted(&model.inputs)
        .filter(|_| !advice.assumptions.is_example);
    let can_take = *is_worn_known && !is_lacking && refusal.is_none() && acceptance.is_none();
    let advises_keeping =
        !is_lacking && advice.proof.winner == Some(Winner::A) && !advice.decision.gives_up[0];
    let kept = Alternative {
        name: message!("maplestory-exchange-kept").to_string(),
        ..Alternative::default()
    };
    let options = vec![
        kept,
        Alternative {
            name: name.to_string(),
            change: advice.change.clone(),
        },
    ];
    html! {
        <>
            { verdict(work, advice) }
            <>{ saved.unwrap_or_default() }</>
            <>{ children.clone() }</>
            <div class="row exchange-actions">
                if advises_keeping {
                    <Button text={discard} class="primary" action={Action::from(Edit::Set(offer, None))} />
                }
                <Button text={take} class={(!advises_keeping).then_some("primary")} disabled={!can_take} action={Action::from(Edit::Swap(advice.swap.clone()))} />
                if let Some(patch) = acceptance {
                    <Button text={message!("maplestory-accept-item")} icon={icons::LuCheck} action={Action::from(Edit::Enter(patch))} />
                }
                <Button text={message!("maplestory-exchange-map")} class="link" action={Action::from(QuestionEdit::Options(options.into()))}
                    onpress={dispatch.on(|()| Action::OpenTool(ToolId::COMPARE))} />
            </div>
            { refusal.map(|fault| note(fault.to_message())) }
        </>
    }
}

/// What to do and the gain, or else what that depends on.
pub fn verdict(work: &Resolved, advice: &Advice) -> Html {
    let decision = advice.decision;
    let (gain, reasons) = match &advice.effect {
        Effect::Percent(range) if range.low.is_finite() || range.high.is_finite() => {
            (estimates::gain(Some(*range)), Message::default())
        }
        Effect::Percent(_) => Default::default(),
        Effect::Immeasurable(reasons) => (Message::default(), Message::sentences(reasons)),
    };
    let detail = Message::sentences([reasons, Message::sentences(&advice.caveats)]);
    let open_question = estimates::open_question(work, &advice.proof, |winner| {
        Decision { winner, ..decision }.to_message()
    });
    let counterexample = advice
        .assumptions
        .counterexample
        .as_ref()
        .map(|counterexample| {
            let other = Decision {
                winner: counterexample.winner,
                ..decision
            };
            OpenQuestion::new(&work.model, &counterexample.supposition, |condition| {
                message!("maplestory-exchange-close-call", decision, condition, other)
            })
        });
    html! {
        <Verdict headline={decision.with_gain(&gain)} {detail} preface="" assumptions={advice.assumptions.clone()}
            counterexample={open_question.or(counterexample)} />
    }
}
