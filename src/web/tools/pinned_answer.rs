//! Keeps an answer in sight while the player types in a box that is far from it.

use crate::web::browser::in_view::use_is_in_view;
use yew::prelude::*;

/// The top of the window counts as out of view, since the header covers it.
const VIEW_MARGIN: &str = "-52px 0px 0px";

#[derive(PartialEq, Properties)]
pub struct PinnedAnswerProps {
    pub text: AttrValue,
}

/// Marks the answer's place. Once that is out of view, `verdict.css` shows the text under the header.
#[component]
pub fn PinnedAnswer(PinnedAnswerProps { text }: &PinnedAnswerProps) -> Html {
    let place = use_node_ref();
    let is_in_view = use_is_in_view(&place, VIEW_MARGIN);
    html! { <div class="pinned-answer" ref={place} aria-hidden="true" data-text={(!is_in_view).then(|| text.clone())} /> }
}
