//! A modal dialog.

use super::button::Button;
use super::icon::icons;
use crate::message::message;
use crate::web::browser::dom;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// Called once it has closed, by its button, by Escape or by a click outside. Stop rendering it then.
    pub onclose: Callback<()>,
    pub children: Html,
}

/// It is open for as long as it is rendered.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let opener = dom::document().active_element();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        // The browser returns the focus when a dialog closes, but not when one is removed while it is open, as happens once
        // what it shows is deleted.
        move || {
            spawn_local(async move {
                let is_lost =
                    dom::document().active_element() == dom::document().body().map(Into::into);
                if let Some(opener) = opener
                    .as_ref()
                    .and_then(JsCast::dyn_ref::<HtmlElement>)
                    .filter(|_| is_lost)
                {
                    let _ = opener.focus();
                }
            })
        }
    });
    let close = use_callback(dialog.clone(), |(), dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    let close_on_backdrop = {
        let close = close.clone();
        move |event: MouseEvent| {
            if event.target_dyn_into::<HtmlDialogElement>().is_some() {
                close.emit(());
            }
        }
    };
    html! {
        <dialog ref={dialog} class={props.class} aria-label={&props.title} onclose={props.onclose.reform(|_| ())} onmousedown={close_on_backdrop}>
            <div class="card">
                <div class="card-head">
                    <h2>{ &props.title }</h2>
                    <Button text={message!("close")} icon={icons::LuX} class="quiet icon-only" onpress={close} />
                </div>
                { props.children.clone() }
            </div>
        </dialog>
    }
}
