//! The player's calculators, and ways to get another.

use crate::formats::TEXT;
use crate::games::custom::{STARTERS, Starter};
use crate::message::message;
use crate::session::{Action, Calculator, CalculatorAction, Notice, Session};
use crate::web::browser::files::Received;
use crate::web::context::{use_dispatch, use_library};
use crate::web::design::{Button, Card, FileButton, icons, note};
use yew::prelude::*;

#[component]
pub fn Calculators() -> Html {
    let library = use_library();
    let onfile = use_dispatch().on(|received: Received| match received {
        Ok(mut sheets) => CalculatorAction::Read(sheets.swap_remove(0).text).into(),
        Err(fault) => Action::Notify(Some(Notice::ImportRefused(fault))),
    });
    html! {
        <Card title={message!("formula-mine")}>
            <ul class="calculators">
                for Calculator { slot, name } in &library.calculators {
                    <li key={format!("{slot:?}")}>
                        if library.save_slot.as_ref() == Some(slot) {
                            <b>{ name }</b>
                        } else {
                            <Button text={name} class="link" action={Action::from(CalculatorAction::Open(slot.clone()))} />
                            <Button text={message!("formula-delete", name)} icon={icons::LuTrash2} class="quiet icon-only remove"
                                action={Action::from(CalculatorAction::Delete(slot.clone()))} />
                        }
                    </li>
                }
            </ul>
            { note(message!("formula-mine-note")) }
            <div class="row">
                <Button text={message!("formula-new")} icon={icons::LuPlus} action={Action::from(CalculatorAction::New)} />
                <FileButton text={message!("formula-open-file")} accept=".txt" largest={TEXT} {onfile} />
            </div>
        </Card>
    }
}

/// The end of the game menu: the player's own calculators, and then the templates.
#[component]
pub fn Templates() -> Html {
    let calculators = use_dispatch().peek(Session::calculators);
    let is_own = |calculator: &&Calculator| {
        let title = calculator.name.as_verbatim();
        title.is_some_and(|title| STARTERS.iter().all(|starter| starter.title != title))
    };
    html! {
        <>
            for Calculator { slot, name } in calculators.iter().filter(is_own) {
                <Button text={name} action={Action::from(CalculatorAction::Open(slot.clone()))} />
            }
            <hr />
            <h2>{ message!("formula-templates") }</h2>
            for starter in &STARTERS {
                <Button text={starter.title} action={open_starter(starter, &calculators)} />
            }
            <Button text={message!("formula-new")} icon={icons::LuPlus} action={Action::from(CalculatorAction::New)} />
        </>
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
