//! The list of pieces. Only the rows in view are rendered, so it is as quick with thousands as with ten. It is one stop
//! for the Tab key, and the arrow keys move inside it.

use super::row::row;
use crate::message::message;
use crate::model::{ItemId, Resolved};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// In pixels. It must match `gear.css`.
const ROW_HEIGHT: usize = 60;
const ROWS_IN_VIEW: usize = 7;
/// The rows that are rendered on each side of those in view, so that scrolling shows no gap.
const SPARE_ROWS: usize = 5;

#[derive(PartialEq, Properties)]
pub struct PieceListProps {
    pub work: Rc<Resolved>,
    /// The positions in the inventory of the pieces to list.
    pub order: Rc<Vec<usize>>,
    pub best: Option<Rc<[ItemId]>>,
    /// The position of the piece that Enter would open. It is scrolled into view whenever it changes.
    pub active: Option<usize>,
    pub onactive: Callback<usize>,
    pub onopen: Callback<usize>,
}

#[component]
pub fn PieceList(props: &PieceListProps) -> Html {
    let PieceListProps {
        work, order, best, ..
    } = props;
    let list = use_node_ref();
    let scrolled_rows = use_state_eq(|| 0_usize);
    let sets = use_memo(work.clone(), |work| work.document.all_sets());
    let place = order
        .iter()
        .position(|&position| Some(position) == props.active);
    use_effect_with((list.clone(), place), |(list, place)| {
        if let Some(list) = list.cast::<Element>() {
            scroll_to_row(&list, place.unwrap_or(0));
        }
    });
    let active = place.unwrap_or(0);
    let onscroll = {
        let scrolled_rows = scrolled_rows.setter();
        move |event: Event| {
            let top = event.target_unchecked_into::<Element>().scroll_top();
            scrolled_rows.set(top.max(0) as usize / ROW_HEIGHT);
        }
    };
    let onkeydown = {
        let (order, onactive, onopen) =
            (order.clone(), props.onactive.clone(), props.onopen.clone());
        move |event: KeyboardEvent| {
            let key = event.key();
            match place_after(&key, active, order.len()) {
                Some(place) => onactive.emit(order[place]),
                None if key == "Enter" || key == " " => onopen.emit(order[active]),
                None => return,
            }
            event.prevent_default();
        }
    };
    let rendered_rows = ROWS_IN_VIEW + 2 * SPARE_ROWS;
    let first = scrolled_rows
        .saturating_sub(SPARE_ROWS)
        .min(order.len().saturating_sub(rendered_rows));
    let rendered = first..order.len().min(first + rendered_rows);
    let option = |place: usize| {
        let position = order[place];
        let id = work.document.inventory.items[position].id;
        let is_best = best.as_ref().is_some_and(|best| best.contains(&id));
        html! {
            <div key={id.0} role="option" id={option_id(place)} aria-selected={(place == active).to_string()}
                aria-posinset={(place + 1).to_string()} aria-setsize={order.len().to_string()}
                onclick={props.onopen.reform(move |_| position)}>
                { row(work, position, &sets, is_best) }
            </div>
        }
    };
    html! {
        <div class="inventory" ref={list} role="listbox" tabindex="0" aria-label={message!("inventory-list")}
            aria-activedescendant={rendered.contains(&active).then(|| option_id(active))} {onscroll} {onkeydown}>
            { spacer(first) }
            <>{ for rendered.clone().map(option) }</>
            { spacer(order.len() - rendered.end) }
        </div>
    }
}

fn option_id(place: usize) -> String {
    format!("piece-{place}")
}

/// Where a key moves to in a list of `count` rows, which is never empty. `None` for any other key.
fn place_after(key: &str, place: usize, count: usize) -> Option<usize> {
    let wanted = match key {
        "ArrowUp" => place.saturating_sub(1),
        "ArrowDown" => place + 1,
        "PageUp" => place.saturating_sub(ROWS_IN_VIEW),
        "PageDown" => place + ROWS_IN_VIEW,
        "Home" => 0,
        "End" => count,
        _ => return None,
    };
    Some(wanted.min(count - 1))
}

/// Scrolls the list, but not the page, as little as will show that row.
fn scroll_to_row(list: &Element, place: usize) {
    let top = (place * ROW_HEIGHT) as i32;
    let least = top + ROW_HEIGHT as i32 - list.client_height();
    list.set_scroll_top(list.scroll_top().max(least).min(top));
}

/// Stands in for rows that are out of view. The content policy forbids a `style`, and an SVG has a `height` of its own.
fn spacer(rows: usize) -> Html {
    html! { <svg aria-hidden="true" width="1" height={(rows * ROW_HEIGHT).to_string()} /> }
}
