//! A box whose text is no part of the document.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ScratchBoxProps {
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub label: AttrValue,
    pub text: UseStateHandle<String>,
    #[prop_or_default]
    pub is_tall: bool,
    #[prop_or_default]
    pub onenter: Callback<()>,
    #[prop_or_default]
    pub onleave: Callback<()>,
}

/// `data-scratch` leaves Ctrl+Z in it to the browser.
#[component]
pub fn ScratchBox(props: &ScratchBoxProps) -> Html {
    let ScratchBoxProps {
        name,
        label,
        text,
        is_tall,
        ..
    } = props;
    let oninput = {
        let text = text.clone();
        move |event: InputEvent| text.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let onkeydown = {
        let onenter = props.onenter.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                onenter.emit(());
            }
        }
    };
    let onblur = props.onleave.reform(|_: FocusEvent| ());
    html! {
        <@{if *is_tall { "textarea" } else { "input" }} {name} aria-label={label} placeholder={label}
            value={String::clone(text)} {oninput} {onkeydown} {onblur}
            data-scratch="" autocomplete="off" spellcheck="false" />
    }
}
