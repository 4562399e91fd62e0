//! Which view each game and tool has. A game with none of its own gets the general tools.

use super::{custom, deepest_world, maplestory, maplestory_split, neopets, new_world};
use crate::games;
use crate::games::neopets::FightSummary;
use crate::games::neopets::ids::FIGHT_TOOL;
use crate::model::{Tool, ToolId};
use crate::web::context::Screen;
use crate::web::tools::{BestGear, Compare, ResultTool, Search};
use yew::prelude::*;

type OwnTools = fn(Screen, &ToolId, Search) -> Option<Html>;

pub fn tool(screen: &Screen, id: &ToolId, search: &Search) -> Html {
    let own_tools: [(_, OwnTools); 5] = [
        (games::maplestory::ID, maplestory::tool),
        (games::new_world::ID, new_world::tool),
        (games::neopets::ID, neopets::tool),
        (games::deepest_world::ID, deepest_world::tool),
        (games::custom::ID, custom::tool),
    ];
    let own = own_tools
        .into_iter()
        .find(|(game, _)| game == screen.work.document.game_id());
    let view = own.and_then(|(_, tools)| tools(screen.clone(), id, search.clone()));
    view.unwrap_or_else(|| general_tool(screen.clone(), id, search.clone()))
}

fn general_tool(screen: Screen, id: &ToolId, search: Search) -> Html {
    if *id == Tool::RESULT_MAP {
        html! { <ResultTool {screen} /> }
    } else if *id == Tool::GEAR {
        html! { <BestGear {screen} {search} /> }
    } else {
        html! { <Compare {screen} /> }
    }
}

pub fn above_tools(screen: &Screen) -> Html {
    html! {
        if *screen.work.document.game_id() == games::custom::ID {
            <custom::FormulaEditor screen={screen.clone()} />
        }
    }
}

/// The chart of a tool that has one of its own in place of a map.
pub fn own_chart(screen: &Screen, id: &ToolId) -> Option<Html> {
    let is_fight = *screen.work.document.game_id() == games::neopets::ID && *id == FIGHT_TOOL;
    is_fight.then(|| neopets::fight_chart(&screen.work, &FightSummary::new(&screen.work.model)))
}

pub fn in_first_card(screen: &Screen) -> Html {
    html! {
        if *screen.work.document.game_id() == games::maplestory::ID {
            <maplestory_split::SplitOffer screen={screen.clone()} />
        }
    }
}

pub fn below_form(screen: &Screen) -> Html {
    html! {
        if *screen.work.document.game_id() == games::maplestory::ID {
            <maplestory::Symbols screen={screen.clone()} />
        }
    }
}
