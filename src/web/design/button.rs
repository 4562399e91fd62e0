//! Buttons, checkboxes and the control that picks a file.

use super::icon::{Icon, icon, icons};
use super::text::SAMPLE_TITLE;
use crate::message::message;
use crate::model::Size;
use crate::session::Action;
use crate::web::browser::files;
use crate::web::context::use_dispatch;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// `primary` for a screen's main action, `quiet` or `link` for lesser ones, and `icon-only` to hide the text.
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// For a button whose text does not say enough.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Sent to the session first. If it is refused, `onpress` is not called.
    #[prop_or_default]
    pub action: Option<Action>,
    #[prop_or_default]
    pub onpress: Callback<()>,
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    /// Whether it leads to the screen that is open.
    #[prop_or_default]
    pub is_current: bool,
    #[prop_or_default]
    pub disabled: bool,
    /// Whether quick clicks each count. Otherwise a double click is one press, since the second click may land on
    /// whatever the first has moved under the pointer.
    #[prop_or_default]
    pub repeats: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let dispatch = use_dispatch();
    let onclick = {
        let action = props.action.clone();
        let onpress = props.onpress.clone();
        let repeats = props.repeats;
        move |event: MouseEvent| {
            if (event.detail() > 1 && !repeats) || is_in_disabled_part(&event) {
                return;
            }
            if action
                .clone()
                .is_none_or(|action| dispatch.try_send(action))
            {
                onpress.emit(());
            }
        }
    };
    let pressed = props
        .is_pressed
        .map(|is_pressed| if is_pressed { "true" } else { "false" });
    html! {
        <button type="button" class={props.class} aria-label={props.label.clone()}
            aria-pressed={pressed} aria-current={props.is_current.then_some("page")}
            disabled={props.disabled} {onclick}>
            { props.icon.map(icon) }
            <span>{ &props.text }</span>
        </button>
    }
}

fn is_in_disabled_part(event: &Event) -> bool {
    let part = event
        .target_unchecked_into::<Element>()
        .closest("[aria-disabled]");
    matches!(part, Ok(Some(_)))
}

#[derive(PartialEq, Properties)]
pub struct ChipProps {
    pub text: AttrValue,
    pub is_pressed: bool,
    pub action: Action,
}

/// One of a group of buttons, of which the chosen one is shown as pressed.
#[component]
pub fn Chip(
    ChipProps {
        text,
        is_pressed,
        action,
    }: &ChipProps,
) -> Html {
    html! { <Button {text} is_pressed={*is_pressed} action={action.clone()} /> }
}

#[derive(PartialEq, Properties)]
pub struct RemoveButtonProps {
    pub what: AttrValue,
    pub action: Action,
}

#[component]
pub fn RemoveButton(RemoveButtonProps { what, action }: &RemoveButtonProps) -> Html {
    let text = message!("remove-named", what = what.as_str());
    html! { <Button {text} icon={icons::LuX} class="quiet icon-only remove" action={action.clone()} /> }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub checked: bool,
    #[prop_or_default]
    pub is_example: bool,
    /// Sent when it is toggled. Without an action, `ontoggle` is called.
    #[prop_or_default]
    pub action: Option<Action>,
    #[prop_or_default]
    pub ontoggle: Callback<()>,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    let dispatch = use_dispatch();
    let checked = props.checked;
    let onchange = {
        let action = props.action.clone();
        let ontoggle = props.ontoggle.clone();
        move |event: Event| {
            // The box goes back to what the document holds, in case the action is refused.
            event
                .target_unchecked_into::<HtmlInputElement>()
                .set_checked(checked);
            match &action {
                _ if is_in_disabled_part(&event) => {}
                Some(action) => dispatch.send(action.clone()),
                None => ontoggle.emit(()),
            }
        }
    };
    html! {
        <input type="checkbox" name={&props.name} aria-label={&props.label} {checked} {onchange}
            class={props.is_example.then_some("example")} title={props.is_example.then(|| SAMPLE_TITLE.to_string())} />
    }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub text: AttrValue,
    pub accept: AttrValue,
    pub largest: Size,
    #[prop_or_default]
    pub multiple: bool,
    pub onfile: Callback<files::Received>,
}

#[component]
pub fn FileButton(
    FileButtonProps {
        text,
        accept,
        largest,
        multiple,
        onfile,
    }: &FileButtonProps,
) -> Html {
    let onchange = {
        let onfile = onfile.clone();
        let largest = *largest;
        let receive = if *multiple {
            files::receive_all
        } else {
            files::receive
        };
        move |event: Event| receive(&event, largest, onfile.clone())
    };
    html! { <label class="file">{ icon(icons::LuUpload) }{ text }<input type="file" {accept} multiple={*multiple} {onchange} /></label> }
}
