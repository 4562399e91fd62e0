//! The equipment window: a tile for each slot, coloured by its item's tier.

use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer, Slot};
use crate::message::{Message, message};
use crate::web::browser::dom;
use crate::web::design::{icon, icons};
use yew::prelude::*;

const COLUMNS: usize = 5;

/// The slots' ids, as the game lays them out. An empty id leaves a gap.
#[rustfmt::skip]
const LAYOUT: [[&str; COLUMNS]; 6] = [
    ["ring_4", "",          "hat",    "",         "emblem"],
    ["ring_3", "pendant_2", "face",   "",         "badge"],
    ["ring_2", "pendant_1", "eye",    "earrings", "medal"],
    ["ring_1", "weapon",    "top",    "shoulder", "secondary"],
    ["pocket", "belt",      "bottom", "gloves",   "cape"],
    ["armour", "",          "shoes",  "",         "heart"],
];

/// The slot's name, shortened where it would not fit on a tile.
pub fn short_name(slot: &Slot) -> Message {
    match slot.kind {
        Kind::Face | Kind::Eye | Kind::Pocket | Kind::Unplaced => {
            Message::keyed("maplestory-short-slot", slot.id.as_str())
        }
        _ => slot.name.clone(),
    }
}

#[derive(PartialEq, Properties)]
pub struct SlotGridProps {
    pub items: Vec<Equip>,
    pub open: Option<&'static Slot>,
    pub onopen: Callback<&'static Slot>,
}

/// Tab stops at one tile only, and the arrow keys reach the others.
#[component]
pub fn SlotGrid(props: &SlotGridProps) -> Html {
    let item = |id: &&str| props.items.iter().find(|item| item.slot.id.as_str() == *id);
    let places = Vec::from_iter(LAYOUT.as_flattened().iter().map(item));
    let slots = Vec::from_iter(places.iter().map(|item| item.map(|item| item.slot)));
    html! {
        <div class="slot-grid" role="toolbar" aria-label={message!("maplestory-gear-slots")}>
            for (at, item) in places.into_iter().enumerate() {
                if let Some(item) = item {
                    { tile(item, props, move_by_arrows(slots.clone(), at)) }
                } else {
                    <span />
                }
            }
        </div>
    }
}

fn tile_name(slot: &Slot) -> String {
    format!("{}.tile", slot.id)
}

fn tile(item: &Equip, props: &SlotGridProps, onkeydown: Callback<KeyboardEvent>) -> Html {
    let slot = item.slot;
    let tier = item.potential(PotentialLayer::Main).tier;
    let class = classes!(
        tier.map(|tier| format!("tier-{}", tier.id())),
        item.cells.is_empty().then_some("vacant")
    );
    let is_tab_stop = slot == props.open.unwrap_or_else(Slot::weapon);
    html! {
        <button type="button" name={tile_name(slot)} {class} tabindex={if is_tab_stop { "0" } else { "-1" }}
            aria-current={(props.open == Some(slot)).then_some("true")} title={item.name().to_owned()}
            onclick={props.onopen.reform(move |_| slot)} {onkeydown}>
            <span>{ short_name(slot) }</span>
            <b>
                if let Some(stars) = item.stars() {
                    { icon(icons::LuStar) }{ stars }
                }
                if item.is_locked() {
                    { icon(icons::LuLock) }
                }
            </b>
        </button>
    }
}

/// An arrow key goes from the place `at` to the nearest tile in its direction.
fn move_by_arrows(slots: Vec<Option<&'static Slot>>, at: usize) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -(COLUMNS as isize),
            "ArrowDown" => COLUMNS as isize,
            _ => return,
        };
        event.prevent_default();
        let places = std::iter::successors(Some(at), |at| at.checked_add_signed(step));
        let mut ahead = places.skip(1).map_while(|at| slots.get(at));
        if let Some(slot) = ahead.find_map(|slot| *slot) {
            dom::focus_control(&tile_name(slot));
        }
    })
}
