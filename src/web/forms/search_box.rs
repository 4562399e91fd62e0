//! A box whose text only searches the picker's list.

use super::layout::EXAMPLE_TITLE;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SearchBoxProps {
    pub name: AttrValue,
    pub label: AttrValue,
    /// What is chosen. The box shows it again as soon as a search ends.
    pub shown: AttrValue,
    #[prop_or(AttrValue::Static("Search"))]
    pub placeholder: AttrValue,
    #[prop_or_default]
    pub is_example: bool,
    /// Opens the picker.
    pub onfocus: Callback<FocusEvent>,
    /// Is given the name that was picked, or whatever text the box was left with.
    pub onpick: Callback<String>,
}

#[component]
pub fn SearchBox(props: &SearchBoxProps) -> Html {
    let search = use_state(|| None::<AttrValue>);
    let text_of = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = {
        let search = search.setter();
        move |event: InputEvent| search.set(Some(text_of(&event).into()))
    };
    let onchange = {
        let search = search.setter();
        props.onpick.reform(move |event: Event| {
            let text = text_of(&event);
            search.set(None);
            text
        })
    };
    let onkeydown = {
        let search = search.setter();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                search.set(None);
            }
        }
    };
    let value = Option::clone(&search).unwrap_or_else(|| props.shown.clone());
    let onblur = move |_| search.set(None);
    html! {
        <span class="words">
            <input name={&props.name} aria-label={&props.label} {value} placeholder={&props.placeholder}
                onfocus={&props.onfocus} {oninput} {onchange} {onkeydown} {onblur}
                role="combobox" aria-expanded="false" data-choices="" autocomplete="off" spellcheck="false"
                class={props.is_example.then_some("example")} title={props.is_example.then_some(EXAMPLE_TITLE)} />
        </span>
    }
}
