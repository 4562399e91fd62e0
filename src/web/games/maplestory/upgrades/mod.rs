//! The Upgrade destination: the plan for a budget, free gains, and goals for potential lines.

mod crit_rate;
mod free_gains;
mod plan;
mod popout_prompt;
mod runners_up;
pub mod unknowns;
mod wse_goals;

use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::free_gains::Part;
use crate::web::context::Screen;
use yew::prelude::*;

pub fn plan_tool(screen: &Screen) -> Html {
    html! { <><popout_prompt::PopoutPrompt />{ plan::view(screen) }</> }
}

pub fn best_lines_tool(screen: &Screen) -> Html {
    html! { <wse_goals::WseGoals screen={screen.clone()} /> }
}

/// `tool` says which part is unfolded, if any.
pub fn free_gains_tool(tool: Tool, screen: &Screen) -> Html {
    free_gains::view(
        screen,
        Part::ALL.into_iter().find(|part| part.tool() == tool),
    )
}
