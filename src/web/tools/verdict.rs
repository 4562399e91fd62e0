//! Shows a tool's answer together with the assumptions behind it.

use super::pinned_answer::PinnedAnswer;
use super::queries::query::WORKING;
use super::sharing;
use crate::analysis::Assumptions;
use crate::message::message;
use crate::model::FieldId;
use crate::session::share::ChatText;
use crate::session::{Action, Edit};
use crate::web::browser::dom;
use crate::web::context::{
    Announce, AnswerContext, use_answer_context, use_dispatch, use_open_stats,
};
use crate::web::design::{Button, icons};
use crate::wording::assumptions::{self, OpenQuestion, Remark};
use crate::wording::chat;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The id of the element that holds the open tool.
pub const SCREEN_ID: &str = "screen";

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub headline: AttrValue,
    /// Shown beside the headline, unless a request or a counterexample replaces that.
    #[prop_or_default]
    pub gain: Html,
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
    /// Controls to show under the answer.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Verdict(props: &VerdictProps) -> Html {
    let open_stats = use_open_stats();
    let AnswerContext { assumptions, model } = use_answer_context();
    let assumptions = props.assumptions.as_ref().unwrap_or(&assumptions);
    let request = assumptions::request(assumptions, &model);
    let has_request = request.is_some();
    let (headline, detail, gain) = match (request, &props.counterexample) {
        (Some(request), _) => (request.into(), AttrValue::default(), None),
        (None, Some(open)) => ((&open.headline).into(), (&open.detail).into(), None),
        (None, None) => (
            props.headline.clone(),
            props.detail.clone(),
            Some(props.gain.clone()),
        ),
    };
    let tagged = |answer: &str| match props.counterexample {
        Some(_) => answer.to_string(),
        None => assumptions::tagged(assumptions, answer).to_string(),
    };
    let Announce(announce) = use_context().expect("the workspace provides a way to announce");
    let brief = AttrValue::from(tagged(&headline));
    use_effect_with(brief.clone(), move |brief| {
        announce.emit(brief.clone());
        move || announce.emit(AttrValue::default())
    });
    let chat = (props.preface.as_ref())
        .filter(|_| !has_request && props.headline != WORKING.to_string())
        .map(|preface| ChatAnswer {
            whole: tagged(&chat::whole_answer(preface, &headline, &detail).to_string()),
            brief: brief.to_string(),
        });
    let unsettled = (props.counterexample.as_ref()).and_then(|open| open.field.clone());
    // Under the card of boxes, which makes the same request, the style sheet shows a waiting message in its place.
    let waits_for_boxes = assumptions::requests_only_boxes(assumptions);
    html! {
        <div class="announced">
            if let Some(answer) = chat {
                <CopyForChat {answer} />
            }
            <div class={classes!("verdict", waits_for_boxes.then_some("waits-for-boxes"))} role="status">
                <div class="verdict-head">
                    <h2>{ headline }</h2>
                    { gain }
                </div>
                <PinnedAnswer text={brief} />
                if waits_for_boxes {
                    <p>{ message!("verdict-waiting") }</p>
                } else if !detail.is_empty() {
                    <p>
                        { detail }
                        if let Some(id) = unsettled {
                            { " " }
                            <Button text={message!("verdict-enter-it")} class="link"
                                onpress={move |()| focus_field(&id, &open_stats)} />
                        }
                    </p>
                }
                <Remarks remarks={assumptions::remarks(assumptions, &model)} is_example={assumptions.is_example} />
            </div>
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

/// Goes to the first sample stat on the screen, or else opens the drawer.
fn focus_sample(open_stats: &Callback<Option<FieldId>>) {
    /// A search's limits are not stats.
    const SAMPLE_STAT: &str =
        ".screen .number input.example:not([name^='minimum.'], [name^='maximum.'])";
    match dom::document().query_selector(SAMPLE_STAT) {
        Ok(Some(sample)) => dom::focus_control(&sample.unchecked_into::<HtmlInputElement>().name()),
        _ => open_stats.emit(None),
    }
}

#[derive(Clone, PartialEq)]
struct ChatAnswer {
    whole: String,
    /// For when the whole answer does not fit beside the link.
    brief: String,
}

#[derive(PartialEq, Properties)]
struct CopyForChatProps {
    answer: ChatAnswer,
}

#[component]
fn CopyForChat(CopyForChatProps { answer }: &CopyForChatProps) -> Html {
    let dispatch = use_dispatch();
    // The button reads the latest answer when it is pressed, so that a keystroke does not render it again.
    let latest = use_mut_ref(|| answer.clone());
    latest.replace(answer.clone());
    let button = use_memo((), |()| {
        let copy = move |()| {
            let text = dispatch.peek(|session| {
                let shown = session.shown();
                let own = latest.borrow();
                let [whole, brief] =
                    chat::texts(&shown.resolved, shown.tool(), [&own.whole, &own.brief])
                        .map(|text| text.to_string());
                ChatText { whole, brief }
            });
            sharing::copy_link(&dispatch, Some(&text));
        };
        html! { <Button text={message!("verdict-copy")} icon={icons::LuCopy} class="quiet copy-answer" onpress={copy} /> }
    });
    Html::clone(&button)
}

#[derive(PartialEq, Properties)]
struct RemarksProps {
    remarks: Vec<Remark>,
    is_example: bool,
}

/// The first remark, and a button that unfolds the others.
#[component]
fn Remarks(props: &RemarksProps) -> Html {
    let open_stats = use_open_stats();
    let is_unfolded = use_state(|| false);
    let samples = props.is_example.then(|| {
        let content = html! {
            <>
                { message!("verdict-samples") }{ " " }
                <Button text={message!("verdict-type-yours")} class="link" onpress={move |()| focus_sample(&open_stats)} />
            </>
        };
        (true, content)
    });
    let others = props.remarks.iter();
    let mut all = samples
        .into_iter()
        .chain(others.map(|remark| (remark.is_about_samples, with_acceptance(remark))));
    let Some((is_about_samples, first)) = all.next() else {
        return Html::default();
    };
    let folded: Vec<_> = all.collect();
    let toggle = {
        let is_unfolded = is_unfolded.clone();
        move |_| is_unfolded.set(!*is_unfolded)
    };
    let class = |is_about_samples: bool| is_about_samples.then_some("about-samples");
    html! {
        <ul class="assumptions">
            <li class={class(is_about_samples)}>
                { first }
                if !folded.is_empty() {
                    { " " }
                    <button type="button" class="link more" aria-expanded={is_unfolded.to_string()} onclick={toggle}>
                        <span>{ message!("verdict-more-remarks", count = folded.len()) }</span>
                    </button>
                }
            </li>
            if *is_unfolded {
                for (is_about_samples, content) in folded {
                    <li class={class(is_about_samples)}>{ content }</li>
                }
            }
        </ul>
    }
}

fn with_acceptance(remark: &Remark) -> Html {
    html! {
        <>
            { &remark.text }
            if let Some(acceptance) = &remark.acceptance {
                { " " }
                <Button text={&acceptance.text} class="link"
                    action={Action::from(Edit::Accept(acceptance.provenance_keys.clone()))} />
            }
        </>
    }
}
