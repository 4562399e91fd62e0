//! Deepest World's own views.

mod fight;
mod lists;
mod monster_table;
mod paste;

use super::views::GameViews;
use crate::games::deepest_world::{ID, Tool};
use crate::message::{Message, message};
use crate::model::GameId;
use crate::web::context::Screen;
use crate::web::tools::{Compare, character_tool, on_demand, result_tool};
use yew::prelude::*;

pub struct DeepestWorldViews;

impl GameViews for DeepestWorldViews {
    const GAME: GameId = ID;
    type Tool = Tool;

    fn help() -> Option<Message> {
        Some(message!("deepest_world-help"))
    }

    fn tool(tool: Tool, screen: &Screen) -> Html {
        on_demand!(other_games, deepest_world_views: (Tool, Screen) = view)
            .show(&(tool, screen.clone()))
    }

    fn has_own_boxes(tool: Tool) -> bool {
        tool == Tool::Fight
    }
}

fn view((tool, screen): &(Tool, Screen)) -> Html {
    match tool {
        Tool::Fight => html! { <fight::FightOrAvoid screen={screen.clone()} /> },
        Tool::Lists => lists::lists(screen),
        Tool::Compare => html! { <Compare screen={screen.clone()} /> },
        Tool::Map => result_tool(screen),
        Tool::Character => character_tool(screen),
    }
}
