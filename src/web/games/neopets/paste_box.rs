//! The box for a pasted list of weapons, with what it was read as.

use crate::games::neopets::paste;
use crate::message::message;
use crate::session::{Action, Edit};
use crate::web::context::WorkProps;
use crate::web::design::{Button, Problem, note};
use crate::web::forms::{ScratchBox, use_kept_state};
use yew::prelude::*;

const PASTE_BOX: &str = "weapon_list";

#[component]
pub fn PasteBox(WorkProps { work }: &WorkProps) -> Html {
    let text = use_kept_state::<String>(PASTE_BOX.into());
    let setter = text.setter();
    let preview = match paste::read_list(&text, &work.model) {
        _ if text.trim().is_empty() => Html::default(),
        Err(fault) => html! { <Problem text={fault.to_string()} /> },
        Ok(list) => html! {
            <>
                <ol class="pasted-weapons">
                    for line in &list.lines {
                        <li>{ line }</li>
                    }
                </ol>
                { note(message!("neopets-paste-replaces")) }
                <Button text={message!("neopets-paste-use")} class="primary" action={Action::from(Edit::Enter(list.patch))}
                    onpress={move |()| setter.set(String::new())} />
            </>
        },
    };
    html! {
        <>
            <ScratchBox name={PASTE_BOX} label={message!("neopets-paste-label")} {text} is_tall=true />
            { preview }
        </>
    }
}
