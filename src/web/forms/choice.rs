//! The control for one of a field's choices: a menu, or the picker where there are too many to look through.

use super::layout::EXAMPLE_TITLE;
use super::menu::{Menu, MenuOption};
use super::picker;
use crate::model::Choice;
use crate::session::{Action, Entry};
use crate::web::context::use_dispatch;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const LONGEST_MENU: usize = 30;

#[derive(Clone, PartialEq, Properties)]
pub struct ChoiceProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub entry: Entry,
    pub choices: Rc<[Choice]>,
    pub chosen: Choice,
    pub is_example: bool,
}

pub fn choice_control(props: ChoiceProps) -> Html {
    if props.choices.len() > LONGEST_MENU {
        html! { <ChoicePicker ..props /> }
    } else {
        html! { <ChoiceMenu ..props /> }
    }
}

fn choosing(entry: &Entry, choice: &Choice) -> Option<Action> {
    let edit = entry.setting(Some(choice.id.clone().into()));
    edit.map(Action::Edit)
}

/// A component, so that its options are not made again at each keystroke elsewhere.
#[component]
fn ChoiceMenu(props: &ChoiceProps) -> Html {
    let option = |choice: &Choice| MenuOption {
        value: choice.id.to_string().into(),
        label: choice.label.clone().into(),
        action: choosing(&props.entry, choice),
    };
    let options: Vec<MenuOption> = props.choices.iter().map(option).collect();
    html! {
        <Menu name={&props.name} label={&props.label} {options} chosen={props.chosen.id.to_string()}
            is_example={props.is_example} />
    }
}

/// What is typed here only searches. Once that ends, the box shows the document's choice again.
#[component]
fn ChoicePicker(props: &ChoiceProps) -> Html {
    let dispatch = use_dispatch();
    let search = use_state(|| None::<String>);
    let text_of = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let onfocus = picker::opener(&dispatch, &props.entry, props.choices.clone());
    let oninput = {
        let search = search.setter();
        move |event: InputEvent| search.set(Some(text_of(&event)))
    };
    let onchange = {
        let search = search.setter();
        let ChoiceProps { entry, choices, .. } = props.clone();
        move |event: Event| {
            let named = Choice::named(&choices, &text_of(&event));
            if let Some(action) = named.and_then(|choice| choosing(&entry, choice)) {
                dispatch.send(action);
            }
            search.set(None);
        }
    };
    let value = Option::clone(&search).unwrap_or_else(|| props.chosen.label.clone());
    let onkeydown = {
        let search = search.setter();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                search.set(None);
            }
        }
    };
    let onblur = move |_| search.set(None);
    html! {
        <span class="words">
            <input name={&props.name} aria-label={&props.label} {value} {onfocus} {oninput} {onchange} {onkeydown} {onblur}
                role="combobox" aria-expanded="false" data-choices="" placeholder="Search"
                autocomplete="off" spellcheck="false"
                class={props.is_example.then_some("example")} title={props.is_example.then_some(EXAMPLE_TITLE)} />
        </span>
    }
}
