//! The game's destinations, and the tabs of the one that is open.

use crate::message::message;
use crate::model::{Game, ToolInfo};
use crate::session::Action;
use crate::web::browser::dom;
use crate::web::design::{Button, destination_icon};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NavigationProps {
    pub game: Rc<Game>,
    pub open: ToolInfo,
}

/// A rail beside the screen, or on a phone a bar below it. Each destination opens on its first tool.
#[component]
pub fn Destinations(NavigationProps { game, open }: &NavigationProps) -> Html {
    let groups = game
        .tools
        .chunk_by(|first, second| first.destination == second.destination);
    html! {
        <nav class="destinations" aria-label={message!("navigation-tools")}>
            for first in groups.map(|tools| &tools[0]) {
                <Button key={first.id.as_str()} text={&first.destination_name} icon={destination_icon(first.destination)}
                    is_current={first.destination == open.destination}
                    action={Action::OpenTool(first.id.clone())} onpress={|()| dom::scroll_to_top()} />
            }
        </nav>
    }
}

/// Nothing for a destination with one screen.
#[component]
pub fn Tabs(NavigationProps { game, open }: &NavigationProps) -> Html {
    let has_tab = |tool: &&ToolInfo| tool.destination == open.destination && tool.tab == tool.id;
    let tabs: Vec<&ToolInfo> = game.tools.iter().filter(has_tab).collect();
    html! {
        if tabs.len() > 1 {
            <nav class="tabs" aria-label={&open.destination_name}>
                for tab in tabs {
                    <Button key={tab.id.as_str()} text={&tab.name} is_current={tab.id == open.tab}
                        action={Action::OpenTool(tab.id.clone())} />
                }
            </nav>
        }
    }
}
