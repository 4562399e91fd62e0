//! The tabs of the calculators, and the one that is open.

use super::calculator::Calculator;
use super::cubing::Cubing;
use crate::games::maplestory::Tool;
use crate::games::maplestory::ids::CALCULATOR;
use crate::games::maplestory::tools::upgrades::calculator_kind::CalculatorKind;
use crate::games::maplestory::tools::upgrades::fields::QUESTION;
use crate::message::{ToMessage, message};
use crate::model::{GameTool, RowId};
use crate::session::{Action, Edit};
use crate::web::context::{Announce, Screen, use_dispatch};
use crate::web::design::Button;
use crate::web::import::picture_prompt;
use strum::IntoEnumIterator;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CalculatorsProps {
    pub screen: Screen,
    pub tool: Tool,
}

/// The tool `odds` shows the calculator that the document names. Cubes have both tools on one tab.
#[component]
pub fn Calculators(CalculatorsProps { screen, tool }: &CalculatorsProps) -> Html {
    let dispatch = use_dispatch();
    let stored = CalculatorKind::of(screen.work.model.inputs.record(&CALCULATOR));
    let open = if *tool == Tool::Cubing {
        CalculatorKind::Cubes
    } else {
        stored
    };
    let tab = |kind: CalculatorKind| {
        let tool = if kind == CalculatorKind::Cubes {
            Tool::Cubing
        } else {
            Tool::Odds
        };
        let choose = (tool == Tool::Odds && kind != stored).then(|| {
            Action::from(Edit::SetCell {
                list: CALCULATOR,
                row: RowId::default(),
                column: QUESTION,
                value: Some(kind.id().into()),
            })
        });
        html! {
            <Button text={kind.to_message()} is_current={kind == open} action={choose}
                onpress={dispatch.on(move |()| Action::OpenTool(tool.id()))} />
        }
    };
    html! {
        <>
            <nav class="tabs" aria-label={message!("maplestory-destination-calculators")}>
                { for CalculatorKind::iter().map(tab) }
            </nav>
            if open == CalculatorKind::Cubes {
                { picture_prompt(message!("maplestory-picture-prompt-cubes")) }
                <Cubes screen={screen.clone()} tool={*tool} />
            } else {
                <Calculator key={open.id().as_str()} screen={screen.clone()} kind={open} />
            }
        </>
    }
}

/// The open tool comes first, and only its answer is announced.
#[component]
fn Cubes(CalculatorsProps { screen, tool }: &CalculatorsProps) -> Html {
    let silent = Announce(use_callback((), |_, ()| ()));
    let cubing = html! { <Cubing screen={screen.clone()} /> };
    let odds = html! { <Calculator screen={screen.clone()} kind={CalculatorKind::Cubes} /> };
    let (first, second) = if *tool == Tool::Cubing {
        (cubing, odds)
    } else {
        (odds, cubing)
    };
    html! {
        <div class="columns cube-tools">
            { first }
            <ContextProvider<Announce> context={silent}>{ second }</ContextProvider<Announce>>
        </div>
    }
}
