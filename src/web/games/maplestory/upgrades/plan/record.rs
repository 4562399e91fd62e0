//! The "I did it" form, which records the result that a player really got from a step.

use super::result_forms::{Form, State, flame, level, lines, spares_left};
use crate::analysis::gain_from;
use crate::fault::Result;
use crate::formats::number;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::equipment::columns::{SPARES, STARS};
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::history::{self, HISTORY};
use crate::games::maplestory::tools::upgrades::fields::BUDGET;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::new_items;
use crate::games::maplestory::tools::upgrades::outcome::Outcome;
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseResult};
use crate::message::{Message, ToMessage, message};
use crate::model::{Field, Inputs, Model, Resolved, Swap, Value, describe};
use crate::session::{Action, Edit, Notice};
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, Labelled, Problem, note, warning};
use crate::web::forms::{ScratchBox, forget_kept_state, use_kept_state};
use crate::web::games::maplestory::history::today;
use crate::web::tools::SCREEN_ID;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub work: Rc<Resolved>,
    pub purchase: Purchase,
    /// What the step's goal costs on average, in meso.
    pub mean_cost: f64,
    pub ondone: Callback<()>,
}

#[component]
pub fn Record(
    RecordProps {
        work,
        purchase,
        mean_cost,
        ondone,
    }: &RecordProps,
) -> Html {
    let names = ["result", "cost"].map(|part| format!("{part} of {purchase:?}"));
    let entry: State = use_kept_state(names[0].clone());
    let cost = use_kept_state::<String>(names[1].clone());
    let dispatch = use_dispatch();
    let model = &work.model;
    let wearer = Wearer::of(&model.inputs);
    let worn = || purchase.slot().map(|slot| Equip::worn(&model.inputs, slot));
    let item = purchase.new_item().or_else(worn);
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
        (Purchase::Item { .. }, Some(item)) => {
            let planned = item.stars().unwrap_or(0);
            let stars = 0..=item.star_limit().unwrap_or(planned).max(planned);
            level(&entry, message!("maplestory-record-stars"), stars, planned)
        }
        (&Purchase::Symbol { area, to }, _) => level(
            &entry,
            message!("maplestory-record-level"),
            1..=area.highest_level(),
            to,
        ),
        _ => return Html::default(),
    };
    let is_starred = matches!(purchase, Purchase::Stars { .. });
    let owned_spares = item
        .and_then(|item| item.cells.number(&SPARES))
        .filter(|owned| is_starred && *owned >= 1.0);
    let (spares_menu, spares) = owned_spares
        .map(|owned| spares_left(&entry, owned as usize))
        .unzip();
    let swap = result.and_then(|result| {
        let spent = read_cost(&cost, model)?;
        let Some(result) = &result else {
            return Ok(None);
        };
        let record = |swap: Swap| {
            let outcome = Outcome {
                purchase,
                mean_cost: *mean_cost,
                result,
                swap: &swap,
                spent,
            };
            recorded(&outcome, model)
        };
        Ok(result_swap(purchase, result, spares, &model.inputs)?.map(record))
    });
    let effect = |swap: &Swap| {
        let change = net(model, &swap.off, &swap.on);
        let gain = model
            .sources(&change)
            .ok()
            .and_then(|sources| gain_from(model, &sources));
        html! {
            <>
                { note(message!("maplestory-record-change", change = describe::change(model, &change))) }
                if gain.is_some_and(|gain| gain < 0.0) {
                    { warning(message!("maplestory-record-loss", gain = Message::gain(gain))) }
                }
            </>
        }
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
            <div class="row">{ controls }{ spares_menu }</div>
            if matches!(purchase, Purchase::Item { .. }) {
                { note(message!("maplestory-record-new-item")) }
            }
            <div class="row">
                <Labelled title={message!("maplestory-record-cost")}>
                    <span class="number"><ScratchBox name="result.cost" label={message!("maplestory-record-cost")} text={cost} /></span>
                </Labelled>
                { note(message!("maplestory-history-cost-example")) }
            </div>
            <div>{ remark }{ refusal.map(|fault| note(fault.to_message())) }</div>
            <Button text={message!("maplestory-record-save")} class="primary" disabled={swap.is_none()}
                action={swap.map(|swap| Action::from(Edit::Swap(swap)))} {onpress} />
        </div>
    }
}

/// What the result changes, with the spares that are left if the player was asked for those.
fn result_swap(
    purchase: &Purchase,
    result: &PurchaseResult,
    spares: Option<usize>,
    inputs: &Inputs,
) -> Result<Option<Swap>> {
    if let (Some(mut item), &PurchaseResult::Level(stars)) = (purchase.new_item(), result) {
        if stars != item.stars().unwrap_or(0) {
            item.cells.set(&STARS, stars as f64);
        }
        return new_items::swap(inputs, &[item]).map(Some);
    }
    let mut swap = purchase.swap(inputs, result);
    if let (Some(swap), Some(slot), Some(spares)) = (&mut swap, purchase.slot(), spares) {
        let cells = swap
            .records
            .record(&slot.id)
            .clone()
            .with(&SPARES, spares as f64);
        swap.records.set(&slot.id, Value::record(cells));
    }
    Ok(swap)
}

/// `None` while the box is empty.
fn read_cost(typed: &str, model: &Model) -> Result<Option<f64>> {
    /// A lower cost is refused, since the player almost surely meant millions or billions.
    const LEAST_COST: f64 = 1000.0;
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let field = Field::find(model.rules.field(&MARKET)?.columns(), &BUDGET)?;
    let cost = number::read_value(typed, field)
        .map_err(|fault| fault.at_label(message!("maplestory-record-cost")))?;
    if cost > 0.0 && cost < LEAST_COST {
        return Err(message!("maplestory-history-cost-too-small", cost).into());
    }
    Ok(Some(cost))
}

/// The outcome's swap, extended so that it also adds to the history and takes the cost from the player's budget.
fn recorded(outcome: &Outcome, model: &Model) -> Swap {
    let mut swap = outcome.swap.clone();
    let rows = history::extended(&model.inputs, [outcome.entry(model, &today())]);
    swap.records.set(&HISTORY, rows);
    let mut market = Market::of(&model.inputs);
    if let (Some(budget), Some(cost)) = (market.budget(), outcome.spent) {
        market.cells.set(&BUDGET, (budget - cost).max(0.0));
        swap.records.set(&MARKET, Value::record(market.cells));
    }
    swap
}
