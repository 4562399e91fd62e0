//! The Character destination, apart from gear: the overview and stats, symbols, buffs and import.

mod buffs;
pub mod import;
mod preview;
pub mod stat_doubts;
mod symbols;

use crate::web::context::Screen;
use yew::prelude::*;

pub fn stats_tool(screen: &Screen) -> Html {
    crate::web::tools::character_tool(screen)
}

pub fn symbols_tool(screen: &Screen) -> Html {
    html! { <symbols::SymbolLevels screen={screen.clone()} /> }
}

pub fn buffs_tool(screen: &Screen) -> Html {
    html! { <buffs::Buffs screen={screen.clone()} /> }
}
