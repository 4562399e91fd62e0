//! The answer to a swap, and what the swap changes.

use super::exchange::{self, KeepOrTake};
use crate::games::maplestory::ids::{SWAP_ITEM, Tool};
use crate::games::maplestory::tools::swap::{self, SwapAdvice, SwapProblem, SwapSide};
use crate::message::{Message, ToMessage, message};
use crate::model::{Amount, GameTool, Resolved};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Card, Problem, badge, icons, warning};
use crate::web::tools::Verdict;
use std::rc::Rc;
use yew::prelude::*;

pub fn answer(work: &Rc<Resolved>, advice: &Result<SwapAdvice, SwapProblem>) -> Html {
    match advice {
        Ok(SwapAdvice {
            advice, omissions, ..
        }) => html! {
            <KeepOrTake {work} advice={advice.clone()} is_worn_known={omissions.iter().all(|own| own.on != SwapSide::Worn)}>
                { warning(Message::sentences(omissions)) }
            </KeepOrTake>
        },
        Err(problem) => no_answer(problem),
    }
}

fn no_answer(problem: &SwapProblem) -> Html {
    match problem {
        SwapProblem::Fault(fault) => html! { <Problem text={fault.to_message()} /> },
        _ => html! { <Verdict headline={problem.to_message()} detail={problem.next_step()} /> },
    }
}

/// The verdict of the player's own swap, for the Gear screen. Links of earlier releases open their swaps there.
pub fn reminder(Screen { work, .. }: &Screen) -> Html {
    let other = swap::other_item(&work.model.inputs);
    if other.cells.is_empty() || work.document.is_prefilled(&SWAP_ITEM) {
        return Html::default();
    }
    let verdict = match swap::advice(work) {
        Ok(SwapAdvice {
            advice, omissions, ..
        }) => html! {
            <>{ exchange::verdict(work, &advice) }{ warning(Message::sentences(omissions)) }</>
        },
        Err(problem) => no_answer(&problem),
    };
    html! {
        <Card class="swap-reminder">
            <div class="row">
                <Button text={message!("maplestory-swap-open", slot = other.slot.name)} icon={icons::LuArrowLeftRight}
                    action={Action::OpenTool(Tool::Swap.id())} />
                <Button text={message!("maplestory-swap-discard")} class="quiet" action={Action::from(Edit::Set(SWAP_ITEM, None))} />
            </div>
            <div>{ verdict }</div>
        </Card>
    }
}

pub fn changes(work: &Resolved, swap: &SwapAdvice) -> Html {
    const DIGITS: i32 = 4;
    let change = |Amount { field, amount }: &Amount| {
        let change = work
            .model
            .phrase(field, Message::significant(amount.abs(), DIGITS));
        match *amount > 0.0 {
            true => badge("good", message!("maplestory-swap-more", change)),
            false => badge("bad", message!("maplestory-swap-less", change)),
        }
    };
    if swap.advice.change.is_empty() {
        return Html::default();
    }
    html! {
        <Card title={message!("maplestory-swap-changes")} class="swap-changes">
            <ul class="chips">
                for amount in swap.advice.change.iter() {
                    <li>{ change(amount) }</li>
                }
            </ul>
            for set in swap.sets.iter().filter(|set| !set.gains.is_empty()) {
                <p>{ set.to_message() }</p>
            }
            if swap.counts_liberation {
                <p>{ message!("maplestory-swap-liberation") }</p>
            }
        </Card>
    }
}
