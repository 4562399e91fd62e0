//! What one upgrade costs, with no character.

use super::details;
use super::form::form;
use super::market::{MarketForm, sources_note};
use crate::games::maplestory::ids::{CALCULATOR, MARKET};
use crate::games::maplestory::tools::upgrades::calculator_kind::CalculatorKind;
use crate::games::maplestory::tools::upgrades::fields::BUDGET;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::queries::CalculatorQuery;
use crate::message::{Message, ToMessage, message};
use crate::model::{Document, Value};
use crate::web::context::{AnswerContext, Screen};
use crate::web::design::{Card, HowCalculated, Icon, badge, icon, icons, note};
use crate::web::tools::{StaleAnswer, Verdict, greyed_if, use_query};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CalculatorProps {
    pub screen: Screen,
    pub kind: CalculatorKind,
}

#[component]
pub fn Calculator(CalculatorProps { screen, kind }: &CalculatorProps) -> Html {
    let work = &screen.work;
    let asked = use_memo((work.clone(), *kind), |(work, kind)| {
        with_question(&work.document, *kind)
    });
    let answer = use_query(&asked, CalculatorQuery);
    let is_example = !kind
        .example(work.model.inputs.record(&CALCULATOR))
        .is_empty();
    let has_sample_budget = work.document.is_example_cell(&MARKET, &BUDGET);
    let budget = Market::of(&work.model.inputs)
        .budget()
        .filter(|_| !has_sample_budget);
    let is_form_valid = screen.pending_texts.refused().next().is_none();
    let current = answer.current().filter(|_| is_form_valid);
    let latest = answer.latest().filter(|_| is_form_valid);
    let headline = match is_form_valid {
        true => answer.headline(|details| details.headline.to_string()),
        false => message!("maplestory-odds-fix-boxes").to_string(),
    };
    let detail = current
        .and_then(|details| details.remarks.first())
        .to_message();
    let more = latest.filter(|details| details.distribution.is_some() || details.remarks.len() > 1);
    // The answer does not depend on the character, so it has no assumptions and never waits for a stat.
    let context = AnswerContext {
        assumptions: Rc::default(),
        model: work.model.clone(),
    };
    html! {
        <ContextProvider<AnswerContext> {context}>
            <div class="split inputs-second calculator">
                <Card class={(*kind == CalculatorKind::Symbols).then_some("is-brief")}>
                    <div class="row">
                        { kind_badge(*kind) }
                        if is_example {
                            { badge("example", message!("maplestory-odds-example")) }
                        }
                    </div>
                    <StaleAnswer is_waiting={is_form_valid && !answer.is_current()}>
                        <Verdict {headline} {detail} preface={current.map(|_| "")} />
                        { latest.map(|details| greyed_if(current.is_none(), details::luck(details))).unwrap_or_default() }
                    </StaleAnswer>
                </Card>
                <Card class="calculator-form">
                    { form(screen, *kind) }
                    <MarketForm screen={screen.clone()} is_for_calculator=true />
                </Card>
                <div class="stack">
                    if let Some(details) = more {
                        <Card>{ greyed_if(current.is_none(), details::breakdown(details, &details.remarks[details.remarks.len().min(1)..], budget)) }</Card>
                    }
                    <HowCalculated>
                        { note(method(*kind)) }
                        if *kind != CalculatorKind::Symbols {
                            { sources_note() }
                        }
                    </HowCalculated>
                </div>
            </div>
        </ContextProvider<AnswerContext>>
    }
}

/// The document as the worker is given it. The player's own never holds the worked example.
fn with_question(document: &Document, kind: CalculatorKind) -> Document {
    let mut asked = document.clone();
    let question = kind.question(document.inputs.record(&CALCULATOR));
    asked.inputs.set(&CALCULATOR, Value::record(question));
    asked
}

fn kind_badge(kind: CalculatorKind) -> Html {
    let (class, picture, text): (_, Icon, _) = match kind {
        CalculatorKind::Cubes => (
            "cubes",
            icons::LuBox,
            message!("maplestory-odds-title-cubes"),
        ),
        CalculatorKind::StarForce => (
            "stars",
            icons::LuStar,
            message!("maplestory-odds-title-stars"),
        ),
        CalculatorKind::Flames => (
            "flames",
            icons::LuFlame,
            message!("maplestory-odds-title-flames"),
        ),
        CalculatorKind::Symbols => (
            "symbols",
            icons::LuHexagon,
            message!("maplestory-odds-title-symbols"),
        ),
    };
    html! { <span class={classes!("badge", class)}>{ icon(picture) }{ text }</span> }
}

fn method(kind: CalculatorKind) -> Message {
    match kind {
        CalculatorKind::Cubes => message!("maplestory-odds-how-cubes"),
        CalculatorKind::StarForce => message!("maplestory-odds-how-stars"),
        CalculatorKind::Flames => message!("maplestory-odds-how-flames"),
        CalculatorKind::Symbols => message!("maplestory-odds-how-symbols"),
    }
}
