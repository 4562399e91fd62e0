//! Blade & Soul uses only the general tools.

use super::views::GameViews;
use crate::games::blade_and_soul::{ID, Tool};
use crate::model::GameId;
use crate::web::context::Screen;
use crate::web::tools::gear_tool;
use crate::web::tools::{Compare, character_tool, result_tool};
use yew::prelude::*;

pub struct BladeAndSoulViews;

impl GameViews for BladeAndSoulViews {
    const GAME: GameId = ID;
    type Tool = Tool;

    fn tool(tool: Tool, screen: &Screen) -> Html {
        match tool {
            Tool::Compare => html! { <Compare screen={screen.clone()} /> },
            Tool::Map => result_tool(screen),
            Tool::Character => character_tool(screen),
            Tool::Gear => gear_tool(screen),
        }
    }
}
