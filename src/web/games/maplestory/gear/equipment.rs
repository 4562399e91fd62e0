//! The equipment window: a tile for each slot, the open slot's item, and another item to compare with it.

use super::exchange::KeepOrTake;
use super::item::{self, Item};
use crate::games::maplestory::equipment::{
    EQUIP_SETS, Equip, Kind, PotentialLayer, SLOTS, Slot, pieces,
};
use crate::games::maplestory::ids::{REGION, SWAP_ITEM, SWAP_SLOT};
use crate::games::maplestory::tools::swap;
use crate::games::maplestory::tools::swap::{SwapAdvice, SwapProblem, SwapSide};
use crate::message::ToMessage;
use crate::model::{Inputs, Patch, Value};
use crate::session::{Action, Edit};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Button, Problem, note, warning};
use crate::web::forms::{labelled_field, use_focus};
use crate::web::tools::Verdict;
use yew::prelude::*;

/// The slots' ids, as the game lays them out. An empty id leaves a gap.
#[rustfmt::skip]
const LAYOUT: [[&str; 5]; 6] = [
    ["ring_4", "",          "hat",    "",         "emblem"],
    ["ring_3", "pendant_2", "face",   "",         "badge"],
    ["ring_2", "pendant_1", "eye",    "earrings", "medal"],
    ["ring_1", "weapon",    "top",    "shoulder", "secondary"],
    ["pocket", "belt",      "bottom", "gloves",   "cape"],
    ["armour", "",          "shoes",  "",         "heart"],
];

const NOTE: &str = "Describe only the items that you care about. Your stats already include what you wear, so this \
    changes none of them. An empty box follows a listed name and the stars. Anything that you have fetched is data based \
    on NEXON Open API.";

#[component]
pub fn Equipment(ScreenProps { screen }: &ScreenProps) -> Html {
    let inputs = &screen.work.model.inputs;
    let other = swap::other_item(inputs);
    let open = use_state_eq(|| other.slot);
    // This keeps the other item's form open while nothing is entered in it yet.
    let is_comparing = use_state_eq(|| false);
    let focus = use_focus();
    let onopen = {
        let open = open.setter();
        let focus = focus.clone();
        Callback::from(move |slot: &'static Slot| {
            open.set(slot);
            focus.emit(item::name_control(&slot.id));
        })
    };
    let oncompare = {
        let is_comparing = is_comparing.setter();
        let slot = *open;
        Callback::from(move |is_on: bool| {
            is_comparing.set(is_on);
            let record = if is_on { SWAP_ITEM } else { slot.id.clone() };
            focus.emit(item::name_control(&record));
        })
    };
    let worn = Equip::worn(inputs, *open);
    let shows_other = other.slot == *open && (*is_comparing || !other.cells.is_empty());
    html! {
        <>
            <div class="equipment" role="group" aria-label="Slots">
                for id in LAYOUT.as_flattened() {
                    { tile(inputs, id, *open, &onopen) }
                }
            </div>
            <div class="row">{ labelled_field(screen, &REGION) }<span class="note">{ worn_sets(inputs) }</span></div>
            <h2>{ &open.name }</h2>
            <div><Item key={open.id.as_str()} screen={screen.clone()} record={open.id.clone()} item={worn.clone()} /></div>
            { actions(inputs, &worn, shows_other, &onopen, &oncompare) }
            { note(NOTE) }
            if shows_other {
                { swap_panel(screen, &worn, other, &oncompare) }
            }
        </>
    }
}

fn tile(inputs: &Inputs, id: &str, open: &Slot, onopen: &Callback<&'static Slot>) -> Html {
    let item = Slot::with_id(id).map(|slot| Equip::worn(inputs, slot));
    let Some(item) = item.filter(|item| item.slot.kind != Kind::Unplaced || !item.cells.is_empty())
    else {
        return html! { <span /> };
    };
    let slot = item.slot;
    let potential = item.potential(PotentialLayer::Main);
    let stars = item.stars().map(|stars| format!("★{stars}"));
    let marks: Vec<String> = stars
        .into_iter()
        .chain(item.is_locked().then(|| "locked".into()))
        .collect();
    let class = classes!(
        "tile",
        potential.tier.map(|tier| tier.id()),
        item.cells.is_empty().then_some("vacant")
    );
    html! {
        <button type="button" {class} aria-pressed={(slot == open).to_string()} onclick={onopen.reform(move |_| slot)}>
            <b>{ tile_title(slot) }</b>
            <span>{ marks.join(" · ") }</span>
            <span>{ if item.name().is_empty() { potential.to_message().to_string() } else { item.name().into() } }</span>
        </button>
    }
}

/// The slot's name, shortened where it would not fit on a tile.
fn tile_title(slot: &Slot) -> AttrValue {
    match slot.kind {
        Kind::Face => "Face".into(),
        Kind::Eye => "Eye".into(),
        Kind::Pocket => "Pocket".into(),
        _ => slot.name.clone().into(),
    }
}

fn worn_sets(inputs: &Inputs) -> String {
    let outfit = swap::outfit(inputs, None);
    let counted = EQUIP_SETS
        .iter()
        .map(|set| (&set.name, pieces(&outfit, set)));
    let worn: Vec<String> = counted
        .filter(|(_, count)| *count > 0)
        .map(|(name, count)| format!("{name} {count}"))
        .collect();
    if worn.is_empty() {
        String::new()
    } else {
        format!("Sets: {}.", worn.join(", "))
    }
}

fn edit_inputs(inputs: &Inputs, change: impl FnOnce(&mut Inputs)) -> Action {
    let mut after = inputs.clone();
    change(&mut after);
    Edit::Enter(Patch::between(inputs, &after)).into()
}

fn actions(
    inputs: &Inputs,
    worn: &Equip,
    shows_other: bool,
    onopen: &Callback<&'static Slot>,
    oncompare: &Callback<bool>,
) -> Html {
    let slot = worn.slot;
    let other = swap::other_item(inputs);
    let placed = || SLOTS.iter().filter(|slot| slot.kind != Kind::Unplaced);
    let next = placed()
        .skip_while(|own| *own != slot)
        .nth(1)
        .unwrap_or_else(Slot::weapon);
    let compare = edit_inputs(inputs, |after| {
        after.set(&SWAP_SLOT, slot.id.as_str());
        after.put(&SWAP_ITEM, None);
    });
    let forget = edit_inputs(inputs, |after| after.put(&slot.id, None));
    html! {
        <div class="row">
            <Button text={format!("Next: {}", next.name.inline())} onpress={onopen.reform(move |()| next)} />
            <Button text="What if I swap this?" disabled={shows_other} action={compare} onpress={oncompare.reform(|()| true)} />
            <Button text="Forget this item" class="link" disabled={worn.cells.is_empty()} action={forget} />
            if other.slot != slot && !other.cells.is_empty() {
                <span class="note">
                    { format!("One swap is weighed at a time, so that would drop your other {}.", other.slot.name.inline()) }
                </span>
            }
        </div>
    }
}

fn swap_panel(screen: &Screen, worn: &Equip, other: Equip, oncompare: &Callback<bool>) -> Html {
    let work = &screen.work;
    let answer = match swap::advice(work) {
        Err(SwapProblem::Fault(fault)) => html! { <Problem text={fault.to_message()} /> },
        Err(problem) => html! { <Verdict headline={problem.to_message()} /> },
        Ok(SwapAdvice {
            advice,
            sets,
            omissions,
            counts_liberation,
        }) => html! {
            <KeepOrTake {work} {advice} is_worn_known={omissions.iter().all(|own| own.on != SwapSide::Worn)}>
                for change in &sets {
                    <p>{ change.to_message() }</p>
                }
                { for omissions.iter().map(|omission| warning(omission.to_message())) }
                if counts_liberation {
                    <p>{ "This counts the 10% final damage that a Genesis or Destiny weapon unlocks." }</p>
                }
            </KeepOrTake>
        },
    };
    let copy = Edit::Set(SWAP_ITEM, Some(Value::record(worn.cells.clone())));
    html! {
        <div class="other-item">
            <div class="row">
                <h2>{ "The other item" }</h2>
                <Button text="Start from a copy of mine" class="link" disabled={worn.cells.is_empty()} action={Action::from(copy)} />
                <Button text="Drop it" class="link" action={Action::from(Edit::Set(SWAP_ITEM, None))}
                    onpress={oncompare.reform(|()| false)} />
            </div>
            <Item screen={screen.clone()} record={SWAP_ITEM} item={other} />
            { answer }
        </div>
    }
}
