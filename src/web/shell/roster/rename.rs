//! The dialog that names the character on screen.

use crate::message::message;
use crate::session::{Character, CharacterAction};
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, Dialog};
use crate::web::forms::ScratchBox;
use crate::web::tools::on_demand;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

const BOX_NAME: &str = "character_name";

#[derive(Clone, PartialEq, Properties)]
pub struct RenameProps {
    pub character: Character,
    pub onclose: Callback<()>,
}

pub fn view(props: &RenameProps) -> Html {
    on_demand!(general_tools, rename_character: RenameProps = |props| html! { <Rename ..props.clone() /> }).show(props)
}

#[component]
fn Rename(RenameProps { character, onclose }: &RenameProps) -> Html {
    let name = use_state(|| character.label.name.clone());
    let dispatch = use_dispatch();
    let body = use_node_ref();
    use_effect_with((), |()| dom::focus_control(BOX_NAME));
    let save = {
        let (dispatch, slot, name, body) = (
            dispatch.clone(),
            character.slot.clone(),
            name.clone(),
            body.clone(),
        );
        Callback::from(move |()| {
            dispatch.send(CharacterAction::Rename(slot.clone(), String::clone(&name)));
            close_dialog_around(&body);
        })
    };
    // Otherwise the same press of Enter would reach the menu's button, which gets the focus back.
    let stop_enter = |event: KeyboardEvent| {
        if event.key() == "Enter" && event.target_dyn_into::<HtmlInputElement>().is_some() {
            event.prevent_default();
        }
    };
    html! {
        <Dialog title={message!("character-rename-title")} {onclose}>
            <div class="rename" ref={body} onkeydown={stop_enter}>
                <ScratchBox name={BOX_NAME} label={message!("character-name")} text={name} onenter={&save} />
                <Button text={message!("character-name-save")} class="primary" onpress={save} />
            </div>
        </Dialog>
    }
}

/// Closing a dialog through the browser gives the focus back to the control that opened it.
pub(super) fn close_dialog_around(part: &NodeRef) {
    let dialog = part
        .cast::<Element>()
        .and_then(|part| part.closest("dialog").ok()?);
    if let Some(dialog) = dialog {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}
