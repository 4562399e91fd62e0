//! A chart alone, filling a frame in someone else's page.

use crate::analysis::Plot;
use crate::model::{MapKind, Tool};
use crate::session::share;
use crate::web::browser::dom;
use crate::web::context::Screen;
use crate::web::games;
use crate::web::tools::{DocumentMap, OpenTool, Search};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EmbeddedProps {
    pub screen: Screen,
    pub tool: Tool,
    pub search: Search,
}

/// A tool with no chart shows the comparison's.
#[component]
pub fn Embedded(
    EmbeddedProps {
        screen,
        tool,
        search,
    }: &EmbeddedProps,
) -> Html {
    let work = &screen.work;
    let open = OpenTool {
        screen: screen.clone(),
        id: tool.id.clone(),
        search: search.clone(),
    };
    let chart = games::own_chart(&open).unwrap_or_else(|| {
        let plot = Plot::new(work, tool.map.unwrap_or(MapKind::Comparison));
        html! { <DocumentMap screen={screen.clone()} {plot} stands_alone=true /> }
    });
    let href = dom::link_to(&share::whole_link(work, tool).unwrap_or_default());
    html! {
        <main class="embedded">
            { chart }
            <a {href} target="_blank" rel="noopener">{ "Open in Breakeven, with your own numbers" }</a>
        </main>
    }
}
