//! Neopets' own views. Their fights are worked out in the worker.

mod advice;
mod bag;
mod fight;

pub use fight::chart_alone;

use crate::games::neopets::ids::{FIGHT_TOOL, MOVES_TOOL, PLAN_TOOL};
use crate::web::tools::OpenTool;
use advice::{BestMove, BestPlan, BuyOrTrain};
use bag::Bag;
use fight::Fight;
use yew::prelude::*;

pub fn tool(tool: &OpenTool) -> Html {
    let screen = tool.screen.clone();
    if tool.id == FIGHT_TOOL {
        html! { <Fight {screen} /> }
    } else if tool.id == MOVES_TOOL {
        html! { <><BestMove work={&screen.work} /><Bag screen={screen.clone()} /></> }
    } else if tool.id == PLAN_TOOL {
        html! { <><BestPlan work={&screen.work} /><Bag screen={screen.clone()} /></> }
    } else {
        html! { <BuyOrTrain {screen} /> }
    }
}
