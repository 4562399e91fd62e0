//! The Calculators destination: cubes, star force, flames and symbols.

mod calculator;
mod cubing;
pub mod details;
mod form;
pub mod market;
mod tabs;

use crate::games::maplestory::Tool;
use crate::web::context::Screen;
use tabs::Calculators;
use yew::prelude::*;

pub fn cubes_tool(screen: &Screen) -> Html {
    html! { <Calculators screen={screen.clone()} tool={Tool::Cubing} /> }
}

pub fn odds_tool(screen: &Screen) -> Html {
    html! { <Calculators screen={screen.clone()} tool={Tool::Odds} /> }
}
