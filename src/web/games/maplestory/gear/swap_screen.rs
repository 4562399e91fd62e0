//! The Swap screen: the answer, then the worn item beside the new one.

use super::item_editor::{details, name_box};
use super::item_row::has_stars_box;
use super::swap_answer;
use crate::games::maplestory::equipment::columns::STARS;
use crate::games::maplestory::equipment::{Equip, Kind, SLOTS, Slot};
use crate::games::maplestory::ids::{SWAP_ITEM, SWAP_SLOT};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::swap;
use crate::message::message;
use crate::model::{FieldId, Inputs, Value};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Card, HowCalculated, icon, icons};
use crate::web::forms::{Cells, Menu, MenuOption};
use yew::prelude::*;

pub fn swap_screen(screen: &Screen) -> Html {
    let work = &screen.work;
    let inputs = &work.model.inputs;
    let other = swap::other_item(inputs);
    let worn = Equip::worn(inputs, other.slot);
    let advice = swap::advice(work);
    let copy = Edit::Set(SWAP_ITEM, Some(Value::record(worn.cells.clone())));
    let other_actions = html! {
        <div class="row">
            { slot_menu(inputs, other.slot) }
            <Button text={message!("maplestory-swap-copy")} icon={icons::LuCopy} class="quiet" disabled={worn.cells.is_empty()}
                action={Action::from(copy)} />
            <Button text={message!("maplestory-swap-discard")} icon={icons::LuTrash2} class="quiet icon-only"
                disabled={other.cells.is_empty()} action={Action::from(Edit::Set(SWAP_ITEM, None))} />
        </div>
    };
    html! {
        <div class="stack">
            <div class="swap-layout">
                <Card class="swap-answer">{ swap_answer::answer(work, &advice) }</Card>
                <Card class="new" title={message!("maplestory-field-swap_item")} actions={other_actions}>
                    { item_form(screen, &SWAP_ITEM, &other) }
                </Card>
                <Card class="worn" title={message!("maplestory-swap-yours", slot = worn.slot.name)}>
                    { item_form(screen, &worn.slot.id, &worn) }
                </Card>
                { advice.as_ref().ok().map(|advice| swap_answer::changes(work, advice)) }
            </div>
            <HowCalculated>
                <p>{ message!("maplestory-swap-how") }</p>
                <p>{ message!("maplestory-gear-how-stats") }</p>
            </HowCalculated>
        </div>
    }
}

fn slot_menu(inputs: &Inputs, chosen: &'static Slot) -> Html {
    let is_offered = |slot: &&Slot| {
        slot.kind != Kind::Unplaced || *slot == chosen || inputs.get(&slot.id).is_some()
    };
    let option = |slot: &'static Slot| {
        MenuOption::new(
            slot.id.as_str(),
            &slot.name,
            Edit::Enter(swap::choose_slot(inputs, slot)),
        )
    };
    let options = Vec::from_iter(SLOTS.iter().filter(is_offered).map(option));
    html! { <Menu name={SWAP_SLOT.to_string()} label={message!("maplestory-field-swap_slot")} {options} chosen={chosen.id.as_str()} /> }
}

fn item_form(screen: &Screen, record: &FieldId, item: &Equip) -> Html {
    let cells = Cells::of_record(screen, record);
    html! {
        <div key={record.as_str()} class="stack">
            <div class="item-head">
                { name_box(cells) }
                if has_stars_box(item, Wearer::of(&screen.work.model.inputs)) {
                    <label class="stars-box">{ icon(icons::LuStar) }{ cells.control(&STARS, None) }</label>
                }
            </div>
            { details(cells, item) }
        </div>
    }
}
