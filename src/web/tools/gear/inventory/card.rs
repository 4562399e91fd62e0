//! The inventory's card, which holds what is filtered, sorted and open.

use super::actions::{InventoryMenu, SortControls};
use super::editor::{PieceEditor, cell_name};
use super::line_box::LineBox;
use super::list::PieceList;
use super::order::{Narrowing, RowOrderInputs, Sort};
use crate::message::message;
use crate::model::{ItemId, describe};
use crate::session::{Action, Edit, GearEdit, ItemCell};
use crate::web::browser::dom;
use crate::web::context::{Screen, use_dispatch};
use crate::web::design::{Button, Card, icons, note};
use crate::web::forms::{ScratchBox, use_focus};
use crate::web::import::{ItemImport, picture_prompt};
use crate::web::tools::gear::extras::GearExtras;
use crate::web::tools::verdict::SCREEN_ID;
use std::rc::Rc;
use yew::prelude::*;

pub const INVENTORY_ID: &str = "inventory";

#[derive(PartialEq, Properties)]
pub struct InventoryCardProps {
    pub screen: Screen,
    /// The items of the best build.
    pub best: Option<Rc<[ItemId]>>,
    pub narrowing: Narrowing,
    pub onnarrow: Callback<Narrowing>,
    /// The items that are safe to discard, in order of id, while the list is narrowed to them.
    pub discards: Option<Rc<[ItemId]>>,
    pub extras: Option<&'static GearExtras>,
}

#[component]
pub fn InventoryCard(props: &InventoryCardProps) -> Html {
    let InventoryCardProps {
        screen,
        narrowing,
        onnarrow,
        ..
    } = props;
    let dispatch = use_dispatch();
    let focus = use_focus();
    let sort = use_state(Sort::default);
    let filter = use_state(String::new);
    // The position of the piece that was last moved to, opened or added.
    let active = use_state_eq(|| None::<usize>);
    let is_editing = use_state_eq(|| false);
    let work = &screen.work;
    let inventory = &work.document.inventory;
    let count = inventory.items.len();
    let order_inputs = RowOrderInputs {
        items: inventory.items.iter().map(|item| item.id).collect(),
        sort: (*sort).clone(),
        filter: (*filter).clone(),
        narrowing: narrowing.clone(),
        discards: props.discards.clone(),
    };
    let order = use_memo(order_inputs, |order_inputs| order_inputs.order(inventory));
    // Undo can take away the piece that is open.
    let edited = active.filter(|&position| *is_editing && position < count);
    use_effect_with((edited, is_editing.setter()), |(edited, is_editing)| {
        is_editing.set(edited.is_some())
    });
    let onactive = use_callback(active.setter(), |position, active| {
        active.set(Some(position))
    });
    let onopen = use_callback(
        (onactive.clone(), is_editing.setter()),
        |position, (onactive, is_editing)| {
            onactive.emit(position);
            is_editing.set(true);
        },
    );
    let onclose = use_callback(is_editing.setter(), |(), is_editing| is_editing.set(false));
    let onsort = use_callback(
        (sort.setter(), active.setter()),
        |chosen, (sort, active)| {
            sort.set(chosen);
            active.set(None);
        },
    );
    let show_all = {
        let filter = filter.setter();
        onnarrow.reform(move |()| {
            filter.set(String::new());
            Narrowing::All
        })
    };
    // A new piece must not be hidden by a filter.
    let show_added = {
        let onactive = onactive.clone();
        show_all.reform(move |position| onactive.emit(position))
    };
    let add_blank = {
        let onopen = onopen.clone();
        show_all.reform(move |()| {
            dispatch.send(GearEdit::AddItem);
            onopen.emit(count);
            focus.emit(cell_name(count, &ItemCell::Slot));
        })
    };
    let neighbours = |position: usize| {
        let place = order.iter().position(|&listed| listed == position);
        [-1, 1].map(|step| order.get(place?.checked_add_signed(step)?).copied())
    };
    let title = match order.len() < count {
        true => message!("inventory-title-filtered", shown = order.len(), count),
        false => message!("inventory-title", count),
    };
    let narrowed_to = match narrowing {
        Narrowing::All => None,
        Narrowing::Slot(slot) => Some(describe::slot(slot.as_str(), &work.model)),
        Narrowing::Discards => Some(message!("gear-discard")),
    };
    let has_samples = inventory
        .items
        .iter()
        .any(|item| work.document.is_example_item(item));
    let actions = html! { <InventoryMenu {work} order={order.clone()} onblank={add_blank} /> };
    html! {
        <div id={INVENTORY_ID} tabindex="-1">
            <Card {title} icon={icons::LuBackpack} {actions}>
                <ItemImport {work} onimport={show_all.reform(|()| dom::go_to(SCREEN_ID))}>
                    if let Some(extras) = props.extras {
                        { picture_prompt(extras.picture_prompt.clone()) }
                    }
                    <LineBox {work} example={props.extras.map(|extras| extras.example_line.clone())} onadd={show_added} />
                    if count > 0 {
                        <div class="inventory-controls">
                            <ScratchBox name="filter" label={message!("inventory-filter")} text={filter} />
                            <SortControls {work} sort={(*sort).clone()} {onsort} />
                        </div>
                    }
                    if let Some(part) = narrowed_to {
                        <div class="chips">
                            <Button text={&part} label={message!("inventory-show-all", part)} icon={icons::LuX} onpress={&show_all} />
                        </div>
                    }
                    if !order.is_empty() {
                        <PieceList {work} order={order.clone()} best={props.best.clone()} active={*active} {onactive} onopen={&onopen} />
                    } else if count > 0 {
                        { note(message!("inventory-no-match")) }
                    }
                    if has_samples {
                        <p class="note">
                            { message!("inventory-samples") }{ " " }
                            <Button text={message!("inventory-clear-samples")} class="link" action={Action::from(Edit::ClearExample)} />
                        </p>
                    }
                </ItemImport>
            </Card>
            if let Some(position) = edited {
                <PieceEditor screen={screen.clone()} {position} neighbours={neighbours(position)} {onopen} {onclose} />
            }
        </div>
    }
}
