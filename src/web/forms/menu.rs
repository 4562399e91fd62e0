//! A menu whose every option is an action: a `<select>`, or the picker where there are too many to look through.

use super::layout::EXAMPLE_TITLE;
use super::picker;
use super::search_box::SearchBox;
use crate::model::{Choice, ChoiceId};
use crate::session::{Action, Entry};
use crate::web::context::{Dispatch, use_dispatch};
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const LONGEST_SELECT: usize = 32;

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
    /// What it sets, so that the game can describe the options in the picker.
    #[prop_or_default]
    pub entry: Option<Entry>,
    /// Is given the place of the option that was picked, for a menu that is no part of the document.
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
            // Setting it is slow, even to the same value.
            if let Some(select) = select.cast::<HtmlSelectElement>()
                && select.value() != *chosen
            {
                select.set_value(&chosen);
            }
        }
    };
    use_effect(show_chosen.clone());
    let pick = picking(&dispatch, props);
    if is_searched(options) {
        return search_box(&dispatch, props, pick);
    }
    let onchange = move |event: Event| {
        let value = event.target_unchecked_into::<HtmlSelectElement>().value();
        // It shows the document, which changes only if the action is accepted.
        show_chosen();
        pick.emit(value);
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

/// Is given the value of the option that was picked.
fn picking(dispatch: &Dispatch, props: &MenuProps) -> Callback<String> {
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

/// The picker knows an entry by its name alone, so it cannot have two of one name.
fn is_searched(options: &[MenuOption]) -> bool {
    let is_repeat = |at: usize| {
        options[..at]
            .iter()
            .any(|earlier| earlier.label == options[at].label)
    };
    options.len() > LONGEST_SELECT && !(0..options.len()).any(is_repeat)
}

fn search_box(dispatch: &Dispatch, props: &MenuProps, pick: Callback<String>) -> Html {
    let choice = |option: &MenuOption| Choice::new(ChoiceId::new(&option.value), &option.label);
    let choices: Rc<[Choice]> = props.options.iter().map(choice).collect();
    let chosen = props
        .options
        .iter()
        .find(|option| option.value == props.chosen);
    let shown = chosen
        .map(|option| option.label.clone())
        .unwrap_or_default();
    let onfocus = picker::opener(dispatch, props.entry.as_ref(), choices.clone());
    let onpick = move |name: String| {
        if let Some(choice) = Choice::named(&choices, &name) {
            pick.emit(choice.id.to_string());
        }
    };
    html! { <SearchBox name={&props.name} label={&props.label} {shown} is_example={props.is_example} {onfocus} {onpick} /> }
}
