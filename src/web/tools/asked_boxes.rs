//! A card with the boxes for the empty fields that the open tool's answer depends on.

use crate::message::message;
use crate::model::FieldId;
use crate::web::browser::dom;
use crate::web::context::{ScreenProps, use_answer_context};
use crate::web::design::{icon, icons};
use crate::web::forms::asked_field;
use crate::wording::assumptions;
use yew::prelude::*;

/// The most empty boxes at a time. Others follow as these are filled.
const MOST_EMPTY: usize = 4;

/// A box stays once it has appeared, so that it does not vanish at the first digit.
#[component]
pub fn AskedBoxes(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let shown = use_mut_ref(Vec::<FieldId>::new);
    let mut shown = shown.borrow_mut();
    for id in assumptions.empty_fields().take(MOST_EMPTY) {
        if !shown.contains(id) {
            shown.push(id.clone());
        }
    }
    if shown.is_empty() {
        return Html::default();
    }
    let is_filled = assumptions.empty_fields().next().is_none();
    html! {
        <section class={classes!("card", "asked-card", is_filled.then_some("is-filled"))}>
            // Both titles take up room and one is visible, so that the boxes stay put when the last is filled.
            <h2>
                <span>{ icon(icons::LuPencilLine) }{ assumptions::title_of_boxes(&screen.work.model, &shown) }</span>
                <span>{ icon(icons::LuCheck) }{ message!("asked-filled") }</span>
            </h2>
            <div class="asked" role="group" aria-label={message!("asked-boxes")}
                onkeydown={|event: KeyboardEvent| dom::move_to_next_box(&event)}>
                { for shown.iter().map(|id| asked_field(screen, id)) }
            </div>
        </section>
    }
}
