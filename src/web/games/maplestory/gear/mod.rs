//! The gear that a character wears, and swapping one item for another.

mod equipment;
pub mod exchange;
mod item;
pub mod potential;

use crate::web::context::Screen;
use yew::prelude::*;

pub fn gear_tool(screen: &Screen) -> Html {
    html! { <equipment::Equipment screen={screen.clone()} /> }
}

pub fn swap_tool(screen: &Screen) -> Html {
    html! { <equipment::Equipment screen={screen.clone()} /> }
}
