//! A calculator uses the general tools, and has an editor of its own.

use super::formula_tool::{FormulaTool, lacks_inputs};
use super::intro::Intro;
use super::library::Templates;
use crate::fault::Result;
use crate::games::custom::{self, Tool};
use crate::message::{Message, message};
use crate::model::{Document, GameId, GameTool, Resolved};
use crate::session::{Action, CalculatorAction, Notice};
use crate::web::context::{Dispatch, Screen};
use crate::web::design::{Button, Invitation, icons};
use crate::web::fetching::{fetched, once_fetched};
use crate::web::games::views::GameViews;
use crate::web::tools::gear_tool;
use crate::web::tools::{Compare, character_tool, on_demand, outcome_tool, result_tool};
use yew::prelude::*;

pub struct CustomViews;

impl GameViews for CustomViews {
    const GAME: GameId = custom::ID;
    type Tool = Tool;

    fn help() -> Option<Message> {
        Some(message!("custom-help"))
    }

    fn tool(tool: Tool, screen: &Screen) -> Html {
        on_demand!(other_games, custom_views: (Tool, Screen) = view).show(&(tool, screen.clone()))
    }
}

fn view((tool, screen): &(Tool, Screen)) -> Html {
    let view = match tool {
        _ if *tool != Tool::Formula && lacks_inputs(&screen.work) => input_invitation(),
        Tool::Compare => html! { <Compare screen={screen.clone()} /> },
        Tool::Map => result_tool(screen),
        Tool::Sign => outcome_tool(screen),
        Tool::Gear => gear_tool(screen),
        Tool::Character => character_tool(screen),
        Tool::Formula => html! { <FormulaTool screen={screen.clone()} /> },
    };
    html! { <><Intro work={&screen.work} />{ view }</> }
}

fn input_invitation() -> Html {
    html! {
        <Invitation icon={icons::LuSquareFunction} title={message!("formula-no-inputs")} text={message!("formula-no-inputs-text")}>
            <Button text={message!("formula-no-inputs-edit")} class="primary" action={Action::OpenTool(Tool::Formula.id())} />
        </Invitation>
    }
}

/// Exports the built-in game on screen as a formula, and opens that in the editor.
pub fn edit_formula(dispatch: &Dispatch) {
    let export =
        fetched!(other_games, game_as_text: fn(&Resolved) -> Result<Document> = custom::from_game);
    once_fetched(dispatch, export, |export, dispatch| {
        let work = dispatch.peek(|session| session.shown().resolved.clone());
        // A second press may arrive after the first has already opened the formula.
        if work.model.rules.source.is_some() {
            return;
        }
        match export(&work) {
            Ok(document) => dispatch.send(CalculatorAction::Edit(document.into())),
            Err(fault) => dispatch.send(Action::Notify(Some(Notice::EditRefused(fault)))),
        }
    });
}

/// The end of the game menu, which lists the formulas that a player can start from.
pub fn templates() -> Html {
    on_demand!(other_games, formula_templates: () = |()| html! { <Templates /> }).show(&())
}
