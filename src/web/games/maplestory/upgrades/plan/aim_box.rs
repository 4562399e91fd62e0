//! Where the player says what the plan is for: a budget, or a boss.

use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::fields::{BUDGET, GOAL_BOSS, SAFER};
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::plan::Aim;
use crate::message::message;
use crate::model::{FieldId, RowId, Value};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Chip, icons};
use crate::web::forms::Cells;
use yew::prelude::*;

const USUAL_BUDGETS: [f64; 4] = [1e9, 5e9, 15e9, 50e9];

fn set_in_market(column: FieldId, value: Option<Value>) -> Action {
    Action::from(Edit::SetCell {
        list: MARKET,
        row: RowId::default(),
        column,
        value,
    })
}

pub fn view(screen: &Screen, market: &Market) -> Html {
    let cells = Cells::of_record(screen, &MARKET);
    let chip = |amount: f64| {
        let action = set_in_market(BUDGET, Some(amount.into()));
        html! { <Chip text={meso(amount)} is_pressed={market.budget() == Some(amount)} {action} /> }
    };
    html! {
        <div class="budget-box">
            { cells.labelled(&BUDGET, None) }
            if let Some(Aim::Boss(_)) = Aim::of(market) {
                <div><Button text={message!("maplestory-plan-drop-boss")} icon={icons::LuX} action={set_in_market(GOAL_BOSS, None)} /></div>
            } else {
                <div class="stack">
                    <div class="chips" role="group" aria-label={message!("maplestory-plan-usual-budgets")}>{ for USUAL_BUDGETS.map(chip) }</div>
                    { cells.labelled(&SAFER, None) }
                </div>
            }
        </div>
    }
}
