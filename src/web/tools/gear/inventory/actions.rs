//! The controls that act on the whole list.

use super::order::{Sort, SortKey};
use crate::formats::table::{self, Headers};
use crate::message::message;
use crate::model::{Inventory, Resolved};
use crate::session::{Action, GearEdit};
use crate::web::browser::files;
use crate::web::design::{Button, PopoverMenu, icons};
use crate::web::forms::{Menu, MenuOption};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InventoryMenuProps {
    pub work: Rc<Resolved>,
    /// The positions of the pieces that are listed.
    pub order: Rc<Vec<usize>>,
    /// Adds an empty piece and opens it.
    pub onblank: Callback<()>,
}

#[component]
pub fn InventoryMenu(
    InventoryMenuProps {
        work,
        order,
        onblank,
    }: &InventoryMenuProps,
) -> Html {
    let items = &work.document.inventory.items;
    let export = {
        let work = work.clone();
        move |()| {
            let text = table::write(&work.document.inventory, &work.model.rules, Headers::Labels);
            files::download("breakeven-inventory.csv", &text);
        }
    };
    let (remove_text, remove) = if order.len() < items.len() {
        let mut ids = Vec::from_iter(order.iter().map(|&position| items[position].id));
        ids.sort();
        (
            message!("inventory-remove-shown", count = ids.len()),
            GearEdit::RemoveItems(ids),
        )
    } else {
        (
            message!("inventory-remove-all"),
            GearEdit::ReplaceAll(Rc::default()),
        )
    };
    html! {
        <PopoverMenu label={message!("inventory-menu")} icon={icons::LuEllipsis} class="at-end">
            <Button text={message!("inventory-add-blank")} icon={icons::LuPlus}
                disabled={items.len() >= Inventory::MOST_ITEMS} onpress={onblank} />
            <Button text={message!("inventory-export")} icon={icons::LuDownload} disabled={items.is_empty()} onpress={export} />
            <Button text={remove_text} icon={icons::LuTrash2} disabled={order.is_empty()} action={Action::from(remove)} />
        </PopoverMenu>
    }
}

#[derive(PartialEq, Properties)]
pub struct SortControlsProps {
    pub work: Rc<Resolved>,
    pub sort: Sort,
    pub onsort: Callback<Sort>,
}

#[component]
pub fn SortControls(SortControlsProps { work, sort, onsort }: &SortControlsProps) -> Html {
    let keys = SortKey::all(&work.document.inventory);
    let option = |(place, key): (usize, &SortKey)| MenuOption {
        value: place.to_string().into(),
        ..MenuOption::plain(key.title(work).to_string())
    };
    let options = Vec::from_iter(keys.iter().enumerate().map(option));
    let chosen = keys.iter().position(|key| *key == sort.key).unwrap_or(0);
    let onpick = onsort.reform(move |place: usize| Sort {
        key: keys[place].clone(),
        is_reversed: false,
    });
    let reversed = Sort {
        is_reversed: !sort.is_reversed,
        ..sort.clone()
    };
    html! {
        <>
            <Menu name="sort" label={message!("inventory-sort")} {options} chosen={chosen.to_string()} {onpick} />
            <Button text={message!("inventory-reverse")} icon={icons::LuArrowUpDown} class="icon-only" repeats=true
                is_pressed={sort.is_reversed} onpress={onsort.reform(move |()| reversed.clone())} />
        </>
    }
}
