//! A menu whose every option is an action: a `<select>`, or the picker where there are too many to look through.

use super::picker::{Picker, PickerMode, list_from_game};
use crate::message::{Message, message};
use crate::model::{PickerEntry, PickerList};
use crate::session::{Action, ControlId};
use crate::web::context::{Dispatch, use_dispatch};
use crate::web::design::SAMPLE_TITLE;
use std::fmt::Display;
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const LONGEST_SELECT: usize = 40;

#[derive(Clone, PartialEq)]
pub struct MenuOption {
    pub value: AttrValue,
    pub label: AttrValue,
    /// `None` for a prompt, or where `onpick` does the work.
    pub action: Option<Action>,
}

impl MenuOption {
    /// An option without an action, for a menu that has `onpick`.
    pub fn plain(label: String) -> Self {
        let label = AttrValue::from(label);
        Self {
            value: label.clone(),
            label,
            action: None,
        }
    }

    pub fn new(value: &str, label: impl Display, action: impl Into<Action>) -> Self {
        Self {
            value: Rc::<str>::from(value).into(),
            label: label.to_string().into(),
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
    /// What the picker's box says while it is empty.
    #[prop_or_else(|| message!("picker-search").into())]
    pub placeholder: AttrValue,
    /// What it sets, so that the game can describe the options in the picker.
    #[prop_or_default]
    pub control_id: Option<ControlId>,
    /// Is given the index of the picked option, for a menu that is not part of the document.
    #[prop_or_default]
    pub onpick: Callback<usize>,
}

#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let MenuProps {
        name,
        label,
        options,
        chosen,
        is_example,
        ..
    } = props;
    let dispatch = use_dispatch();
    let select = use_node_ref();
    // Once the player has used a menu, its options' attributes no longer say which is shown.
    let show_chosen = {
        let select = select.clone();
        let chosen = chosen.clone();
        move || {
            // Setting the value is slow, even when it does not change.
            if let Some(select) = select.cast::<HtmlSelectElement>()
                && select.value() != *chosen
            {
                select.set_value(&chosen);
            }
        }
    };
    use_effect(show_chosen.clone());
    let pick = pick_callback(&dispatch, props);
    if is_searched(options) {
        return as_picker(&dispatch, props, pick);
    }
    let onchange = move |event: Event| {
        let value = event.target_unchecked_into::<HtmlSelectElement>().value();
        // The menu goes back to what the document holds, in case the action is refused.
        show_chosen();
        pick.emit(value);
    };
    html! {
        <select ref={select} {name} aria-label={label} {onchange}
            class={is_example.then_some("example")} title={is_example.then(|| SAMPLE_TITLE.to_string())}>
            if chosen.is_empty() && options.iter().all(|option| !option.value.is_empty()) {
                <option value="" selected=true disabled=true>{ message!("menu-pick") }</option>
            }
            for MenuOption { value, label, .. } in options {
                <option {value} selected={value == chosen}>{ label }</option>
            }
        </select>
    }
}

/// Is given the value of the option that was picked.
fn pick_callback(dispatch: &Dispatch, props: &MenuProps) -> Callback<String> {
    let dispatch = dispatch.clone();
    let options = props.options.clone();
    let onpick = props.onpick.clone();
    Callback::from(move |value: String| {
        let Some(picked) = options.iter().position(|option| option.value == value) else {
            return;
        };
        if let Some(action) = &options[picked].action {
            dispatch.send(action.clone());
        }
        onpick.emit(picked);
    })
}

/// A search cannot tell two options of one label apart, so a menu that has such options stays a `<select>`.
fn is_searched(options: &[MenuOption]) -> bool {
    let is_repeat = |at: usize| {
        options[..at]
            .iter()
            .any(|earlier| earlier.label == options[at].label)
    };
    options.len() > LONGEST_SELECT && !(0..options.len()).any(is_repeat)
}

fn as_picker(dispatch: &Dispatch, props: &MenuProps, onpick: Callback<String>) -> Html {
    let chosen = props
        .options
        .iter()
        .find(|option| option.value == props.chosen);
    let text = chosen
        .map(|option| option.label.clone())
        .unwrap_or_default();
    let list = {
        let dispatch = dispatch.clone();
        let control_id = props.control_id.clone();
        let options = props.options.clone();
        Callback::from(move |()| {
            let described = control_id
                .as_ref()
                .and_then(|control_id| list_from_game(&dispatch, control_id));
            described.unwrap_or_else(|| list_of_labels(&options))
        })
    };
    let mode = PickerMode::Closed {
        onpick,
        onunlisted: Callback::noop(),
    };
    html! {
        <span class="words">
            <Picker name={&props.name} label={&props.label} {text} {mode} {list} placeholder={props.placeholder.clone()}
                is_example={props.is_example} />
        </span>
    }
}

fn list_of_labels(options: &[MenuOption]) -> PickerList {
    let control_id = |option: &MenuOption| {
        PickerEntry::new(
            &option.value,
            Message::verbatim(&option.label),
            Message::default(),
        )
    };
    Vec::from_iter(options.iter().map(control_id)).into()
}
