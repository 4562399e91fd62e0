//! A box whose text is no part of the document.

use std::cell::RefCell;
use std::collections::BTreeMap;
use web_sys::HtmlInputElement;
use yew::prelude::*;

thread_local! {
    static KEPT: RefCell<BTreeMap<&'static str, String>> = RefCell::default();
}

/// A box's text, which is still there when the player comes back from another tool.
#[hook]
pub fn use_kept_text(name: &'static str) -> UseStateHandle<String> {
    let text = use_state(|| KEPT.with_borrow(|kept| kept.get(name).cloned().unwrap_or_default()));
    use_effect_with(String::clone(&text), move |text| {
        KEPT.with_borrow_mut(|kept| kept.insert(name, text.clone()));
    });
    text
}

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
