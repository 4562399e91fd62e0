//! The Upgrade destination: the plan for a budget, free gains, and goals for potential lines.

mod budget;
mod crit_rate;
mod money_map;
mod planner;
mod record;
mod searches;

use crate::games::maplestory::Tool;
use crate::web::context::Screen;
use yew::prelude::*;

pub fn plan_tool(screen: &Screen) -> Html {
    html! { <planner::Planner screen={screen.clone()} /> }
}

pub fn best_lines_tool(screen: &Screen) -> Html {
    html! { <searches::BestLines screen={screen.clone()} /> }
}

/// `tool` says which of the searches is open, if any.
pub fn free_gains_tool(tool: Tool, screen: &Screen) -> Html {
    let screen = screen.clone();
    match tool {
        Tool::Legion => html! { <searches::Legion {screen} /> },
        Tool::Hexa => html! { <searches::Hexa {screen} /> },
        _ => html! { <searches::HyperStats {screen} /> },
    }
}
