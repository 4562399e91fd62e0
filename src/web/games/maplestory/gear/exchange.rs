//! Shows the advice on taking new lines or another item, with buttons to take it or to see it on the map.

use crate::games::maplestory::tools::exchange::{Advice, Decision, Effect, Subject};
use crate::message::{Message, ToMessage, message};
use crate::model::{Alternative, Resolved, ToolId};
use crate::session::{Action, Edit, QuestionEdit};
use crate::web::context::use_dispatch;
use crate::web::design::{Button, note};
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
    let Advice {
        decision,
        proof,
        effect,
        caveats,
        swap,
        change,
        assumptions,
    } = advice.clone();
    let model = &work.model;
    let effect = Message::sentences([
        effect_sentence(decision.subject, &effect),
        Message::sentences(&caveats),
    ]);
    let open_question = estimates::open_question(work, &proof, |winner| {
        Decision { winner, ..decision }.to_message()
    });
    let counterexample = assumptions.counterexample.as_ref().map(|counterexample| {
        let other = Decision {
            winner: counterexample.winner,
            ..decision
        };
        OpenQuestion::new(model, &counterexample.supposition, |condition| {
            message!(
                "maplestory-exchange-close-call",
                decision,
                effect,
                condition,
                other
            )
        })
    });
    let counterexample = open_question.or(counterexample);
    let (name, take) = match decision.subject {
        Subject::Lines => ("New lines", "I took them: update my stats"),
        Subject::Item => ("The other item", "Swap to this: update my stats"),
    };
    let is_lacking = assumptions.lacks_required_input();
    let named = NamedChange {
        name: "the change".into(),
        change: change.clone(),
    };
    let saved = (!is_lacking).then(|| minutes::paragraph(model, &[named]));
    let refusal = swap.refusal(model).filter(|_| !is_lacking);
    let can_take = *is_worn_known && !is_lacking && refusal.is_none();
    let kept = Alternative {
        name: "What I have".into(),
        ..Alternative::default()
    };
    let options = vec![
        kept,
        Alternative {
            name: name.into(),
            change,
        },
    ];
    html! {
        <>
            <Verdict headline={decision.to_message()} detail={effect} preface="" {assumptions} {counterexample} />
            <>{ saved.unwrap_or_default() }</>
            <>{ children.clone() }</>
            <div class="row">
                <Button text={take} disabled={!can_take} action={Action::from(Edit::Swap(swap))} />
                <Button text="See it on the map" class="link" action={Action::from(QuestionEdit::Options(options.into()))}
                    onpress={dispatch.on(|()| Action::OpenTool(ToolId::COMPARE))} />
            </div>
            { refusal.map(|fault| note(fault.to_message())) }
        </>
    }
}

/// Empty if nothing useful is known of the gain.
fn effect_sentence(subject: Subject, effect: &Effect) -> Message {
    match (effect, subject) {
        (Effect::Immeasurable(reasons), _) => Message::sentences(reasons),
        (Effect::Percent(range), _) if !range.low.is_finite() && !range.high.is_finite() => {
            Message::default()
        }
        (Effect::Percent(range), Subject::Lines) => message!(
            "maplestory-exchange-lines-effect",
            gain = estimates::gain(Some(*range))
        ),
        (Effect::Percent(range), Subject::Item) => message!(
            "maplestory-exchange-item-effect",
            gain = estimates::gain(Some(*range))
        ),
    }
}
