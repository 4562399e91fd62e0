//! Parts of a screen that are folded away until they are wanted.

use super::text::TitledProps;
use crate::message::message;
use web_sys::Element;
use yew::html::ChildrenProps;
use yew::prelude::*;

/// A section that folds away. Its children are rendered only while it is open.
#[component]
pub fn Fold(TitledProps { title, children }: &TitledProps) -> Html {
    let is_open = use_state_eq(|| false);
    let details = use_node_ref();
    let ontoggle = {
        let is_open = is_open.setter();
        let details = details.clone();
        move |_: Event| {
            is_open.set(
                details
                    .cast::<Element>()
                    .is_some_and(|details| details.has_attribute("open")),
            )
        }
    };
    html! {
        <details ref={details} {ontoggle}>
            <summary>{ title }</summary>
            if *is_open {
                { children.clone() }
            }
        </details>
    }
}

/// The place for an answer's sources, methods and doubts. It ends a screen.
#[component]
pub fn HowCalculated(ChildrenProps { children }: &ChildrenProps) -> Html {
    html! { <div class="how"><Fold title={message!("how-calculated")}>{ children.clone() }</Fold></div> }
}
