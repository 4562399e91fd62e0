//! Which view each of MapleStory's tools has.

use super::bosses::Bosses;
use super::buffs::Buffs;
use super::cubing::Cubing;
use super::equipment::Equipment;
use super::import::Import;
use super::searches::{BestLines, Hexa, HyperStats, Legion};
use super::upgrades::{Calculator, Planner};
use crate::games::maplestory::ids::*;
use crate::session::Action;
use crate::web::browser::dom;
use crate::web::forms::Button;
use crate::web::tools::{OpenTool, TOOLS_ID};
use yew::prelude::*;

pub fn tool(tool: &OpenTool) -> Html {
    let OpenTool { screen, id, search } = tool.clone();
    match id {
        id if id == EQUIPMENT => html! { <Equipment {screen} /> },
        id if id == CUBING => html! { <Cubing {screen} /> },
        id if id == BEST_LINES => html! { <BestLines {screen} {search} /> },
        id if id == HYPER_STATS => html! { <HyperStats {screen} {search} /> },
        id if id == LEGION => html! { <Legion {screen} {search} /> },
        id if id == HEXA => html! { <Hexa {screen} {search} /> },
        id if id == BUFFS_TOOL => html! { <Buffs {screen} /> },
        _ => html! { <Bosses {screen} /> },
    }
}

/// Apart from the others, so that its readers are fetched only by whoever imports.
pub fn import_tool(tool: &OpenTool) -> Html {
    html! { <Import screen={tool.screen.clone()} /> }
}

pub fn upgrade_tool(tool: &OpenTool) -> Html {
    let screen = tool.screen.clone();
    if tool.id == ODDS {
        html! { <Calculator {screen} /> }
    } else {
        html! { <Planner {screen} /> }
    }
}

#[component]
pub fn ImportOffer() -> Html {
    html! {
        <div>
            <Button text="Import my character instead" class="link" action={Action::OpenTool(IMPORT)}
                onpress={|()| dom::go_to(TOOLS_ID)} />
        </div>
    }
}
