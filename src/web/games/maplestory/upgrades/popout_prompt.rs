//! Offers to read the stats' pop-outs, while an answer asks for the numbers that they show.

use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::stats;
use crate::message::message;
use crate::model::FieldId;
use crate::web::context::{AnswerContext, use_answer_context};
use crate::web::import::picture_prompt;
use yew::prelude::*;

#[component]
pub fn PopoutPrompt() -> Html {
    let AnswerContext { assumptions, model } = use_answer_context();
    let popouts = stats::tooltips(Class::of(&model.inputs));
    let is_in_popout = |id: &FieldId| {
        popouts
            .iter()
            .any(|stat| [&stat.base, &stat.percent, &stat.flat].contains(&id))
    };
    html! {
        if assumptions.empty_fields().any(is_in_popout) {
            { picture_prompt(message!("maplestory-picture-prompt-popouts")) }
        }
    }
}
