//! A screen of three parts: an answer, the inputs that it turns on, and its details.

use super::boxes::{OtherBoxes, where_to_find};
use crate::message::{Message, message};
use crate::model::FieldId;
use crate::session::{Action, Edit};
use crate::web::context::{Screen, use_answer_context, use_open_stats};
use crate::web::design::{Button, HowCalculated, icons};
use gloo_timers::callback::Timeout;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

/// A tap that takes the focus from a box must land before anything moves.
const TAP_MS: u32 = 250;

#[derive(PartialEq, Properties)]
pub struct AnswerLayoutProps {
    pub screen: Screen,
    /// A card.
    pub answer: Html,
    /// Cards of boxes. They stand beside the answer, or under it on a narrow screen.
    pub inputs: Html,
    /// The fields that have a box among the inputs. Any other that the answer asks for gets one after them.
    pub boxed_fields: Vec<FieldId>,
    /// The text of the button that opens the full form.
    pub more: AttrValue,
    /// The paragraphs under "How this is calculated".
    pub methods: Vec<Message>,
    /// The details.
    pub children: Html,
}

#[component]
pub fn AnswerLayout(props: &AnswerLayoutProps) -> Html {
    let screen = &props.screen;
    let document = &screen.work.fitted;
    let open_stats = use_open_stats();
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let answer = use_node_ref();
    let (onfocusin, onfocusout) = use_held_height(&answer);
    html! {
        <div class="answer-layout">
            <div class="answer-part" ref={answer}>{ props.answer.clone() }</div>
            <div class="inputs-part stack" {onfocusin} {onfocusout}>
                <>{ props.inputs.clone() }</>
                <OtherBoxes screen={screen.clone()} except={props.boxed_fields.clone()} />
                <Button text={&props.more} icon={icons::LuSlidersHorizontal} onpress={open_stats.reform(|()| None)} />
                // The verdict names the samples that count.
                if !document.is_all_example() && !document.example_keys().is_empty() {
                    <Button text={message!("samples-clear-rest")} icon={icons::LuEraser} action={Action::from(Edit::ClearExample)} />
                }
            </div>
            <div class="details-part stack">
                <>{ props.children.clone() }</>
                if is_lacking {
                    { where_to_find(&screen.work.model, &props.boxed_fields) }
                }
                <HowCalculated>
                    for paragraph in props.methods.iter().filter(|paragraph| !paragraph.is_empty()) {
                        <p>{ paragraph }</p>
                    }
                </HowCalculated>
            </div>
        </div>
    }
}

/// Gives handlers for `focusin` and `focusout` that hold an element's height while a text box has the focus, so that
/// the boxes under it stay still. The stylesheet applies `--held-height` only where the boxes are under the answer.
#[hook]
fn use_held_height(element: &NodeRef) -> (Callback<FocusEvent>, Callback<FocusEvent>) {
    let release = use_mut_ref(|| None::<Timeout>);
    let hold = {
        let (element, release) = (element.clone(), release.clone());
        move |event: FocusEvent| {
            let input = event.target_dyn_into::<HtmlInputElement>();
            let is_typing = input.is_some_and(|input| input.type_() != "checkbox");
            if let Some(element) = element.cast::<HtmlElement>().filter(|_| is_typing) {
                release.take();
                let height = element.get_bounding_client_rect().height();
                let _ = element
                    .style()
                    .set_property("--held-height", &format!("{height}px"));
            }
        }
    };
    let element = element.clone();
    let release_soon = move |_: FocusEvent| {
        let element = element.cast::<HtmlElement>();
        release.replace(Some(Timeout::new(TAP_MS, move || {
            if let Some(element) = element {
                let _ = element.style().remove_property("--held-height");
            }
        })));
    };
    (hold.into(), release_soon.into())
}
