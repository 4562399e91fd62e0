//! One item's row in the table of gear, and the details that open under it.

use super::item_editor::{details, flame_stats, name_box};
use super::item_summary::{flame, lines};
use super::potential;
use super::slot_grid::short_name;
use crate::games::maplestory::equipment::columns::{Guess, NAME, Part, STARS};
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot, samples};
use crate::games::maplestory::ids::{SWAP_ITEM, Tool};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::swap;
use crate::message::message;
use crate::model::{GameTool, Value};
use crate::session::{Action, Edit};
use crate::web::browser::dom;
use crate::web::context::{Screen, use_dispatch};
use crate::web::design::{Button, icon, icons};
use crate::web::forms::Cells;
use yew::prelude::*;

/// A row to open, with the name of the control that gets the focus.
pub struct Opening {
    pub slot: &'static Slot,
    pub control: String,
}

/// The name of the button that opens and closes a row.
pub fn toggle_name(slot: &Slot) -> String {
    format!("{}.details", slot.id)
}

pub fn has_stars_box(item: &Equip, wearer: Wearer) -> bool {
    !item.is_second_sword(wearer) && (item.takes_stars(wearer) || item.stars().is_some())
}

#[derive(PartialEq, Properties)]
pub struct ItemRowProps {
    pub screen: Screen,
    pub item: Equip,
    pub is_open: bool,
    /// Receives `None` to close the row.
    pub onopen: Callback<Option<Opening>>,
}

#[component]
pub fn ItemRow(
    ItemRowProps {
        screen,
        item,
        is_open,
        onopen,
    }: &ItemRowProps,
) -> Html {
    let dispatch = use_dispatch();
    let (slot, is_open) = (item.slot, *is_open);
    let cells = Cells::of_record(screen, &slot.id);
    let wearer = Wearer::of(&screen.work.model.inputs);
    let toggle = onopen.reform(move |_| {
        (!is_open).then(|| Opening {
            slot,
            control: toggle_name(slot),
        })
    });
    let open_at = |control: String| {
        onopen.reform(move |_| {
            Some(Opening {
                slot,
                control: control.clone(),
            })
        })
    };
    let has_lines = item.takes_cubes(wearer) || !item.potential(PotentialLayer::Main).is_blank();
    let has_flame = item.takes_flames() || item.has(Part::Flame);
    // An open row has no summaries, since they would grow while its boxes are typed in.
    let has_summaries = !is_open && !item.is_second_sword(wearer);
    let first_line = potential::control_name(&slot.id, &PotentialLayer::Main.line_columns()[0]);
    let first_flame = flame_stats(item, wearer)
        .first()
        .map(|stat| format!("{}.{}", slot.id, Part::Flame.column(stat)));
    html! {
        <>
            <tr class={classes!("item-row", is_open.then_some("is-open"))}>
                <th scope="row">
                    <button type="button" class="quiet" name={toggle_name(slot)} aria-expanded={is_open.to_string()} onclick={toggle}>
                        { icon(if is_open { icons::LuChevronDown } else { icons::LuChevronRight }) }
                        <span>{ short_name(slot) }</span>
                    </button>
                </th>
                <td>{ name_box(cells) }</td>
                <td>
                    if has_stars_box(item, wearer) {
                        <label class="stars-box">{ icon(icons::LuStar) }{ cells.control(&STARS, None) }</label>
                    }
                </td>
                <td>
                    if has_summaries && has_lines {
                        { shortcut(lines(item), open_at(first_line)) }
                    }
                </td>
                <td>
                    if has_summaries && has_flame {
                        { shortcut(flame(item, wearer), open_at(first_flame.unwrap_or_default())) }
                    }
                </td>
            </tr>
            if is_open {
                <tr class="item-details">
                    <td colspan="5">
                        { details(cells, item) }
                        { actions(screen, item, dispatch.on(|()| Action::OpenTool(Tool::Swap.id()))) }
                    </td>
                </tr>
            }
        </>
    }
}

/// A summary that opens the row at its boxes. The keyboard reaches those through the row's own button.
fn shortcut(summary: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="quiet item-summary" tabindex="-1" {onclick}>{ summary }</button> }
}

fn actions(screen: &Screen, item: &Equip, open_swap: Callback<()>) -> Html {
    let (slot, inputs) = (item.slot, &screen.work.model.inputs);
    let accept = Edit::Set(
        slot.id.clone(),
        Some(Value::record(samples::accepted(&item.cells, &Guess::ALL))),
    );
    let other = swap::other_item(inputs);
    let drops_other = !swap::keeps_other_item(inputs, slot)
        && !samples::has_nothing_else(inputs.record(&SWAP_ITEM));
    html! {
        <div class="row item-actions">
            <Button text={message!("maplestory-gear-try-swap")} icon={icons::LuArrowLeftRight}
                action={Action::from(Edit::Enter(swap::choose_slot(inputs, slot)))} onpress={open_swap} />
            if samples::has_any(&item.cells) {
                <Button text={message!("maplestory-accept-item")} icon={icons::LuCheck} class="quiet" action={Action::from(accept)}
                    onpress={move |()| dom::focus_control(&toggle_name(slot))} />
            }
            if !item.cells.is_empty() {
                <Button text={message!("maplestory-gear-remove")} icon={icons::LuTrash2} class="quiet icon-only"
                    action={Action::from(Edit::Set(slot.id.clone(), None))}
                    onpress={move |()| dom::focus_control(&format!("{}.{NAME}", slot.id))} />
            }
            if drops_other {
                <span class="note">{ message!("maplestory-gear-replaces-swap", slot = other.slot.name) }</span>
            }
        </div>
    }
}
