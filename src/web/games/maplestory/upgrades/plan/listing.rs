//! The switch between the plan, the plan for the events, and every next step.

use crate::message::{Message, message};
use crate::web::design::Button;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Listing {
    #[default]
    Plan,
    EventPlan,
    Ranking,
}

pub fn switch(chosen: &UseStateHandle<Listing>, listing: Listing, are_events_on: bool) -> Html {
    let choice = |text: Message, own: Listing| {
        let setter = chosen.setter();
        html! { <Button {text} is_pressed={listing == own} onpress={move |()| setter.set(own)} /> }
    };
    html! {
        <div class="segmented">
            { choice(message!("maplestory-plan-show-plan"), Listing::Plan) }
            if !are_events_on {
                { choice(message!("maplestory-plan-during-events"), Listing::EventPlan) }
            }
            { choice(message!("maplestory-plan-show-ranking"), Listing::Ranking) }
        </div>
    }
}
