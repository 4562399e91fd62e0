//! A button that opens a list of other buttons.

use super::icon::{Icon, icon, icons};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PopoverMenuProps {
    /// What the menu is for. It begins the button's accessible name.
    pub label: AttrValue,
    /// The present choice, which the button shows.
    #[prop_or_default]
    pub text: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// Rendered only while the menu is open. Pressing any button among them closes it.
    pub children: Html,
}

#[component]
pub fn PopoverMenu(props: &PopoverMenuProps) -> Html {
    let is_open = use_state_eq(|| false);
    let opener = use_node_ref();
    let close = use_callback(
        (is_open.setter(), opener.clone()),
        |(), (is_open, opener)| {
            is_open.set(false);
            if let Some(opener) = opener.cast::<HtmlElement>() {
                let _ = opener.focus();
            }
        },
    );
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let close_on_escape = {
        let close = close.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                close.emit(());
            }
        }
    };
    let close_on_choice = {
        let close = close.clone();
        move |event: MouseEvent| {
            let target = event.target_unchecked_into::<Element>();
            if matches!(target.closest("button, a"), Ok(Some(_))) {
                close.emit(());
            }
        }
    };
    let close_on_leaving = {
        let (is_open, opener) = (is_open.setter(), opener.clone());
        move |event: FocusEvent| {
            let menu = opener.get().and_then(|opener| opener.parent_node());
            let next = event.related_target().map(JsCast::unchecked_into::<Node>);
            if next.is_some() && !menu.is_some_and(|menu| menu.contains(next.as_ref())) {
                is_open.set(false);
            }
        }
    };
    html! {
        <div class={classes!("popover-menu", props.class)} onkeydown={close_on_escape} onfocusout={close_on_leaving}>
            <button type="button" ref={opener} aria-expanded={is_open.to_string()} onclick={toggle}>
                { props.icon.map(icon) }
                <span class="visually-hidden">{ &props.label }{ " " }</span>
                if let Some(text) = &props.text {
                    <span class="choice">{ text }</span>
                    { icon(icons::LuChevronDown) }
                }
            </button>
            if *is_open {
                <div class="backdrop" onclick={close.reform(|_| ())} />
                <div class="popover" role="group" aria-label={&props.label} onclick={close_on_choice}>
                    { props.children.clone() }
                </div>
            }
        </div>
    }
}
