//! The table itself. Only the rows in view are rendered, so it is as quick with thousands as with ten.

use super::actions::{KnownNames, TableActions};
use super::order::{Column, RowOrderInputs, Sort};
use super::row::{ItemRow, cell_name};
use crate::model::{Inventory, ItemId, ProvenanceKey};
use crate::session::{GearEdit, ItemCell};
use crate::text;
use crate::web::browser::dom;
use crate::web::context::{Screen, use_dispatch};
use crate::web::design::{Button, note};
use crate::web::forms::{ScratchBox, use_focus};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// In pixels. It must match `parts.css`.
const ROW_HEIGHT: usize = 32;
/// The rows in view, plus a few on each side for the keyboard to move into.
const RENDERED_ROWS: usize = 22;
const ROWS_ABOVE: usize = 4;

const HELP_ID: &str = "after-inventory";
const HELP: &str = "Worn says that your totals include a piece already. Swap in, Take off and removing a worn piece change your totals. \
    Tab moves along a row. Enter and the arrow keys move along a column, and Enter in the last row adds one.";

#[derive(Properties)]
pub struct InventoryTableProps {
    pub screen: Screen,
    /// The only items to show, in order of id.
    pub only: Option<Rc<[ItemId]>>,
    pub onshowall: Callback<()>,
}

/// The table does not show the player's stats, so changing those does not render it again.
impl PartialEq for InventoryTableProps {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|props| &props.screen.work.document);
        Rc::ptr_eq(&own.game, &others.game)
            && Rc::ptr_eq(&own.inventory, &others.inventory)
            && own.sets == others.sets
            && own.provenance.of(&ProvenanceKey::Items)
                == others.provenance.of(&ProvenanceKey::Items)
            && self
                .screen
                .pending_texts
                .in_items()
                .eq(other.screen.pending_texts.in_items())
            && self.only == other.only
            && self.onshowall == other.onshowall
    }
}

#[component]
pub fn InventoryTable(
    InventoryTableProps {
        screen,
        only,
        onshowall,
    }: &InventoryTableProps,
) -> Html {
    let dispatch = use_dispatch();
    let sort = use_state(|| None::<Sort>);
    let filter = use_state(String::new);
    let scrolled_rows = use_state_eq(|| 0_usize);
    let focus = use_focus();
    let work = &screen.work;
    let inventory = &work.document.inventory;
    let count = inventory.items.len();
    let order_inputs = RowOrderInputs {
        items: inventory.items.iter().map(|item| item.id).collect(),
        sort: (*sort).clone(),
        filter: (*filter).clone(),
        only: only.clone(),
    };
    let order = use_memo(order_inputs, |order_inputs| order_inputs.order(inventory));
    // A new row goes at the end, and must be in view to be typed in.
    let add = {
        let sort = sort.setter();
        let filter = filter.setter();
        let scrolled_rows = scrolled_rows.setter();
        onshowall.reform(move |()| {
            dispatch.send(GearEdit::AddItem);
            sort.set(None);
            filter.set(String::new());
            scrolled_rows.set(count);
            focus.emit(cell_name(count, &ItemCell::Slot));
        })
    };
    let onscroll = {
        let scrolled_rows = scrolled_rows.setter();
        move |event: Event| {
            scrolled_rows
                .set(event.target_unchecked_into::<Element>().scroll_top() as usize / ROW_HEIGHT)
        }
    };
    let onkeydown = {
        let add = add.clone();
        move |event: KeyboardEvent| {
            let has_run_off_the_end = dom::move_in_column(&event);
            if has_run_off_the_end {
                add.emit(());
            }
        }
    };
    let first = scrolled_rows
        .saturating_sub(ROWS_ABOVE)
        .min(order.len().saturating_sub(RENDERED_ROWS));
    let rendered = &order[first..order.len().min(first + RENDERED_ROWS)];
    let columns: Rc<[Column]> = Column::all(inventory).into();
    let shown_count = if order.len() < count {
        format!("{} of ", text::number(order.len() as f64))
    } else {
        String::new()
    };
    html! {
        <>
            <h3>{ format!("Inventory: {shown_count}{}", crate::web::text::count(count, "piece")) }</h3>
            <div class="row">
                <Button text="Add a piece" disabled={count >= Inventory::MOST_ITEMS} onpress={&add} />
                <ScratchBox name="filter" label="Filter" text={filter} />
                if only.is_some() {
                    <Button text="Show all" class="link" onpress={onshowall} />
                }
                <TableActions {work} shown={(order.len() < count).then(|| order.clone())} />
                <Button text="Skip the table" class="link skip" onpress={|()| dom::go_to(HELP_ID)} />
            </div>
            <div class="scroller inventory" {onscroll} {onkeydown}>
                <table class="editor">
                    <thead>
                        <tr>
                            for column in columns.iter() {
                                { heading(column.title(work), column, &sort) }
                            }
                            <td class="row-actions" />
                        </tr>
                    </thead>
                    { spacer(first) }
                    <tbody>
                        for &id in rendered {
                            <ItemRow key={id.0} screen={screen.clone()} {id}
                                columns={columns.clone()} />
                        }
                    </tbody>
                    { spacer(order.len() - first - rendered.len()) }
                </table>
            </div>
            <KnownNames {work} />
            <div id={HELP_ID} tabindex="-1">{ note(HELP) }</div>
        </>
    }
}

fn heading(title: String, column: &Column, sort: &UseStateHandle<Option<Sort>>) -> Html {
    let own = sort.as_ref().filter(|sort| sort.column == *column);
    let direction = own.map(|sort| {
        if sort.is_descending {
            "descending"
        } else {
            "ascending"
        }
    });
    let next = Sort::after_press(sort.as_ref(), column.clone());
    let setter = sort.setter();
    html! {
        <th class={column.class()} aria-sort={direction}>
            <Button text={title} class="sort" repeats=true
                onpress={move |()| setter.set(Some(next.clone()))} />
        </th>
    }
}

/// Stands in for rows that are out of view.
fn spacer(rows: usize) -> Html {
    html! { <tbody aria-hidden="true"><tr><td class="spacer" height={(rows * ROW_HEIGHT).to_string()} /></tr></tbody> }
}
