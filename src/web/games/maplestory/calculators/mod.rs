//! The Calculators destination: cubes, star force, flames and symbols.

mod calculator;
mod cubing;
pub mod details;
pub mod market;

use crate::web::context::Screen;
use yew::prelude::*;

pub fn cubes_tool(screen: &Screen) -> Html {
    html! { <cubing::Cubing screen={screen.clone()} /> }
}

pub fn odds_tool(screen: &Screen) -> Html {
    html! { <calculator::Calculator screen={screen.clone()} /> }
}
