//! One piece in the table.

use super::order::Column;
use crate::message::Message;
use crate::model::{Item, ItemId, Mark, Part, StatColumn};
use crate::session::{Action, ControlId, GearEdit, ItemCell};
use crate::web::context::{Screen, use_answer_context};
use crate::web::design::{Button, Checkbox, RemoveButton};
use crate::web::forms::{BoxKind, TextBox, Typed};
use crate::wording::control_labels;
use std::rc::Rc;
use yew::prelude::*;

/// The ids of the lists that suggest slots and sets.
pub const SLOT_LIST: &str = "slots";
pub const SET_LIST: &str = "sets";

/// A column's id, as used in the `name` of its controls.
pub fn column_id(StatColumn { field, part }: &StatColumn) -> String {
    match part {
        Part::Base => field.to_string(),
        other => format!("{field}.{}", other.id()),
    }
}

pub fn cell_name(index: usize, cell: &ItemCell) -> String {
    let id = match cell {
        ItemCell::Name => "name".into(),
        ItemCell::Slot => "slot".into(),
        ItemCell::Set => "set".into(),
        ItemCell::Stat(column) => column_id(column),
    };
    format!("items.{index}.{id}")
}

#[derive(PartialEq, Properties)]
pub struct ItemRowProps {
    pub screen: Screen,
    pub id: ItemId,
    pub columns: Rc<[Column]>,
}

#[component]
pub fn ItemRow(
    ItemRowProps {
        screen,
        id,
        columns,
    }: &ItemRowProps,
) -> Html {
    let assumptions = use_answer_context().assumptions;
    let inventory = &screen.work.document.inventory;
    let Some(index) = inventory.position(*id) else {
        return Html::default();
    };
    let item = &inventory.items[index];
    let (swap_text, swap) = match item.is(Mark::Worn) {
        true => ("Take off", GearEdit::TakeOff(*id)),
        false => ("Swap in", GearEdit::SwapIn(*id)),
    };
    // A swap adds to the player's totals, which it cannot do while one is empty.
    let lacks_totals = assumptions.empty_fields().next().is_some();
    html! {
        <tr>
            for column in columns.iter() {
                <td class={column.class()}>{ cell(screen, item, index, column) }</td>
            }
            <td class="row-actions">
                <Button text={swap_text} class="link" label={control_labels::in_row(&Message::verbatim(swap_text), index)}
                    disabled={lacks_totals} action={Action::from(swap)} />
                <RemoveButton what={format!("row {}", index + 1)}
                    action={Action::from(GearEdit::RemoveItems(vec![*id]))} />
            </td>
        </tr>
    }
}

fn cell(screen: &Screen, item: &Item, index: usize, column: &Column) -> Html {
    match column {
        Column::Row => html! { <span class="note">{ index + 1 }</span> },
        Column::Mark(mark) => html! {
            <Checkbox name={format!("items.{index}.{}", mark.id())}
                label={control_labels::in_row(&control_labels::mark(*mark), index)}
                checked={item.is(*mark)}
                action={Action::from(GearEdit::Mark(item.id, *mark, !item.is(*mark)))} />
        },
        Column::Cell(cell) => {
            let (kind, list) = match cell {
                ItemCell::Slot => (BoxKind::Slot, Some(SLOT_LIST)),
                ItemCell::Set => (BoxKind::Words, Some(SET_LIST)),
                ItemCell::Name => (BoxKind::Words, None),
                ItemCell::Stat(_) => (BoxKind::Number, None),
            };
            let typed = Typed::new(screen, ControlId::Item(item.id, cell.clone()));
            html! { <TextBox name={cell_name(index, cell)} {typed} {kind} {list} /> }
        }
    }
}
