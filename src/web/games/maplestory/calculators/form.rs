//! The boxes of each calculator.

use crate::games::maplestory::ids::{CALCULATOR, MARKET};
use crate::games::maplestory::tools::upgrades::calculator_kind::CalculatorKind;
use crate::games::maplestory::tools::upgrades::fields::*;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::message::message;
use crate::model::{FieldId, Inputs};
use crate::web::context::Screen;
use crate::web::design::Fold;
use crate::web::forms::Cells;
use yew::prelude::*;

const FLAME_SCORING: [FieldId; 3] = [PER_SECONDARY, PER_ATTACK, PER_ALL_STAT];

/// While the worked example is shown, its numbers stand in the empty boxes.
pub fn form(screen: &Screen, kind: CalculatorKind) -> Html {
    let inputs = &screen.work.model.inputs;
    let typed = inputs.record(&CALCULATOR);
    let example = kind.example(typed);
    let cells = Cells::of_record(screen, &CALCULATOR);
    let labelled = |column: &FieldId| cells.labelled(column, example.number(column));
    html! {
        <>
            <div class="lines">
                <>{ for columns(kind, typed, &Market::of(inputs)).iter().map(labelled) }</>
                <>{ (kind == CalculatorKind::StarForce).then(|| Cells::of_record(screen, &MARKET).labelled(&PROTECTION, None)) }</>
                <>{ (kind != CalculatorKind::Symbols).then(|| Cells::of_record(screen, &MARKET).labelled(&BUDGET, None)) }</>
            </div>
            if kind == CalculatorKind::Flames {
                <Fold title={message!("maplestory-odds-flame-scoring")}>
                    <div class="lines">{ for FLAME_SCORING.iter().map(labelled) }</div>
                </Fold>
            }
        </>
    }
}

fn columns(kind: CalculatorKind, form: &Inputs, market: &Market) -> Vec<FieldId> {
    match kind {
        CalculatorKind::Cubes => cube_columns(form, market),
        CalculatorKind::StarForce => vec![ITEM_LEVEL, START, GOAL],
        CalculatorKind::Flames => vec![ITEM_LEVEL, SCORE, WEAPON_ATTACK, ADVANTAGED],
        CalculatorKind::Symbols => vec![AREA, SYMBOL_START, SYMBOL_GOAL],
    }
}

fn cube_columns(form: &Inputs, market: &Market) -> Vec<FieldId> {
    let mut columns = vec![POOL, ITEM_LEVEL, CUBE, TIER];
    columns.extend((market.is_korean && form.get(&TIER).is_some()).then_some(FAILURES));
    let is_any_wanted = WANTED.iter().any(|wanted| form.get(wanted).is_some());
    let offered = if is_any_wanted { WANTED.len() } else { 1 };
    for ((wanted, amount), unit) in WANTED.into_iter().zip(AMOUNTS).zip(UNITS).take(offered) {
        let is_chosen = form.get(&wanted).is_some();
        columns.push(wanted);
        columns.extend([amount, unit].into_iter().filter(|_| is_chosen));
    }
    columns
}
