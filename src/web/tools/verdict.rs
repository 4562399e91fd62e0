//! Shows a tool's answer together with the assumptions behind it.

use super::queries::query::WORKING;
use super::sharing;
use crate::analysis::Assumptions;
use crate::model::FieldId;
use crate::session::share::ChatText;
use crate::session::{Action, Edit};
use crate::web::browser::dom;
use crate::web::context::{
    Announce, AnswerContext, use_answer_context, use_dispatch, use_open_stats,
};
use crate::web::design::Button;
use crate::wording::assumptions;
use crate::wording::assumptions::{OpenQuestion, Remark};
use yew::prelude::*;

/// The id of the element that holds the open tool.
pub const SCREEN_ID: &str = "screen";

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub headline: AttrValue,
    /// A sentence below the headline.
    #[prop_or_default]
    pub detail: AttrValue,
    /// The text before the answer in a message for chat, which may be empty. With `None`, there is no button to copy
    /// the answer.
    #[prop_or_default]
    pub preface: Option<AttrValue>,
    /// The assumptions that were tested against this answer, to show instead of all of the tool's assumptions.
    #[prop_or_default]
    pub assumptions: Option<Assumptions>,
    /// What to say instead of the answer, if a value that the player has not given would change it.
    #[prop_or_default]
    pub counterexample: Option<OpenQuestion>,
    /// Controls to show beside the answer.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Verdict(props: &VerdictProps) -> Html {
    let dispatch = use_dispatch();
    let open_stats = use_open_stats();
    let AnswerContext { assumptions, model } = use_answer_context();
    let assumptions = props.assumptions.as_ref().unwrap_or(&assumptions);
    let (headline, detail) = match (
        assumptions::request(assumptions, &model),
        &props.counterexample,
    ) {
        (Some(request), _) => (request.into(), AttrValue::default()),
        (None, Some(counterexample)) => (
            counterexample.headline.clone().into(),
            counterexample.detail.clone().into(),
        ),
        (None, None) => (props.headline.clone(), props.detail.clone()),
    };
    let tagged = |answer: &str| match props.counterexample {
        Some(_) => answer.to_string(),
        None => assumptions::tagged(assumptions, answer).to_string(),
    };
    let unsettled = props
        .counterexample
        .as_ref()
        .and_then(|counterexample| counterexample.field.clone());
    let Announce(announce) = use_context().expect("the workspace provides a way to announce");
    use_effect_with(tagged(&headline), move |brief| {
        announce.emit(brief.clone().into());
        move || announce.emit(AttrValue::default())
    });
    let message = props
        .preface
        .as_ref()
        .filter(|_| !assumptions.lacks_required_input() && props.headline != WORKING.to_string())
        .map(|preface| {
            let game = &model.rules.name;
            let answer = format!("{preface} {headline} {detail}");
            ChatText {
                whole: format!("{game}: {}", tagged(answer.trim())),
                brief: format!("{game}: {}", tagged(&headline)),
            }
        });
    html! {
        <div class="announced">
            <div class="verdict" role="status">
                <h2>{ headline }</h2>
                if !detail.is_empty() {
                    <p>
                        { detail }
                        if let Some(id) = unsettled {
                            { " " }
                            <Button text="Enter it" class="link" onpress={move |()| focus_field(&id, &open_stats)} />
                        }
                    </p>
                }
                <Remarks remarks={assumptions::remarks(assumptions, &model)} is_example={assumptions.is_example} />
            </div>
            if let Some(message) = message {
                <Button text="Copy for chat" class="link"
                    onpress={move |()| sharing::copy_link(&dispatch, Some(&message))} />
            }
            { props.children.clone() }
        </div>
    }
}

/// Goes to the field's box beside the answer if there is one, and otherwise to the drawer's.
fn focus_field(id: &FieldId, open_stats: &Callback<Option<FieldId>>) {
    match dom::has_control(id.as_str()) {
        true => dom::focus_control(id.as_str()),
        false => open_stats.emit(Some(id.clone())),
    }
}

#[derive(PartialEq, Properties)]
struct RemarksProps {
    remarks: Vec<Remark>,
    is_example: bool,
}

#[component]
fn Remarks(
    RemarksProps {
        remarks,
        is_example,
    }: &RemarksProps,
) -> Html {
    let open_stats = use_open_stats();
    html! {
        <ul class="assumptions">
            if *is_example {
                <li>
                    { "This answer is for an example character, not for you. " }
                    <Button text="Enter my own" class="link" action={Action::from(Edit::ClearExample)}
                        onpress={open_stats.reform(|()| None)} />
                </li>
            }
            for Remark { text, acceptance } in remarks {
                <li>
                    { text }{ " " }
                    if let Some(acceptance) = acceptance {
                        <Button text={&acceptance.text} class="link"
                            action={Action::from(Edit::Accept(acceptance.provenance_keys.clone()))} />
                    }
                </li>
            }
        </ul>
    }
}
