//! The control for one of a field's choices.

use super::menu::{Menu, MenuOption};
use crate::message::message;
use crate::model::Choice;
use crate::session::{Action, ControlId};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub control_id: ControlId,
    pub choices: Rc<[Choice]>,
    /// `None` while the player has yet to choose.
    pub chosen: Option<AttrValue>,
    pub is_example: bool,
}

/// A component, so that its options are not made again at each keystroke elsewhere.
#[component]
pub fn ChoiceMenu(props: &ChoiceProps) -> Html {
    let option = |choice: &Choice| {
        let edit = props.control_id.setting(Some(choice.id.clone().into()));
        MenuOption {
            value: choice.id.to_string().into(),
            label: (&choice.label).into(),
            action: edit.map(Action::Edit),
        }
    };
    let options: Vec<MenuOption> = props.choices.iter().map(option).collect();
    let chosen = props.chosen.clone().unwrap_or_default();
    let placeholder = match props.chosen {
        Some(_) => message!("picker-search"),
        None => message!("menu-pick-named", label = props.label.as_str()),
    };
    html! {
        <Menu name={&props.name} label={&props.label} {options} {chosen} control_id={props.control_id.clone()}
            is_example={props.is_example} {placeholder} />
    }
}
