//! The gear that a character wears, and swapping one item for another.

pub mod exchange;
mod gear_screen;
mod item_editor;
mod item_row;
mod item_summary;
pub mod potential;
mod ready_made_card;
mod slot_grid;
mod swap_answer;
mod swap_screen;

pub use slot_grid::short_name;

use crate::web::context::Screen;
use yew::prelude::*;

pub fn gear_tool(screen: &Screen) -> Html {
    html! { <gear_screen::GearScreen screen={screen.clone()} /> }
}

pub fn swap_tool(screen: &Screen) -> Html {
    swap_screen::swap_screen(screen)
}
