//! A step in a list, and the button that records steps as done.

use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::tools::hexa_skills::{Core, Matrix, Step, levelling};
use crate::message::{Message, ToMessage, message};
use crate::model::{Model, Resolved};
use crate::session::{Action, Edit, Notice};
use crate::web::context::use_dispatch;
use crate::web::design::{Button, badge, gain, icons};
use crate::web::games::maplestory::history::today;
use std::rc::Rc;
use yew::prelude::*;

/// The first of the core's skills, by which players know it. It is empty for a core that the class table lacks.
pub fn skill_name(matrix: &Matrix, core: Core) -> Message {
    let name = matrix.core(core).skills.first();
    name.filter(|_| core != Core::Hecate).to_message()
}

/// Says that an answer starts from sample levels.
pub fn sample_badge(model: &Model) -> Html {
    badge(
        "example",
        message!(
            "maplestory-hexa-skill-sample",
            class = Class::of(&model.inputs)
        ),
    )
}

pub fn row(matrix: &Matrix, step: &Step, button: Html) -> Html {
    html! {
        <li>
            <span class="hexa-step">
                <b>{ message!("maplestory-hexa-skill-step", core = step.core, level = step.to) }</b>{ " " }
                { gain(Message::gain(Some(step.gain)), Some(step.gain)) }{ " " }
                <small>{ skill_name(matrix, step.core) }</small>{ " " }
                <small>{ step.cost().to_message() }</small>
            </span>
            { button }
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub struct DidItProps {
    pub work: Rc<Resolved>,
    /// Each starts from its core's present level.
    pub steps: Vec<Step>,
    pub text: AttrValue,
    pub class: &'static str,
}

#[component]
pub fn DidIt(props: &DidItProps) -> Html {
    let dispatch = use_dispatch();
    let (work, steps) = (props.work.clone(), props.steps.clone());
    // The edit is made on the press, so that it has that moment's date.
    let onpress = move |()| {
        dispatch.send(Edit::Swap(levelling::swap(&work.model, &steps, &today())));
        if !dispatch.peek(|session| matches!(session.notice(), Some(Notice::EditRefused(_)))) {
            dispatch.send(Action::Notify(Some(Notice::Recorded)));
        }
    };
    html! { <Button text={&props.text} icon={icons::LuCheck} class={props.class} {onpress} /> }
}
