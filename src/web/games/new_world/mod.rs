//! New World's own views.

mod attributes;
mod gems;
mod hits;
mod perks;

use crate::games::new_world::ids::{GEMS_TOOL, HITS_TOOL, PERKS_TOOL};
use crate::web::tools::OpenTool;
use yew::prelude::*;

pub fn tool(tool: &OpenTool) -> Html {
    let screen = tool.screen.clone();
    if tool.id == PERKS_TOOL {
        html! { <perks::Perks {screen} /> }
    } else if tool.id == HITS_TOOL {
        html! { <hits::Hits {screen} /> }
    } else if tool.id == GEMS_TOOL {
        html! { <gems::Gems {screen} /> }
    } else {
        html! { <attributes::Attributes {screen} search={tool.search.clone()} /> }
    }
}
