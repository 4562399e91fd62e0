//! The banner that is shown while any of the character's values are still samples.

use crate::message::{Message, message};
use crate::model::Resolved;
use crate::session::{Action, Edit};
use crate::web::context::{WorkProps, use_library};
use crate::web::design::Button;
use crate::wording::assumptions::example_parts;
use yew::prelude::*;

/// Names the values that are still the example's. `None` if there are none.
pub(super) fn samples_left(work: &Resolved) -> Option<Message> {
    let keys = work.fitted.example_keys();
    (!keys.is_empty()).then(|| message!("samples-left", names = example_parts(work, &keys)))
}

/// When the last sample is typed over, the banner keeps its room, so that the box does not move.
#[component]
pub fn ExampleBanner(WorkProps { work }: &WorkProps) -> Html {
    let left = samples_left(work);
    let has_samples = left.is_some();
    let slot = use_library().save_slot;
    // The character for which room is kept.
    let keeps_room = use_state_eq(|| None);
    use_effect_with(
        (has_samples, slot.clone(), keeps_room.setter()),
        |(has_samples, slot, keeps_room)| {
            if *has_samples {
                keeps_room.set(Some(slot.clone()));
            }
        },
    );
    if !has_samples && *keeps_room != Some(slot) {
        return Html::default();
    }
    let (text, clear) = match left {
        Some(_) if work.fitted.is_all_example() => {
            (message!("samples-all"), message!("samples-start-own"))
        }
        left => (
            left.unwrap_or(message!("samples-none-left")),
            message!("samples-clear-rest"),
        ),
    };
    let give_up_room = Callback::from(move |()| keeps_room.set(None));
    html! {
        <div class="example-banner example" role="group" aria-label={message!("samples-label")}>
            <p>{ text }</p>
            <div class="row">
                <Button text={clear} class="primary" disabled={!has_samples} action={Action::from(Edit::ClearExample)}
                    onpress={&give_up_room} />
                <Button text={message!("samples-keep")} class="link" disabled={!has_samples}
                    action={Action::from(Edit::Accept(work.fitted.example_keys()))} onpress={give_up_room} />
            </div>
        </div>
    }
}
