//! The player's calculators, and ways to get another.

use crate::formats::TEXT;
use crate::games::custom::{STARTERS, Starter};
use crate::session::{Action, Calculator, CalculatorAction, Notice};
use crate::web::browser::files::Received;
use crate::web::context::{use_dispatch, use_library};
use crate::web::design::{Button, FileButton, note};
use yew::prelude::*;

const NOTE: &str = "Each keeps its own numbers and gear. If a file or a link is another version of one that you have, you choose which to keep.";

#[component]
pub fn Calculators() -> Html {
    let library = use_library();
    let onfile = use_dispatch().on(|received: Received| match received {
        Ok(mut sheets) => CalculatorAction::Read(sheets.swap_remove(0).text).into(),
        Err(fault) => Action::Notify(Some(Notice::ImportRefused(fault))),
    });
    html! {
        <div class="lines">
            <ul aria-label="My calculators">
                for Calculator { slot, name } in &library.calculators {
                    <li class="row" key={format!("{slot:?}")}>
                        if library.save_slot.as_ref() == Some(slot) {
                            <b>{ name.to_string() }</b>
                        } else {
                            <Button text={name.clone()} class="link" action={Action::from(CalculatorAction::Open(slot.clone()))} />
                            <Button text="×" class="remove" label={format!("Delete {name}")}
                                action={Action::from(CalculatorAction::Delete(slot.clone()))} />
                        }
                    </li>
                }
            </ul>
            <div class="row">
                <Button text="New calculator" action={Action::from(CalculatorAction::New)} />
                <FileButton text="Open a text file" accept=".txt" largest={TEXT} {onfile} />
            </div>
            <div class="chips small">
                for starter in &STARTERS {
                    <Button text={starter.title} action={open_starter(starter, &library.calculators)} />
                }
            </div>
            { note(NOTE) }
        </div>
    }
}

/// If the player already has this starter, their own version of it opens.
fn open_starter(starter: &Starter, calculators: &[Calculator]) -> Action {
    match calculators
        .iter()
        .find(|own| own.name.as_verbatim() == Some(starter.title))
    {
        Some(own) => CalculatorAction::Open(own.slot.clone()).into(),
        None => CalculatorAction::Read(starter.text.into()).into(),
    }
}
