//! The bar that stays at the foot of the review, with the buttons that accept it, discard it and go through its doubts.

use crate::message::{Message, message};
use crate::session::Action;
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, icons};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FooterProps {
    pub accept_text: Message,
    /// What enters the readings, or why they cannot be entered yet.
    pub action: Result<Action, Message>,
    /// The name of the control of a question that has no answer yet.
    pub open_question: Option<String>,
    /// The names of the doubtful values' controls.
    pub doubtful: Vec<String>,
    /// Whether some files have yet to be read.
    pub is_reading: bool,
    pub onaccept: Callback<()>,
    pub ondiscard: Callback<()>,
}

#[component]
pub fn Footer(props: &FooterProps) -> Html {
    let dispatch = use_dispatch();
    let last_visited = use_mut_ref(|| None::<String>);
    let visit_next = {
        let doubtful = props.doubtful.clone();
        move |()| {
            let last = last_visited.take();
            let mut after_last = doubtful
                .iter()
                .skip_while(|name| Some(*name) != last.as_ref());
            if let Some(next) = after_last.nth(1).or(doubtful.first()) {
                dom::focus_control(next);
                last_visited.replace(Some(next.clone()));
            }
        }
    };
    let accept = {
        let (action, onaccept) = (props.action.clone(), props.onaccept.clone());
        move |()| match (refused_box(), &action) {
            (Some(name), _) => dom::focus_control(&name),
            (None, Ok(action)) if dispatch.try_send(action.clone()) => onaccept.emit(()),
            (None, _) => {}
        }
    };
    let open_question = props.open_question.clone();
    let waits_for_answer = props.action.is_err() && open_question.is_some();
    html! {
        <div class="picture-footer">
            <Button text={&props.accept_text} icon={icons::LuCheck} class="primary"
                disabled={props.action.is_err() || props.is_reading} onpress={accept} />
            if let Err(reason) = &props.action {
                if let Some(name) = open_question {
                    <Button text={reason} class="link to-check" onpress={move |()| dom::focus_control(&name)} />
                } else {
                    <p class="to-check">{ reason }</p>
                }
            }
            if !props.doubtful.is_empty() && !waits_for_answer {
                <Button text={message!("picture-review-check", count = props.doubtful.len())} icon={icons::LuTriangleAlert}
                    class="link to-check" repeats=true onpress={visit_next} />
            }
            <Button text={message!("picture-review-discard")} class="link discard" onpress={&props.ondiscard} />
        </div>
    }
}

/// The name of a box whose text is not a value. Accepting would enter the value that it had before.
fn refused_box() -> Option<String> {
    let refused = dom::document().query_selector(".picture-review input[aria-invalid]");
    Some(refused.ok()??.unchecked_into::<HtmlInputElement>().name())
}
