//! A modal dialog.

use super::button::Button;
use super::icon::icons;
use crate::message::message;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    /// Called once it has closed, by its button, by Escape or by a click outside. Stop rendering it then.
    pub onclose: Callback<()>,
    pub children: Html,
}

/// It is open for as long as it is rendered.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });
    // Closing it through the browser gives the focus back to the control that opened it.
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
        <dialog ref={dialog} aria-label={&props.title} onclose={props.onclose.reform(|_| ())} onmousedown={close_on_backdrop}>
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
