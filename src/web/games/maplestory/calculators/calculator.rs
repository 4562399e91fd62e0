//! The odds of one upgrade, with no character.

use super::details;
use super::market::{MarketForm, sources_note};
use crate::analysis::Assumptions;
use crate::games::maplestory::ids::{CALCULATOR, MARKET};
use crate::games::maplestory::tools::upgrades::fields::*;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::queries::CalculatorQuery;
use crate::model::{FieldId, Inputs};
use crate::web::context::ScreenProps;
use crate::web::design::note;
use crate::web::forms::Cells;
use crate::web::tools::{StaleAnswer, Verdict, greyed_if, use_query};
use yew::prelude::*;

fn columns(form: &Inputs, market: &Market) -> Vec<FieldId> {
    let mut columns = vec![QUESTION];
    match form.text(&QUESTION) {
        "cubes" => {
            columns.extend([CUBE, POOL, ITEM_LEVEL, TIER]);
            columns.extend((market.is_korean && form.get(&TIER).is_some()).then_some(FAILURES));
            for ((wanted, amount), unit) in WANTED.into_iter().zip(AMOUNTS).zip(UNITS) {
                let is_chosen = form.get(&wanted).is_some();
                columns.push(wanted);
                columns.extend([amount, unit].into_iter().filter(|_| is_chosen));
            }
        }
        "flames" => columns.extend([
            ITEM_LEVEL,
            SCORE,
            PER_SECONDARY,
            PER_ATTACK,
            PER_ALL_STAT,
            WEAPON_ATTACK,
            ADVANTAGED,
        ]),
        "symbols" => columns.extend([AREA, SYMBOL_START, SYMBOL_GOAL]),
        _ => columns.extend([ITEM_LEVEL, START, GOAL]),
    }
    columns
}

#[component]
pub fn Calculator(ScreenProps { screen }: &ScreenProps) -> Html {
    let document = &screen.work.document;
    let inputs = &screen.work.model.inputs;
    let answer = use_query(document, CalculatorQuery);
    let market = Market::of(inputs);
    let form = inputs.record(&CALCULATOR);
    let cells = Cells::of_record(screen, &CALCULATOR);
    let is_form_valid = screen.pending_texts.refused().next().is_none();
    let current = answer.current().filter(|_| is_form_valid);
    let headline = match is_form_valid {
        true => answer.headline(|details| details.headline.to_string()),
        false => "Correct what is marked first.".into(),
    };
    let latest = answer.latest().filter(|_| is_form_valid);
    let details = latest.map(|latest| details::view(latest, market.budget()));
    html! {
        <>
            <div class="lines test">{ for columns(form, &market).iter().map(|column| cells.labelled(column, None)) }</div>
            <div class="test">{ Cells::of_record(screen, &MARKET).labelled(&BUDGET, None) }</div>
            <>{ (form.text(&QUESTION) == "cubes").then(|| note("An item below the cube's highest tier is raised to that first.")) }</>
            <MarketForm screen={screen.clone()} />
            <StaleAnswer is_waiting={is_form_valid && !answer.is_current()}>
                // The answer does not depend on the character, so it has no assumptions to show.
                <Verdict {headline} assumptions={Assumptions::default()} preface={current.map(|_| "")} />
                { details.map(|details| greyed_if(current.is_none(), details)) }
            </StaleAnswer>
            { sources_note() }
        </>
    }
}
