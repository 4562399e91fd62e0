//! Blade & Soul uses the general tools, and adds its wheel of soul shields to the one for gear.

mod pictures;
mod wheel;

use super::views::GameViews;
use crate::games::blade_and_soul::pictures::SoulShieldPictures;
use crate::games::blade_and_soul::{ID, Tool};
use crate::message::{Message, message};
use crate::model::GameId;
use crate::web::context::Screen;
use crate::web::pictures::{Pictures, PicturesProps};
use crate::web::tools::{
    Compare, GearExtras, GearPicture, LazyView, character_tool, gear_tool_with, on_demand,
    result_tool,
};
use yew::prelude::*;

static GEAR_EXTRAS: GearExtras = GearExtras {
    picture: wheel,
    example_line: message!("blade_and_soul-example-line"),
    picture_prompt: message!("blade_and_soul-picture-prompt"),
};

fn wheel(picture: &GearPicture) -> Html {
    on_demand!(other_games, soul_shield_wheel: GearPicture = |picture| html! { <wheel::Wheel ..picture.clone() /> }).show(picture)
}

pub struct BladeAndSoulViews;

impl GameViews for BladeAndSoulViews {
    const GAME: GameId = ID;
    type Tool = Tool;

    fn help() -> Option<Message> {
        Some(message!("blade_and_soul-help"))
    }

    fn pictures() -> Option<LazyView<PicturesProps>> {
        Some(
            on_demand!(general_tools, soul_shield_pictures: PicturesProps = |props| html! { <Pictures<SoulShieldPictures> ..props.clone() /> }),
        )
    }

    fn tool(tool: Tool, screen: &Screen) -> Html {
        match tool {
            Tool::Compare => html! { <Compare screen={screen.clone()} /> },
            Tool::Map => result_tool(screen),
            Tool::Character => character_tool(screen),
            Tool::Gear => gear_tool_with(screen, Some(&GEAR_EXTRAS)),
        }
    }
}
