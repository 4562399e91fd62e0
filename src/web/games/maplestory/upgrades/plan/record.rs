//! The "I did it" form, which records the result that a player really got from a step.

use super::result_forms::{Form, State, flame, level, lines};
use crate::fault::Result;
use crate::formats::number;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::upgrades::fields::BUDGET;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::message::{ToMessage, message};
use crate::model::{Field, Model, Resolved, Swap, Value, describe};
use crate::session::{Action, Edit, Notice};
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, Problem, note};
use crate::web::forms::{ScratchBox, forget_kept_state, use_kept_state};
use crate::web::tools::SCREEN_ID;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub work: Rc<Resolved>,
    pub purchase: Purchase,
    pub ondone: Callback<()>,
}

#[component]
pub fn Record(
    RecordProps {
        work,
        purchase,
        ondone,
    }: &RecordProps,
) -> Html {
    let names = ["result", "cost"].map(|part| format!("{part} of {purchase:?}"));
    let entry: State = use_kept_state(names[0].clone());
    let cost = use_kept_state::<String>(names[1].clone());
    let dispatch = use_dispatch();
    let model = &work.model;
    let wearer = Wearer::of(&model.inputs);
    let item = purchase.slot().map(|slot| Equip::worn(&model.inputs, slot));
    let Form { controls, result } = match (purchase, &item) {
        (Purchase::Cubes { cube, .. }, Some(item)) => lines(&entry, item, cube.layer(), wearer),
        (Purchase::Flames { .. }, Some(item)) => flame(
            &entry,
            item,
            model.rules.field(&item.slot.id).map_or(&[], Field::columns),
            wearer,
        ),
        (&Purchase::Stars { to, .. }, Some(item)) => level(
            &entry,
            message!("maplestory-record-stars"),
            0..=item.star_limit().unwrap_or(to),
            to,
        ),
        (&Purchase::Symbol { area, to }, _) => level(
            &entry,
            message!("maplestory-record-level"),
            1..=area.highest_level(),
            to,
        ),
        _ => return Html::default(),
    };
    let swap = result.and_then(|result| {
        let swap = result.and_then(|result| purchase.swap(&model.inputs, &result));
        swap.map(|swap| paid_for(swap, &cost, model)).transpose()
    });
    let effect = |swap: &Swap| {
        note(message!(
            "maplestory-record-change",
            change = describe::change(model, &net(model, &swap.off, &swap.on))
        ))
    };
    let remark = swap.as_ref().map_or_else(
        |fault| html! { <Problem text={fault.to_message()} /> },
        |swap| swap.iter().map(effect).collect(),
    );
    let swap = swap.ok().flatten();
    let refusal = swap.as_ref().and_then(|swap| swap.refusal(model));
    let swap = swap.filter(|_| refusal.is_none());
    let onpress = ondone.reform(move |()| {
        names.iter().for_each(|name| forget_kept_state(name));
        dispatch.send(Action::Notify(Some(Notice::Recorded)));
        dom::go_to(SCREEN_ID);
    });
    html! {
        <div class="stack record-form">
            <div class="row">{ controls }</div>
            <div>
                if Market::of(&model.inputs).budget().is_some() {
                    <ScratchBox name="result.cost" label={message!("maplestory-record-cost")} text={cost} />
                }
            </div>
            <div>{ remark }{ refusal.map(|fault| note(fault.to_message())) }</div>
            <Button text={message!("maplestory-record-save")} class="primary" disabled={swap.is_none()}
                action={swap.map(|swap| Action::from(Edit::Swap(swap)))} {onpress} />
        </div>
    }
}

/// Extends the swap so that it also subtracts the typed cost, if any, from the player's meso.
fn paid_for(mut swap: Swap, typed: &str, model: &Model) -> Result<Swap> {
    let mut market = Market::of(&model.inputs);
    if let Some(budget) = market.budget().filter(|_| !typed.trim().is_empty()) {
        let cost = number::read_value(
            typed,
            Field::find(model.rules.field(&MARKET)?.columns(), &BUDGET)?,
        )?;
        market.cells.set(&BUDGET, (budget - cost).max(0.0));
        swap.records.set(&MARKET, Value::record(market.cells));
    }
    Ok(swap)
}
