//! A `<select>` whose every option is an action.

use super::layout::EXAMPLE_TITLE;
use crate::session::Action;
use crate::web::context::use_dispatch;
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct MenuOption {
    pub value: AttrValue,
    pub label: AttrValue,
    /// `None` for a prompt, or where `onpick` does the work.
    pub action: Option<Action>,
}

impl MenuOption {
    /// One that does nothing but be picked.
    pub fn plain(label: String) -> Self {
        let label = AttrValue::from(label);
        Self {
            value: label.clone(),
            label,
            action: None,
        }
    }

    pub fn new(value: &str, label: &str, action: impl Into<Action>) -> Self {
        Self {
            value: Rc::<str>::from(value).into(),
            label: Rc::<str>::from(label).into(),
            action: Some(action.into()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub options: Vec<MenuOption>,
    /// The value of the option that is shown.
    pub chosen: AttrValue,
    #[prop_or_default]
    pub is_example: bool,
    /// Is given the place of the option that was picked, for a menu that is no part of the document.
    #[prop_or_default]
    pub onpick: Callback<usize>,
}

#[component]
pub fn Menu(
    MenuProps {
        name,
        label,
        options,
        chosen,
        is_example,
        onpick,
    }: &MenuProps,
) -> Html {
    let dispatch = use_dispatch();
    let select = use_node_ref();
    // Once the player has used a menu, its options' attributes no longer say which is shown.
    let show_chosen = {
        let select = select.clone();
        let chosen = chosen.clone();
        move || {
            // Setting it is slow, even to the same value.
            if let Some(select) = select.cast::<HtmlSelectElement>()
                && select.value() != *chosen
            {
                select.set_value(&chosen);
            }
        }
    };
    use_effect(show_chosen.clone());
    let onchange = {
        let options = options.clone();
        let onpick = onpick.clone();
        move |event: Event| {
            let value = event.target_unchecked_into::<HtmlSelectElement>().value();
            // It shows the document, which changes only if the action is accepted.
            show_chosen();
            let Some(picked) = options.iter().position(|option| option.value == value) else {
                return;
            };
            if let Some(action) = &options[picked].action {
                dispatch.send(action.clone());
            }
            onpick.emit(picked);
        }
    };
    html! {
        <select ref={select} {name} aria-label={label} {onchange}
            class={is_example.then_some("example")} title={is_example.then_some(EXAMPLE_TITLE)}>
            for MenuOption { value, label, .. } in options {
                <option {value} selected={value == chosen}>{ label }</option>
            }
        </select>
    }
}
