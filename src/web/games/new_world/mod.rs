//! New World's own views.

mod attributes;
mod cards;
mod gems;
mod hits;
mod item_perks;
mod perks;

use super::views::GameViews;
use crate::games::new_world::{ID, Tool};
use crate::message::{Message, message};
use crate::model::GameId;
use crate::web::context::Screen;
use crate::web::tools::{Compare, character_tool, on_demand, result_tool};
use yew::prelude::*;

pub struct NewWorldViews;

impl GameViews for NewWorldViews {
    const GAME: GameId = ID;
    type Tool = Tool;

    fn help() -> Option<Message> {
        Some(message!("new_world-help"))
    }

    fn tool(tool: Tool, screen: &Screen) -> Html {
        match tool {
            // The general tools are already loaded, so they do not wait for the game's own part.
            Tool::Compare => html! { <Compare screen={screen.clone()} /> },
            Tool::Map => result_tool(screen),
            Tool::Character => character_tool(screen),
            Tool::Perks | Tool::Hits | Tool::Gems | Tool::Attributes => {
                on_demand!(other_games, new_world_views: (Tool, Screen) = own_view)
                    .show(&(tool, screen.clone()))
            }
        }
    }

    fn has_own_boxes(tool: Tool) -> bool {
        matches!(
            tool,
            Tool::Perks | Tool::Hits | Tool::Gems | Tool::Attributes
        )
    }
}

fn own_view((tool, screen): &(Tool, Screen)) -> Html {
    let screen = screen.clone();
    match tool {
        Tool::Perks => html! { <perks::Perks {screen} /> },
        Tool::Hits => html! { <hits::Hits {screen} /> },
        Tool::Gems => html! { <gems::Gems {screen} /> },
        Tool::Attributes => html! { <attributes::Attributes {screen} /> },
        Tool::Compare | Tool::Map | Tool::Character => {
            unreachable!("the general tools are not loaded on demand")
        }
    }
}
