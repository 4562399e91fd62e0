//! The Gear screen: the ready-made sets, the equipment window, and a table with a row for each item.

use super::item_row::{ItemRow, Opening, has_stars_box, toggle_name};
use super::ready_made_card::ready_made_card;
use super::slot_grid::SlotGrid;
use super::swap_answer;
use crate::games::maplestory::equipment::columns::STARS;
use crate::games::maplestory::equipment::{EQUIP_SETS, Equip, Kind, SLOTS, Slot, pieces};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::swap;
use crate::message::message;
use crate::model::Inputs;
use crate::web::browser::dom;
use crate::web::context::ScreenProps;
use crate::web::design::{Card, HowCalculated, badge};
use crate::web::forms::use_focus;
use crate::web::import::picture_prompt;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[component]
pub fn GearScreen(ScreenProps { screen }: &ScreenProps) -> Html {
    let inputs = &screen.work.model.inputs;
    let open = use_state_eq(|| None::<&'static Slot>);
    let focus = use_focus();
    let onopen = use_callback(
        (open.setter(), focus),
        |opening: Option<Opening>, (open, focus)| {
            open.set(opening.as_ref().map(|opening| opening.slot));
            if let Some(opening) = opening {
                focus.emit(opening.control);
            }
        },
    );
    let open_from_grid = onopen.reform(|slot| {
        Some(Opening {
            slot,
            control: toggle_name(slot),
        })
    });
    let items: Vec<Equip> = SLOTS
        .iter()
        .map(|slot| Equip::worn(inputs, slot))
        .filter(|item| item.slot.kind != Kind::Unplaced || !item.cells.is_empty())
        .collect();
    let onkeydown = move_between_stars(&items, Wearer::of(inputs));
    html! {
        <div class="stack">
            <>{ swap_answer::reminder(screen) }</>
            { picture_prompt(message!("maplestory-picture-prompt-gear")) }
            <>{ ready_made_card(screen) }</>
            <div class="gear-layout">
                <div class="gear-side">
                    <Card class="slot-window"><SlotGrid items={items.clone()} open={*open} onopen={open_from_grid} /></Card>
                    { worn_sets(inputs) }
                </div>
                <Card class="worn-items">
                    <table aria-label={message!("maplestory-gear-table")}>
                        <thead>
                            <tr>
                                <th>{ message!("maplestory-gear-slot") }</th>
                                <th>{ message!("maplestory-gear-item") }</th>
                                <th>{ message!("maplestory-item-stars") }</th>
                                <th>{ message!("maplestory-gear-lines") }</th>
                                <th>{ message!("maplestory-item-part-flame") }</th>
                            </tr>
                        </thead>
                        <tbody {onkeydown}>
                            for item in items {
                                <ItemRow key={item.slot.id.as_str()} screen={screen.clone()} is_open={*open == Some(item.slot)}
                                    item={item.clone()} onopen={&onopen} />
                            }
                        </tbody>
                    </table>
                </Card>
            </div>
            <HowCalculated>
                <p>{ message!("maplestory-gear-how-totals") }</p>
                <p>{ message!("maplestory-gear-how-sets") }</p>
                <p>{ message!("maplestory-gear-how-stats") }</p>
            </HowCalculated>
        </div>
    }
}

/// Enter and the arrow keys go from one box of stars to the next, as in a spreadsheet.
fn move_between_stars(items: &[Equip], wearer: Wearer) -> Callback<KeyboardEvent> {
    let starred = items.iter().filter(|item| has_stars_box(item, wearer));
    let names = Vec::from_iter(starred.map(|item| format!("{}.{STARS}", item.slot.id)));
    Callback::from(move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowUp" => -1,
            "Enter" if event.shift_key() => -1,
            "ArrowDown" | "Enter" => 1,
            _ => return,
        };
        let name = event
            .target_dyn_into::<HtmlInputElement>()
            .map(|input| input.name());
        let at = names.iter().position(|own| Some(own) == name.as_ref());
        if let Some(next) = at.and_then(|at| names.get(at.checked_add_signed(step)?)) {
            event.prevent_default();
            dom::focus_control(next);
        }
    })
}

fn worn_sets(inputs: &Inputs) -> Html {
    let outfit = swap::outfit(inputs, None);
    let counted = EQUIP_SETS.iter().map(|set| (set, pieces(&outfit, set)));
    let worn = Vec::from_iter(counted.filter(|(_, count)| *count > 1));
    html! {
        if !worn.is_empty() {
            <Card class="worn-sets" title={message!("maplestory-gear-sets")}>
                <ul class="chips">
                    for (set, count) in worn {
                        <li>{ badge("set", message!("maplestory-gear-set-count", set = set.name, count)) }</li>
                    }
                </ul>
            </Card>
        }
    }
}
