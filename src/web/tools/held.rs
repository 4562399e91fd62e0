//! Keeps an answer on screen through the moment that the worker takes to give the next.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Most answers come sooner. Greying the last one for so short a time would only be a flicker.
const UNNOTICED_MS: u32 = 300;

#[derive(PartialEq, Properties)]
pub struct HeldProps {
    pub is_waiting: bool,
    /// While waiting, these say so. They are shown only if the wait goes on.
    pub children: Html,
}

/// No `Button` in a held answer can be pressed, since it would act on numbers that have changed.
#[component]
pub fn Held(
    HeldProps {
        is_waiting,
        children,
    }: &HeldProps,
) -> Html {
    let last_answer = use_mut_ref(|| None::<Html>);
    let render = use_force_update();
    use_effect_with(*is_waiting, {
        let last_answer = last_answer.clone();
        move |is_waiting| {
            let let_go = move || {
                last_answer.take();
                render.force_update();
            };
            let timer = is_waiting.then(|| Timeout::new(UNNOTICED_MS, let_go));
            move || drop(timer)
        }
    });
    if !is_waiting {
        last_answer.replace(Some(children.clone()));
    }
    let held = last_answer.borrow().clone().filter(|_| *is_waiting);
    html! {
        <div class="answer" aria-busy={is_waiting.then_some("true")} aria-disabled={held.as_ref().map(|_| "true")}>
            { held.unwrap_or_else(|| children.clone()) }
        </div>
    }
}
