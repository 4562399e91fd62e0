//! Shows the picker's open list, and keeps it on screen.

use super::dropdown::{Dropdown, Row};
use crate::message::message;
use crate::web::browser::dom;
use web_sys::Element;
use yew::prelude::*;

/// Only the box that has the focus shows a list, so one id is enough.
pub const LIST_ID: &str = "picker";

pub fn row_id(at: usize) -> String {
    format!("{LIST_ID}-{at}")
}

#[derive(PartialEq, Properties)]
pub struct ListBoxProps {
    pub dropdown: Dropdown,
    pub ontake: Callback<Row>,
}

#[component]
pub fn ListBox(ListBoxProps { dropdown, ontake }: &ListBoxProps) -> Html {
    let list = use_node_ref();
    let with_list =
        |list: &NodeRef, chore: fn(&Element)| list.cast::<Element>().iter().for_each(chore);
    use_effect_with(list.clone(), move |list| {
        with_list(list, dom::choose_list_side)
    });
    use_effect_with(
        (list.clone(), dropdown.query.clone()),
        move |(list, query)| {
            with_list(list, dom::keep_list_on_screen);
            // Before any typing, the page would move under the click that opened the list.
            if !query.is_empty() {
                with_list(list, dom::scroll_to_list);
            }
        },
    );
    use_effect_with(
        (list.clone(), dropdown.query.clone(), dropdown.active),
        move |(list, ..)| {
            with_list(list, dom::centre_selected_option);
        },
    );

    let option = |(at, row): (usize, &Row)| {
        let taken = row.clone();
        let onclick = ontake.reform(move |event: MouseEvent| {
            // The list is inside the box's label, which would pass the click on to the box and open the list again.
            event.prevent_default();
            taken.clone()
        });
        html! {
            <li id={row_id(at)} role="option" aria-selected={(dropdown.active == Some(at)).to_string()} {onclick}>
                <b>{ &row.name }</b><span>{ &row.detail }</span><em>{ &row.doubt }</em>
            </li>
        }
    };
    // The box keeps the focus, and with it a phone's keyboard.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <ul ref={list} id={LIST_ID} role="listbox" class="picker" tabindex="-1" aria-label={message!("picker-list")} {onmousedown}>
            if let Some(advice) = &dropdown.advice {
                { remark(advice) }
            }
            <>{ for dropdown.rows.iter().enumerate().map(option) }</>
            if dropdown.hidden > 0 {
                { remark(&message!("picker-more", count = dropdown.hidden).to_string()) }
            }
        </ul>
    }
}

fn remark(text: &str) -> Html {
    html! { <li role="option" aria-disabled="true" class="note">{ text }</li> }
}
